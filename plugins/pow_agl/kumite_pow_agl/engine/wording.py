"""How a post words an answer: which attacks, then `with TECHNIQUE`, and for a dodge where it ends."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kumite import Action, Line, hook, verb
from kumite_pow_agl.data.sheets import Fighter
from kumite_pow_agl.engine.actions import read_booster, techniques_of
from kumite_pow_agl.engine.answers import Answer, Block, Dodge, Take
from kumite_pow_agl.engine.incoming import Label
from kumite_pow_agl.engine.places import read_heading

_WHICH = re.compile(
    r"(?:(?P<every>all|both|everything)(?: attacks)?|(?:the )?(?:attack(?! #?\d)|hit)|it|"
    r"(?:the )?(?P<ordinal>first|second|third|fourth)(?: one| attack)?|"
    r"(?:attacks? )?(?P<numbers>#?\d{1,9}(?:(?: ?[,&+] ?(?:and )?| and | )#?\d{1,9})*))(?:,? |$)",
    re.IGNORECASE,
)
_ORDINALS = ("first", "second", "third", "fourth")
_WITH = re.compile(r"(?:^| )(?:with|using) ", re.IGNORECASE)
_THE = re.compile(r"^the ", re.IGNORECASE)
_TO_ANSWER = re.compile(r"to (block|dodge)(?: (.+))?", re.IGNORECASE)


class _Spelling(NamedTuple):
    name: str
    label: Label


def _labels(line: Line) -> Iterator[_Spelling]:
    """Every name that an incoming attack could have, since a post may be read before the attack is thrown."""
    for other in line.fight.fighters.values():
        if other.name != line.actor:
            called = [other.name, *(short for short, name in line.names.items() if name == other.name)]
            yield from (_Spelling(each, Label(other.name, other.name)) for each in called)
            thrown = (each.name for each in other.sheet.techniques)
            for name in ("attack", "grab", *thrown):
                yield _Spelling(name, Label(name, "", name))
                theirs = Label(f"{other.name}'s {name}", other.name, name)
                yield from (_Spelling(f"{each}'s {name}", theirs) for each in called)


def _read_label(line: Line, typed: str) -> tuple[Label | None, str]:
    if not (line.poster and typed) or _WITH.match(typed):
        return None, typed
    labels = [*_labels(line)]
    found = line.opens_with(labels, typed) or line.opens_with(labels, _THE.sub("", typed))
    return (found[0].label, found[1]) if found else (None, typed)


def _read_answer(line: Line, typed: str, answer: Answer) -> str:
    """Fill in the answer's attacks and technique, and return the words that are left."""
    if which := _WHICH.match(typed):
        answer.numbers = tuple(map(int, re.findall(r"\d+", which["numbers"] or "")))
        answer.every, typed = bool(which["every"]), typed[which.end() :]
        if which["ordinal"]:
            answer.numbers = (_ORDINALS.index(which["ordinal"].lower()) + 1,)
    else:
        answer.label, typed = _read_label(line, typed)
    if 0 in answer.numbers or len(set(answer.numbers)) < len(answer.numbers):
        raise line.refuse("Incoming attacks are numbered from 1.", "Name each once.")
    before, *aided = _WITH.split(typed, maxsplit=1)
    if not aided:
        return before.strip()
    found = line.opens_with(techniques_of(line), aided[0])
    answer.technique = read_booster(line, found[0].name if found else aided[0])
    return f"{before} {found[1] if found else ''}".strip()


def read_whole_answer(line: Line, typed: str, answer: Answer, usage: str) -> Answer:
    if rest := _read_answer(line, typed, answer):
        raise line.refuse(f"'{rest}' is not understood.", f"Write '{usage}'.")
    return answer


@verb("block [{attacks_and_technique}]")
def read_block(line: Line, attacks_and_technique: str = "") -> Action | None:
    """`block [1 and 3|all] [with TECHNIQUE]` sets POW against POW. What is left over lands."""
    if re.match(r"(?:[\d#, ]|all |and )*for ", attacks_and_technique, re.IGNORECASE):
        return None  # A block for another is cover.
    usage = "block [1 and 3|all] [with TECHNIQUE]"
    return read_whole_answer(line, attacks_and_technique, Block(line.actor), usage)


@verb("dodge [{attacks_technique_and_heading}]")
def read_dodge(line: Line, attacks_technique_and_heading: str = "") -> Action:
    """`dodge [1 and 3|all] [with TECHNIQUE] [to X, Y]` sets AGL against AGL, or else becomes a block."""
    rest = _read_answer(line, attacks_technique_and_heading, dodge := Dodge(line.actor))
    if rest and not re.match(r"to|away", rest, re.IGNORECASE):
        usage = "Write 'dodge [1 and 3|all] [with TECHNIQUE] [to X, Y]'."
        raise line.refuse(f"'{rest}' is not understood.", usage)
    dodge.heading = read_heading(line, rest) if rest else None
    return dodge


@verb("take|tank [{attacks}]")
def read_take(line: Line, attacks: str = "") -> Action:
    """`take [1 and 3|all]` lets all of the POW through, and spends no action."""
    take = read_whole_answer(line, attacks, Take(line.actor), "take [1 and 3|all]")
    if take.technique:
        raise line.refuse("Taking an attack uses no technique.", "Did you mean 'block'?")
    return take


@hook(phase="early")
def read_line(fighter: Fighter, line: Line) -> Action | None:
    """`TECHNIQUE to block 2` is `block 2 with TECHNIQUE`."""
    found = line.opens_with(fighter.sheet.techniques)
    if not (found and (answer := _TO_ANSWER.fullmatch(found[1]))) or line.find_fighter(found[1]):
        return None
    read = read_block if answer[1].lower() == "block" else read_dodge
    return read(line, f"{answer[2] or ''} with {found[0].name}".lstrip())
