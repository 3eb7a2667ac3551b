"""Drafting a special action: what it costs, and what it changes in its technique.

If its unread words may change the whole action, it is drafted to deal nothing rather than the plain attack.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import cast

from kumite_ninpocho.importing.fields import Fields, filled
from kumite_ninpocho.importing.passages import Passage
from kumite_ninpocho.importing.placing import OUTPUTS, place_effects
from kumite_ninpocho.importing.reading import read_passage, readings_of, reminders_of
from kumite_ninpocho.importing.special_wordings import CHANGES
from kumite_ninpocho.importing.spelling import respelled
from kumite_ninpocho.importing.wordings import Facts, Reading

_SHAPING = ("hits", "hits_a_target", "damage_type", "past_barriers", "maintain", "lasts")
_DEFENDS = (
    r"\b(?:shield\w*|barrier|soak\w*|absorb\w*|block\w*|guard\w*|defen[cs]\w+|protect\w*|wall|parr\w+|"
    r"intercept\w*)\b"
)
_TRANSFORMS = (
    r"\b(?:damage|hurt\w*|heal\w*|restor\w+|bind\w*|bound|instead of|in place of|convert\w*|traps?|clones?|"
    r"combin\w+|merg\w+|split\w*|divid\w+|harmless\w*|no longer|forgo\w*|giv(?:e|es|ing) up)\b|\binstead\b"
)


def draft_special(
    name: str, passages: list[Passage], first: Fields, master: Fields, costs: list[object]
) -> Fields:
    """`first` and `master` are the technique at each rank, and `costs` what its cost lines give a special."""
    reads = [read_passage(_without_choices(each), CHANGES, narrated=True, master=None) for each in passages]
    readings = readings_of(reads)
    facts = Facts(readings)
    price = facts.take_all("cp", "ap") | ({"cp": costs[0]} if costs and costs[0] else {})
    if str(price.get("cp")).endswith("maintain") and "maintain" not in first:
        del price["cp"]
        _withdraw(facts, keep=("ap",))
    changes = _changes(facts, first)
    if _changes_the_action(readings, changes, first):
        _withdraw(facts, keep=(*price, "reflexive", "anytime"))
        timing: Fields = {key: changes[key] for key in ("reflexive", "anytime") if key in changes}
        changes = {"without": [key for key in (*OUTPUTS, *_SHAPING) if key in first], **timing}
        if "damage" in first and not _defends(readings, changes):
            changes["offensive"] = True
    withdrawn = "without" in changes
    changes |= {} if withdrawn else _new_chances(facts, first, master)
    reminders = [text for read in reads for text in reminders_of(read)]
    if withdrawn:
        reminders.append("Kumite plays only the cost of this special action. Call what it does.")
    if any(costs) and costs[1] not in (None, costs[0]):
        price["master_cp"] = costs[1]
    heading = filled(name=name, description=" ".join(each.text for each in passages))
    return heading | price | changes | filled(reminders=reminders)


def _without_choices(passage: Passage) -> Passage:
    """A listed option is the player's to pick, so it isn't read."""
    words = respelled(passage.text)
    offered = passage.bulleted and re.search(r"\b(?:or|either|pick|optional|choose|can|may)\b", words)
    return replace(passage, aside=passage.aside or bool(offered))


def _changes(facts: Facts, first: Fields) -> Fields:
    changes = facts.take_all("aim", "reflexive", "anytime", "seals", "times")
    if "accuracy" in facts and (accuracy := cast(float, facts.take("accuracy"))):
        changes["accuracy"] = f"{accuracy:+}"
    if "damage" in first and "barrier_hp" in facts:
        return changes | {"barrier": facts.take_all("hp", "single", prefix="barrier_")}
    changes |= facts.take_all("heal") if "heal" in first else {}
    changes |= facts.take_all("targets")
    if "damage" in first:
        changes |= _reshaped(facts, first)
    if not _has_chances(first) and (effects := place_effects(facts, "maintain" in first or "lasts" in first)):
        changes["effects"] = effects
    return changes


def _new_chances(facts: Facts, first: Fields, master: Fields) -> Fields:
    """The technique's effects with other chances, if it has a roll for each one that is named."""
    if "new_chances" not in facts:
        return {}
    names, chances = cast(tuple[list[str], list[str]], facts.peek("new_chances"))
    ranks = []
    for figures, chance in zip((first, master), chances, strict=True):
        effects = deepcopy(cast(list[Fields], figures.get("effects", [])))
        rolls = dict(_rolls(effects))
        if not rolls.keys() >= {*names}:
            return {}
        for name in names:
            rolls[name]["chance"] = chance
        ranks.append({"effects": effects})
    facts.take("new_chances")
    return {"without": ["effects"]} | ranks[0] | ({"master": ranks[1]} if ranks[1] != ranks[0] else {})


def _rolls(effects: list[Fields]) -> Iterator[tuple[object, Fields]]:
    """Each status or named effect, with the effect that holds its chance."""
    for effect in effects:
        for part in cast(list[Fields], effect.get("effects", [effect])):
            if roll := next((each for each in (part, effect) if "chance" in each), None):
                yield part.get("status") or part.get("apply"), roll


def _has_chances(figures: Fields) -> bool:
    """A special's chance could then be in place of the technique's, or on top of it."""
    return any("chance" in each for each in cast(list[Fields], figures.get("effects", [])))


def _reshaped(facts: Facts, first: Fields) -> Fields:
    changes = facts.take_all("past_barriers")
    changes |= {"past_barriers": "bypass"} if facts.take("and_barriers") else {}
    changes |= {"boosts": [{"modifier": "pierce", "value": "100%"}]} if facts.take("pierces") else {}
    if "of_total" in facts and facts.peek("hits") == 1:
        return changes | {"damage": f"{facts.take('of_total')}% of damage"} | facts.take_all("hits")
    if "pieces" in facts and "damage" in facts and "hits" not in first:
        changes["targets" if facts.take("apart") else "hits"] = facts.take("pieces")
    return changes | facts.take_all("damage") | (facts.take_all("hits") if facts.peek("hits") != 1 else {})


def _changes_the_action(readings: list[Reading], changes: Fields, first: Fields) -> bool:
    if "barrier" in changes or not first.keys() & OUTPUTS:
        return False
    unplayed = {fact.key for each in readings for fact in each.facts if not fact.played}
    unread = " ".join(each.unread for each in readings)
    unread = re.sub(r"/damage reduction|\bchance to .*?(?:instead|$)|\b(?:when|if) [^,;]*", "", unread)
    reshapes = unplayed & {"of_total", "pieces", "hits", "damage", "heal", "barrier_hp"}
    defends = "damage" in first and _defends(readings, changes)
    return bool(defends or reshapes or re.search(_TRANSFORMS, unread))


def _defends(readings: list[Reading], changes: Fields) -> bool:
    unread = " ".join(each.unread for each in readings)
    unknown_reflex = "reflexive" in changes and not all(each.whole for each in readings)
    return unknown_reflex or bool(re.search(_DEFENDS, unread))


def _withdraw(facts: Facts, keep: tuple[str, ...]) -> None:
    for fact in facts.all:
        fact.played &= fact.key in keep
