"""What each mechanic or house rule defines, read from its code."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from inspect import formatannotation
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from kumite import (
    Effect,
    Entry,
    Gauge,
    Model,
    Options,
    Quantity,
    Rulebook,
    Sheet,
    Status,
    listed,
    show_number,
)
from kumite.hosting.rulebooks import Plugin, Spec, Verb, marking
from kumite_app.authoring import tables
from kumite_app.authoring.source import assignments, own_doc, summary

PARTS = ("tables", "numbers", "rulings", "posts", "calls", "effects", "statuses", "hooks")
_DIRECTIVES = ("RULESET", "REPLACES", "PURPOSES", "TAGS")
_IN_PERCENT = ("percent", "share", "reduce")


@dataclass(frozen=True)
class Item:
    name: str  # What a topic may call it.
    head: str
    text: str = ""
    rows: Sequence[str] = ()


@dataclass(frozen=True)
class Mechanic:
    name: str
    doc: str
    parts: dict[str, list[Item]]  # By the words of PARTS.
    answers: list[str]
    switched_off: bool
    replaceable: bool  # False for a module of the engine.


def mechanics(rules: Rulebook, rulings: Options) -> list[Mechanic]:
    """House rules, then the ruleset's mechanics, then the core's, less any module that has nothing to say."""
    everything = dict.fromkeys([*rules.house_rules, *rules.built_in, *rules.active])
    ordered = sorted(everything, key=lambda plugin: plugin.name.startswith("kumite."))
    found: dict[str, Mechanic] = {}
    for plugin in ordered:
        each = _mechanic(rules, rulings, plugin)
        if (whole := found.setdefault(plugin.name, each)) is not each:  # A package is one mechanic.
            whole.answers[:] = dict.fromkeys([*whole.answers, *each.answers])
            for part, items in each.parts.items():
                whole.parts[part] += items
    always = (*rules.house_rules, *(rules.mechanics if rules.ruleset.mechanics else ()))
    named = {rules.names[type(rules.ruleset).__module__], *(each.name for each in always)}
    return [each for each in found.values() if each.name in named or each.answers or any(each.parts.values())]


def field_items(model: type[Model], within: tuple[type[Model], ...] = (), prefix: str = "") -> Iterator[Item]:
    """A model's keys, and those of its parts. Entries and effects have pages of their own."""
    for name, field in model.model_fields.items():
        key = f"{prefix}{field.alias or name}"
        attribute = f"In code, `{name}`." if field.alias not in (None, name) else ""
        yield Item(name, key, _joined(field.description, _choices(field), _usual(field), attribute))
        kinds = (kind for kind in types_in(field.annotation) if isinstance(kind, type))
        for part in dict.fromkeys(kinds):
            if (
                issubclass(part, Model)
                and part not in within
                and not issubclass(part, Entry | Effect | Sheet)
            ):
                yield from field_items(part, (*within, part), f"{key}.")


def words_of(kinds: Iterable[object]) -> list[str]:
    """The fixed words that any of these types takes."""
    return [str(word) for kind in kinds if get_origin(kind) is Literal for word in get_args(kind)]


def types_in(annotation: object) -> list[object]:
    return [annotation, *(kind for inner in get_args(annotation) for kind in types_in(inner))]


def _number(quantity: Quantity) -> Item:
    said = [
        f"{stage} capped at {show_number(most)}{'%' * (stage in _IN_PERCENT)}"
        for stage, most in quantity.caps.items()
    ]
    bounds = (("at least", quantity.least), ("at most", quantity.most))
    said += [f"{words} {show_number(bound)}" for words, bound in bounds if bound is not None]
    if quantity.rounding:
        said.append("rounded down" if quantity.rounding == "down" else "rounded")
    return Item(quantity.name, quantity.name, f"{quantity.doc} ({', '.join(said)})" if said else quantity.doc)


