"""The other programs that the table is tested with."""

import os
import shutil

import pytest


def program(name):
    """Its path. Without it a test is skipped, or fails in CI."""
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not found:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"There is no {name} on PATH. Install it to test the web table with it.")
    return found
