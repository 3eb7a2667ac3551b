"""Drafting an ability, a style or worn gear: the modifiers that always hold, and reminders for the rest."""

from __future__ import annotations

import re
from dataclasses import replace
from string import capwords
from typing import cast

from kumite import fold
from kumite_ninpocho.importing import effect_wordings
from kumite_ninpocho.importing.exception_wordings import ADAPTING, EXCEPTIONS, FOLLOW_UPS
from kumite_ninpocho.importing.fields import Fields, filled
from kumite_ninpocho.importing.passages import Layout, Passage
from kumite_ninpocho.importing.reading import (
    NO_RULES,
    ReadPassage,
    description_of,
    heading_of,
    read_passage,
    readings_of,
    reminders_of,
    split_prose,
)
from kumite_ninpocho.importing.rider_wordings import COUNTERS, MOMENTS, NAMES_A_RIVAL, RIDERS, RIVALS
from kumite_ninpocho.importing.spelling import respelled
from kumite_ninpocho.importing.wordings import END, Facts, wording

_WORDINGS = (
    wording(r"(?:while|when) (?:in this style|this style is active|worn|equipped)"),
    wording(
        rf"(?:it |this )?(?:doesn't|does not) (?:combine|stack) with the ([a-z' -]{{2,40}}?) ability{END}",
        "clash",
    ),
    *COUNTERS,
    *FOLLOW_UPS,
    *RIVALS,
    *RIDERS,
    *ADAPTING,
    *EXCEPTIONS,
    *effect_wordings.REGAINING,
    *effect_wordings.MODIFIERS,
    *effect_wordings.OWNERS_MODIFIERS,
)
# Like a prerequisite, it is settled before any fight.
_FITTING = r"(?:can't|cannot) (?:share a weapon|be (?:put|placed) on the same weapon) (?:with|as) [^.;,]+\.?$"
_CHOICE = r"\b(?:pick\w*|choos\w+|chosen|select\w*|1 of (?:the|these))\b"
_SWITCHED_ON = (
    r"\b(?:activat(?:e|es|ing|ion)|(?:when|while|once) activ\w+|toggle\w*|lasts|duration|cooldown)\b"
)
_QUALIFIES = (
    r"(?:this |it |these )?(?:bonus(?:es)? |effects? )?(?:only|appl(?:y|ies) only|works only|requires)\b"
)


def draft_passive(layout: Layout) -> Fields:
    text = fold(" ".join(each.text for each in layout.passages))
    slot = re.search(r"\b(physical|chakra) style", f"{layout.heading} {text}")
    style: Fields = {"style": slot[1]} if slot and "style" in layout.heading else {}
    return style | draft_lasting(layout, entered=bool(style))


def draft_lasting(layout: Layout, entered: bool = False, augment: bool = False) -> Fields:
    """The effects, reminders and description of something that is never used."""
    flavour, passages = split_prose(layout)
    flavour += [each.text for each in passages if re.match(_FITTING, fold(each.text))]
    passages = [each for each in passages if not re.match(_FITTING, fold(each.text))]
    if not passages:  # Its only text is what it does, in whatever words.
        flavour, passages = [], layout.of("prose")
    if entered and sum(bool(heading_of(each.text)[0]) for each in passages) == 1:  # Nothing to switch to.
        flavour += [each.text for each in passages if _is_about_switching(each)]
        passages = [each for each in passages if not _is_about_switching(each)]
    passages += [
        replace(each, label=f"Special Action {layout.specials[each.special - 1]}".strip(), aside=True)
        for each in layout.of("special")
    ]
    reads = _read(passages, entered)
    facts = Facts(readings_of(reads))
    choice = _choice(facts, passages if entered else [])
    if counter := _counter(facts):
        choice["choose"] = cast(Fields, choice.get("choose", {})) | {"riposte": "technique"}
    effects = _effects(facts) + counter + _free_attack(facts, layout.name if augment else "")
    clashes = _clashes(reads)
    reminders = _reminders(reads, layout.name) + clashes if passages else [NO_RULES]
    return choice | filled(effects=effects, reminders=reminders) | description_of(layout, flavour)


def _free_attack(facts: Facts, augment: str) -> list[Fields]:
    """An augment's follows only the hits of its own weapon."""
    if "follow_up" not in facts:
        return []
    facts.take("as_any_follow_up")
    effect: Fields = {"when": "I land a full hit", "free_attack": f"{facts.take('follow_up')}%"}
    return [effect | ({"if": f"technique is {augment}"} if augment else {})]


def _choice(facts: Facts, style: list[Passage]) -> Fields:
    """A rival, or a style's only option, which a sheet may name in brackets."""
    if facts.take("rival"):
        return {"choose": {"rival": "enemy"}} | facts.take_all("final_choice")
    options = [heading for each in style if (heading := heading_of(each.text)[0])]
    return {"choose": {"effect": options}} if len(options) == 1 else {}


