"""Amounts that depend on the fight: `5% of target max hp + 800`, `2% per stack of Burn up to 10%`.

A formula is a sum of terms, each a number, a percent of a source, or so much for each whole step of one.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, ClassVar, NamedTuple

from pydantic import ValidationInfo

from kumite import limits
from kumite.engine.numbers import Modifier, Number, Quantity
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Refusal
from kumite.sheets.models import as_typed, read_percent, refusing, write_amount
from kumite.sheets.nested import read_by
from kumite.words import (
    NUMBER,
    Amount,
    fold,
    listed,
    quote,
    read_number,
    show_number,
    simplest,
    suggest,
    tidy,
)

if TYPE_CHECKING:
    from kumite.engine.secrets import Audience
    from kumite.loading.rulebook import Rulebook
    from kumite.sheets.catalogue import Catalogue
    from kumite.sheets.effect_use import Use
    from kumite.sheets.occasions import Occasion

_PER = "per|for each|for every"
_TERM = (
    rf"(?P<rate>{NUMBER}) ?(?P<percent>%)?"
    rf"(?: of (?P<of>.+)| (?:{_PER}) (?:(?P<step>{NUMBER}) ?(?P<of_whole>%)? (?:of )?)?(?P<per>.+))?"
)
_FORMS = "Write one like '5% of my max hp + 800' or '1 per 10% of my missing hp up to 3'."


class AmountSource:
    """Subclass this in any rule to add something that an amount may be a percent of, or be counted `per`."""

    pattern: ClassVar[str]  # A regular expression for its words, whatever their case.
    examples: ClassVar[tuple[str, ...]] = ()  # `{pool}` stands for each of the ruleset's pools.
    needs: str = ""  # The field of the occasion without which it is nothing, such as `incoming`.

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        """Keep what the words say, or refuse them."""

    def amount(self, occasion: Occasion) -> Amount:
        """What it comes to just now."""
        raise NotImplementedError

    def check(self, catalogue: Catalogue) -> None:
        """Refuse a name in it that the group's files don't give."""

    def whole(self, occasion: Occasion) -> Amount:
        """What a step such as `per 15% of` is a percent of. Only a pool has one."""
        raise NotImplementedError


def source_kinds(rules: Rulebook) -> list[type[AmountSource]]:
    plugins = (*rules.built_in, *rules.house_rules)[::-1]  # So that a later rule's words come first.
    return [kind for plugin in plugins for kind in plugin.subclasses(AmountSource) if "pattern" in vars(kind)]


def source_examples(rules: Rulebook) -> list[str]:
    examples = (each for kind in source_kinds(rules) for each in kind.examples)
    return list(dict.fromkeys(each.format(pool=pool) for each in examples for pool in rules.gauges))


@lru_cache(maxsize=256)
def _source(rules: Rulebook, words: str) -> AmountSource:
    for kind in source_kinds(rules):
        if match := re.fullmatch(rf"(?:the )?(?:{kind.pattern})", words, re.IGNORECASE):
            return kind(match, rules)
    known = source_examples(rules)
    mend = suggest(words, known, f"Choose from {listed(known, 'or')}.")
    raise Refusal(f"An amount can't be taken from {quote(words)}.", mend)


class Term(NamedTuple):
    rate: Amount
    source: str = ""  # With none, it is only its rate.
    step: Amount = 0  # With none, the rate is a percent of the source.
    of_whole: bool = False  # The step is a percent of a pool's maximum.

    def words(self, unit: str, figure: str = "") -> str:
        """Without its sign. `figure` is what the source came to."""
        rate = format(abs(Decimal(self.rate)), "f")
        source = f"{self.source} ({figure})" if figure else self.source
        if not self.step:
            return f"{rate}% of {source}" if source else rate + unit
        step = f"{self.step}% of " if self.of_whole else "" if self.step == 1 else f"{self.step} "
        return f"{rate}{unit} per {step}{source}"

    def worked(self, occasion: Occasion, unit: str) -> tuple[Amount, str]:
        if not self.source:
            return self.rate, self.words(unit)
        source = _source(occasion.fight.rules, self.source)
        figure = source.amount(occasion)
        if not self.step:
            return Decimal(figure * self.rate) / 100, self.words(unit, show_number(figure))
        step = Decimal(source.whole(occasion) * self.step) / 100 if self.of_whole else self.step
        steps = max(0, int(figure // step)) if step else 0
        return self.rate * steps, self.words(unit, f"x{steps}")


@lazy_dataclass(frozen=True)
class Formula:
    """An amount that is worked out when it is needed."""

    terms: tuple[Term, ...]
    unit: str = ""  # Or `%`, if it comes to a percent.
    most: Amount | None = None  # How far from 0 it may go.

    def __str__(self) -> str:
        return self._joined([term.words(self.unit) for term in self.terms])

    def _joined(self, parts: list[str]) -> str:
        signed = (
            f"{'-' if term.rate < 0 else '+'} {part}" for term, part in zip(self.terms, parts, strict=True)
        )
        text = re.sub(r"^\+ |(?<=^-) ", "", " ".join(signed))
        return text if self.most is None else f"{text} up to {self.most}{self.unit}"

    @property
    def sign(self) -> int:
        """Whether it is a gain or a loss, going by its first term."""
        return -1 if self.terms[0].rate < 0 else 1

    def _sources(self, rules: Rulebook) -> list[tuple[Term, AmountSource]]:
        return [(term, _source(rules, term.source)) for term in self.terms if term.source]

    def follows(self, rules: Rulebook) -> bool:
        """Whether it only counts what fighters have, so that a modifier may count afresh each time."""
        return all(term.step and not source.needs for term, source in self._sources(rules))

    def check_has(self, catalogue: Catalogue, known: Collection[str], where: str) -> None:
        """Refuse a source that these rules lack, or that needs a field of the occasion not `known` here."""
        for term, source in self._sources(catalogue.rules):
            source.check(catalogue)
            if term.of_whole and type(source).whole is AmountSource.whole:
                cause = f"{quote(term.source)} has no maximum to take {term.step}% of."
                raise Refusal(cause, f"Write 'per {term.step} {term.source}'.")
            if source.needs and source.needs not in known:
                mend = _WHERE_KNOWN.get(source.needs, "")
                raise Refusal(f"There is no {quote(term.source)} {where}.", mend)

    def worked(self, occasion: Occasion) -> Modifier:
        """What it comes to, with its arithmetic as the label."""
        worked = [term.worked(occasion, self.unit) for term in self.terms]
        total = sum(value for value, _ in worked)
        if self.most is not None:
            total = max(-self.most, min(total, self.most))
        label = self._joined([words for _, words in worked])
        return Modifier(simplest(total), f"from {label}", "base")

    def told_of(self, occasion: Occasion, name: str, seen_by: Audience, of: Amount | None = None) -> Amount:
        """What it comes to, with its arithmetic on the record. A percent is taken `of` any figure given."""
        amount = self.worked(occasion)
        if self.unit and of is not None:
            amount.value = Decimal(amount.value * of) / 100
            amount.label += f" of {show_number(of)}"
        whole = of is not None or not self.unit
        number = Number(Quantity("amount", "", "nearest" if whole else None), occasion.me.name, [amount])
        template, total = "{name} comes to {amount}.", number.total
        occasion.fight.tell("amount", template, occasion.me, None, [number], seen_by, name=name, amount=total)
        return total

    def told(self, use: Use, of: Amount | None = None) -> Amount:
        """The same, for an effect."""
        return self.told_of(use.occasion(), f"{use.name}'s amount", use.seen_by, of)

    def as_chance(self, use: Use) -> Number:
        chance = Quantity("chance", "", least=0, most=100)
        return Number(chance, use.user.name, [self.worked(use.occasion())])

    def plus(self, amount: Amount) -> Formula:
        most = None if self.most is None else max(0, self.most + amount * self.sign)
        return replace(self, terms=(*self.terms, Term(amount)), most=most)

    def scaled(self, factor: Amount) -> Formula:
        terms = tuple(term._replace(rate=simplest(term.rate * factor)) for term in self.terms)
        return replace(self, terms=terms, most=self.most and simplest(self.most * factor))


_WHERE_KNOWN = {
    "incoming": "It is for a reflexive technique, or an effect with a 'when' such as 'I am hit'.",
    "attacker": "It is for a reflexive technique, or an effect with a 'when' such as 'I am hit'.",
    "damage": "It is for an effect of an attack, or one with 'when: I hit' or 'I am hit'.",
    "hits": "It is for an effect of an attack, or one with 'when: I hit' or 'I am hit'.",
    "healed": "It is for an effect of a technique that heals, or one with 'when: I heal someone'.",
}


def is_formula(typed: object) -> bool:
    """Whether it is more than a number or dice. Words in a die's [label] don't count."""
    return isinstance(typed, Formula) or (
        isinstance(typed, str) and bool(re.search(rf"^[^\[]*[\d%] (?:of|{_PER}) ", fold(typed)))
    )


@lru_cache(maxsize=512)
def read_formula(typed: str) -> Formula:
    if len(typed) > limits.EXPRESSION_CHARACTERS:
        raise Refusal(f"An amount is limited to {limits.EXPRESSION_CHARACTERS} characters.")
    text, most = tidy(typed).replace("–", "-").removesuffix("."), None
    if limit := re.search(rf",? up to [+-]?({NUMBER}) ?(%?)$", text, re.IGNORECASE):
        text, most = text[: limit.start()], read_number(limit[1])
    _, *parts = re.split(r" ?([+-]) ?(?=\.?\d)", text if re.match(r"[+-] ?\.?\d", text) else f"+{text}")
    read = [_read_term(sign, part) for sign, part in zip(parts[::2], parts[1::2], strict=True)]
    units = {unit for _, unit in read} | ({limit[2]} if limit else set())
    if not read:
        raise Refusal(f"The amount {quote(typed)} is not understood.", _FORMS)
    if len(units) > 1:
        mend = "Give every part a %, or say what each percent is of, as in '5% of my max hp'."
        raise Refusal(f"{quote(typed)} mixes percents with plain amounts.", mend)
    return Formula(tuple(term for term, _ in read), units.pop(), most)


def _read_term(sign: str, text: str) -> tuple[Term, str]:
    match = re.fullmatch(_TERM, text, re.IGNORECASE)
    if not match or (match["of"] and not match["percent"]):
        raise Refusal(f"The amount {quote(text)} is not understood.", _FORMS)
    rate = read_number(sign + match["rate"])
    if match["of"]:
        return Term(rate, match["of"]), ""
    step = read_number(match["step"] or 1) if match["per"] else 0
    if match["per"] and not step:
        raise Refusal(f"{quote(text)} counts steps of 0.", "Give a step above 0.")
    return Term(rate, match["per"] or "", step, bool(match["of_whole"])), match["percent"] or ""


def read_by_round(typed: list[object] | tuple[object, ...]) -> tuple[tuple[Amount, ...], str]:
    """A figure for each round, and their one unit: `%` or nothing."""
    texts = [str(each).strip() for each in typed]
    figures = tuple(read_number(text.removesuffix("%")) for text in texts)
    units = {"%" * text.endswith("%") for text, figure in zip(texts, figures, strict=True) if figure}
    if len(units) != 1 or len(figures) < 2:
        cause = "A list has a figure for each of two rounds or more: all percents or none, and not all 0."
        raise Refusal(cause, "Write one like [100, 200, 100].")
    return figures, units.pop()


@refusing()
def _read_relative(typed: object, _: ValidationInfo) -> Formula:
    return read_formula(str(typed))


Relative = Annotated[Formula, read_by(_read_relative, str, str)]


def _read_figure(typed: object) -> Amount | Formula:
    if is_formula(typed):
        return read_formula(str(typed))
    if (number := read_number(typed)) <= 0:
        raise Refusal("This is an amount above 0, such as 300 or '10% of my max hp'.")
    return number


def _read_chance(typed: object) -> Amount | Formula:
    return read_formula(str(typed)) if is_formula(typed) else read_percent(typed)


Chance = Annotated[Amount | Formula, as_typed(_read_chance, write_amount)]
Figure = Annotated[Amount | Formula, as_typed(_read_figure, write_amount)]
