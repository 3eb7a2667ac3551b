"""The ways that a bind's ends, a penalty that rises and falls, and a dispel are written.

Each sentence is read whole. Its fact is played only beside the bind, penalty or dispel that it speaks of.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import cast

from kumite_ninpocho.importing.fields import Fields
from kumite_ninpocho.importing.figure_wordings import COUNT
from kumite_ninpocho.importing.rider_wordings import always
from kumite_ninpocho.importing.rule_wordings import SPAN
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, Facts, Found, Wording, wording

_IT = r"(?:it|this|the [a-z]+)"
_ENDS = rf"{_IT} (?:also )?(?:crumbles|breaks|ends|opens|collapses|shatters|fails)(?: too| as well)?"
_IN_A_ROUND = r"(?:inside|within|in|during) (?:1|the same) round"
_OVER = rf"(?:over|more than) ({N})% (?:of )?(?:their |your )?max"
_IF_USER = r"(?:should|if|when) (?:the user|you)"
_POINTS = rf"(?:by )?(?:a|(?P<{{}}>{COUNT})) points? (?:1|per) round"
_STAYS = (
    r"(?:poisons?|anything a jutsu is maintaining|maintained effects|"
    r"lasting injuries(?: like called shots or (?:the )?bleeding(?: itself)?)?)"
)
_DEBUFFS = r"(?:(?:wash|clear|strip)(?:e?s)?(?: away| off)?|removes?|dispels?|cleanses?)"


def _strained(when: str, pool: str, match: re.Match[str]) -> Found:
    condition = f"my {pool} lost this round over {match[1]}%"
    return {"bind_ends": {"when": when, "on": "self", "if": condition, "end": True}}


def _stiff(match: re.Match[str]) -> Found:
    effect = {"when": "it ends", "modifier": "ap_cost", "value": f"{match['by']}%", "lasts": match["lasts"]}
    return {"bind_ends": effect}


def _onset(match: re.Match[str]) -> Found | None:
    effects = always(match["does"])
    return {"onset": (bool(match["late"]), effects)} if effects else None


def _ramp(match: re.Match[str]) -> Found:
    return {"ramp": (int(match["up"] or 1), int(match["peak"]), int(match["down"] or 1))}


BINDS: tuple[Wording, ...] = (
    wording(
        r"^(?:trying to (?:get out|escape|break free) is the only thing (?:that )?the target "
        r"(?:is able to|can) do|"
        r"the target can (?:do nothing but|only) (?:try|attempt) to (?:get out|escape|break free))$",
        bind_ends={"forbid": "everything"},
    ),
    wording(
        r"^any damage to the target (?:breaks|cracks|ends) it(?: open)?, as does the user attacking them$",
        bind_breaks="on damage",
        bind_ends={"when": "I am attacked", "if": "attacker is caster", "end": True},
    ),
    wording(
        rf"^\(?that attack is (?:still )?dodged at (?:an? )?(-{N})(?: dodge)?(?: penalty)?(?: "
        r"however| though)?\)?$",
        "bind_dodge",
    ),
    Wording(
        rf"^{_ENDS} {_IF_USER} loses? {_OVER} hp(?: to damage)? {_IN_A_ROUND}$",
        lambda match: _strained("I take damage", "hp", match),
    ),
    Wording(
        rf"^{_ENDS} {_IF_USER} (?:spends?|uses?) {_OVER} cp {_IN_A_ROUND}$",
        lambda match: _strained("I use a technique", "cp", match),
    ),
    Wording(
        rf"^for (?P<lasts>{SPAN}) after it ends, (?:the (?:target|victim)'?s [a-z ]{{1,30}}? "
        r"makes? everything cost|"
        rf"everything (?:that )?the target does costs) (?P<by>\+{N})% ap$",
        _stiff,
    ),
)

RAMPS: tuple[Wording, ...] = (
    Wording(
        r"^(?:(?P<late>nothing happens until the next round(?: begins| starts)?, when|"
        r"(?:starting|from) (?:the )?next round,?)|at first,?) the target (?:gets|has|suffers|is "
        r"at) (?P<does>.+)$",
        _onset,
    ),
    Wording(
        rf"^(?:it|this|the penalty) (?:worsens|grows|deepens) {_POINTS.format('up')} (?:till|until) "
        rf"(?:it's at|it is at|it reaches) -(?P<peak>{COUNT}),? (?:and )?(?:from there|then) "
        rf"(?:eases(?: off)?|fades|recovers) {_POINTS.format('down')}(?: (?:till|until) (?:it's "
        r"|it is )?gone)?$",
        _ramp,
    ),
    wording(
        r"^if (?:something makes (?:poisons|it) last longer|it is extended), (?:the|any) extra "
        r"rounds? (?:is|are) "
        rf"spent (?:sitting )?at (?:the|its) (?:-{COUNT} )?peak"
        r"(?:, and the easing off carries on (?:like|as) usual after that)?$",
        as_any_ramp=True,
    ),
)

DISPELS: tuple[Wording, ...] = (
    wording(
        rf"{_DEBUFFS} the (?:({COUNT}) )?(?:newest|latest|most recent) debuffs? (?:on|from) (?:the|an?|1) "
        rf"(?:target|ally|patient){END}",
        "dispel",
        dispels=True,
    ),
    wording(
        r"^(?:debuffs (?:come off|are removed) (?:newest|latest) first|"
        r"a stacked (?:effect|debuff) (?:goes|is removed) (?:all at once|whole)(?: where possible)?"
        r"(?:; every (?:level|stack) of it)?|that (?:uses up|counts as) (?:just |only )?1 (?:of "
        r"the removals|removal))$",
        as_any_dispel=True,
    ),
    wording(
        r"^only (?:the sort of )?(?:secondary )?(?:effects?|debuffs?) that (?:would )?expires? by "
        r"(?:itself|themselves) "
        r"(?:is|are) (?:eligible|removed)(?:, like [^;]{1,100})?"
        rf"(?:; {_STAYS} stays?(?:,? (?:and )?so do(?:es)? {_STAYS}){{0,3}})?$",
        as_any_dispel=True,
    ),
    wording(r"^(?:it )?can (?:roll a critical(?: hit)?|crit)$", can_crit=True),
    wording(
        rf"^(?:(if so)|on a crit(?:ical(?: hit)?)?), (?:a further|another) ({COUNT}) debuffs? "
        r"(?:gets?|is|are) "
        r"(?:washed off|removed|dispelled)$",
        "if_so",
        "dispel_critical",
    ),
    Wording(
        rf"^take ({N})% of the user's medical buff; that is the chance (?:that )?1 more "
        r"(?:comes off|is removed)(?: with them)?$",
        lambda match: {"dispel_chance": f"{match[1]}% of my healing bonus"},
    ),
)


def place_lasting(facts: Facts, fields: Fields) -> list[Fields]:
    """The effects that these sentences give a technique which has these fields."""
    ends = facts.take_every("bind_ends") if "bind" in fields else []
    return [*cast(list[Fields], ends), *_rising_and_falling(facts), *_dispel(facts)]


def _rising_and_falling(facts: Facts) -> list[Fields]:
    if "onset" not in facts or "ramp" not in facts:
        return []
    late, effects = cast(tuple[bool, list[Fields]], facts.peek("onset"))
    up, peak, down = cast(tuple[int, int, int], facts.peek("ramp"))
    if not all(isinstance(each["value"], int) and -peak < each["value"] < 0 for each in effects):
        return []
    facts.take_all("onset", "ramp", "as_any_ramp")
    return [
        each | {"value": [*[0] * late, *range(cast(int, each["value"]), -peak, -up), *range(-peak, 0, down)]}
        for each in effects
    ]


def _dispel(facts: Facts) -> list[Fields]:
    if not facts.take("dispels"):
        return []
    facts.take("as_any_dispel")
    effects: list[Fields] = [{"dispel": facts.take("dispel") or 1}]
    keys = [fact.key for fact in facts.all]
    if "dispel_critical" in facts and ("if_so" not in facts or ("can_crit", "if_so") in pairwise(keys)):
        facts.take_all("can_crit", "if_so")
        effects.append({"dispel": facts.take("dispel_critical"), "if": "technique is critical"})
    if "dispel_chance" in facts:
        effects.append({"dispel": 1, "chance": facts.take("dispel_chance")})
    return effects
