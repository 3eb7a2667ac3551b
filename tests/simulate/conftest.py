import pytest

from tests.simulate.fights import DUEL, FRAIL, write


@pytest.fixture
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("duel.yaml", DUEL)
    write("frail.py", FRAIL)
