"""What only a house rule gets: its name in the record, and the usual slips caught by line."""

import dataclasses
import inspect
import re
from collections.abc import Callable
from typing import Any

from kumite.engine.actions import Action
from kumite.engine.decorators import Spec
from kumite.engine.events import Change, Event
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.secrets import Audience, Secret, in_all
from kumite.engine.statuses import Status
from kumite.kit.costs import CostedAction, CostedRuleset
from kumite.loading.plugins import Plugin
from kumite.refusals import Refusal
from kumite.ruleset import Ruleset
from kumite.sheets.effects import Effect
from kumite.words import exact


def check_rule(rule: Plugin, ruleset: Ruleset) -> None:
    _check_verbs(rule)
    for action in rule.subclasses(Action):
        inherited = [base.perform for base in action.__bases__ if issubclass(base, Action)]
        costed = issubclass(action, CostedAction) and "costs" in vars(action)
        if "perform" in vars(action) and (costed or any("__final__" in vars(each) for each in inherited)):
            cause = f"has a class {action.__name__} that overrides perform, so it would never be paid for."
            raise rule.refuse(cause, "Name the method act.", rule.line_of(action.__name__))
        if issubclass(action, CostedAction) and isinstance(ruleset, CostedRuleset):
            try:
                action.costs_for(type(ruleset))
            except Refusal as refusal:
                slip, line = refusal.problems[0], rule.line_of(action.__name__)
                raise rule.refuse(f"has a slip: {slip.cause}", slip.mend, line) from None
    for kind in rule.classes:
        # A class with subclasses may be a base, which leaves things to them.
        if not kind.__subclasses__() and (lack := _lack(kind)):
            raise rule.refuse(
                f"has a class {kind.__name__} that lacks {lack}.", "Add it.", rule.line_of(kind.__name__)
            )


def _lack(kind: type) -> str:
    if issubclass(kind, Status):
        if "name" not in vars(kind):
            return f'a name of its own, such as name = "{kind.__name__.lower()}"'
        fields = [each for each in inspect.get_annotations(kind).values() if "ClassVar" not in str(each)]
        if fields and "__dataclass_fields__" not in vars(kind):
            return "@dataclass(kw_only=True, eq=False), without which its fields can't be saved"
    if issubclass(kind, Effect) and "key" not in vars(kind):
        return "a key, which is the name of the field that it is known by"
    if issubclass(kind, Effect) and kind.apply is Effect.apply:
        return "a method apply(self, use)"
    if issubclass(kind, Action) and kind.perform is Action.perform:
        return "a method perform(self, fight, fighter)"
    if issubclass(kind, CostedAction) and kind.perform is CostedAction.perform:
        return "a method act(self, fight, fighter)" if kind.act is CostedAction.act else ""
    return ""


def _check_verbs(rule: Plugin) -> None:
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
    answer: Callable[..., Any], rule: Plugin, line: int, spec: Spec, method: bool, wraps: str
) -> Callable[..., Any]:
    """A house rule's answer, which puts the rule's name on whatever it changes."""

    edits_record = spec.combine == "each" and spec.name not in ("work_out", "conceal")

    def ask(*arguments: Any) -> Any:
        fight: Fight = arguments[method]
        number = arguments[-1] if spec.name == "work_out" else None
        told, modifiers = len(fight.events), number and [*number.modifiers]
        moved, record = len(fight.changes), _contents(arguments[-1]) if edits_record else None
        result = answer(*arguments)
        if spec.combine == "veto":
            result = result or None
        for each in result or () if wraps and spec.combine in ("collect", "react") else [result]:
            if each is not None and (mend := _misanswer(spec, each)):
                raise rule.refuse(f"returned {each!r} from {spec.name}.", mend, line)
        silent = len(fight.events) == told
        for change in fight.changes[moved:]:
            seen_by = arguments[0].seen_by if method else None
            if change.origin is fight.origin and not change.label:
                change.label = Secret(rule.name, seen_by)
            if silent:
                _own_up(fight, change, seen_by)
        fight.credits += [(place, rule.name, None) for place in range(told, len(fight.events))]
        # A ruleset with a clock also asks its vetoes between actions.
        playing = fight.depth or (spec.combine == "veto" and fight.time is not None)
        if playing and (result is not None or (number and number.modifiers != modifiers)):
            fight.credits.append((len(fight.events), rule.name, number))
        elif record is not None and record != _contents(arguments[-1]):
            fight.credits.append((len(fight.events), rule.name, None))
        return exact(result) if isinstance(result, float) else result

    return ask


def _contents(record: object) -> list[object] | None:
    """A shallow copy of a hook's last argument, to see whether an answer edits it."""
    if isinstance(record, list):
        return [*record]
    if dataclasses.is_dataclass(record) and not isinstance(record, Fighter):
        values = (getattr(record, field.name) for field in dataclasses.fields(record))
        return [[*value] if isinstance(value, list) else value for value in values]
    return None


def _own_up(fight: Fight, change: Change, seen_by: Audience) -> None:
    """Tell of a pool that a rule moved in silence. No rule hears of it, so it sets nothing off."""
    look = fight.look(fight.fighters[change.fighter])
    seen_by = in_all(look.pools, look.whole, seen_by)
    template = f"{{actor}} {'gains' if change.amount > 0 else 'loses'} {{amount}} {{pool}}."
    facts = {"amount": abs(change.amount), "pool": fight.rules.gauges[change.pool].label}
    fight.events.append(
        Event("pool", template, change.fighter, None, facts, (), fight.time, fight.depth, seen_by, None)
    )


def _misanswer(spec: Spec, result: object) -> str:
    if spec.name == "work_out":
        return "Change the number with number.add(...), and return nothing."
    if spec.combine == "each":
        return "That hook takes no result."
    if spec.combine == "veto" and not isinstance(result, str):
        return "Return the reason as text, or None to allow it."
    acts = spec.combine == "react" or spec.name in ("before_action", "after_action", "read_line")
    if acts and not isinstance(result, Action):
        return "Return an Action, or None."
    return ""
