"""A fight's sides as people type them: `Leaf: Aiko and Bo vs Bandit x3`."""

import re
from collections.abc import Iterable

from kumite import fold
from kumite.hosting.fights import short_names

_MOST_WORDS = 12  # In one name.
_QUOTES = '"“”'
_VERSUS = ("vs", "vs.")


def read_sides(words: Iterable[str]) -> list[list[str]]:
    """The sides as `Store.start` takes them. A name with spaces is one of the words."""
    sides: list[list[str]] = [[]]
    for word in words:
        if fold(word) in _VERSUS:
            sides.append([])
        elif sides[-1] and re.fullmatch("[x×][0-9]+,?", word):
            sides[-1][-1] += f" {word.rstrip(',')}"
        elif fold(word) not in ("and", "&", ","):
            sides[-1].append(word.rstrip(","))
    return sides


def split_line(line: str, names: Iterable[str]) -> list[str]:
    """A line's words, with each of these names kept whole. The longest name wins, unless a comma cuts it."""
    whole = tuple(names)
    known = {_spaced(fold(form)): form for form in (*short_names(whole), *whole)}
    left, words, side_start = _spaced(line).split(), list[str](), 0
    while left:
        runs = (" ".join(left[:count]) for count in range(min(len(left), _MOST_WORDS), 0, -1))
        spellings = ((run, each) for run in runs for each in (run, run.rstrip(",").strip(_QUOTES)))
        run, name = next(
            ((run, known[fold(each)]) for run, each in spellings if fold(each) in known),
            (left[0], left[0].strip(_QUOTES)),
        )
        del left[: len(run.split())]
        words.append(name)
        if fold(name) in _VERSUS:
            side_start = len(words)
        elif name.endswith(":"):  # All of the side so far was its name.
            words[side_start:] = [re.sub(f"[{_QUOTES}]", "", " ".join(words[side_start:]))]
    return [word for word in words if word]


def _spaced(text: str) -> str:
    return " ".join(text.replace(",", ", ").replace(":", ": ").split())
