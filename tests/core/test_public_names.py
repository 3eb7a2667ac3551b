import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import kumite


def test_type_checkers_see_the_names_that_a_program_gets():
    tree = ast.parse(Path(kumite.__file__).read_text(encoding="utf-8"))
    typed = {
        alias.asname: getattr(import_module(node.module), alias.name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if alias.asname
    }
    assert typed == {name: getattr(kumite, name) for name in kumite.__all__}
    assert set(typed) <= set(dir(kumite))


def test_an_unknown_name_is_an_import_error():
    with pytest.raises(ImportError, match="cannot import name 'Fihgt'"):
        from kumite import Fihgt  # noqa: F401


def test_a_fault_in_a_names_module_is_shown(monkeypatch):
    monkeypatch.delitem(vars(kumite), "Ban", raising=False)
    monkeypatch.setattr(kumite, "import_module", lambda name: name.misspelt)
    with pytest.raises(ImportError, match=r"kumite\.kit\.bans failed") as caught:
        from kumite import Ban  # noqa: F401
    assert "misspelt" in str(caught.value.__cause__)


def test_rolling_dice_imports_neither_pydantic_nor_the_kit():
    command = [sys.executable, "-X", "importtime", "-m", "kumite_app", "roll", "2d6"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "kumite.engine.dice" in imported
    assert "pydantic" not in imported
    assert "kumite.kit" not in imported
