"""Hints for dice that we can't read: how to write `drop lowest` or `advantage` in our notation."""

import re

from kumite.sheets.remedies import Remedy

MULTIPLY_OR_REPEAT = Remedy("Write * to multiply, or ! to explode dice (d6!). To repeat a roll, roll again.")
COUNT_SUCCESSES = Remedy("Write 5d10>=8 to count successes.")
OR_BRACKET_IT = Remedy("{otherwise} If it is a label, put it in [square brackets].")

# Tried in order. They are compiled only when dice are refused or labelled.
_MENDS = {
    r"^d\d+$": "Write dl1 to drop the lowest die, as in 4d6dl1, or put + between two lots of dice.",
    r"\bdrop\w*\b.*\b(high|best|top)": "Write dh1 to drop the highest die, as in 4d6dh1.",
    r"\b(drop(s|ped|ping)?|discard)\b|^l$": "Write dl1 to drop the lowest die, as in 4d6dl1.",
    r"\b(lowest|lower|worst)\b|\bkeep low": "Write kl1 to keep the lowest die, or dl1 to drop it.",
    r"\b(keep|highest|higher|best)\b|^h$": "Write kh3 to keep the highest three dice, as in 4d6kh3.",
    r"\b(dis|disadv|disadvantaged?)\b": "Write 2d20kl1 for disadvantage.",
    r"\b(adv|advantaged?)\b": "Write 2d20kh1 for advantage.",
    r"\bre-?roll": "Write rr1 to reroll ones, or ro1 to reroll them once, as in 2d6ro1.",
    r"\b(explod\w+|ace[sd]?|acing|open.ended)\b": "Write ! to explode dice, as in 3d6!.",
    r"\bx\d*\b|\b(times|twice|thrice|repeat\w*)\b|^#\d*d": MULTIPLY_OR_REPEAT(),
    r"\b(doubled?|tripled?|crit|critical|multipl\w+)\b": "Write * to multiply, as in (2d6 + 1) * 2.",
    r"\b(half|halved?|divided?)\b": "Write / to divide, as in (2d6 + 1) / 2.",
    r"\b(min|minimum|at least)\b": "Write mi2 to count each die as at least 2.",
    r"\b(max|maxed|maximum|maximi[sz]ed?|at most)\b": "Write ma5 to count each die as at most 5.",
    r"[<>=]|\b(success(es)?|hits|count)\b|^[tf]\d": COUNT_SUCCESSES(),
    r"\b(plus|minus|add|subtract)\b": "Write + or -, as in 2d6 + 1.",
    r"\bround(ed|ing)? up\b": "A total is rounded down. To round a half up, write (2d6 + 1) / 2.",
    r"\b(squared?|cubed?|sqrt|root of|power of|modulo)\b": "Dice take only +, -, * and /.",
    r"\b(quadrupled?|quartered|percent|per cent)\b": "Write * or /, as in 2d6 * 4 or 2d6 / 4.",
    r"\b(less|more|fewer|added|subtracted|take away|(in|de)creased?|reduced?|negative|negated)\b": (
        "Write + or -, as in 2d6 - 1."
    ),
    r"\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|hundred|thousand"
    r"|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty)\b(?!-hand)": (
        "Write numbers in figures, as in 2d6 + 1."
    ),
}


def spelling_of(words: str) -> str | None:
    """How to write what these words would do to a roll, if they would do anything."""
    return next((mend for pattern, mend in _MENDS.items() if re.search(pattern, words.lower())), None)


def mend_for(unread: str) -> str:
    return spelling_of(unread) or "Write dice like 2d6 + 1 [fire]."
