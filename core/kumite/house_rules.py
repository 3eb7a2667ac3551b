"""What only a house rule gets: its name in the record, and the usual slips caught by line."""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Callable
from functools import cache
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from kumite.actions import Action
from kumite.marks import Spec
from kumite.plugins import Plugin
from kumite.refusals import import_failure
from kumite.words import exact

if TYPE_CHECKING:
    from kumite.fight import Fight

_loads = count(1)


@cache
def run_rule(path: Path, source: str) -> Plugin:
    """A rule from the very text that was read, so that an edit is never masked by stale bytecode."""
    module = ModuleType(f"kumite_house_rule_{next(_loads)}_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses and pydantic look a class's module up here.
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise import_failure(f"The house rule {path.stem}", error) from error
    return Plugin(path.stem, module)


def check_rule(rule: Plugin) -> None:
    for verb in rule.verbs:
        required = re.sub(r"\[.*?\]", "", verb.pattern)
        try:
            for pattern in (verb.pattern, required):
                inspect.signature(verb.read).bind(None, **dict.fromkeys(re.findall(r"\{#?(\w+)\}", pattern)))
        except TypeError as error:
            raise rule.refuse(
                f"has a verb '{verb.pattern}' that doesn't fit its function: {error}.",
                "It takes the line, then each slot by name, with a default if the slot is optional.",
                verb.read.__code__.co_firstlineno,
            ) from None


def credited(
    answer: Callable[..., Any], rule: Plugin, line: int, spec: Spec, method: bool
) -> Callable[..., Any]:
    """A house rule's answer, which puts the rule's name on whatever it changes."""

    def ask(*arguments: Any) -> Any:
        fight: Fight = arguments[method]
        number = arguments[-1] if spec.name == "work_out" else None
        told, modifiers = len(fight.events), number and [*number.modifiers]
        result = answer(*arguments)
        if spec.combine == "veto":
            result = result or None
        if result is not None and (mend := _misanswer(spec, result)):
            raise rule.refuse(f"returned {result!r} from {spec.name}.", mend, line)
        fight.credits += [(place, rule.name, None) for place in range(told, len(fight.events))]
        if fight.depth and (result is not None or (number and number.modifiers != modifiers)):
            fight.credits.append((len(fight.events), rule.name, number))
        return exact(result) if isinstance(result, float) else result

    return ask


def _misanswer(spec: Spec, result: object) -> str:
    if spec.name == "work_out":
        return "Change the number with number.add(...), and return nothing."
    if spec.combine == "each":
        return "That hook takes no result."
    if spec.combine == "veto" and not isinstance(result, str):
        return "Return the reason as text, or None to allow it."
    if spec.name in ("before_action", "after_action", "read_line") and not isinstance(result, Action):
        return "Return an Action, or None."
    return ""
