"""The ways that barriers, binds, creations, clones and limits on a technique's use are written."""

from __future__ import annotations

import re

from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS
from kumite_ninpocho.importing.figure_wordings import COUNT
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, Found, Wording, wording

SPAN = rf"{COUNT} (?:rounds?|seconds?)"
_WALL = r"(?:barrier|wall|shield|dome|shell|ward)"
_HAS = r"(?:(?:that|which) (?:has|have)|with|of|having|has|have|worth)"
_MAKES = (
    r"(?:creates?|summons?|forms?|makes?|conjures?|produces?|builds?|shapes?|raises?|calls? (?:up|forth))"
)
_ONCE = (
    r"(?:(?:can |may )?(?:only )?(?:be (?:used|cast) )?(?:only )?|usable (?:only )?|limited to |limit"
    r"(?: of|:)? )"
)
_THE_THING = r"(?:(?:it|this|(?:the|this) [a-z]+) )?"
_ESCAPE = rf"(?:an? )?({N})% (?:escape chance|chance (?:to|of) (?:escap\w+|(?:break|get)\w* (?:free|out)))"

_ELEMENT = "|".join(BASE_ELEMENTS)


def _weakness(match: re.Match[str]) -> Found:
    effect = {"modifier": "damage_taken", "value": f"+{match['more']}%", "only": match["by"]}
    return {"weakness": (match["noun"], effect)}


PAST_BARRIERS: tuple[Wording, ...] = (
    wording(
        r"(?:bypass(?:es)?|ignores?|(?:goes|passes) (?:straight |right )?through) (?:all |any )?barriers",
        past_barriers="bypass",
    ),
)

BARRIERS: tuple[Wording, ...] = (
    wording(rf"the {_WALL}'s hp (?:is|becomes|(?:goes up|rises|increases) to) ({N}){END}", "barrier_hp"),
    wording(rf"(?:an? )?({N}) hp (?:[a-z]+ )?{_WALL}", "barrier_hp"),
    wording(rf"{_WALL}(?: of [a-z]+(?: [a-z]+)?)?,? {_HAS} ({N}) hp(?: forms on them)?", "barrier_hp"),
    wording(
        rf"{_WALL}(?: of [a-z]+(?: [a-z]+)?)?,? (?:(?:that|which) )?(?:can )?"
        rf"(?:absorb|block|soak|withstand|stop)(?:s|ing)? (?:up )?(?:(?:up )?to )?({N}) damage"
        r"(?: before (?:it (?:breaks|crumbles|shatters|falls)|breaking|crumbling|shattering))?",
        "barrier_hp",
    ),
    wording(
        r"(?:has )?(?:its )?(?:dr|damage reduction) (?:is )?(?:against|vs\.?|versus) "
        r"(physical|elemental|illusionary)(?: damage)?",
        "barrier_resists",
    ),
    wording(r"(?:also )?(?:stops|blocks) genjutsu(?: too| as well)?", barrier_blocks_genjutsu=True),
    wording(rf"(?:counts as|is) a barrier(?: jutsu)?{END}", barrier=True),
    wording(r"(?:in front of|around|over|protecting) (?:the user|(?:1|a|the) target)"),
    *PAST_BARRIERS,
)

