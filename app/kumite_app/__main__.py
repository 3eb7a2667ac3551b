"""`python -m kumite_app`, for where the `kumite` script is not on the PATH."""

from kumite_app.cli import main

if __name__ == "__main__":
    main(prog_name="kumite")
