"""What import-linter can't say: it counts an import for type hints like any other."""

import re
import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[2]
CORE = ROOT / "core/kumite"
KERNEL = [
    *CORE.glob("engine/*.py"),
    *(CORE / f"{name}.py" for name in ("hooks", "limits", "refusals", "words")),
]


@pytest.fixture(scope="module")
def at_run_time():
    return grimp.build_graph("kumite", exclude_type_checking_imports=True, cache_dir=None)


def test_the_exceptions_to_the_layers_are_for_type_hints_only(at_run_time):
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    (layers,) = [each for each in contracts if each.get("containers") == ["kumite"]]
    order = [grimp.Layer(*re.findall(r"\w+", each), independent="|" in each) for each in layers["layers"]]
    assert not at_run_time.find_illegal_dependencies_for_layers(order, containers={"kumite"})


def test_the_core_has_no_import_circle(at_run_time):
    imports = {name: at_run_time.find_modules_directly_imported_by(name) for name in at_run_time.modules}
    assert set(TopologicalSorter(imports).static_order()) == at_run_time.modules


def test_the_kernel_is_small():
    assert sum(len(path.read_text(encoding="utf-8").splitlines()) for path in KERNEL) <= 2200


@pytest.mark.parametrize("path", KERNEL, ids=lambda path: path.name)
def test_the_kernel_has_no_words_of_a_game(path):
    assert not re.findall("(?i)technique|jutsu|chakra|forum|tactic", path.read_text(encoding="utf-8"))


def test_rulesets_leave_the_fights_insides_alone():
    insides = re.compile(r"\b(?:fight|fighter|target|attacker|user)\.(?:agenda|_[a-z])")
    sources = [*ROOT.glob("plugins/**/*.py"), *ROOT.glob("examples/**/*.py")]
    assert [path.name for path in sources if insides.search(path.read_text(encoding="utf-8"))] == []
