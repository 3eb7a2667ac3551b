"""How a post words an answer: which attacks, then `with TECHNIQUE`, and for a dodge where it ends."""

import re
from typing import NamedTuple

from kumite import Action, Line, verb
from kumite_pow_agl.answers import Block, Dodge, Take
from kumite_pow_agl.deeds import read_booster, techniques_of
from kumite_pow_agl.places import read_heading
from kumite_pow_agl.sheets import Technique

_WHICH = re.compile(
    r"(?:(?P<every>all|both|everything)(?: attacks)?|(?:the )?attack(?! #?\d)|it|"
    r"(?:attacks? )?(?P<numbers>#?\d{1,9}(?:(?: ?[,&+] ?(?:and )?| and | )#?\d{1,9})*))(?:,? |$)",
    re.IGNORECASE,
)
_WITH = re.compile(r"(?:^| )(?:with|using) ", re.IGNORECASE)


class Worded(NamedTuple):
    technique: Technique | None
    numbers: tuple[int, ...]
    every: bool
    rest: str


def read_answer(line: Line, typed: str) -> Worded:
    numbers: tuple[int, ...] = ()
    which = _WHICH.match(typed)
    if which:
        numbers, typed = tuple(map(int, re.findall(r"\d+", which["numbers"] or ""))), typed[which.end() :]
    if 0 in numbers or len(set(numbers)) < len(numbers):
        raise line.refuse("Incoming attacks are numbered from 1.", "Name each once.")
    before, *aided = _WITH.split(typed, maxsplit=1)
    technique, after = None, ""
    if aided:
        found = line.opens_with(techniques_of(line), aided[0])
        technique, after = read_booster(line, found[0].name if found else aided[0]), found[1] if found else ""
    return Worded(technique, numbers, bool(which and which["every"]), f"{before} {after}".strip())


def read_whole_answer(line: Line, typed: str, usage: str) -> Worded:
    worded = read_answer(line, typed)
    if worded.rest:
        raise line.refuse(f"'{worded.rest}' is not understood.", f"Write '{usage}'.")
    return worded


@verb("block [{attacks_and_technique}]")
def read_block(line: Line, attacks_and_technique: str = "") -> Action | None:
    """`block [1 and 3|all] [with TECHNIQUE]` sets POW against POW. What is left over lands."""
    if re.match(r"(?:[\d#, ]|all |and )*for ", attacks_and_technique, re.IGNORECASE):
        return None  # A block for another is cover.
    worded = read_whole_answer(line, attacks_and_technique, "block [1 and 3|all] [with TECHNIQUE]")
    return Block(line.actor, (), worded.technique, worded.numbers, worded.every)


@verb("dodge [{attacks_technique_and_heading}]")
def read_dodge(line: Line, attacks_technique_and_heading: str = "") -> Action:
    """`dodge [1 and 3|all] [with TECHNIQUE] [to X, Y]` sets AGL against AGL, or else becomes a block."""
    worded = read_answer(line, attacks_technique_and_heading)
    if worded.rest and not re.match(r"to|away", worded.rest, re.IGNORECASE):
        usage = "Write 'dodge [1 and 3|all] [with TECHNIQUE] [to X, Y]'."
        raise line.refuse(f"'{worded.rest}' is not understood.", usage)
    heading = read_heading(line, worded.rest) if worded.rest else None
    return Dodge(line.actor, (), worded.technique, worded.numbers, worded.every, heading)


@verb("take [{attacks}]")
def read_take(line: Line, attacks: str = "") -> Action:
    """`take [1 and 3|all]` lets all of the POW through, and spends no action."""
    worded = read_whole_answer(line, attacks, "take [1 and 3|all]")
    if worded.technique:
        raise line.refuse("Taking an attack uses no technique.", "Did you mean 'block'?")
    return Take(line.actor, (), None, worded.numbers, worded.every)
