"""The files of a new house rule: the rule, its test and, if wanted, a project to install it from."""

from __future__ import annotations

import keyword
import sys
from importlib.metadata import packages_distributions
from pathlib import Path
from string import Template

from kumite import Refusal, Ruleset, limits
from kumite.testing import Table
from kumite.words import fold_key, quote

_TEMPLATES = Path(__file__).with_name("templates")
_TRIAL_ROUNDS = 20


def rule_name(typed: str) -> str:
    """The name as a module spells it: `Second Wind` is `second_wind`."""
    name = fold_key(typed).removesuffix(".py").replace("'", "")
    if len(name) > limits.NAME_CHARACTERS:
        raise Refusal(f"A name is limited to {limits.NAME_CHARACTERS} characters.")
    if not (name.isascii() and name.isidentifier() and name[0].isalpha() and name[-1].isalnum()):
        mend = "Use the letters a to z, digits and spaces, and start with a letter, as in 'second wind'."
        raise Refusal(f"{quote(typed)} can't be a Python module's name.", mend)
    if name.startswith(("test_", "conftest")) or name.endswith("_test"):
        raise Refusal(f"{quote(name)} would be taken for a test.", "Choose another name.")
    # pytest puts the rule's folder first on the path, where the rule would hide such a module.
    if keyword.iskeyword(name) or name in sys.stdlib_module_names or name in packages_distributions():
        raise Refusal(f"{quote(name)} already means something to Python.", f"Try '{name}_rule'.")
    return name


def rule_files(name: str, ruleset: Ruleset) -> dict[Path, str]:
    folder = Path("house_rules")
    rule, test = _rule_and_test(name, ruleset, f'Path(__file__).with_name("{name}.py")')
    return {folder / f"{name}.py": rule, folder / f"test_{name}.py": test}


def package_files(name: str, ruleset: Ruleset) -> dict[Path, str]:
    package = f"kumite_rule_{name}"
    folder = Path(package.replace("_", "-"))
    rule, test = _rule_and_test(name, ruleset, f'Path(__file__).parents[1] / "{package}" / "{name}.py"')
    words = {"name": name, "package": package, "project": folder.name, "ruleset": ruleset.name}
    return {
        folder / package / f"{name}.py": rule,
        folder / package / "__init__.py": "",
        folder / "tests" / f"test_{name}.py": test,
        folder / "pyproject.toml": _filled("pyproject", words),
        folder / "README.md": _filled("readme", words),
    }


def _rule_and_test(name: str, ruleset: Ruleset, path: str) -> tuple[str, str]:
    """A bonus to damage or, in a game whose sample fight deals none, to the first pool's maximum."""
    gauge = ruleset.gauges[0]
    number, test = ("damage", "damage_test") if _deals_damage(ruleset) else (gauge.maximum.name, "pool_test")
    words = {"name": name, "ruleset": ruleset.name, "number": number, "pool": gauge.name, "path": path}
    return _filled("rule", words), _filled(test, words)


def _deals_damage(ruleset: Ruleset) -> bool:
    table = Table(type(ruleset), reload=False)
    with table.rules.blaming():
        return "damage" in table.rules.quantities and any(
            table.finish(rounds=1).total("damage") for _ in range(_TRIAL_ROUNDS)
        )


def _filled(template: str, words: dict[str, str]) -> str:
    return Template((_TEMPLATES / f"{template}.txt").read_text(encoding="utf-8")).substitute(words)
