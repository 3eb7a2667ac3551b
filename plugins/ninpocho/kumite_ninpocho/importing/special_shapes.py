"""The ways that a special action's price, and its changes to its technique, are written."""

from __future__ import annotations

import re
from collections.abc import Callable

from kumite_ninpocho.importing import effect_shapes, figure_shapes, rule_shapes
from kumite_ninpocho.importing.fields import plain_number
from kumite_ninpocho.importing.figure_shapes import COUNT, SIGNED
from kumite_ninpocho.importing.shapes import END, Found, Shape, shape
from kumite_ninpocho.importing.spelling import N

_PAY = r"(?:(?:for|pay|paying|by paying|spend|spending|costs?:?|at (?:a|the) cost of) )?"
_ITS = r"(?:of )?(?:the |its |their |this jutsu's )?(?:own |normal |usual |original )?"


def _signed(key: str, unit: str = "", sign: str = "") -> Callable[[re.Match[str]], Found]:
    """A change is text, since a file would drop its plus."""

    def read(match: re.Match[str]) -> Found:
        typed = next(filter(None, match.groups()))
        return {key: f"{typed[0] if typed[0] in '+-' else sign}{abs(plain_number(typed))}{unit}"}

    return read


CHANGES: tuple[Shape, ...] = (
    Shape(
        rf"{_PAY}(?:an? )?({SIGNED})% (?:more |extra )?(?:cp|chakra)(?: costs?)?"
        r"(?: on top of the usual (?:price|cost))?",
        _signed("cp", "%"),
    ),
    Shape(
        rf"{_PAY}(?:(?:an? )?(?:extra|additional) ({N})% cp|({N})% (?:more|extra|additional) "
        r"(?:cp|chakra))(?: cost)?",
        _signed("cp", "%", "+"),
    ),
    Shape(
        rf"{_PAY}(?:(?:an? )?(?:extra |additional |\+)({N}) cp|({N}) (?:more|extra|additional) cp)",
        _signed("cp", sign="+"),
    ),
    Shape(
        rf"{_PAY}(?:(?:an? )?(?:extra |additional |\+)({N}) ap|({N}) (?:more|extra|additional) ap)",
        _signed("ap", sign="+"),
    ),
    Shape(rf"for ({N})% of the (?:maintain|maintenance) cost", _signed("cp", "% of maintain")),
    shape(rf"for half {_ITS}(?:cp )?(?:cost|cp)", cp="50%"),
    shape(rf"{_PAY}double {_ITS}(?:cp cost|cost|cp)", cp="200%"),
    shape(rf"for ({N}) ap", "ap"),
    Shape(
        r"(?:as a (?:shield|barrier|wall),? (?:good for|worth|with hp equal to|that (?:blocks|absorbs))|"
        rf"(?:soak(?:s|ing)? up|absorb(?:s|ing)?|block(?:s|ing)?)(?: as much as| up to)?) ({N})% "
        rf"{_ITS}damage(?: it would (?:of|have) dealt)?",
        _signed("barrier_hp", "% of damage"),
    ),
    shape(
        r"(?:is gone|ends|falls apart|breaks) after 1 (?:action|attack)|(?:a [a-z]+ )?(?:stops|blocks) 1 "
        r"(?:action|attack)(?: and then falls apart)?",
        barrier_single=True,
    ),
    Shape(
        rf"(?:only )?(?:does|deals?|dealing|for) ({N})% {_ITS}(?:total|combined) damage", _signed("of_total")
    ),
    shape(r"add all (?:of )?the damage together and roll 1 times", of_total="100", hits=1),
    shape(
        r"(?:all (?:of )?)?the [a-z]+ (?:are|can be) (?:wound|merged|combined|fused|gathered) into 1 "
        r"(?:[a-z]+ )?[a-z]+",
        hits=1,
    ),
    shape(
        r"(?:the [a-z]+ |they |each )?(?:have to|has to|must) be (?:sent|aimed) at different targets"
        r"(?: though)?",
        apart=True,
    ),
    shape(rf"splits? in(?:to)? ({COUNT})(?: [a-z]+s)?", "pieces"),
    Shape(rf"(?:restores|heals) ({N})% of the (?:first|original) heal", _signed("heal", "%")),
    Shape(
        rf"({SIGNED})% (?:more )?damage{END}|({SIGNED})% damage(?= (?:at|for|with) )", _signed("damage", "%")
    ),
    Shape(
        rf"({N})% (?:more|extra) damage|(?:increase|raise)s? (?:the |its )?damage by ({N})%",
        _signed("damage", "%", "+"),
    ),
    Shape(
        rf"({N})% less damage|(?:reduce|lower)s? (?:the |its )?damage by ({N})%", _signed("damage", "%", "-")
    ),
    Shape(
        rf"(?:each (?:[a-z]+ )?)?(?:only )?(?:(?:hits|does|deals|dealing) )?(?:for |at )?({N})% "
        rf"{_ITS}damage(?: each)?{END}",
        _signed("damage", "%"),
    ),
    shape(rf"(?:for|at|deals?|dealing|does) half {_ITS}damage(?: each)?{END}", damage="50%"),
    Shape(
        rf"(?:(?:[ae]ffects?|hits?) )?(?:\+({COUNT})|({COUNT}) (?:more|extra|additional)) targets?",
        _signed("targets", sign="+"),
    ),
    shape(
        r"(?:hits?|[ae]ffects?|strikes?) (?:a second|an (?:additional|extra)|another) target", targets="+1"
    ),
    Shape(rf"\+({COUNT}) hits?|({COUNT}) (?:more|extra|additional) hits?", _signed("hits", sign="+")),
    shape(
        r"(?:aim it with|use|uses|roll|rolls|rolled with) (melee|ranged|ninjutsu|genjutsu) accuracy instead",
        "aim",
    ),
    shape(rf"can be (?:taken|paid for|used|applied) (?:up to )?({COUNT}) times(?: in 1 cast)?", "times"),
    *rule_shapes.CASTING,
    *rule_shapes.PAST_BARRIERS,
    *effect_shapes.STATUSES,
    *effect_shapes.MODIFIERS,
    *figure_shapes.TARGETS,
    *figure_shapes.ACCURACY,
    shape(rf"(?:deals?|dealing|for) ({N}) damage(?: instead)?{END}", "damage"),
)
