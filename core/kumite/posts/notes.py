"""An action with the notes under it. Each note is played, refused, or left as a remark."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from kumite import limits
from kumite.engine.actions import Action
from kumite.posts.claims import read_claims
from kumite.posts.costs import CONDITION
from kumite.posts.forum_tags import PlainLine
from kumite.posts.line_to_actions import is_readable, read_actions
from kumite.posts.lines import AIM, Line
from kumite.posts.note_targets import aim_of
from kumite.posts.typos import may_be_action
from kumite.refusals import Refusal
from kumite.words import fold, listed, mentions, nearest, quote

MOST_NOTES = 20
TARGET = re.compile(r"target(?:s|\(s\)|ing)?(?: ?:| [–—-]) ?", re.IGNORECASE)

_NOTE = re.compile(r"notes?: ?(.+)", re.IGNORECASE)
_DENIAL = r"(?i)^(?:(?!\b(?:if|or|unless)\b).)*(?:\b(?:no|not|never)\b|n't\b)"
_HOW = r"(?i)(?:with|w/|using|for|rank|costs?:?) |\(?[x×] ?\d|[\[(]?[\d.]+ ?[a-z]+[\])]?$"
# What may stand around the names in a note that says nothing else.
_AID_FILLER = (
    r"\b(?:with|w|us(?:e|es|ing)|(?:dual )?wield(?:s|ing)?|swing(?:s|ing)?|boost(?:s|ed|er|ing)?|pop(?:ping)?"
    r"|add(?:s|ing)?|via|by|weapons?|technique|jutsu|move|my|his|her|their|the|an?|and|both|i(?:'ll|'m)?|will"
    r"|going to|for|on|this|one|it|time|here|too|also|as|of course)\b|[^\w\s]"
)
_NOT_USED = r"\b(?:no|not|never|without|sav(?:e|ing)|next|later)\b|n't\b"


def continues(line: Line) -> bool:
    """Whether a line holds only claims, or only aims, as `at Ren` does, and so belongs to the one above."""
    if line.text[0] in "([+":
        return bool(read_claims(line.text, line.fight.rules))
    if not AIM.match(line.text) or len(line.text) > limits.ACTION_CHARACTERS:
        return False
    try:
        return bool(line.targets(line.text))
    except Refusal:
        return False


def as_note(bare: PlainLine, action: PlainLine | None) -> str | None:
    """The line's words, if it is labelled as a note, or is dashed under a plainer action."""
    if target := TARGET.match(bare.text):
        return bare.text if target[0].endswith(": ") else f"Target: {bare.text[target.end() :]}"
    if labelled := _NOTE.fullmatch(bare.text):
        return labelled[1]
    under = action and bare.dashed and (not action.dashed or bare.indent > action.indent)
    return bare.text if under else None


def read_with_notes(line: Line, notes: list[Line]) -> tuple[Line, list[Action]]:
    """The line, with any note that finishes it joined on, and its actions."""
    if len(notes) > MOST_NOTES:
        raise line.refuse(
            f"An action is limited to {MOST_NOTES} notes.", "If they are actions, take the dashes off."
        )
    line = replace(line, notes=[note.text for note in notes], taken=[])
    claims = [note.text for note in notes if _only_claims(note)]
    notes = [note for note in notes if note.text not in claims]
    line = _finished(line, [note.text for note in notes])
    actions = read_actions(line)
    for note in notes:
        if note.text in line.notes and note.text not in line.taken:
            _check_aids(line, note)
            check_note(note)
            _check_aim(line, note.text, actions[-1])
    line.taken += claims
    return line, actions


def read_aimed(line: Line, notes: list[Line], target: str) -> tuple[Line, list[Action]]:
    """Like `read_with_notes`, with a `Target:` note for an action that names nobody and can be aimed."""
    for tried in (notes, [*notes, replace(line, text=target)]):
        with suppress(Refusal):
            _, actions = read_with_notes(line.on_trial(), tried)
            if actions[-1].targets:
                return read_with_notes(line, tried)
    return read_with_notes(line, notes)


