"""Where the `kumite` script and `python -m kumite_app` start."""

import atexit
import gc


def run() -> None:
    # Starting up makes many objects and no garbage, and at exit none is worth looking for.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)

    from kumite_app.cli import main

    main(prog_name="kumite")


if __name__ == "__main__":
    run()
