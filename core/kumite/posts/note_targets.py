"""What a note under an action says of its targets. A name counts only where the note plainly aims at it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from kumite.words import fold

_AIMING = (
    r"^|\b(?:at|on|against|for|also|hits?|hitting|attack(?:s|ing)?|target(?:s|ing)?(?::| is| are)?) |[→@] ?"
)
_JOIN = r" ?, ?(?:and )?| and | & "
# What may follow the names without casting doubt on them.
_CLOSE = r"$|[.!;)]|'s\b|,? ?(?:[(\[]|(?:with|using|to|so|as|because|since|only|too|first|both|again)\b)"
_NOT_NOW = r"\b(?:(?:next|last) (?:round|turn|time|post)|later|earlier)\b"
_NEGATION = r"\b(?:not|never|except|but|unless|if|or|instead|without|avoid\w*|ignor\w*)\b|n't\b"


class Aim(NamedTuple):
    targets: list[str]  # `me` stands for the actor.
    others: list[str]  # Named, but not aimed at.
    doubtful: bool


def aim_of(note: str, names: Mapping[str, str]) -> Aim:
    """Whom a note aims at. `names` maps what a fighter may be called, folded, to their name."""
    text, known = fold(note), {"me": "me", "myself": "me", "self": "me", **names}
    name = rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(known, key=len, reverse=True)))})(?!\w)"
    if re.search(_NOT_NOW, text):
        return Aim([], [], False)
    targets: list[str] = []
    unclear = False
    for run in re.finditer(rf"(?:{_AIMING})(?:both )?({name}(?:(?:{_JOIN}){name})*+)", text):
        closed = re.compile(_CLOSE).match(text, run.end())
        # With no aiming word before them, the names must be the whole note.
        if run.start(1) or run.end() == len(text.rstrip(".!")):
            targets += [known[key] for key in re.findall(name, run[1])]
            unclear |= not closed
    named = (known[key] for key in re.findall(name, text))
    others = [each for each in dict.fromkeys(named) if each not in targets and each != "me"]
    return Aim(targets, others, bool(targets and (unclear or others or re.search(_NEGATION, text))))