def _only_claims(note: Line) -> bool:
    """Whether a note holds only claims. A plain cost doesn't count, since it is joined to its line."""
    rules = note.fight.rules
    return any(claim.signed or claim.number not in rules.gauges for claim in read_claims(note.text, rules))


def check_note(note: Line) -> None:
    if may_be_action(note):
        mend = "Give an action a line of its own, with no dash. Put targets after 'at', on the line above."
        raise note.refuse(f"The note {quote(note.text)} looks like an action.", mend)


def _finished(line: Line, notes: list[str]) -> Line:
    """The line with the notes that finish it joined on. A note that the ruleset plays is left alone."""
    loose = [note for note in notes if any(_endings(line, note))]
    if loose:
        trial = line.on_trial()
        with suppress(Refusal):
            read_actions(trial)
        needed = [note for note in notes if note in trial.taken or aim_of(note, line.names).targets]
        for note in loose:
            line = line if note in trial.taken else _joined(line, note, needed)
    return line


def _joined(line: Line, note: str, needed: list[str]) -> Line:
    for ending in _endings(line, note):
        joined = replace(line, text=f"{line.text} {ending}", taken=[*line.taken, note])
        if ending == note and re.match(_HOW, note):  # Such as `x3`, which is no note at all.
            joined = replace(joined, notes=[each for each in line.notes if each != note])
        if is_readable(replace(joined, notes=[each for each in needed if each != note])):
            return joined
    return line


def _endings(line: Line, note: str) -> Iterator[str]:
    """What the note might add to the end of its line."""
    short = len(note.split()) <= 4 and not CONDITION.search(line.text)
    if re.match(_HOW, note) or (short and not aim_of(note, line.names).targets):
        yield note
    named, rest = _split_aids(line, note)
    if named and not rest:  # It names only weapons or boosters.
        yield from (f"with {listed(named)}", listed(named))


def _check_aim(line: Line, note: str, action: Action) -> None:
    """Refuse or report a note that names someone whom its action doesn't target."""
    aim = aim_of(note, line.names)
    if target := TARGET.match(note):
        line.targets(note[target.end() :])
    elif action.targets and re.search(_DENIAL, note):
        return
    missed = [name for name in aim.targets if name not in ("me", action.actor, *action.targets)]
    if missed and action.targets:
        cause = f"The note {quote(note)} aims at {listed(missed)}, but its action doesn't."
        raise line.refuse(cause, "Name every target on the action's own line.")
    if not action.targets and (unaimed := [name for name in missed + aim.others if name != action.actor]):
        line.report(
            f"The note names {listed(unaimed)}, who is not taken as a target.", "To aim, write 'at NAME'."
        )
    elif aim.targets and not missed:
        line.take_note(note)


def _check_aids(line: Line, note: Line) -> None:
    """Refuse an unplayed note that is only the name of a weapon or booster, or nearly."""
    named, rest = _split_aids(line, note.text)
    if named and not rest:
        cause = f"The note {quote(note.text)} names {listed(named)}, which doesn't go with its action."
        raise note.refuse(cause, "If it is an action of its own, take the dash off.")
    if rest and not named and (close := nearest(rest, _unused_aids(line), 0.8)):
        raise note.refuse(f"The note {quote(note.text)} is not understood.", f"Did you mean '{close}'?")
    if named and not re.search(_NOT_USED, rest):
        note.report(
            f"The note names {listed(named)}, but is not played.", f"To use it, write 'with {named[0]}'."
        )


def _unused_aids(line: Line) -> list[str]:
    assert line.poster
    sheet = line.fight.fighters.get(line.actor, line.poster).sheet
    return [name for name in line.fight.ruleset.aids(sheet) if not mentions(fold(line.text), name)]


def _split_aids(line: Line, note: str) -> tuple[list[str], str]:
    """The weapons and boosters that the note names and its line doesn't, and the note's other words."""
    text = rest = fold(note)
    named = []
    for name in sorted(_unused_aids(line), key=len, reverse=True):
        if mentions(rest, name):
            named.append(name)
            rest = rest.replace(fold(name), " ")
    rest = " ".join(re.sub(_AID_FILLER, " ", rest).split())
    return sorted(named, key=lambda name: text.find(fold(name))), rest
