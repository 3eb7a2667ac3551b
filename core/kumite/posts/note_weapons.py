"""A note that names a weapon or a booster, such as `- using my Katana`."""

import re
from collections.abc import Iterator

from kumite.posts.lines import Line
from kumite.words import fold, listed, mentions, nearest, quote

# What may stand around the names in a note that says nothing else.
_FILLER = re.compile(
    r"\b(?:with|w|us(?:e|es|ing)|(?:dual )?wield(?:s|ing)?|swing(?:s|ing)?|boost(?:s|ed|er|ing)?|pop(?:ping)?"
    r"|add(?:s|ing)?|via|by|weapons?|technique|jutsu|move|my|his|her|their|the|an?|and|both|i(?:'ll|'m)?|will"
    r"|going to|for|on|this|one|it|time|here|too|also|as|of course)\b|[^\w\s]"
)
_DENIAL = re.compile(r"\b(?:no|not|never|without|sav(?:e|ing)|next|later)\b|n't\b")


def with_aids(line: Line, note: str) -> Iterator[str]:
    """The endings that the note may give its line, if it names aids and nothing else."""
    named, rest = _split(line, note)
    if named and not rest:
        yield from (f"with {listed(named)}", listed(named))


def check_aids(line: Line, note: Line) -> None:
    """A note that its line couldn't take is refused if it is only an aid's name, or nearly."""
    named, rest = _split(line, note.text)
    if named and not rest:
        cause = f"The note {quote(note.text)} names {listed(named)}, which doesn't go with its action."
        raise note.refuse(cause, "If it is an action of its own, take the dash off.")
    if rest and not named and (close := nearest(rest, _unused(line), 0.8)):
        raise note.refuse(f"The note {quote(note.text)} is not understood.", f"Did you mean '{close}'?")
    if named and not _DENIAL.search(rest):
        note.report(
            f"The note names {listed(named)}, but is not played.", f"To use it, write 'with {named[0]}'."
        )


def _unused(line: Line) -> list[str]:
    assert line.poster
    sheet = line.fight.fighters.get(line.actor, line.poster).sheet
    return [name for name in line.fight.ruleset.aids(sheet) if not mentions(fold(line.text), name)]


def _split(line: Line, note: str) -> tuple[list[str], str]:
    """The aids that the note names and its line doesn't, in its order, and its other words."""
    text = rest = fold(note)
    named = []
    for name in sorted(_unused(line), key=len, reverse=True):
        if mentions(rest, name):
            named.append(name)
            rest = rest.replace(fold(name), " ")
    return sorted(named, key=lambda name: text.find(fold(name))), " ".join(_FILLER.sub(" ", rest).split())