BINDS: tuple[Wording, ...] = (
    wording(
        r"^(?:a bound target|bound targets|while bound,? the target) "
        r"(?:can neither|cannot|can't) (?:dodge n?or move|move n?or dodge|dodge|move)$",
        as_any_bind=True,
    ),
    wording(
        rf"(?:for )?(?:each|every) ({N}) ap(?: [a-z ]{{1,30}}?)?,? "
        rf"(?:gives|grants|they get|they have|buys|has|there is)(?: the target| them)? {_ESCAPE}",
        "bind_ap",
        "bind_escape",
        bind=True,
    ),
    wording(
        rf"(?:(?:the )?target |they )?(?:can|may) (?:spend|pay|use) ({N}) ap for {_ESCAPE}",
        "bind_ap",
        "bind_escape",
        bind=True,
    ),
    wording(
        rf"(?:(?:the )?target has |they have )?{_ESCAPE} (?:per|for (?:each|every)) ({N}) ap(?: spent)?",
        "bind_escape",
        "bind_ap",
        bind=True,
    ),
    wording(rf"(?:(?:the )?target has |they have )?{_ESCAPE}{END}", "bind_escape", bind=True),
    wording(
        r"any damage to the target (?:breaks|cracks|ends|frees)(?: it| them| the bind)?(?: open)?",
        bind_breaks="on damage",
    ),
    wording(
        rf"{_THE_THING}(?:breaks|ends|is broken) (?:on damage|(?:if|when) the target "
        rf"(?:is damaged|takes (?:any )?damage)){END}",
        bind_breaks="on damage",
    ),
    wording(r"(?:the )?target (?:counts as|is|becomes) bound(?:, so no moving)?", bind=True),
    wording(
        r"(?:bind|binds|binding)(?= (?:up to )?\d+ target)|(?:bind|binds|binding) "
        r"(?:them|(?:the|an?) target)(?: in place)?",
        bind=True,
    ),
    wording(r"(?:in|is|counts as) a bind(?: jutsu)?", bind=True),
)

MINIONS: tuple[Wording, ...] = (
    wording(rf"{_MAKES} (?:up to )?({COUNT}) (?:[a-z]+ ){{0,2}}?clones?(?: of the user)?", "clone"),
    wording(rf"{_MAKES} an? (?:[a-z]+ ){{0,2}}?clone(?: of the user)?", clone=1),
    wording(
        rf"{_MAKES} (?:an?|1) (?:[a-z]+ ){{0,2}}?([a-z]+)(?: (?:made )?of [a-z]+)? {_HAS} ({N}) hp",
        "creation",
        "hp",
    ),
    wording(rf"(?:each |they |the [a-z]+ )?{_HAS} ({N}) hp(?: each)?", "hp"),
    wording(
        rf"(?:gets|has|have|with) ({COUNT}) ap(?: per round)?|({COUNT}) ap per round", "own_ap", "own_ap"
    ),
    wording(
        rf"can spend ({N}) ap (?:on an?|to) ([a-z]+) (?:worth|for|dealing|that deals) ({N}) damage",
        "action_ap",
        "action",
        "action_damage",
    ),
    wording(
        r"(?:the user's (?:secondaries|secondary stats) at|(?:whose|its|their) secondaries are "
        r"the user's(?: at)?) "
        rf"(-{N}){END}",
        "secondaries",
    ),
    wording(
        r"^(?:its |the |each )?(?!hits|attacks|jutsu|this|it )([a-z]+?)s? (?:is|are) (?:rolled|aimed|made) "
        r"(?:with|using) (melee|ranged|ninjutsu) accuracy$",
        "aimed_action",
        "action_aim",
    ),
    Wording(
        rf"^(?P<by>{_ELEMENT}) (?:nin)?jutsu (?:do|deal) \+(?P<more>{N})% damage to the (?P<noun>[a-z]+)$",
        _weakness,
    ),
    Wording(
        rf"^the (?P<noun>[a-z]+) takes? \+(?P<more>{N})% damage from (?P<by>{_ELEMENT})(?: (?:nin)?jutsu)?$",
        _weakness,
    ),
    wording(r"(?:is|counts as) a creation(?: jutsu)?", is_creation=True),
)

CASTING: tuple[Wording, ...] = (
    wording(
        r"(?:(?:can|may) )?(?:also )?(?:be (?:used |cast )?|go up )reflexive(?:ly)?",
        reflexive=True,
        anytime=True,
    ),
    wording(
        rf"(?:(?:can|may) only be used |must be used |becomes )?reflexive(?:ly)?(?: use)?(?: only)?{END}",
        reflexive=True,
    ),
    wording(
        r"(?:requires |needs |uses )?no handseals(?: (?:are |is )?(?:needed|required))?|"
        r"(?:does not|doesn't) (?:need|require|use) (?:any )?handseals|seal-?less",
        seals=0,
    ),
)

