"""What a substitution's text says of the attacks that it answers, what it needs, and what it costs."""

from __future__ import annotations

import re

from kumite_ninpocho.importing.fields import Fields, filled, plain_number
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import Facts, Found, Wording, wording

_AVOID = r"(?:swap out of the way of|dodge|avoid|evade|substitute out of)"
_LETS = (
    r"(?:(?:lets the user|allows the user to|the user (?:can|may)|can(?: be used to)?) "
    rf"{_AVOID}|dodges|avoids)"
)
_DODGED = (
    r"(?:the )?(?:(?:jutsu|attack|technique) (?:dodged|avoided)|(?:dodged|avoided) "
    r"(?:jutsu|attack|technique))"
)
_CLONE = r"(?:1 of the user's clones|an? (?:active |living )?clone)(?: still standing| on the field| out)?"
_CARRIED = r"an? (?P<item>[a-z' ]{2,40}?)(?: carried)? in (?:the|their|your|the user's) inventory"
_NEVER = (
    r"(?:genjutsu|(?:an? )?(?:successful )?sneak attacks?(?: that succeeded)?|(?:when|"
    r"while) (?:the user is )?bound)"
)


def _cost(match: re.Match[str]) -> Found:
    said = match.groupdict("0")
    percent = plain_number(said["share"]) if "share" in said else 100 + plain_number(said["more"])
    return {"dodge_cp": f"{percent}% of incoming cp"}


def _needs(match: re.Match[str]) -> Found:
    carried = f"I carry {' '.join(map(str.capitalize, match['item'].split()))}"
    return {"dodge_needs": f"{carried} or I have clones" if match["clone"] else carried}


COSTS: tuple[Wording, ...] = (
    Wording(rf"^(?:the )?(?:cp )?cost of {_DODGED}(?:,? (?:\+ ?|plus )(?P<more>{N})%(?: cp)?)?$", _cost),
    Wording(
        rf"^(?P<share>{N})% of (?:the (?:cp )?cost of {_DODGED}|{_DODGED}'s (?:cp cost|cost|cp))$", _cost
    ),
)

WORDINGS: tuple[Wording, ...] = (
    Wording(
        rf"^{_LETS} (?:(?:level |rank )?e ?(?:-|to) ?([dcbas])(?:[ -]rank)? jutsu|"
        r"(?:any )?jutsu (?:of )?up to ([edcbas])[ -]rank|(?:any )?jutsu of ([edcbas])[ -]rank "
        r"or (?:lower|below))$",
        lambda match: {"dodge_rank": f"incoming rank at most {max(match.groups('')).upper()}", "dodge": True},
    ),
    Wording(rf"^(?:needs|requires) (?:either )?{_CARRIED}(?P<clone>,? or {_CLONE})?$", _needs),
    wording(
        r"^(?:basic (?:strikes|attacks) can (?:also )?be (?:dodged|avoided)(?: with it)?|"
        r"(?:it )?(?:also )?works (?:on|against) basic (?:strikes|attacks))(?: too| as well)?$",
        dodges_basics=True,
    ),
    # The rest say what holds for every activated auto-dodge.
    wording(
        r"^(?:for a multi-hit that means every (?:of its hits|hit)|"
        r"(?:every hit|all (?:the )?hits) of a multi-hit(?: jutsu| attack)? (?:is|are) (?:dodged|avoided))$",
        as_any_dodge=True,
    ),
    wording(
        r"^(?:it )?(?:is no help|(?:does not|doesn't) work|(?:cannot|can't) be used) (?:against |on )?"
        rf"{_NEVER}(?:(?:,|,? n?or) (?:against )?{_NEVER}){{0,2}}$",
        as_any_dodge=True,
    ),
)


def place_dodge(facts: Facts) -> Fields:
    """The fields that only an activated auto-dodge has."""
    facts.take("as_any_dodge")
    tests = list(facts.take_all("rank", "needs", prefix="dodge_").values())
    if facts.take("dodges_basics") and "dodge_rank" in facts:
        tests[0] = f"{tests[0]} or incoming is basic strike"
    return facts.take_all("cp", prefix="dodge_") | filled(**{"if": tests[0] if len(tests) == 1 else tests})