def _mechanic(rules: Rulebook, rulings: Options, plugin: Plugin) -> Mechanic:
    constants = [(each, vars(plugin.module).get(each.name)) for each in assignments(plugin.module)]
    numbers = [value.maximum if isinstance(value, Gauge) else value for _, value in constants]
    if plugin.module.__name__ == type(rules.ruleset).__module__:
        named = {each for other in rules.built_in for each in other.quantities}
        numbers += [gauge.maximum for gauge in rules.ruleset.gauges if gauge.maximum not in named]
    parts = {
        "tables": [
            _table(each.name, value, each.comment)
            for each, value in constants
            if each.name.isupper()
            and each.name not in _DIRECTIVES
            and not isinstance(value, Quantity | Gauge)
            and tables.is_data(value)
        ],
        "numbers": [*map(_number, dict.fromkeys(each for each in numbers if isinstance(each, Quantity)))],
        "rulings": [item for kind in plugin.subclasses(Options) for item in _rulings(kind, rulings)],
        "posts": [_verb(verb) for verb in plugin.verbs if not verb.moderators],
        "calls": [_verb(verb) for verb in plugin.verbs if verb.moderators],
        "effects": [_effect(kind) for kind in plugin.subclasses(Effect) if "key" in vars(kind)],
        "statuses": [_status(k) for k in plugin.subclasses(Status) if "name" in vars(k) and k.shown],
        "hooks": [*map(_hook, plugin.specs)],
    }
    answers = list(dict.fromkeys(_answers(plugin)))
    off, replaceable = plugin.name in rules.switched_off, plugin in (*rules.mechanics, *rules.house_rules)
    return Mechanic(plugin.name, own_doc(plugin.module), parts, answers, off, replaceable)


def _table(name: str, value: object, comment: str) -> Item:
    rows = tables.as_rows(value)
    return Item(name, name if rows else f"{name} = {tables.inline(value)}", comment, rows)


def _rulings(kind: type[Options], rulings: Options) -> Iterator[Item]:
    for name, field in kind.model_fields.items():
        origin = f"Set here. {_usual(field)}" if name in rulings.model_fields_set else ""
        text = _joined(origin, field.description, _choices(field))
        yield Item(name, f"{field.alias or name}: {tables.inline(dict(rulings).get(name))}", text)


def _choices(field: FieldInfo) -> str:
    words = words_of([field.annotation, *get_args(field.annotation)])
    return f"One of {listed(words, 'or')}." if words else ""


def _usual(field: FieldInfo) -> str:
    if field.is_required():
        return "Required."
    usual = field.get_default(call_default_factory=True)
    if isinstance(usual, Model) or tables.inline(usual) in ("", "-", "none"):
        return ""
    return f"By default {tables.inline(usual)}."


def _verb(verb: Verb) -> Item:
    return Item(verb.openers[0], verb.usage, summary(own_doc(verb.read)))


def _effect(kind: type[Effect]) -> Item:
    fields = [
        field.alias or name for name, field in kind.model_fields.items() if name not in Effect.model_fields
    ]
    return Item(kind.key, kind.key, f"{summary(own_doc(kind))} Keys: {', '.join(fields)}.".strip())


def _status(kind: type[Status]) -> Item:
    said = [
        summary(own_doc(kind)),
        f"Levels 1 to {kind.highest_level:,}." * (kind.highest_level > 1),
        "A status effect or call can inflict it." * kind.inflictable,
    ]
    return Item(kind.name, kind.name, _joined(*said))


def signature(spec: Spec) -> str:
    """A hook's arguments, and the type of an answer if it takes one."""
    returns = formatannotation(spec.function.__annotations__.get("return")).strip("'")
    return f"{spec.name}({', '.join(spec.arguments)}) -> {returns}".removesuffix(" -> None")


def _hook(spec: Spec) -> Item:
    return Item(spec.name, signature(spec), f"[{spec.combine}] {summary(own_doc(spec.function))}")


def _answers(plugin: Plugin) -> Iterator[str]:
    members = [member for kind in plugin.subclasses(Status) for member in vars(kind).values()]
    for function in [*plugin.functions, *members]:
        if hasattr(function, "kumite_impl"):
            marks = marking(function)
            yield from [f"work_out ({number})" for number in marks.numbers] or [marks.hook]


def _joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))