_OF_TYPE = r"(?:another|any other) '([a-z][a-z -]{1,30})'[ -]type [a-z]+"
_USED = r"(?:was|has been) (?:already )?used (?:this|in the same) round"
_BARRED = r"(?:is unavailable|(?:can't|cannot) be used)"

LIMITS: tuple[Wording, ...] = (
    wording(rf"^if {_OF_TYPE} {_USED}, (?:this(?: 1)?|it) {_BARRED}$", "family"),
    wording(rf"^(?:(?:this|it) )?{_BARRED} (?:if|when) {_OF_TYPE} {_USED}$", "family"),
    wording(rf"^(?:(?:this|it) )?{_BARRED} in the same round as {_OF_TYPE}$", "family"),
    wording(
        rf"{_ONCE}1 (?:times|use|cast(?:ing)?) (?:per|a|each|every|in a|in) (round|battle|10 seconds)"
        rf"(?: only)?{END}",
        "once_per",
    ),
    wording(rf"{_ONCE}1 (?:times|use) 1 round{END}", once_per="round"),
    wording(r"(?:can't|cannot|may not) be used more than 1 times (?:per|a|in a) (round|battle)", "once_per"),
    wording(
        rf"(?:afterwards?,? |then )?(?:it )?(?:needs|takes) ({SPAN}) to (?:cool down|recharge){END}|"
        rf"(?:an? )?({SPAN}) cool-? ?down{END}|(?:an? )?cool-? ?down(?: of| is|:) ({SPAN}){END}",
        *["cooldown"] * 3,
    ),
    wording(
        r"^the (?:chained|second|follow-up) (?:genjutsu|jutsu) (?:(?:don't|doesn't|do not|does "
        r"not) (?:need|have) to|need not) "
        r"(?:share an?|have the same|be of the same) (?:sense|element)(?: (?:with|as) this(?: 1)?)?$",
        as_any_combo=True,
    ),
    *CASTING,
    wording(r"(?:1|an?) (?:incoming )?(?:action|attack) is auto-dodged(?: and no more)?", dodge=True),
    wording(
        r"auto-dodges? (?:1|an?|the next) (?:incoming )?(?:action|attack)|(?:is|counts as) an "
        r"(?:activated )?auto-dodge",
        dodge=True,
    ),
    wording(
        r"(?:a second|another|an?) ((?:nin|tai|gen)jutsu)(?:,? (?:of )?([edcbas][ -]rank or lower),?)? "
        r"(?:can|may) be (?:chained|combo'?e?d)(?: on| after it| off it)?(?: right away)?",
        "combo",
        "combo_limit",
    ),
    wording(r"(?:is|counts as) an? (chakra armor)", "counts_as"),
    wording(
        r"self(?:[ -]target(?:ed)?)? only|(?:can )?only (?:be used on|targets?|affects?) (?:the user|self)",
        self_only=True,
    ),
    wording(
        r"(?:if (?:it (?:hits|lands|connects)|successful)|(?:up)?on (?:a )?(?:successful )?"
        r"(?:hit|impact|contact|success))(?! with| against)"
    ),
    wording(r"(?:while|(?:for )?as long as) (?:it is |it's |this is )?(?:kept up|maintained|active)"),
)

DURATIONS: tuple[Wording, ...] = (
    wording(
        rf"(?:can't|cannot) be (?:kept up|maintained|held) (?:for )?(?:longer|more) than ({SPAN})", "lasts"
    ),
    wording(rf"({SPAN}) is the longest it can be (?:held|maintained|kept up)", "lasts"),
    wording(
        rf"{_THE_THING}(?:(?:lasts?|lasting|stands|stays|holds|remains|persists|can be "
        r"(?:held|maintained|kept up))(?: for)?|(?:wears off|fades|ends|expires) after) (?:up to )?"
        rf"({SPAN})(?: at most)?(?:, unless it'?s broken sooner)?",
        "lasts",
    ),
    wording(rf"for (?:up to )?({SPAN}){END}", "lasts"),
)
