"""Reads words and numbers as people type them, suggests spellings, and formats both for messages."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from kumite import limits
from kumite.refusals import Refusal

# Decimal, not Fraction: users' numbers are all decimal, so it is as exact, and ten times as fast.
Amount = int | Decimal

NUMBER = r"(?:\d+(?:[.,]\d+)*|[.,]\d+)"
_TYPOGRAPHY = str.maketrans("‘’“”„−", '\'\'"""-', "\u200b\u2060\ufeff\u00ad")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode doesn't split into a plain one and an accent.
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe"})
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_PLAIN_NUMBER = re.compile(r"[+-]?(?:\d{1,20}(?:\.\d{1,20})?|\.\d{1,20})")


def tidy(text: str) -> str:
    """The text with plain quotes, single plain spaces and composed letters."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The text in a form for comparing, with case, spacing and accents ignored."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", tidy(text).casefold())).translate(_LETTERS)


@lru_cache(maxsize=4096)
def fold_key(text: str) -> str:
    """A key as the models spell it: `Max Speed` is `max_speed`."""
    return fold(text).replace(" ", "_").replace("-", "_")


def mentions(folded: str, name: str) -> bool:
    """Whether the name stands in the text as whole words."""
    return fold(name) in folded and bool(re.search(rf"(?<!\w){re.escape(fold(name))}(?!\w)", folded))


def quote(text: object) -> str:
    """A user's text for a message, cut short if it is long."""
    shown = str(text)
    return f"'{shown}'" if len(shown) <= 80 else f"'{shown[:77]}...'"


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *first, last = [*names] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Only a refusal needs it.

    by_fold = {fold(choice): choice for choice in choices}
    close = get_close_matches(fold(word[: limits.NAME_CHARACTERS]), by_fold, 1, cutoff)
    return by_fold[close[0]] if close else None


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The likely mend for an unknown word: its nearest match, or else `otherwise`, or else the choices."""
    known = list(dict.fromkeys(choices))
    if close := nearest(word, known):
        return f"Did you mean '{close}'?"
    if otherwise or not known:
        return otherwise
    return f"Choose from {listed(known if len(known) <= 24 else [*known[:24], 'others'], 'or')}."


def choose(word: str, choices: Iterable[str], what: str) -> str:
    """The choice that the word spells, or a refusal that names the nearest."""
    known = list(choices)
    wanted = fold_key(word)
    for choice in known:
        if fold_key(choice) == wanted:
            return choice
    raise Refusal(f"There is no {what} {quote(word)}.", suggest(word, known))


def read_number(typed: object) -> Amount:
    """A comma before exactly three digits groups thousands; any other comma is a decimal point."""
    text = tidy(format(typed, "f") if isinstance(typed, Decimal) else str(typed))
    plain = _THOUSANDS.sub("", text).replace(",", ".")
    if not _PLAIN_NUMBER.fullmatch(plain):
        mend = "Write it without spaces." if re.fullmatch(r"[\d.,]+( [\d.,]+)+", text) else ""
        raise Refusal(f"{quote(text)} is not a number.", mend or "Write one like 12, 2.5 or 12,000.")
    number = Decimal(plain)
    if abs(number) > limits.LARGEST_NUMBER:
        raise Refusal(f"{text} is past the limit of {limits.LARGEST_NUMBER:,} for a number.")
    return simplest(number)


def read_whole(typed: object) -> int:
    number = read_number(typed)
    if not isinstance(number, int):
        raise Refusal(f"{quote(typed)} is not a whole number.", "Write thousands as 12000 or 12,000.")
    return number


def exact(value: Amount | float) -> Amount:
    """A float as the decimal that its author wrote."""
    if isinstance(value, int | Decimal):
        return value
    if not isinstance(value, float):
        raise TypeError(f"{value!r} is not a number")
    return simplest(Decimal(repr(value)))


def simplest(amount: Amount) -> Amount:
    """The amount as an int, if it is whole."""
    whole = int(amount)
    return whole if whole == amount else amount


def show_number(amount: Amount, places: int = 3) -> str:
    """An amount for reading: thousands grouped, and no more decimals than it needs."""
    if isinstance(amount, int):
        return f"{amount:,}"
    return f"{round(amount, places) + 0:,f}".rstrip("0").rstrip(".")
