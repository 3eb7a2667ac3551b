"""Rewrites the generated parts of hooks.md from the code. Run it as `python docs/write_hooks.py`."""

from __future__ import annotations

import ast
import dataclasses
import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import kumite
from kumite import Action, Quantity, Rulebook, Status
from kumite.engine.decorators import Spec
from kumite.loading.installed import load_ruleset
from kumite.loading.plugins import Plugin
from kumite.testing import Table
from kumite_app.authoring.mechanics import number_limits
from kumite_app.authoring.source import assignments, own_doc, summary

PAGE = Path(__file__).with_name("hooks.md")
RULESETS = ("d20_rp", "ninpocho", "pow_agl")
CORE_RECORDS = (
    "Fighter",
    "Action",
    "Event",
    "Damage",
    "Change",
    "Look",
    "Use",
    "Modifier",
    "Until",
    "Secret",
)
# The app's business, which a rule has no call to touch.
_DRIVING = {"begin", "step", "credit", "enrol", "amend", "outranked", "excess", "near_entry"}
_BLOCK = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def rewritten(page: str) -> str:
    parts: dict[str, Callable[[], Iterable[str]]] = {
        "core-hooks": lambda: _hooks(Plugin("kumite.hooks", kumite.hooks).specs),
        "core-records": lambda: _records(vars(kumite)[name] for name in CORE_RECORDS),
        "Table": lambda: [
            f"`{_signature(Table.__init__).replace('__init__', 'Table')}`",
            "",
            *_methods(Table),
        ],
        **{name: partial(_methods, vars(kumite)[name]) for name in ("Fight", "Number", "Line")},
        **{name: partial(_class, vars(kumite)[name]) for name in ("Status", "Effect", "Ruleset")},
        **{name: partial(_ruleset, name) for name in RULESETS},
    }
    return _BLOCK.sub(lambda block: "\n".join([block[1], *parts[block[2]](), block[3]]), page)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = [heads, ["---"] * len(heads), *([cell.replace("|", "\\|") for cell in row] for row in rows)]
    return [*(f"| {' | '.join(line)} |" for line in lines), ""]


def _signature(function: Callable[..., Any]) -> str:
    node = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    assert isinstance(node, ast.FunctionDef)
    for argument in (*node.args.posonlyargs, *node.args.args):
        if argument.arg in ("fight", "fighter"):
            argument.annotation = None
    arguments = re.sub(r"^(?:self|cls)(?:, )?", "", ast.unparse(node.args)).replace("[S]", "")
    result = ast.unparse(node.returns).replace("[S]", "") if node.returns else "None"
    return f"{node.name}({arguments})" + ("" if result == "None" else f" -> {result}")


def _hooks(specs: Iterable[Spec]) -> list[str]:
    rows = [
        (f"`{_signature(each.function)}`", each.combine, summary(own_doc(each.function))) for each in specs
    ]
    return _table(("Hook", "Answers", "Meaning"), rows)


def _methods(kind: type) -> list[str]:
    bases = [base for base in kind.__mro__[::-1] if base.__module__.startswith("kumite.")]
    return _table(("Method", "Meaning"), _method_rows(base for base in bases if base is not kumite.Model))


def _method_rows(kinds: Iterable[type]) -> Iterator[tuple[str, str]]:
    members = {name: member for kind in kinds for name, member in vars(kind).items()}
    for name, member in members.items():
        if name.startswith("_") or name in _DRIVING:
            continue
        if isinstance(member, property):
            yield f"`{name}`", summary(own_doc(member))
        elif inspect.isfunction(function := getattr(member, "__func__", member)):
            yield f"`{_signature(function)}`", summary(own_doc(function))


def _fields(kind: type) -> Iterator[tuple[str, str]]:
    module = inspect.getmodule(kind)
    assert module
    for each in assignments(module, kind.__name__):
        if each.annotation and each.name != "answers":
            plain = re.sub(r"^Annotated\[(.*?\]), .*", r"\1", each.annotation.replace("[S]", ""))
            yield f"`{each.name}: {plain}`", each.comment


def _class(kind: type) -> list[str]:
    return [*_table(("Attribute", "Meaning"), _fields(kind)), *_methods(kind)]


def _records(kinds: Iterable[type]) -> list[str]:
    rows = []
    for kind in kinds:
        base = kind.__bases__[0]
        extends = f" (extends `{base.__name__}`)" if dataclasses.is_dataclass(base) else ""
        fields = [
            f"{field} ({comment.rstrip('.')})" if comment else field for field, comment in _fields(kind)
        ]
        if issubclass(kind, Status):
            extends = f", named `{kind.name}`"
        home = "kumite" if kind.__module__.startswith("kumite.") else kind.__module__
        rows.append((f"`{home}.{kind.__name__}`{extends}", summary(own_doc(kind)), ", ".join(fields)))
    return _table(("Class", "Meaning", "Fields"), rows)


def _ruleset(name: str) -> Iterator[str]:
    rules = Rulebook(load_ruleset(name))
    own = [plugin for plugin in rules.built_in if plugin.name.startswith(f"{name}.")]
    specs = [spec for plugin in own for spec in plugin.specs]
    yield from (f"Pools: {', '.join(f'`{pool}`' for pool in rules.gauges)}.", "")
    yield from (f"### Hooks of {name}", "", *_hooks(specs))
    yield from (f"### Numbers of {name}", "")
    yield from _table(("Number", "Meaning", "Limits"), map(_number, rules.quantities.values()))
    yield from (
        f"### Records of {name}",
        "",
        *_records(_named_records(own, specs, rules.quantities.values())),
    )
    actions = [kind for plugin in own for kind in plugin.subclasses(Action)]
    yield from (f"### Actions of {name}", "", *_records(actions))
    base = max(actions, key=lambda kind: sum(issubclass(other, kind) for other in actions))
    yield from (f"A subclass of `{base.__name__}` may override these:", "")
    yield from _table(("Method", "Meaning"), (row for row in _method_rows([base]) if row[1]))
    statuses = [kind for plugin in own for kind in plugin.subclasses(Status) if "name" in vars(kind)]
    yield from (f"### Statuses of {name}", "", *_records(kind for kind in statuses if kind.shown))


def _number(quantity: Quantity) -> tuple[str, str, str]:
    return f"`{quantity.name}`", quantity.doc, number_limits(quantity)


def _named_records(own: Sequence[Plugin], specs: Iterable[Spec], numbers: Iterable[Quantity]) -> list[type]:
    """The classes that hooks and numbers mention, and those that they mention in turn."""
    classes = {
        kind.__name__: kind
        for plugin in own
        for kind in plugin.subclasses(object)
        if not issubclass(kind, Action | Status | kumite.Model | kumite.Ruleset)
    }
    unread = [*(_signature(spec.function) for spec in specs), *(each.doc for each in numbers)]
    found: dict[str, type] = {}
    while unread:
        for word in re.findall(r"\w+", unread.pop(0)):
            if word in classes and word not in found:
                found[word] = classes[word]
                unread += [field for field, _ in _fields(classes[word])]
    return list(found.values())


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
