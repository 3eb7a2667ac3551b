"""Adjustments that a preview's reminders spell out, offered as calls that need no typing."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kumite import Action, Fight, Rulebook, fold
from kumite.hosting.posts import Adjustment, read_claim
from kumite.words import mentions
from kumite_app.store.resolving import Resolved

_NUMBER = r"\d{1,6}(?:\.\d{1,3})?%?"
# `+2 accuracy` or `15% more damage`. A range, or a figure for each rank, is the moderator's to choose from.
_FIGURE = (
    rf"(?<![\w%/.+−–-])(?:([+−–-])({_NUMBER})(?: to)?|({_NUMBER}) (more|extra|less))((?: [a-z]+){{1,3}})"
)
_SENTENCE_END = r"(?<=[.!?])\s+(?=[A-Z])"


class Offer(NamedTuple):
    entry: str  # Whose reminder gives the figure.
    change: str
    fighter: str
    number: int
    action: str
    taken: bool
    wording: str  # The sentences that give the figure, with any condition that they set.

    @property
    def call(self) -> str:
        return f"adjust {self.fighter} {self.number} {self.change}"


def offers_for(fight: Fight, resolved: Resolved, fighter: str, actions: Sequence[Action]) -> Iterator[Offer]:
    """A technique's figures are offered for the actions that use it, and an ability's for every action."""
    taken = {
        (each.which, change.text)
        for each in fight.all(Adjustment)
        if each.poster == fighter
        for change in each.changes
    }
    described = {number: action.describe() for number, action in enumerate(actions, 1)}
    told = [each for each in resolved.events("reminder") if "entry" in each.facts]
    for entry in dict.fromkeys(each.facts["entry"].text for each in told if each.actor == fighter):
        # A text that two fighters share is told only for the first.
        facts = (each.facts for each in told if each.facts["entry"].text == entry)
        texts = (fact.text for each in facts for slot, fact in each.items() if slot.startswith("text_"))
        using = {number: text for number, text in described.items() if mentions(fold(text), fold(entry))}
        sources: dict[str, list[str]] = {}
        for sentence in dict.fromkeys(each for text in texts for each in re.split(_SENTENCE_END, text)):
            for change in dict.fromkeys(_changes(sentence, fight.rules)):
                sources.setdefault(change, []).append(sentence)
        for change, sentences in sources.items():
            wording = " … ".join(sentences)
            for number, text in (using or described).items():
                yield Offer(entry, change, fighter, number, text, (str(number), change) in taken, wording)


def _changes(text: str, rules: Rulebook) -> Iterator[str]:
    """Each modifier in the text to a number that this ruleset can adjust."""
    for sign, signed, compared, how, after in re.findall(_FIGURE, text.lower()):
        figure = ("+" if (sign or how) in ("+", "more", "extra") else "-") + (signed or compared)
        words = after.split()
        for count in range(1, len(words) + 1):
            claim = read_claim(" ".join([figure, *words[:count]]), rules)
            if claim and claim.number and claim.number not in rules.gauges:
                yield claim.text
                break
