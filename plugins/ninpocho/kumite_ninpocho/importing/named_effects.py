"""An effect that a technique's text names in quotes: when it is inflicted, and what it does.

It is played only if the text says both. Each of its facts is a pair of the name and what is said of it.
"""

from __future__ import annotations

import re
from itertools import takewhile
from typing import cast

from kumite_ninpocho.importing.fields import Fields, filled, plain_number
from kumite_ninpocho.importing.figure_wordings import COUNT
from kumite_ninpocho.importing.rider_wordings import own_modifiers
from kumite_ninpocho.importing.rule_wordings import SPAN
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, Fact, Facts, Found, Wording, wording

_NAME = r"(?:the )?'(?P<name>[a-z][a-z -]{1,30})'(?: effect)?"
_BEARER = r"(?:anyone|anybody|(?:a|the|any) target|targets)"
_BLEEDS = (
    r"(?:(?:the )?target'?s |their )?bleeding (?:climbs|goes up|rises|increases)(?: by)? "
    r"(?:a|1) (?:level|rank)"
    r"|(?:the target|they) (?:gains?|takes?) (?:a|1) (?:level|rank) of bleeding"
)
_HARDER = rf"(?:(?:that|the|this) hit |it )?(?:gets|gains|deals|does) \+({N})% (?:base )?damage"
_EACH_HIT = {"when": "each hit"}


def _said(key: str, match: re.Match[str], value: object) -> Found:
    return {key: (match["name"], value)}


def _chance(match: re.Match[str]) -> Found:
    return _said("named_use", match, {"chance": f"{plain_number(match['chance'])}%"})


def _of_a_hit(match: re.Match[str]) -> Found | None:
    effects: list[Fields] = []
    for part in re.split(r",? and ", match["does"]):
        if harder := re.fullmatch(_HARDER, part):
            effects.append({"this_hit": f"+{plain_number(harder[1])}%"})
        elif re.fullmatch(_BLEEDS, part):
            effects.append({"status": "bleeding"})
        else:
            return None
    return _said("named_rule", match, {"effects": effects})


def _of_several_hits(match: re.Match[str]) -> Found | None:
    bleeds = re.fullmatch(_BLEEDS, match["does"])
    return _said("named_more", match, {"status": "bleeding", "needs": int(match["hits"])}) if bleeds else None


def _borne(match: re.Match[str]) -> Found | None:
    effects = own_modifiers(f"the user {match['does']}")
    lasts = match["lasts"] or match["until"]
    return _said("named_rule", match, {"lasts": lasts, "effects": effects}) if effects else None


def _stacks(match: re.Match[str]) -> Found:
    return _said("named_stacks", match, int(match["stacks"]))


def _its_stacks(match: re.Match[str]) -> Found:
    return {"its_stacks": filled(stacks=int(match["stacks"]), refreshes=bool(match["refreshes"]))}


NAMED: tuple[Wording, ...] = (
    Wording(rf"^the chance (?:for|of) {_NAME} is (?P<chance>{N})%$", _chance),
    Wording(
        rf"^{_NAME} is only rolled(?: for)? (?:when|if) an? [a-z]+ (?:draws "
        r"blood|(?:causes|inflicts) bleeding)"
        r"(?P<even> \(or would (?:of|have)(?:,? had another [a-z]+ not [a-z ]{1,20} first)?\))?$",
        lambda match: _said("named_gate", match, bool(match["even"])),
    ),
    Wording(
        rf"^it (?:stacks|can stack|can be stacked) (?:up to )?(?P<stacks>{COUNT}) (?:times|high)"
        r"(?P<refreshes>,? and (?:a|each) new (?:1|stack) (?:restarts|refreshes|resets) "
        r"(?:the|its) (?:target's )?(?:timer|duration))?$",
        _its_stacks,
    ),
    wording(
        r"^nothing(?: else)? (?:is able to|can) (?:make (?:it|this(?: debuff| effect)?) stronger|"
        r"strengthen (?:it|this(?: debuff| effect)?))$",
        its_fixed=True,
    ),
    Wording(
        rf"^(?:should|if|when) (?P<hits>{COUNT}) or more (?:(?:of the )?hits )?(?:land|hit|"
        r"connect), (?:the target "
        rf"(?:is left|is|becomes|gets|gains|suffers)|it (?:inflicts|applies)) {_NAME}$",
        lambda match: _said("named_use", match, _EACH_HIT | {"needs": int(match["hits"])}),
    ),
    Wording(rf"{_NAME} is (?:inflicted|applied|activated) (?P<chance>{N})% of the time{END}", _chance),
    Wording(rf"(?P<chance>{N})% of the time,? {_NAME} is (?:inflicted|applied|activated){END}", _chance),
    Wording(
        rf"(?:an? )?(?P<chance>{N})% chance (?:to (?:set off|bring on|inflict|apply|cause)|of|"
        rf"for) {_NAME}{END}",
        _chance,
    ),
    Wording(
        rf"^{_BEARER} (?:with|under|suffering from) {_NAME}(?: on them)? (?P<does>.+) "
        rf"(?:for (?P<lasts>{SPAN})|until (?P<until>{SPAN}) ha(?:s|ve) (?:gone by|passed))$",
        _borne,
    ),
    Wording(rf"^(?:when|if) {_NAME} (?:goes off|triggers|activates|procs), (?P<does>.+)$", _of_a_hit),
    Wording(rf"^(?:a|each|any) hit with {_NAME} (?P<does>.+)$", _of_a_hit),
    Wording(
        rf"^(?:when|if) (?P<hits>{COUNT}) or more (?:of the )?hits (?:get|have|trigger) "
        rf"{_NAME}, (?P<does>.+)$",
        _of_several_hits,
    ),
    Wording(rf"^up to (?P<stacks>{COUNT}) (?:stacks of )?{_NAME} can be (?:stacked|applied)$", _stacks),
    Wording(rf"^{_NAME} (?:stacks|can stack|can be stacked) (?:up to )?(?P<stacks>{COUNT}) times$", _stacks),
)


