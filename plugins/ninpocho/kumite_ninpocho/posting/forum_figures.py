"""The figures in a jutsu's sentences, such as `Deals 3 x 95 damage at -1 accuracy`."""

from __future__ import annotations

import re
from contextlib import suppress

from kumite import Refusal, fold
from kumite_ninpocho.importing.fields import FIGURE, Fields, plain_number

_N = f"({FIGURE})"
_DEALS = r"(?:(?:deals?|dealing|does|inflicts|the target takes) )?"
_COSTS = r"(?:(?:costs?:?|spend|pay) )?"
_HITS = r"(?:(?:to )?(?:hits?|targets?|attacks?) )?(?:up to )?"
_CHANCE = rf"(?:has )?(?:an? )?\+?{_N} ?% (?:chance )?(?:(?:to|of) )?(?:(?:caus|inflict)(?:e|ing)? )?"
_CLAUSES = (
    (rf"{_DEALS}(\d{{1,3}}) ?(?:x|×|hits? of) ?{_N}(?: damage)?(?: each)?", ("hits", "damage")),
    (rf"{_DEALS}{_N} cp damage", ("cp_damage",)),
    (rf"{_DEALS}{_N} (?:damage|dmg)(?: to (?:the|a|one) (?:target|opponent|enemy))?", ("damage",)),
    (rf"{_COSTS}{_N} ?cp(?: ?(?:/|per |a |each )(?:round|rnd)(?: to maintain)?| to maintain)", ("maintain",)),
    (rf"(?:heals|restores) {_N} ?hp", ("heal",)),
    (rf"{_COSTS}{_N} ?cp", ("cp",)),
    (rf"{_COSTS}\+{_N} ?% (?:cp|chakra)(?: cost)?", ("surcharge",)),
    (rf"{_COSTS}{_N} ?ap", ("ap",)),
    (rf"(?:an? )?([+-]{FIGURE}) (?:accuracy|acc|dc)", ("accuracy",)),
    (rf"{_HITS}(\d\d?) targets", ("targets",)),
    (r"(?:up to |at most |max )?(\d{1,3}) hits (?:a|per) target", ("hits_a_target",)),
    (rf"{_CHANCE}bleed(?:ing)?(?: chance)?", ("bleeding",)),
    (rf"{_CHANCE}suppress(?:ion)?(?: chance)?", ("suppression",)),
)
_JOIN = r"(?:,|;| [-|+]) (?:and |with |at )?| (?:and|with|at(?! most)|for|to(?= hit \d)) "
# What makes the rest of its sentence hold only sometimes, or for someone else.
_HEDGE = (
    r"\b(?:if|when|unless|while|instead|or|against|user|users|self|total|split|divided|times|each|per|every|"
    r"rounds?|seconds?)\b"
)
_PAIR = rf"(?<![\d.,/])([+-]?{FIGURE})(%| ?cp)? ?/ ?([+-]?{FIGURE})(?![\d/])"
_LONGEST_CLAUSE = 80  # Characters.


def by_rank(text: str) -> tuple[str, str]:
    """A text with pairs such as `285/355`, as it reads at Rank 1 and at Master."""
    return re.sub(_PAIR, r"\1", fold(text)), re.sub(_PAIR, r"\3", fold(text))


def read_figures(text: str) -> tuple[list[Fields], bool]:
    """What each clause says for certain, and whether that is all that the text says."""
    found: list[Fields] = []
    whole = True
    for sentence in filter(None, re.split(r"[.!](?: |$)", fold(text))):
        clauses = re.split(_JOIN, re.sub(r"^(?:this (?:jutsu|technique|attack)|it) ", "", sentence))
        read = [_read_clause(clause) for clause in clauses]
        sure = read.index({}) if {} in read else len(read)
        # `200 damage and 100 CP` may be a cost, or more damage.
        if re.search(_HEDGE, " ".join(clauses[sure:])) or re.search(
            rf"damage and {FIGURE} ?cp(?! d)", sentence
        ):
            sure = 0
        found += read[:sure]
        whole &= sure == len(read)
    return found, whole


def _read_clause(clause: str) -> Fields:
    for pattern, names in _CLAUSES if len(clause) <= _LONGEST_CLAUSE else ():
        if match := re.fullmatch(pattern, clause):
            with suppress(Refusal):
                return dict(zip(names, map(plain_number, match.groups()), strict=True))
    return {}
