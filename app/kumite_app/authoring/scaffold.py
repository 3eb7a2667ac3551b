"""The files of a new house rule: the rule, its test and, if wanted, a project to install it from."""

from __future__ import annotations

import keyword
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from string import Template
from types import ModuleType

from kumite import Amount, Refusal, Rulebook, Ruleset, limits
from kumite.hosting.rulebooks import run_rule
from kumite.testing import Table
from kumite.words import fold_key, quote

_TEMPLATES = Path(__file__).with_name("templates")
_BONUS = 5
_SEEDS = range(1, 9)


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
    if keyword.iskeyword(name) or name in sys.stdlib_module_names or find_spec(name):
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
    """A bonus to damage, if a round can be found that shows it, or else to the first pool's maximum."""
    rules, gauge = Rulebook(ruleset), ruleset.gauges[0]
    words = {"name": name, "ruleset": ruleset.name, "pool": gauge.name, "path": path, "bonus": _BONUS}
    if "damage" in rules.quantities:
        rule = _filled("rule", words | {"number": "damage"})
        module = run_rule(Path(name), rule).module
        bare_words = [verb.openers[0] for verb in rules.verbs if verb.match(verb.openers[0]) is not None]
        for reply, seed in product(["pass", *bare_words], _SEEDS):
            with rules.blaming():
                plain = _damage(ruleset, reply, seed)
                if plain is not None and _damage(ruleset, reply, seed, module) == plain + _BONUS:
                    return rule, _filled("damage_test", words | {"reply": reply, "seed": seed})
    return _filled("rule", words | {"number": gauge.maximum.name}), _filled("pool_test", words)


def _damage(ruleset: Ruleset, reply: str, seed: int, *house_rules: ModuleType) -> Amount | None:
    """What the test would measure."""
    try:
        table = Table(type(ruleset), house_rules=house_rules, seed=seed).play(Aiko="attack Ren", Ren=reply)
    except Refusal:
        return None
    return next(iter(table.total("damage", "Aiko")), None)


def _filled(template: str, words: Mapping[str, object]) -> str:
    return Template((_TEMPLATES / f"{template}.txt").read_text(encoding="utf-8")).substitute(words)
