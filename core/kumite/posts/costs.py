"""Costs that a poster states beside an action, such as `1.5ap:` or `[100cp]`, and lines that total them."""

import re
from collections.abc import Iterable, Iterator

from kumite.words import NUMBER, Amount, fold, read_number

CONDITION = re.compile(r"(?:^|[ :])(?:if|when|whenever|upon|once) ", re.IGNORECASE)
_TOTAL_WORD = r"totals?|used|spent|left|remaining|saved|spare|carry|carried|carryover|over|costs?|of|and"


def _words(pools: Iterable[str]) -> dict[str, str]:
    return {word: name for name in pools for word in (name, name.removesuffix("s"))}


def _one_cost(pools: Iterable[str]) -> str:
    word = "|".join(_words(pools))
    return rf"(?:-?({NUMBER}) ?({word})\b|({word}): ?-?({NUMBER}))"


def _may_state_a_cost(text: str, pools: Iterable[str]) -> bool:
    """Most lines state none, and this spares them patterns that are slow to compile."""
    folded = text.casefold()
    return any(map(str.isdigit, text)) and any(word.casefold() in folded for word in _words(pools))


def opening_cost(text: str, pools: Iterable[str]) -> str:
    """The cost that the text opens with, and its punctuation, if it does."""
    if not _may_state_a_cost(text, pools):
        return ""
    match = re.match(rf"[\[(]?{_one_cost(pools)}[\])]? ?[:|–—-]? ?", text, re.IGNORECASE)
    return match[0] if match else ""


def without_costs(text: str, pools: Iterable[str]) -> Iterator[tuple[str, dict[str, Amount]]]:
    """The text without bracketed and leading costs; then without any, in case `5 AP` was no argument."""
    cost, words = _one_cost(pools), _words(pools)
    costs = rf"{cost}(?:(?: ?[,/+|] ?| ){cost})*+"
    stated: dict[str, Amount] = {}

    def take(match: re.Match[str]) -> str:
        for before, pool, label, after in re.findall(cost, match[0], re.IGNORECASE):
            stated[words.get(fold(pool or label), pool)] = read_number(before or after)
        return " "

    def less(pattern: str) -> str:
        rest = re.sub(pattern, take, text, flags=re.IGNORECASE) if _may_state_a_cost(text, pools) else text
        return " ".join(rest.split()).rstrip(",")

    text = less(rf"[\[(] ?(?:costs?:? )?{costs} ?[\])]:?|^{costs} ?[:|–—-]?")
    yield text, dict(stated)
    if CONDITION.search(text):
        return  # An amount in a condition is no cost.
    if (shorter := less(rf"(?:[,|–—-] )?(?<![\w.,]){costs}(?![^(\[]*[)\]])")) != text:
        yield shorter.rstrip(":"), stated


def is_totals(text: str, pools: Iterable[str]) -> bool:
    """Whether it only sums costs up, as `Total: 9.5 AP, 800 CP` and `9/10 AP` do."""
    folded = fold(text)
    rest = re.sub(rf"{NUMBER}|(?<![a-z])(?:{_TOTAL_WORD}|{'|'.join(_words(pools))})\b", "", folded)
    sums = re.search(r"total|used|spent|left|remaining|carr|^[a-z]+ ?:|\d ?/ ?\d", folded)
    return bool(sums and re.search(r"\d", folded) and not re.search(r"\w", rest))


def stated_totals(text: str, pools: Iterable[str]) -> dict[str, Amount]:
    """What a line of totals says that the post spends, by pool. What it says is left is passed over."""
    words, totals = _words(pools), dict[str, Amount]()
    spends = False
    for part in re.split(r", |[;|()]| and |\. ", re.sub(rf"(?<=\d) ?(?:/|of) ?{NUMBER}", "", fold(text))):
        if re.search(r"left|remaining|saved|spare|carr", part):
            spends = False
        elif spends := spends or bool(re.search(r"total|used|spent|cost", part)):
            bare = " ".join(re.sub(r"totals?|used|spent|costs?", "", part).split()).replace(" :", ":")
            for before, pool, label, after in re.findall(_one_cost(pools), bare):
                totals.setdefault(words[pool or label], read_number(before or after))
    return totals
