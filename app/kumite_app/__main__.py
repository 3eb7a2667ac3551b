"""Where the `kumite` script and `python -m kumite_app` start."""

import atexit
import gc
import os
import sys

# On Windows, click reads `*`, `?`, `~` and `%NAME%` in every argument as a shell would in a file's name.
_TAKE_NO_FILES = (["roll"], ["odds"], ["fight", "call"])


def takes_files(arguments: list[str]) -> bool:
    if arguments and arguments[0].startswith("-C"):
        arguments = arguments[2 if arguments[0] == "-C" else 1 :]
    return not any(arguments[: len(words)] == words for words in _TAKE_NO_FILES)


def run() -> None:
    # Starting up makes many objects and no garbage, and at exit none is worth looking for.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Kumite uses none, and pydantic would search every installed package for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")

    from kumite_app.cli import main

    main(prog_name="kumite", windows_expand_args=takes_files(sys.argv[1:]))


if __name__ == "__main__":
    run()
