from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from kumite_app.store import service

# Every run tries the same examples, and none is timed. Most examples are whole fights, so there are few.
settings.register_profile(
    "kumite",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=15,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("kumite")


@pytest.fixture(autouse=True, scope="session")
def _templates_compiled_once(tmp_path_factory):
    """Each test makes its own web table, and compiling the templates would take much of its time."""
    compiled = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("jinja")))
    Flask.jinja_environment = staticmethod(partial(Flask.jinja_environment, bytecode_cache=compiled))


@pytest.fixture(autouse=True)
def _seeds_that_repeat(monkeypatch):
    seeds = (f"{number:08x}c0ffee{number:018x}" for number in count(1))
    monkeypatch.setattr(service, "secrets", SimpleNamespace(token_hex=lambda size: next(seeds)))
