import os
import tomllib
from pathlib import Path

import pytest

from tests.authoring.bench import install
from tests.docs import ROOT


@pytest.fixture(autouse=True)
def site(tmp_path, tmp_path_factory, monkeypatch):
    """Each test runs in an empty folder, with the fourth ruleset installed as its project file says."""
    monkeypatch.chdir(tmp_path)
    folder = tmp_path_factory.mktemp("site")
    project = ROOT / "examples" / "moot"
    groups = tomllib.loads(Path(project, "pyproject.toml").read_text())["project"]["entry-points"]
    install(folder, "kumite_moot", groups)
    monkeypatch.syspath_prepend(project)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", f"{folder}{os.pathsep}{project}")
    return folder
