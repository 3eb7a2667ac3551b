"""The ways that an ability's exceptions to the rules, and its bonuses that grow, are written.

Each gives the fact `effects`. The most steps of Defensive Stance need another sentence to be about it.
"""

from __future__ import annotations

import re

from kumite_ninpocho.importing.fields import plain_number
from kumite_ninpocho.importing.figure_wordings import COUNT
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, Found, Wording, wording

STANCE = r"defensive (?:mode|stance)"
USER = r"(?:the user|user|you)"
_MAY = rf"(?:{USER} )?(?:gets?|gains?|has|have|grants?|gives?|allows?|(?:can|may) (?:use|make))"
_USERS = r"(?:the user's|your|the)"


def _modifiers(**values: object) -> Found:
    return {"effects": [{"modifier": number, "value": value} for number, value in values.items() if value]}


def _special_cost(match: re.Match[str]) -> Found:
    return _modifiers(special_cost=f"{plain_number(match['paid'] or '50') - 100:+}%")


def _trade(match: re.Match[str]) -> Found:
    """Usually a step is 1 dodge for 2 accuracy."""
    gain, cost = plain_number(match["gain"]), plain_number(match["cost"])
    return {**_modifiers(stance_dodge=gain - 1, stance_cost=cost - 2), "stance_step": gain}


# A bonus against a technique that has been seen before. It is played only with its limit.
ADAPTING: tuple[Wording, ...] = (
    wording(
        r"^(?:when(?:ever)?|(?:each|every) time) (?:an?|the) target (?:repeats|reuses) an? "
        r"(?:technique|jutsu), "
        rf"{USER} (?:is at|are at|gets?|gains?) \+({N}) (?:on dodging or resisting|(?:to "
        r")?dodge/saves? against) it$",
        "adapt",
    ),
    wording(rf"^(?:it |this )?(?:goes|stacks) up to ({COUNT}) (?:stacks|times)$", "adapt_stacks"),
    wording(
        r"^(?:changing|switching) styles? (?:wipes?|resets?|clears?) (?:it|the (?:buff|bonus|stacks))$",
        adapt_ends="I enter a style",
    ),
    wording(
        r"^(?:(?:doesn't|does not) count basic (?:melee )?(?:attacks|strikes)|"
        r"basic (?:melee )?(?:attacks|strikes) (?:don't|do not) count)$",
        adapt_to_jutsu=True,
    ),
)

_ECHO = r"(?:echo|follow-up|aftershock)"
# A free second roll after a full hit. The later wordings say what holds for any such roll.
FOLLOW_UPS: tuple[Wording, ...] = (
    wording(
        rf"^(?:every|each) full hit(?: (?:from|with) this weapon)? is followed by an? {_ECHO},? rolled at "
        rf"the same accuracy,? (?:and worth|for) ({N})% of (?:that hit's|its) damage$",
        "follow_up",
    ),
    wording(
        rf"^a multi-hit(?: jutsu| attack)? gets (?:just|only) (?:the )?1 {_ECHO}(?: once it's finished|"
        rf" 1 times it's finished)?, worth ({N})% of "
        r"(?:what its full hits added up to|its full hits' total)$",
        "follow_up",
    ),
    wording(
        rf"^(?:an?|the) {_ECHO} (?:is damage and nothing more; no effects ride along on it|"
        r"carries no effects|follows by itself(?: as soon as the first (?:blow|hit) (?:connects|lands))?|"
        r"costs no ap or cp)$",
        as_any_follow_up=True,
    ),
    wording(
        r"^nobody has to post it(?:,? (?:and )?it'?s free of ap and cp)?"
        r"(?:,? and 1 round can have any number of them)?$",
        as_any_follow_up=True,
    ),
)

EXCEPTIONS: tuple[Wording, ...] = (
    Wording(
        rf"{_MAY} (?:a second|(?:an?|({COUNT})) (?:extra|additional|more)) activated auto-dodges? "
        rf"(?:per|1) round{END}",
        lambda match: _modifiers(auto_dodges=int(match[1] or 1)),
    ),
    Wording(
        rf"{_MAY} (?:up to )?([2-9]) activated auto-dodges (?:per|1) round(?: instead of 1)?{END}",
        lambda match: _modifiers(auto_dodges=int(match[1]) - 1),
    ),
    Wording(
        rf"^(?:{_USERS} )?(?:opening|first) ({N}) ap (?:(?:of |in )?(?:per|1|the) round )?"
        rf"(?:(?:is|are) (?:modded|timed|played) (?:at|with) 0(?: ap)? timing|takes? no time){END}",
        lambda match: _modifiers(head_start=plain_number(match[1])),
    ),
    Wording(
        r"^(?:(?:when(?:ever)?|if) an? '?special action'? (?:would add to|adds to|raises|"
        r"increases) the cp cost, "
        r"(?:only )?|(?:only )?(?=.* special action))"
        rf"(?:half|(?P<paid>{N})%)(?: of)? (?:that extra|the extra(?: cp)?(?: cost)?(?: of an? "
        r"special action)?) is paid$",
        _special_cost,
    ),
    Wording(
        rf"^special actions (?:only )?(?:add|cost) (?:only )?(?:half|(?P<paid>{N})%)(?: of)? "
        r"(?:their|the) (?:usual |normal )?(?:extra|additional) cp(?: cost)?$",
        _special_cost,
    ),
    Wording(
        rf"^(?:in {STANCE},?|{STANCE}(?: trades at a better rate[,:;]| gives|:)) (?:each |every )?"
        rf"\+(?P<gain>{N}) (?:to )?dodge (?:costs|for) (?:only |just )?-?(?P<cost>{N}) (?:to )?accuracy"
        r"(?:,? (?:rather than|instead of) (?:the usual )?-?2(?: for 1)?)?$",
        _trade,
    ),
    wording(
        rf"^up to ({COUNT}) points (?:of dodge )?(?:can|may) be (?:moved|traded|shifted|gained)(?: over)?"
        r"(?: like this| this way)?$",
        "stance_points",
    ),
)
