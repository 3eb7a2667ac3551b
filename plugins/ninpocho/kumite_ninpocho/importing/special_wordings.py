"""The ways that a special action's price, and its changes to its technique, are written."""

from __future__ import annotations

import re

from kumite_ninpocho.importing import effect_wordings, figure_wordings, rule_wordings
from kumite_ninpocho.importing.fields import plain_number
from kumite_ninpocho.importing.figure_wordings import COUNT, SIGNED
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, Found, Wording, wording

_PAY = r"(?:(?:for|pay|paying|by paying|spend|spending|costs?:?|at (?:a|the) cost of) )?"
_ITS = r"(?:of )?(?:the |its |their |this jutsu's )?(?:own |normal |usual |original )?"


def _change(pattern: str, key: str, unit: str = "", sign: str = "") -> Wording:
    """A change is text, since a file would drop its plus."""

    def read(match: re.Match[str]) -> Found:
        typed = next(filter(None, match.groups()))
        return {key: f"{typed[0] if typed[0] in '+-' else sign}{abs(plain_number(typed))}{unit}"}

    return Wording(pattern, read)


def _extra(unit: str) -> str:
    return rf"{_PAY}(?:(?:an? )?(?:extra |additional |\+)({N}) {unit}|({N}) (?:more|extra|additional) {unit})"


def _new_chances(match: re.Match[str]) -> Found | None:
    names = [
        each.strip("'").title() if each[0] == "'" else effect_wordings.status_named(each)
        for each in match["names"].split(" and ")
    ]
    chances = [f"{plain_number(each)}%" for each in (match["first"], match["master"] or match["first"])]
    return {"new_chances": (names, chances)} if all(names) else None


_EFFECT = r"(?:[a-z]+|'[a-z][a-z -]{1,30}')"

CHANGES: tuple[Wording, ...] = (
    Wording(
        rf"^(?P<names>{_EFFECT}(?: and {_EFFECT})?) (?:is|are|has|have) (?:then|now) an? "
        rf"(?P<first>{N})%(?:/(?P<master>{N})%)? chance$",
        _new_chances,
    ),
    wording(
        r"(?:bypass(?:es)?|ignores?|(?:goes|passes) (?:straight |right )?through) "
        rf"(?:all )?(?:(barriers)(?:/| and ))?(?:damage reduction|dr){END}",
        "and_barriers",
        pierces=True,
    ),
    _change(
        rf"{_PAY}(?:an? )?({SIGNED})% (?:more |extra )?(?:cp|chakra)(?: costs?)?"
        r"(?: on top of the usual (?:price|cost))?",
        "cp",
        "%",
    ),
    _change(
        rf"{_PAY}(?:(?:an? )?(?:extra|additional) ({N})% cp|({N})% (?:more|extra|additional) "
        r"(?:cp|chakra))(?: cost)?",
        "cp",
        "%",
        "+",
    ),
    _change(_extra("cp"), "cp", sign="+"),
    _change(_extra("ap"), "ap", sign="+"),
    _change(rf"for ({N})% of the (?:maintain|maintenance) cost", "cp", "% of maintain"),
    wording(rf"for half {_ITS}(?:cp )?(?:cost|cp)", cp="50%"),
    wording(rf"{_PAY}double {_ITS}(?:cp cost|cost|cp)", cp="200%"),
    wording(rf"for ({N}) ap", "ap"),
    _change(
        r"(?:as a (?:shield|barrier|wall),? (?:good for|worth|with hp equal to|that (?:blocks|absorbs))|"
        rf"(?:soak(?:s|ing)? up|absorb(?:s|ing)?|block(?:s|ing)?)(?: as much as| up to)?) ({N})% "
        rf"{_ITS}damage(?: it would (?:of|have) dealt)?",
        "barrier_hp",
        "% of damage",
    ),
    wording(
        r"(?:is gone|ends|falls apart|breaks) after 1 (?:action|attack)|(?:a [a-z]+ )?(?:stops|blocks) 1 "
        r"(?:action|attack)(?: and then falls apart)?",
        barrier_single=True,
    ),
    _change(rf"(?:only )?(?:does|deals?|dealing|for) ({N})% {_ITS}(?:total|combined) damage", "of_total"),
    wording(r"add all (?:of )?the damage together and roll 1 times", of_total="100", hits=1),
    wording(
        r"(?:all (?:of )?)?the [a-z]+ (?:are|can be) (?:wound|merged|combined|fused|gathered) into 1 "
        r"(?:[a-z]+ )?[a-z]+",
        hits=1,
    ),
    wording(
        r"(?:the [a-z]+ |they |each )?(?:have to|has to|must) be (?:sent|aimed) at different targets"
        r"(?: though)?",
        apart=True,
    ),
    wording(rf"splits? in(?:to)? ({COUNT})(?: [a-z]+s)?", "pieces"),
    _change(rf"(?:restores|heals) ({N})% of the (?:first|original) heal", "heal", "%"),
    _change(rf"({SIGNED})% (?:more )?damage{END}|({SIGNED})% damage(?= (?:at|for|with) )", "damage", "%"),
    _change(
        rf"({N})% (?:more|extra) damage|(?:increase|raise)s? (?:the |its )?damage by ({N})%",
        "damage",
        "%",
        "+",
    ),
    _change(rf"({N})% less damage|(?:reduce|lower)s? (?:the |its )?damage by ({N})%", "damage", "%", "-"),
    _change(
        rf"(?:each (?:[a-z]+ )?)?(?:only )?(?:(?:hits|does|deals|dealing) )?(?:for |at )?({N})% "
        rf"{_ITS}damage(?: each)?{END}",
        "damage",
        "%",
    ),
    wording(rf"(?:for|at|deals?|dealing|does) half {_ITS}damage(?: each)?{END}", damage="50%"),
    _change(
        rf"(?:(?:[ae]ffects?|hits?) )?(?:\+({COUNT})|({COUNT}) (?:more|extra|additional)) targets?",
        "targets",
        sign="+",
    ),
    wording(
        r"(?:hits?|[ae]ffects?|strikes?) (?:a second|an (?:additional|extra)|another) target", targets="+1"
    ),
    _change(rf"\+({COUNT}) hits?|({COUNT}) (?:more|extra|additional) hits?", "hits", sign="+"),
    wording(
        r"(?:aim it with|use|uses|roll|rolls|rolled with) (melee|ranged|ninjutsu|genjutsu) accuracy instead",
        "aim",
    ),
    wording(rf"can be (?:taken|paid for|used|applied) (?:up to )?({COUNT}) times(?: in 1 cast)?", "times"),
    *rule_wordings.CASTING,
    *rule_wordings.PAST_BARRIERS,
    *effect_wordings.STATUSES,
    *effect_wordings.MODIFIERS,
    *figure_wordings.TARGETS,
    *figure_wordings.ACCURACY,
    wording(rf"(?:deals?|dealing|for) ({N}) damage(?: instead)?{END}", "damage"),
)
