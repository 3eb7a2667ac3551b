from itertools import count
from types import SimpleNamespace

import pytest

from kumite_app.store import service


@pytest.fixture(autouse=True)
def _seeds_that_repeat(monkeypatch):
    seeds = (f"{number:08x}c0ffee{number:018x}" for number in count(1))
    monkeypatch.setattr(service, "secrets", SimpleNamespace(token_hex=lambda size: next(seeds)))