def _clashes(reads: list[ReadPassage]) -> list[object]:
    """That it doesn't combine with another ability is a reminder for whoever has both."""
    reminders: list[object] = []
    for reading in readings_of(reads):
        for fact in Facts([reading]).every("clash"):
            if reading.understood and all(each.played or each is fact for each in reading.facts):
                fact.played, other = True, capwords(str(fact.value))
                reminders.append({"with": other, "text": f"It doesn't combine with {other}."})
    return reminders


def _is_about_switching(passage: Passage) -> bool:
    switching = re.search(r"\b(?:switch|swap|change)\b.*\benter", fold(passage.text))
    return passage.part == "prose" and bool(switching)


def _read(passages: list[Passage], entered: bool) -> list[ReadPassage]:
    """No option among several is always on, nor is anything in an ability that has to be switched on."""
    said = [respelled(f"{each.label} {each.text}") for each in passages]
    options = sum(bool(heading_of(each.text)[0]) for each in passages)
    shut = not entered and any(
        each.part == "cost" or re.search(_SWITCHED_ON, words)
        for each, words in zip(passages, said, strict=True)
    )
    reads = []
    for place, passage in enumerate(passages):
        heading, text = heading_of(passage.text)
        qualified = any(
            re.match(_QUALIFIES, words)
            for words in (*said[place].split(". ")[1:], *said[place + 1 : place + 2])
        )
        aside = shut or qualified or bool(passage.rank) or bool(heading and (options > 1 or not entered))
        headed = passage if passage.label else replace(passage, text=text, label=heading or passage.rank)
        reads.append(read_passage(replace(headed, aside=passage.aside or aside), _WORDINGS, False, None))
        chooses = re.search(
            _CHOICE, re.sub(rf"{NAMES_A_RIVAL}|chosen target|be chosen|be picked", "", said[place])
        ) and not (entered and options == 1)
        shut = shut or bool(chooses) or passage.text.endswith(":")
    return reads


def _effects(facts: Facts) -> list[Fields]:
    """The effects that are always on their owner."""
    placed: list[Fields] = []
    for fact in facts.every("effects"):
        effects = cast(list[Fields], fact.value)
        others = re.search(r"\b(?:target|them|they|inflict|impos|appl)", fact.words)
        if not others and not any(each.keys() & {"chance", "lasts"} for each in effects):
            fact.played = True
            placed += [{key: value for key, value in each.items() if key != "on"} for each in effects]
    if facts.take("mends"):
        facts.take("as_any_mending")
    riders = facts.take_every("riders") + (facts.take_every("rivalry") if "rival" in facts else [])
    placed += [effect for each in riders for effect in cast(list[Fields], each)]
    placed += _stance_steps(facts) + _adapting(facts)
    return placed


def _counter(facts: Facts) -> list[Fields]:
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


def _adapting(facts: Facts) -> list[Fields]:
    """A basic strike is no technique, whether the text says so or not."""
    if "adapt" not in facts or "adapt_stacks" not in facts:
        return []
    facts.take("adapt_to_jutsu")
    shared = {"value": facts.take("adapt")} | facts.take_all("stacks", "ends", prefix="adapt_")
    attacked: Fields = {"when": "I am attacked", "if": "incoming is jutsu"}
    return [attacked | {"adapt": number} | shared for number in ("dodge", "genjutsu_save")]


def _stance_steps(facts: Facts) -> list[Fields]:
    """A limit in points of dodge is one in steps, where a step is one point. There are usually two."""
    step = facts.take("stance_step")
    if step != 1 or "stance_points" not in facts:
        return []
    more = cast(int, facts.take("stance_points")) - 2
    return [{"modifier": "stance_steps", "value": more}] if more else []


def _reminders(reads: list[ReadPassage], name: str) -> list[object]:
    """A line indented under another comes up with it, as does one that speaks of `the echo` in Echo Blade."""
    timed: list[tuple[str, str]] = []
    parent, moment = None, ""
    for read in reads:
        nested = parent is not None and parent.bulleted and read.passage.indent > parent.indent
        for text in reminders_of(read):
            opening = respelled(text.removeprefix(f"{read.passage.label}: "))
            when = next((when for when, words in MOMENTS.items() if re.match(rf"(?:{words})\b", opening)), "")
            moment = moment if nested else when
            timed.append((when or moment, text))
        parent = parent if nested else read.passage
    nouns = "|".join(re.findall(r"[a-z]{4,}", fold(name))) or "(?!)"
    about = rf"\b(?:[Tt]he|[Aa]n?|[Ee]ach|[Oo]ne|[Tt]wo|[Tt]hree|\d) (?:{nouns})s?\b"
    timed = [(when or (timed[0][0] if re.search(about, text) else ""), text) for when, text in timed]
    return [{"when": when, "text": text} if when else text for when, text in timed]
