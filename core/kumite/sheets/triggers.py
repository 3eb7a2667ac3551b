"""The phrases that follow `when`. A rule adds its own in `TRIGGERS`, and announces them with `set_off`."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import BeforeValidator, ValidationInfo

from kumite.refusals import Refusal
from kumite.sheets.condition_tests import rule_words
from kumite.sheets.models import refusing
from kumite.words import Amount, choose, fold, listed, quote, read_number, suggest

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook
    from kumite.sheets.catalogue import Catalogue

# Each phrase, and the role of the other fighter in it.
PHRASES = {
    (HIT := "I hit"): "target",
    (EACH_HIT := "each hit"): "target",
    (MISS := "I miss"): "target",
    (CRITICAL := "I land a critical"): "target",
    (INFLICT := "I inflict STATUS"): "target",
    (HEAL := "I heal someone"): "target",
    (KNOCK_OUT := "I knock someone out"): "target",
    (CHANGE_TARGET := "I change target"): "target",
    (IS_TARGETED := "I am targeted"): "attacker",
    (IS_HIT := "I am hit"): "attacker",
    (DODGE := "I dodge"): "attacker",
    (IS_ATTACKED := "I am attacked"): "attacker",
    (TAKES_CRITICAL := "I take a critical"): "attacker",
    (IS_HURT := "I take damage"): "attacker",
    (SUFFER := "I suffer STATUS"): "attacker",
    (WOULD_FALL := "I would be knocked out"): "attacker",
    (IS_HEALED := "I am healed"): "",
    (FALLS := "my POOL falls below N"): "attacker",
    (RISES := "my POOL rises above N"): "attacker",
    (LOSES := "I lose each N of my POOL"): "attacker",
    (USE := "I use ENTRY"): "target",
    "my clone is destroyed": "attacker",
    (ALLY_ATTACKED := "an ally is attacked"): "attacker",
    (ALLY_HIT := "an ally is hit"): "attacker",
    (ALLY_OUT := "an ally is knocked out"): "attacker",
    (IT_ENDS := "it ends"): "",
    (ROUND_STARTS := "a round starts"): "",
    (ROUND_ENDS := "a round ends"): "",
}
_SLOTS = {
    "STATUS": "(?P<word>.+)",
    "ENTRY": "(?P<word>.+)",
    "POOL": r"(?P<word>\w+)",
    "N": r"(?P<amount>\d[\d,]{0,12}(?:\.\d{1,4})?) ?(?P<percent>%?)",
}
_SPELLINGS = {
    r"^when(?:ever)? |\.$": "",
    r"\bi['’]m\b|\bi get(?= hit| healed| attacked| targeted)": "i am",
    r"^(?:the|each|this) round\b": "a round",
    r"\bcrit(?:ical hit)?$": "critical",
    r" (?:drops|falls) (?:below|under) ": " falls below ",
    r"^i knock out someone$": "i knock someone out",
    r"^i heal$": "i heal someone",
    r"^i enter a (?:style|mode)$": "i use a style",
    r"^i (?:change|switch) (?:my )?targets?$": "i change target",
}


class Trigger(NamedTuple):
    """One phrase, with what fills its slots."""

    phrase: str
    word: str = ""
    amount: Amount = 0
    percent: bool = False

    def __str__(self) -> str:
        fills = {"N": f"{self.amount}{'%' * self.percent}"}
        return " ".join(fills.get(w, self.word) if w in _SLOTS else w for w in self.phrase.split())


@lru_cache(maxsize=1024)
def read_triggers(text: str) -> tuple[Trigger, ...]:
    """The triggers that `or` joins. Words that fit none of `PHRASES` are kept whole, as a rule's own."""
    return tuple(_read_one(words) for words in fold(text).split(" or ")) if text else ()


def _read_one(words: str) -> Trigger:
    for spelling, plain in _SPELLINGS.items():
        words = re.sub(spelling, plain, words)
    for phrase in PHRASES:
        if match := re.fullmatch(" ".join(_SLOTS.get(w, w.lower()) for w in phrase.split()), words):
            word, amount, percent = (match.groupdict().get(key) for key in ("word", "amount", "percent"))
            return Trigger(phrase, word or "", read_number(amount or 0), bool(percent))
    return Trigger(words)


def is_own_attack(phrase: str) -> bool:
    """Whether, written on an attack, it means that attack alone. A rule's does if it begins `I land`."""
    return phrase in (HIT, MISS, INFLICT, KNOCK_OUT) or phrase.lower().startswith("i land ")


def phrases_of(rules: Rulebook) -> list[str]:
    """Every trigger that these rules know."""
    return [*PHRASES, *rule_words(rules, "TRIGGERS")]


def is_trigger(rules: Rulebook, text: str) -> bool:
    known = {*PHRASES, *map(fold, phrases_of(rules))}
    return all(trigger.phrase in known for trigger in read_triggers(text))


def check_triggers(rules: Rulebook, text: str) -> None:
    """Refuse a phrase that nothing would ever set off."""
    for trigger in read_triggers(text):
        if not is_trigger(rules, str(trigger)):
            known = phrases_of(rules)
            mend = suggest(trigger.phrase, known, f"Write {listed(map(repr, known), 'or')}.")
            raise Refusal(f"{quote(trigger.phrase)} is not a trigger.", mend)
        if "POOL" in trigger.phrase:
            pools = [name for name, gauge in rules.gauges.items() if not gauge.refills]
            if choose(trigger.word, pools, "pool") != trigger.word:
                raise Refusal(f"There is no pool {quote(trigger.word)}.", f"Write {listed(pools, 'or')}.")
            if trigger.amount < 1 or (trigger.percent and trigger.amount > 100):
                raise Refusal(f"'{trigger}' would never happen.", "Give 1 or more, and 100% at most.")


def _check_name(catalogue: Catalogue, trigger: Trigger) -> None:
    if trigger.phrase in (INFLICT, SUFFER, USE):
        others = ("a technique", "a style") if trigger.phrase == USE else catalogue.rules.statuses
        if trigger.word not in (known := sorted({*others, *catalogue.names()})):
            mend = suggest(trigger.word, known, "Name a status or an entry.")
            raise Refusal(f"'{trigger}' would never happen, as nothing has that name.", mend)


def _read_when(typed: object, info: ValidationInfo) -> str:
    if info.context and not info.context.stored:
        with refusing():
            check_triggers(info.context.rules, str(typed))
            for trigger in read_triggers(str(typed)):
                _check_name(info.context, trigger)
    return " or ".join(map(str, read_triggers(str(typed))))


When = Annotated[str, BeforeValidator(_read_when)]
