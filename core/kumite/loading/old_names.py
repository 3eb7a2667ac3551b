"""Refuses a house rule that uses a name which a ruleset has dropped, and gives the new one.

A ruleset lists them in its `renamed.toml`, under `hooks`, `classes`, `members` (what a subclass overrode) and
`attributes` (what a rule read). Only a fight with house rules reads it.
"""

import ast
import inspect
import linecache
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType

from kumite.engine.decorators import marking
from kumite.kit.costs import CostedAction
from kumite.loading.plugins import Plugin, modules_in

_SEE = "See Upgrading, in CHANGELOG.md."


@cache
def renamed(package: ModuleType) -> dict[str, dict[str, str]]:
    import tomllib  # Here, since a fight with no house rules needn't pay for it.

    path = Path(package.__file__ or "").with_name("renamed.toml")
    listed = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    return {part: listed.get(part, {}) for part in ("hooks", "classes", "members", "attributes")}


def refuse_old_names(rule: Plugin, package: ModuleType) -> None:
    for what, old, new, line in _old_names(rule, package):
        mend = f"It is now {new}. {_SEE}" if new else _SEE
        raise rule.refuse(f"uses the old {what} '{old}'.", mend, line)


def _old_names(rule: Plugin, package: ModuleType) -> Iterator[tuple[str, str, str, int | None]]:
    names, kinds = renamed(package), rule.classes
    own = {spec.name for spec in rule.specs}
    for function in (*rule.functions, *(member for kind in kinds for member in vars(kind).values())):
        if hasattr(function, "__code__") and "kumite_impl" in vars(function):
            hook = marking(function).hook
            if hook in names["hooks"] and hook not in own:
                yield "hook", hook, names["hooks"][hook], function.__code__.co_firstlineno
    for kind in kinds:
        bases = [
            b for b in kind.__mro__[1:] if b is CostedAction or b.__module__.startswith(package.__name__)
        ]
        for name, member in vars(kind).items() if bases else ():
            if name[0] != "_" and _overrides_nothing(bases[0], name, member, name in names["members"]):
                line = member.__code__.co_firstlineno if inspect.isfunction(member) else None
                yield "form of", name, names["members"].get(name, ""), line or rule.line_of(kind.__name__)
    for node in ast.walk(_tree(vars(rule.module).get("__file__") or "")):
        if isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value).rpartition(".")[2]
            if (old := f"{owner}.{node.attr}") in names["attributes"]:
                yield "attribute", old, names["attributes"][old], node.lineno
            elif owner == "hooks" and node.attr in names["hooks"]:
                yield "hook", node.attr, names["hooks"][node.attr], node.lineno


def _overrides_nothing(base: type, name: str, member: object, is_old: bool) -> bool:
    """Whether the base has dropped it, made a field of the method, or changed the method's arguments."""
    if not any(name in (*vars(each), *inspect.get_annotations(each)) for each in base.__mro__):
        return is_old
    inherited = inspect.getattr_static(base, name, None)
    if not isinstance(member, FunctionType) or "kumite_impl" in vars(member):
        return False
    if not isinstance(inherited, FunctionType):
        return is_old
    try:
        inspect.signature(member).bind(*inspect.signature(inherited).parameters)
    except TypeError:
        return is_old
    return False


def new_imports(file: str, line: int | None) -> str:
    """The mend for a line that fails to import what has moved, or nothing for any other line."""
    for node in ast.walk(_tree(file)):
        if isinstance(node, ast.ImportFrom) and node.lineno == line:
            old_home = node.module or ""
            if old_home.startswith("kumite") and (package := sys.modules.get(old_home.partition(".")[0])):
                lines = filter(None, (_new_import(package, old_home, each.name) for each in node.names))
                return "".join(f"Write '{each}'. " for each in lines) + _SEE
    return ""


def _new_import(package: ModuleType, old_home: str, old: str) -> str:
    name = renamed(package)["classes"].get(old, old)
    homes = [each for each in modules_in(package, ["importing"]) if Plugin("", each).defines(name)]
    homes.sort(key=lambda each: each.__name__.rpartition(".")[2] != old_home.rpartition(".")[2])
    roots = [each for each in (package, sys.modules["kumite"]) if name in vars(each).get("__all__", ())]
    found = [root for root in roots if not homes or getattr(root, name) is vars(homes[0])[name]] or homes
    return f"from {found[0].__name__} import {name}" if found else ""


def _tree(file: str) -> ast.Module:
    linecache.checkcache(file)
    return ast.parse("".join(linecache.getlines(file)))
