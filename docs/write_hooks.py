"""Rewrites the generated parts of hooks.md from the code. Run it as `python docs/write_hooks.py`."""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import kumite
from kumite import Rulebook
from kumite.engine.decorators import Spec
from kumite.loading.installed import load_ruleset
from kumite.loading.plugins import Plugin
from kumite.testing import Table
from kumite_app.authoring.mechanics import signature
from kumite_app.authoring.source import assignments, own_doc, summary

PAGE = Path(__file__).with_name("hooks.md")
# Each with the records that its hooks are most often handed.
RULESETS = {"d20_rp": ("Attack", "AttackProfile"), "ninpocho": ("Attack", "Cast"), "pow_agl": ("Incoming",)}
CORE_RECORDS = ("Fighter", "Action", "AttackResult", "Die", "Event", "Damage", "Change", "Use", "Secret")
# A house rule seldom needs these. Their docstrings are in the source.
_LEFT_OUT = re.findall(
    r"\w+",
    """begin step credit enrol amend outranked excess near_entry answers hooked rename_team look layers
    apparent retime soonest reviewing adjust refill admits react all_statuses status make_calls_before
    make_calls_due next_call_time check_level is_like strength supersedes id innate covered keep_step report
    foresee aids maintained minions check_duration split_pasted import_pasted name_only on_trial
    check_cost names commanded settle""",
)
_BLOCK = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def rewritten(page: str) -> str:
    parts: dict[str, Callable[[], Iterable[str]]] = {
        "core-hooks": lambda: map(_hook, Plugin("kumite.hooks", kumite.hooks).specs),
        "core-records": lambda: (_record(getattr(kumite, name), comments=True) for name in CORE_RECORDS),
        "Table": lambda: [f"`Table{_arguments(Table.__init__)}`", "", *_methods(Table)],
        **{name: partial(_methods, getattr(kumite, name)) for name in ("Fight", "Number", "Line")},
        **{name: partial(_class, getattr(kumite, name)) for name in ("Status", "Effect", "Ruleset")},
        **{name: partial(_ruleset, name) for name in RULESETS},
    }
    return _BLOCK.sub(lambda block: "\n".join([block[1], *parts[block[2]](), "", block[3]]), page)


def _arguments(function: Callable[..., Any]) -> str:
    """Its arguments without their types, as in `(fighter, label='')`."""
    given = [
        each for name, each in inspect.signature(function).parameters.items() if name not in ("self", "cls")
    ]
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in given])
    return re.sub(r"='[^']{12,}'", "=...", str(bare))


def _hook(spec: Spec) -> str:
    return f"- `{signature(spec)}` ({spec.combine}): {summary(own_doc(spec.function))}"


def _methods(kind: type) -> Iterator[str]:
    bases = [base for base in kind.__mro__[::-1] if base.__module__.startswith("kumite.")]
    members = {name: each for base in bases if base is not kumite.Model for name, each in vars(base).items()}
    for name, member in members.items():
        if name.startswith("_") or name in _LEFT_OUT:
            continue
        if isinstance(member, property):
            yield f"- `{name}`: {summary(own_doc(member))}"
        elif inspect.isfunction(function := getattr(member, "__func__", member)):
            yield f"- `{name}{_arguments(function)}`: {summary(own_doc(function))}"


def _fields(kind: type) -> list[tuple[str, str]]:
    found = assignments(sys.modules[kind.__module__], kind.__name__)
    return [(each.name, each.comment) for each in found if each.annotation and each.name not in _LEFT_OUT]


def _class(kind: type) -> list[str]:
    return [*(f"- `{name}`: {comment}".rstrip(": ") for name, comment in _fields(kind)), *_methods(kind)]


def _record(kind: type, comments: bool = False) -> str:
    fields = [
        f"`{name}`" + f" ({said.rstrip('.')})" * bool(said and comments) for name, said in _fields(kind)
    ]
    return f"- `{kind.__name__}`: {summary(own_doc(kind))} {', '.join(fields)}".rstrip(": ")


def _ruleset(name: str) -> Iterator[str]:
    rules = Rulebook(load_ruleset(name))
    root = sys.modules[f"kumite_{name}"]
    shown = [status for status, kind in rules.statuses.items() if kind.inflictable]
    for what, names in (
        ("Pools", rules.gauges),
        ("Numbers", rules.quantities),
        ("Statuses that can be inflicted", shown),
        (f"From `{root.__name__}`", root.__all__),
    ):
        yield from (f"{what}: {', '.join(f'`{each}`' for each in names)}.", "")
    yield from (_record(vars(root)[each]) for each in RULESETS[name])
    yield from ("", f"### Hooks of {name}", "")
    yield from (_hook(spec) for spec in rules.specs.values() if spec.function.__module__ != "kumite.hooks")


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
