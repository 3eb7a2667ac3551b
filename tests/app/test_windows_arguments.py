import os
import sys
from types import SimpleNamespace

import click.core
import pytest

from kumite_app import __main__ as start


def test_a_star_among_dice_is_not_a_list_of_files(tmp_path, monkeypatch, capsys):
    (tmp_path / "notes.txt").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(start.gc, "set_threshold", lambda _: None)
    monkeypatch.setattr(sys, "argv", ["kumite", "roll", "2d1", "*", "2"])
    with pytest.raises(SystemExit):
        start.run()
    assert capsys.readouterr().out == "2d1 (1, 1) * 2 = 4\n"


def test_patterns_still_name_files():
    assert start.takes_files(["-C", "roll", "check", "*.yaml"])
    assert not start.takes_files(["-C", "dojo", "fight", "call", "note", "*"])
