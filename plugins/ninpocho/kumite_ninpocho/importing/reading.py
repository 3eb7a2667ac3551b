"""Reading a passage sentence by sentence, and keeping what isn't played as a reminder."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from kumite_ninpocho.importing.passages import Layout, Passage
from kumite_ninpocho.importing.spelling import at_rank, respelled, sentences
from kumite_ninpocho.importing.titles import is_capitalised
from kumite_ninpocho.importing.wordings import Reading, Wording, read_sentence

# What marks a sentence of the opening prose as a rule, and not as flavour.
_RULE = (
    r"[\d.]%|[+-][\d.]|\d (?:\w+ )?(?:damage|rounds?|seconds|targets|hits|times per)\b|\b"
    r"(?:[hca]p|dc|accuracy|"
    r"reflexive|called shot|sneak attack|auto-\w+|be dodged|be blocked|damage|melee|ranged|"
    r"(?:per|next|this|\d) rounds?|"
    r"per battle|dodges?|basic (?:strike|attack)s?|(?:free|bonus|extra) (?:action|attack|"
    r"strike)s?|critical|crits?|"
    r"bleeding|suppression|stunned|prone|immune|cooldown|stealth|awareness|initiative|(?:de)?buffs?|"
    r"(?:your|their|user's|all|next|first|an?) attacks?|(?:no|without) handseals|chance (?:to|of))\b"
)
NO_RULES = "Its text gives only a name. The moderator says what it does."
_UNSAID = ("targets", "each", "self_only")  # Facts too slight to list as played.


class ReadPassage(NamedTuple):
    passage: Passage
    readings: list[Reading]


def readings_of(reads: Iterable[ReadPassage]) -> list[Reading]:
    return [reading for read in reads for reading in read.readings]


def read_passage(
    passage: Passage, wordings: Sequence[Wording], narrated: bool, master: bool | None = False
) -> ReadPassage:
    """A sentence after an unread one may lean on it (`It deals 50 damage`), so it is read with care.

    `master` picks from pairs such as `285/355`. With None, they are left unread.
    """
    readings: list[Reading] = []
    for place, sentence in enumerate(sentences(passage.text)):
        words = respelled(sentence) if master is None else at_rank(respelled(sentence), master)
        words = _phrased(passage.phrase, words) if place == 0 else words
        if passage.aside or _depends_on_unread(words, readings, narrated):
            readings.append(Reading(sentence, unread=words, hedged=True))
        else:
            readings.append(read_sentence(sentence, words, wordings, narrated))
    return ReadPassage(passage, readings)


def _phrased(phrase: str, words: str) -> str:
    """`400` under `Damage:` as `400 damage`. A value that has the word already keeps its own."""
    figure = re.match(r"(?:up to )?[+-]?[\d.]+%?(?: x [\d.]+)?", words)
    if phrase.endswith("{}") or not figure:
        return words if re.match(r"[a-z]", words) and not figure else phrase.format(words)
    unit, rest = phrase.rpartition(" ")[2], words[figure.end() :]
    if re.match(rf" \w+ {unit}", rest):
        return words
    return phrase.format(figure[0]) + rest.removeprefix(f" {unit}")


def _depends_on_unread(words: str, earlier: Sequence[Reading], narrated: bool) -> bool:
    if not narrated:
        return not all(reading.understood for reading in earlier)
    figured = any(fact.key in ("damage", "heal") for reading in earlier for fact in reading.facts)
    refers = re.match(r"(?:it|this|that|they|these|those|doing|the (?:effect|burn|poison))\b", words)
    return bool(figured and refers and earlier[-1].hedged)


def split_prose(layout: Layout) -> tuple[list[str], list[Passage]]:
    """The flavour text, and the passages of rules. The opening prose may hold both."""
    flavour: list[str] = []
    rules: list[Passage] = []
    for passage in layout.of("prose", "effect", "cost", "notes"):
        said = sentences(passage.text)
        ruled = [passage.part != "prose" or bool(re.search(_RULE, respelled(each))) for each in said]
        start = ruled.index(True) if True in ruled else len(said)
        flavour += said[:start]
        rules += [replace(passage, text=" ".join(said[start:]))] if said[start:] else []
    return flavour, rules


def heading_of(text: str) -> tuple[str, str]:
    """`Red Thread: Any attack...` as its heading and the rest. The heading is empty if there is none."""
    heading, colon, rest = text.partition(":")
    return (heading, rest.strip()) if colon and rest and is_capitalised(heading) else ("", text)


def reminders_of(read: ReadPassage) -> list[str]:
    """Each run of sentences that isn't wholly played, with a note of any part of it that is."""
    label = f"{read.passage.label}: " if read.passage.label else ""
    runs = (list(run) for whole, run in groupby(read.readings, lambda each: each.whole) if not whole)
    return [f"{label}{' '.join(each.sentence for each in run)}{_played(run)}" for run in runs]


def _played(readings: Iterable[Reading]) -> str:
    facts = [fact for reading in readings for fact in reading.facts]
    unplayed = {fact.words for fact in facts if not fact.played}
    spans = dict.fromkeys(
        fact.words for fact in facts if fact.key not in _UNSAID and fact.words not in unplayed
    )
    words = "; ".join(re.sub(r"^(?:for|an?|at|worth) ", "", span) for span in spans)
    return f" [Already played: {words}.]" if spans else ""


def description_of(layout: Layout, flavour: Iterable[str]) -> dict[str, object]:
    """Prerequisites are for learning an entry, so they are kept here and not as reminders."""
    required = "; ".join(each.text.rstrip(".") for each in layout.of("prerequisites"))
    text = " ".join([*flavour, *([f"Prerequisites: {required}."] if required else [])])
    return {"description": text} if text else {}