def place_named(facts: Facts, fields: Fields, others: list[Fields]) -> tuple[list[Fields], Fields]:
    """The other effects with those that inflict the named effects, and what the entry defines."""
    effects = [*others]
    defines: Fields = {}
    for rule in facts.every("named_rule"):
        name, definition = cast(tuple[str, Fields], rule.value)
        uses, stacks, more = (_about(facts, key, name) for key in ("named_use", "named_stacks", "named_more"))
        if not uses or len(_about(facts, "named_rule", name)) > 1:
            continue
        use, of_a_hit = cast(Fields, _what(uses[0])), "lasts" not in definition
        gates = _about(facts, "named_gate", name)
        bleeding = _bleeding_roll(effects, gates[0]) if gates else None
        if gates and (of_a_hit or not bleeding or "chance" not in use):
            continue
        if of_a_hit and "damage" in fields and "chance" in use:
            parts = [*cast(list[Fields], definition["effects"]), *map(_what, more)]
            use, definition, played = _EACH_HIT | use, {"effects": parts}, more
        # With several hits, a bare chance may be each hit's or the whole's.
        elif not of_a_hit and (bleeding or ("hits" in fields) == ("needs" in use)):
            definition, played = definition | filled(stacks=stacks and _what(stacks[0])), stacks[:1] + gates
            definition |= _said_next(facts, rule)
        else:
            continue
        applied = {"apply": name.title()} | use
        if bleeding:
            roll = {key: value for key, value in bleeding.items() if key in ("when", "chance")}
            wound = {key: value for key, value in bleeding.items() if key not in roll}
            effects[effects.index(bleeding)] = roll | {"effects": [wound, applied]}
        else:
            effects.append(applied)
        defines[name.title()] = definition
        for fact in (rule, uses[0], *played):
            fact.played = True
    return effects, defines


def _bleeding_roll(effects: list[Fields], gate: Fact) -> Fields | None:
    """The roll that a named effect waits on. If bleeding is limited, the text must say that it goes on."""
    rolls = (each for each in effects if each.get("status") == "bleeding" and "chance" in each)
    return next((each for each in rolls if _what(gate) or "at_most" not in each), None)


def _said_next(facts: Facts, rule: Fact) -> Fields:
    """What the sentences right after its rule say of `it`."""
    added: Fields = {}
    following = facts.all[facts.all.index(rule) + 1 :]
    for fact in takewhile(lambda each: each.key in ("its_stacks", "its_fixed"), following):
        fact.played = True
        if fact.key == "its_stacks":  # The other is true already: potency never changes a named effect.
            added |= cast(Fields, fact.value)
    return added


def _what(fact: Fact) -> object:
    return cast(tuple[str, object], fact.value)[1]


def _about(facts: Facts, key: str, name: str) -> list[Fact]:
    """A target may be left 'singed' by 'Singe'."""
    forms = (name, f"{name}d", f"{name}ed", f"{name}s")
    return [fact for fact in facts.every(key) if cast(tuple[str, object], fact.value)[0] in forms]
