"""Modifiers and figures that a poster states, such as `(+2 accuracy from Grudge)`. They change nothing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from kumite import limits
from kumite.posts.costs import CONDITION, without_costs
from kumite.refusals import Refusal
from kumite.words import NUMBER, Amount, fold, read_number

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

HITS = "hits"  # No number of a ruleset's, but a figure that posts state beside damage.

# Each word stands for the first of these that the ruleset has.
_SHORT = {
    "acc": ("accuracy", "attack"),
    "accuracy": ("attack",),
    "hit": ("accuracy", "attack"),
    "atk": ("attack",),
    "dmg": ("damage",),
    "heal": ("healing",),
    "crit": ("critical_range",),
    "crit_range": ("critical_range",),
    "power": ("pow",),
    "agility": ("agl",),
    "spd": ("agl",),
    "chakra": ("cp",),
    "cp": ("chakra",),
    "action": ("actions",),
}
_AMOUNT = rf"(?P<sign>[+–-] ?)?(?P<value>\d*d\d+(?: ?[+-] ?\d+)?|{NUMBER}) ?(?P<percent>%)?"
_FROM = r"(?:from|via|due to|thanks to|because of|courtesy of)"
_SOURCE = rf"(?: ?(?:\b{_FROM} |[(\[]|[-–—:] )(?:{_FROM} )?(?P<source>[^()\[\]]+)[)\]]?)?"
_FORMS = (
    rf"(?:(?:with|for|deals|dealing) |[\d .,x×*+%]+= ?)?{_AMOUNT} ?(?P<words>[a-z_ ]*?){_SOURCE}",
    rf"(?P<words>[a-z_ ]+?) ?[:=]? ?{_AMOUNT}{_SOURCE}",
    rf"(?P<source>[^\d+:]+?):? (?=[+–-][\d.]){_AMOUNT} ?(?P<words>[a-z_ ]+)",
)
_PARTS = r"((?:(?<!\d),|,(?!\d)|[;|]| /) ?(?:and )?|/(?=\d+ ?[a-z])| (?:and|&) (?=[+–-]?\d))"
_SOURCE_AFTER_COMMA = rf"(?i)([+–-] ?\d(?:(?!\b{_FROM} )[^,()\[\]])*+), (?:{_FROM} )?([^\d,()\[\]]++[)\]])"
_LAST_ASIDE = r" ?([(\[][^()\[\]]*[)\]])$| [|–—-] ([^()\[\]|–—-]*)$"
_BRACKETS = r"\(((?:[^()]|\([^()]*\))*+)\)|\[([^\[\]]*)\]"


class Claim(NamedTuple):
    """A modifier such as `+2 accuracy`, or with no sign a figure such as `22 POW`."""

    text: str
    number: str  # A quantity's name, or a pool's for a cost. It is empty if the words name neither.
    value: Amount
    signed: bool = False
    percent: bool = False
    source: str = ""


def read_claim(text: str, rules: Rulebook) -> Claim | None:
    """The one claim that is the whole text. A plain cost, such as `10 chakra`, is read as a figure."""
    unknown = None
    for form in _FORMS:
        if match := re.fullmatch(form, text, re.IGNORECASE):
            sign, source = match["sign"] or "", (match["source"] or "").strip()
            rolled = "d" in match["value"].lower()
            number = _number_named(match["words"], rules)
            value = 0 if rolled else read_number(match["value"]) * (-1 if sign[:1] in ("-", "–") else 1)
            percent = bool(match["percent"])
            if number and (sign or not percent or source):
                signed = bool(sign or percent or (source and number not in rules.gauges))
                return Claim(text, "" if rolled else number, value, signed, percent, source)
            if sign and (source or (form is _FORMS[0] and len(match["words"]) > 1)):
                unknown = unknown or Claim(text, "", value, True, percent, source)
    return unknown


def read_claims(text: str, rules: Rulebook) -> list[Claim]:
    """The claims of a text that holds nothing else, such as a note. For any other text, none."""
    if len(text) > limits.ACTION_CHARACTERS or not re.search(r"\d", text):
        return []
    rest, claims = _unbracket(f"({text.rstrip('.!')})" if text[0] not in "([" else text, rules, True)
    if rest.strip(" .,"):
        return []
    if claims and claims[0].signed and text[0].isdigit():  # Its minus may have been taken for a note's dash.
        claims[0] = claims[0]._replace(number="")
    return claims


def without_claims(text: str, rules: Rulebook) -> Iterator[tuple[str, list[Claim]]]:
    """The text without its bracketed claims; then also without any that end it, as `, +2 accuracy`.

    In `(+2 accuracy, Grudge)`, the last word is taken for the source only if the line can't use it otherwise.
    """
    yield _unbracket(text, rules)
    if not re.search(r"\d", text):
        return
    if (sourced := re.sub(_SOURCE_AFTER_COMMA, r"\1 from \2", text)) != text:
        yield _unbracket(sourced, rules)
    text, bracketed = _unbracket(sourced, rules)
    if CONDITION.search(text):
        return
    cost, aside = "", re.search(_LAST_ASIDE, text)
    if aside and not next(without_costs(aside[1] or aside[2], rules.gauges))[0]:
        text, cost = text[: aside.start()], aside[0]
    for gap in re.finditer(r"(?:[,;:]| [|–—-]| with| for| dealing) | (?=[+-]?\d)", text):
        last = read_claims(text[gap.end() :], rules)
        if any(claim.number and not _is_cost(claim, rules) for claim in last):
            yield text[: gap.start()] + cost, bracketed + last
            return


def _unbracket(text: str, rules: Rulebook, costs: bool = False) -> tuple[str, list[Claim]]:
    """The text without the claims in its brackets. Plain costs stay there, unless `costs` is given."""
    claims: list[Claim] = []

    def take(match: re.Match[str]) -> str:
        kept, found = _sort(match[1] or match[2] or "", rules, costs)
        claims.extend(found)
        return match[0] if not found else f"({', '.join(kept)})" if kept else " "

    shorter = re.sub(_BRACKETS, take, text) if re.search(r"[(\[].*\d", text) else text
    return (" ".join(shorter.split()).rstrip(",.") if claims else text), claims


def _sort(text: str, rules: Rulebook, costs: bool) -> tuple[list[str], list[Claim]]:
    """Split a list into the parts that are not claims, and the claims."""
    kept: list[str] = []
    claims: list[Claim] = []
    pieces = re.split(_PARTS, text.strip())
    for part, joiner in zip(pieces[::2], ["", *pieces[1::2]], strict=True):
        try:
            claim = read_claim(part.strip(), rules)
        except Refusal:  # What looks like a number may be none, as `1.2.3` is.
            claim = None
        if not claim or (_is_cost(claim, rules) and not (costs or claim.source)):
            kept.append(part.strip())
            continue
        # In `+2 accuracy and +15% damage from Grudge`, the source is that of both.
        if claims and joiner.strip() in ("and", "&") and claims[-1].signed and not claims[-1].source:
            claims[-1] = claims[-1]._replace(source=claim.source)
        claims.append(claim)
    return kept, claims


def _is_cost(claim: Claim, rules: Rulebook) -> bool:
    """Whether it is a whole cost, which some write as `-100 CP`."""
    return claim.number in rules.gauges and not claim.percent and (claim.value < 0 or not claim.signed)


def _number_named(typed: str, rules: Rulebook) -> str:
    """The number or pool that words such as `to hit`, `fire damage` or `CP cost` name."""
    words = re.sub(r"_|\b(?:to|bonus|total|each|per hit)\b", " ", fold(typed).replace("each hit", "")).split()
    if words == [HITS]:
        return HITS
    if words[-1:] in (["cost"], ["costs"], ["roll"], ["rolls"]):
        words = words[:-1] or (["chakra"] if "cost" in words[-1] else [])
    known = [*rules.gauges, *rules.quantities]
    for start in range(len(words) if len(words) <= 3 else 0):
        key = "_".join(words[start:])
        ending = [name for name in known if name.endswith(f"_{key}") and not start]
        for name in (key, *_SHORT.get(key, ()), *(ending if len(ending) == 1 else ())):
            if name in known:
                return name
    return ""
