"""The other programs that the table is tested with."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest


def program(name):
    """Its path. Without it a test is skipped, or fails in CI."""
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not found:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"There is no {name} on PATH. Install it to test the web table with it.")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def listening(command, port, **options):
    """A running program, once it accepts connections on that port."""
    with subprocess.Popen(command, **options) as process:
        try:
            for _ in range(600):
                assert process.poll() is None, f"{command[0]} stopped."
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            else:
                pytest.fail(f"{command[0]} never listened.")
            yield process
        finally:
            process.terminate()
