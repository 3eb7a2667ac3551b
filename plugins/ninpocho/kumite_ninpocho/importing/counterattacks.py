"""The ways that an ability lets its owner answer a dodged attack with a technique of their choice."""

from __future__ import annotations

import re
from typing import cast

from kumite_ninpocho.importing.fields import Fields, filled, plain_number
from kumite_ninpocho.importing.figure_wordings import COUNT, SIGNED
from kumite_ninpocho.importing.rider_wordings import TRIGGERS
from kumite_ninpocho.importing.wordings import END, Facts, Found, Wording, wording

_KIND = r"basic (?:attack|strike)|(?:tai|nin|gen)jutsu"
_COUNTER = r"(?:riposte|counter(?:-?attack)?)"


def _counter(match: re.Match[str]) -> Found:
    kinds = [each.replace("attack", "strike") for each in re.findall(_KIND, match["kinds"])]
    boost = {"modifier": "accuracy", "value": plain_number(match["by"] or "0")}
    return {"counter": kinds} | ({"counter_boosts": [boost]} if match["by"] else {})


COUNTERS: tuple[Wording, ...] = (
    Wording(
        rf"^(?:{TRIGGERS['I dodge']})(?: something| an attack)?,? (?:the user|you|they) (?:can|may) "
        rf"(?:(?:hit|strike) (?:straight |right )?back|{_COUNTER}),? (?:using|with) "
        rf"(?P<kinds>(?:an? )?(?:{_KIND})(?:(?:,|,? or) (?:an? )?(?:{_KIND})){{0,3}})"
        rf"(?: (?:with|at) (?P<by>{SIGNED}) accuracy)?"
        r"(?:; its usual costs (?:still )?(?:have to|must) be paid|,? (?:at|paying) its usual costs?)$",
        _counter,
    ),
    wording(
        rf"(?:the {_COUNTER} )?(?:(?:goes in the mod|comes|happens) right (?:behind|after) the dodged attack|"
        rf"(?:has to|must) be aimed at (?:whoever made it|the attacker)){END}",
        as_any_counter=True,
    ),
    wording(rf"binds (?:aren't|are not) allowed{END}", counter_unbinding=True),
    wording(rf"(?:up to )?({COUNT}) {_COUNTER}s? (?:1|per) round(?: at most)?{END}", "counter_uses"),
)


def place_counter(facts: Facts) -> list[Fields]:
    """The effect that answers with the technique chosen as `riposte`."""
    if "counter" not in facts:
        return []
    facts.take("as_any_counter")
    kinds = " or ".join(cast(list[str], facts.take("counter")))
    tests = [f"technique is {kinds}", "technique is offensive"]
    tests += ["technique is not bind"] if facts.take("counter_unbinding") else []
    effect: Fields = {"when": "I dodge", "post": "riposte at attacker", "provided": tests}
    most = facts.take("counter_uses")
    effect |= facts.take_all("boosts", prefix="counter_") | filled(uses=most and f"{most} per round")
    return [effect]
