"""The pages of `kumite rules`: an overview, a mechanic in full, or one part of every mechanic."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from click import style

from kumite import Options, Refusal, Rulebook, listed
from kumite.hosting.sheets import (
    COMPARISONS,
    COUNTS,
    ROLES,
    TECHNIQUES,
    phrases_of,
    rule_words,
    source_examples,
    status_words,
    technique_words,
)
from kumite.words import fold_key, nearest, quote
from kumite_app.authoring.mechanics import PARTS, Item, Mechanic, field_items, mechanics
from kumite_app.authoring.source import own_doc, summary
from kumite_app.formats.wording import printable

_WIDTH = 100
_WIDEST_HEAD = 34
_ALSO = {"options": "rulings", "verbs": "posts", "sheets": "sheet", "vocabulary": "words"}


class Manual:
    def __init__(self, rules: Rulebook, rulings: Options) -> None:
        self.rules = rules
        self.mechanics = mechanics(rules, rulings)
        self.models = {"sheet": rules.sheet, **rules.ruleset.sections}
        if rules.ruleset.scene.model_fields:
            self.models["scene"] = rules.ruleset.scene

    def overview(self) -> Iterator[str]:
        ruleset, house_rules = self.rules.ruleset, len(self.rules.house_rules)
        yield from _title(ruleset.name, summary(own_doc(type(ruleset))))
        rows = [
            Item(each.name, each.name, f"{'(switched off) ' * each.switched_off}{summary(each.doc)}")
            for each in self.mechanics
            if each.replaceable
        ]
        yield from _section("Mechanics", rows[house_rules:])
        engine = ", ".join(each.name for each in self.mechanics if not each.replaceable)
        yield from _section("The engine, which can't be replaced", [Item("", engine)] * bool(engine))
        yield from _section("Rulings", [item for each in self.mechanics for item in each.parts["rulings"]])
        yield from _section("House rules, in order", rows[:house_rules])
        yield ""
        yield from _wrapped(f"For more, run 'kumite rules {ruleset.name} TOPIC'. {self._topics()}")

    def topic(self, typed: str) -> Iterator[str]:
        """A part's name wins over a mechanic's short name, and that over a name which a mechanic defines."""
        word = _ALSO.get(fold_key(typed), fold_key(typed))
        named = [each for each in self.mechanics if word in map(fold_key, _names(each))]
        if word in PARTS:
            for each in self.mechanics:
                yield from _section(f"{each.name}{' (switched off)' * each.switched_off}", each.parts[word])
            if not any(each.parts[word] for each in self.mechanics):
                yield f"{self.rules.ruleset.name} has no {word}."
        elif word == "words":
            yield from (line for each in _vocabulary(self.rules).items() for line in _section(*each))
        elif word in self.models:
            yield from _section(f"Keys of {word}", [*field_items(self.models[word])])
            yield from (line for each in named for line in ("", *_page(each)))
        elif found := named or [each for each in self.mechanics if word in map(fold_key, _defined(each))]:
            yield from (line for each in found for line in ("", *_page(each)))
        else:
            known = [word for each in self.mechanics for word in (*_names(each), *_defined(each))]
            close = nearest(word, [*map(str.lower, known), *PARTS, *self.models, "words"])
            cause = f"{self.rules.ruleset.name} has no topic {quote(typed)}."
            raise Refusal(cause, f"Did you mean '{close}'?" if close else self._topics())

    def _topics(self) -> str:
        lists = listed([*self.models, *PARTS, "words"], "or")
        return f"A topic is a mechanic, a part of the engine, any name that one defines, or one of {lists}."


def _vocabulary(rules: Rulebook) -> dict[str, list[Item]]:
    """The words that an entry may use in a condition, a trigger or an amount, under their headings."""
    spellings = defaultdict(list)
    for word, compare in COMPARISONS.items():
        spellings[compare].append(word)
    in_conditions = {
        "Fighters": [*ROLES, "a choice's word"],
        "A fighter is or has": [*status_words(rules), "a named effect"],
        "Pools": [*rules.gauges],
        "Counts": [*COUNTS, *rule_words(rules)],
        "Techniques": [*TECHNIQUES],
        "A technique is": [*technique_words(rules), "its name"],
        "Comparisons": [" / ".join(each) for each in spellings.values()],
    }
    return {
        "Conditions, after 'if'": [
            Item(head, head, ", ".join(dict.fromkeys(words))) for head, words in in_conditions.items()
        ],
        "Triggers, after 'when'": [Item(each, each) for each in phrases_of(rules)],
        "Amounts, after '50% of' or '2 per'": [Item(each, each) for each in source_examples(rules)],
    }


def _names(mechanic: Mechanic) -> tuple[str, str]:
    return mechanic.name.rpartition(".")[2], mechanic.name


def _defined(mechanic: Mechanic) -> list[str]:
    return [item.name for items in mechanic.parts.values() for item in items]


def _page(mechanic: Mechanic) -> Iterator[str]:
    yield from _title(f"{mechanic.name}{' (switched off)' * mechanic.switched_off}", mechanic.doc)
    for part, items in mechanic.parts.items():
        yield from _section(part.capitalize(), items)
    if mechanic.answers:
        yield from ("", style("Answers", bold=True), *_wrapped(", ".join(mechanic.answers), "  ", "  "))


def _title(name: str, doc: str) -> Iterator[str]:
    yield style(printable(name), bold=True, underline=True)
    for place, paragraph in enumerate(filter(None, doc.split("\n\n"))):
        yield from [""] * bool(place)
        laid_out = any(line.startswith((" ", "- ")) for line in paragraph.splitlines())
        yield from map(printable, paragraph.splitlines()) if laid_out else _wrapped(summary(paragraph))


def _section(heading: str, items: Sequence[Item]) -> Iterator[str]:
    if not items:
        return
    yield from ("", style(printable(heading), bold=True))
    width = max((len(item.head) for item in items if item.text and len(item.head) <= _WIDEST_HEAD), default=2)
    margin = " " * (width + 4)
    for item in items:
        if len(item.head) <= width and item.text:
            yield from _wrapped(item.text, f"  {printable(item.head):<{width}}  ", margin)
        else:
            yield from (*_wrapped(item.head, "  ", "    "), *_wrapped(item.text, margin, margin))
        yield from (f"    {printable(row)}" for row in item.rows)


def _wrapped(text: str, first: str = "", rest: str = "") -> Iterable[str]:
    return textwrap.wrap(
        printable(text), _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )
