"""The ways that a technique's own figures are written: cost, damage, hits, accuracy, healing and targets."""

from __future__ import annotations

import re

from kumite_ninpocho.importing.fields import plain_number
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, MARK, Found, Wording, wording

COUNT = r"[1-9]\d?"
SIGNED = rf"[+-]{N}"
_DEALS = r"(?:(?:deals?|dealing|does|doing|inflicts?|inflicting|causes?|causing|worth|for) )?"
_TYPE = (
    r"(?:(?:fire|water|wind|earth|lightning|ice|flat) )?"
    r"(?:(physical|elemental|illusionary|slashing|piercing) )?"
)
_TO_TARGET = r"(?: to (?:the|a|an|1) target)?"
_EACH = (
    r"(?: (each(?: hit| time)?|apiece|a piece|(?:per|on each|with each|a(?= hit)) "
    r"(?!round|second|rank|level|stack|point|target)[a-z]+))?"
)
_OF_MAX = r"% (?:of )?(?:(?:the |their |a |your )?(?:target's |patient's |user's |ally's )?)max hp"
_HEALS = (
    r"(?:heals?|healing|restores?|restoring|recovers?|mends?|regains?)"
    r"(?: (?:the |a |an |1 )?(?:target|ally|patient|user|them|wounds))?(?: (?:for|by))?"
)
_HIT = r"(?:hits?|strikes?|attacks?|checks?|rolls?|blows?)"
_AIM = r"(melee|ranged|ninjutsu|genjutsu)"
_NOT_THINGS = (
    r"(?:targets|allies|rounds|seconds|minutes|turns|ranks|levels|stacks|points|meters|metres|yards|"
    r"hands|arms|legs|handseals|seals|times|is|has|as|its|this|across|does|deals|takes|gets|gains)"
)
_PAY = r"(?:(?:it )?(?:costs?|costing|spend|pay|requires|uses up|consumes|at a cost of|for a cost of):? )"
_TO_START = r"(?: (?:to (?:initiate|cast|activate|start|use|create|summon)|initial(?:ly)?|up ?front|per use))"
_TO_KEEP = r"(?: (?:to (?:maintain|sustain|keep(?: it)?(?: up| going| active)?|hold)|maintenance|maintained))"
_THEREAFTER = r"(?: (?:after(?:wards| that)?|thereafter))?"

# Under a cost's label, where any amount of CP is one.
COSTS: tuple[Wording, ...] = (
    wording(
        rf"(?:another |a further )?({N})(?: cp)? per round (?:that )?it(?: is|'s) (?:held|"
        r"kept up|maintained)",
        "maintain",
    ),
    wording(rf"({N}) cp (?:per|for each|for the|each) special action", "special_cp"),
    wording(
        rf"{_PAY}?(?=({N}))({N}) cp to (?:initiate|cast|activate) (?:and|&) (?:to )?maintain",
        "cp",
        "maintain",
    ),
    wording(
        rf"{_PAY}?({N})(?: cp)?(?: per round{_TO_KEEP}?|{_TO_KEEP}(?: per round)?){_THEREAFTER}", "maintain"
    ),
    wording(rf"(?:maintenance|maintain)(?: cost)?(?: of| is|:)? ({N})(?: cp)?(?: per round)?", "maintain"),
    wording(
        rf"{_PAY}?({N})% (?:of )?(?:the |their |your )?(?:user's )?max cp{_TO_START}?{END}", "cp_percent"
    ),
    wording(rf"{_PAY}?({N})(?: cp{_TO_START}?|{_TO_START})", "cp"),
    wording(rf"{_PAY}?({N}) ap", "ap"),
    wording(rf"^({N})(?= ?(?:[,;(]|$))", "cp"),
    wording(r"^(?:none|free|nothing|no cp(?: cost)?)$", cp=0),
)

# In a sentence about something else, where CP may as well be drained or given.
_SET_APART = rf"(?:^|(?<=[,;] )|(?<=\()|(?<=[-|] )|{_PAY}|(?<={MARK} )for |^for )"
COSTS_IN_PASSING: tuple[Wording, ...] = (
    wording(rf"({N}) cp(?: per round)?{_TO_KEEP}(?: per round)?", "maintain"),
    wording(rf"{_SET_APART}({N}) cp per round{END}", "maintain"),
    wording(rf"(?:maintained for|maintenance(?: cost)?(?: of| is|:)?) ({N}) cp(?: per round)?", "maintain"),
    wording(rf"{_SET_APART}({N}) cp{_TO_START}?{END}", "cp"),
    wording(rf"({N}) cp (?:per|for each) special action", "special_cp"),
    wording(rf"{_SET_APART}({N}) ap{_TO_START}?{END}", "ap"),
)


def _count(match: re.Match[str]) -> Found | None:
    """`3 quick punches`, which are hits only if the damage is each one's."""
    count = plain_number(match[1])
    return {"things": count} if count > 1 and not re.search(rf"\b{_NOT_THINGS}\b", match[0]) else None


def _accuracy(match: re.Match[str]) -> Found | None:
    """Not one that the words before it give to somebody."""
    before = match.string[: match.start()]
    given = re.search(
        r"\b(?:tak|suffer|giv|grant|inflict|leav|caus|appl|impos|receiv)\w* (?:[\w']+ ){0,3}$", before
    )
    owned = re.search(
        r"\b(?:target|they|user|allies|ally)(?:'s \w+)? (?:\w+ )?(?:ha|get|gain|is|are)\w* (?:an? )?$", before
    )
    return None if given or owned else {"accuracy": plain_number(match[1] or match[2])}


def _shared(match: re.Match[str]) -> Found | None:
    """A total and each hit's part of it, if the one is a whole number of the other."""
    total, each = plain_number(match["total"]), plain_number(match["each"])
    return {"damage": each, "hits": int(total // each)} if 0 < each < total and not total % each else None


def _moved_accuracy(match: re.Match[str]) -> Found:
    return {"accuracy": plain_number(match[2]) * (1 if match[1] in ("raised", "increased") else -1)}


HEALING: tuple[Wording, ...] = (
    wording(rf"{_HEALS} ({N}){_OF_MAX} (?:\+|plus|and) ?({N})(?: hp)?", "heal_percent", "heal"),
    wording(rf"{_HEALS} ({N})(?: hp)? (?:\+|plus|and) ?({N}){_OF_MAX}", "heal", "heal_percent"),
    wording(rf"{_HEALS} ({N}){_OF_MAX}", "heal_percent"),
    wording(
        rf"{_HEALS} ({N})(?: hp| damage|{END})(?: (?:to|on|of) (?:the|a|an|1) (?:target|ally|patient))?",
        "heal",
    ),
    wording(rf"({N}) hp (?:is |are )?(?:healed|restored)", "heal"),
    wording(rf"({N})(?: hp of)? healing", "heal"),
)

DAMAGE: tuple[Wording, ...] = (
    wording(
        rf"^(?:the )?damage (?:(?:is )?(?:upped|raised|increase[sd]|rises|goes(?: up)?) from \d+ to )?({N})$",
        "damage",
    ),
    Wording(
        rf"{_DEALS}(?:totall?ing |a total of )?(?P<total>{N})(?: total)? damage(?: (?:in )?total| in all)?"
        rf"(?: \(|, )(?P<each>{N})(?: damage)? (?:each|apiece|per (?!round|second|turn|target)[a-z]+)\)?",
        _shared,
    ),
    Wording(
        rf"{_DEALS}(?P<each>{N}) damage (?:each|apiece|per hit)(?: \(|, )(?:for )?"
        r"(?:totall?ing |a total of )?"
        rf"(?P<total>{N})(?: damage)?(?: (?:in )?total| in all)?\)?{END}",
        _shared,
    ),
    wording(rf"{_DEALS}({N}) cp damage{_TO_TARGET}", "cp_damage"),
    wording(
        rf"(?:drains?|burns?|destroys?) ({N}) (?:cp from the target|of the target's (?:cp|chakra))",
        "cp_damage",
    ),
    wording(
        rf"{_DEALS}({COUNT}) (?:x|{_HIT} (?:of|for|at)) ({N})(?: damage|{END}|(?= at ))(?: each| apiece)?",
        "hits",
        "damage",
    ),
    wording(rf"{_DEALS}({N}) damage (?:x ?|× ?)({COUNT})(?: hits)?", "damage", "hits"),
    wording(rf"{_DEALS}({N}) damage,? ({COUNT}) times", "damage", "hits"),
    wording(
        rf"{_DEALS}(?:damage equal to ({N}){_OF_MAX}|({N}){_OF_MAX}(?: as| in)? damage)",
        "damage_percent",
        "damage_percent",
    ),
    wording(
        r"(?:(?:the )?target (?:takes|suffers|receives) |(?<=targets )takes? |starts from a base of )?"
        rf"{_DEALS}({N}) {_TYPE}damage"
        rf"{_TO_TARGET}{_EACH}",
        "damage",
        "damage_type",
        "each",
    ),
    wording(
        r"(?:a |the )?damage (?:of|is|(?:is )?(?:increase[sd]|rises|raised|goes up|improves) to|becomes|"
        rf"is now) ({N}){_EACH}{END}",
        "damage",
        "each",
    ),
    wording(rf"(?:deals?|dealing|hits? for|hitting for) ({N}){_EACH}(?:{END}|(?= at ))", "damage", "each"),
)

HITS: tuple[Wording, ...] = (
    wording(
        r"(?:no (?:1 )?target (?:can|may)|(?:a|any|any 1|1|the same) target (?:cannot|can't|may not)) "
        rf"(?:be \w+|take) more than ({COUNT}) (?:times|hits)",
        "hits_a_target",
    ),
    wording(
        r"(?:no (?:1 )?target can (?:be \w+ (?:by|with)|take) more than|(?:a|each|any|1) target can "
        rf"(?:only )?(?:be \w+ by|take) (?:up to|only)) ({COUNT})(?: [a-z]+)?",
        "hits_a_target",
    ),
    wording(
        rf"(?:up to |max(?:imum)? (?:of )?|only )?({COUNT}) [a-z]+s "
        r"(?:a|per|(?:can|may) (?:hit|strike|land on) (?:a|the same|any 1|1)) target",
        "hits_a_target",
    ),
    wording(
        rf"(?:each|every) (?:[a-z]+ |of which )?(?:hits|strikes|attacks|hitting|striking) ({COUNT}) times",
        "hits_each",
    ),
    wording(
        rf"(?:{_HIT} |hitting |striking )?(?:the target )?({COUNT}) times(?! per| in| a | as | the | over)",
        "hits",
    ),
    wording(rf"(?:rolls? |makes? |for )?({COUNT})[ -](?:separate |accuracy )?{_HIT}", "hits"),
    wording(
        r"(?:(?:each|every) (?!round|target|time|second)(?:of (?:them|which) |[a-z]+ )?|a hit )"
        rf"(?:is |are )?(?:landing |hitting |lands |hits |strikes |striking )?(?={MARK})",
        each="each",
    ),
)

TARGETS: tuple[Wording, ...] = (
    wording(
        r"(?:(?:the [a-z]+|they|these|hits) )?(?:can|may) be (?:divided|split|spread|shared) "
        rf"(?:between|among|amongst|across|over) (?:up to )?({COUNT}) targets",
        "targets",
    ),
    wording(r"^(?:every target|all targets) (?:is|are) (?:hit|struck)", area=True),
    wording(
        rf"(?:(?:hits?|hitting|targets?|attacks?|affects?|strikes?) )?(?:up to )?({COUNT}) "
        r"(?:different |separate )?(?:targets?|allies|ally|people)(?!')"
        r"(?: (?:are|is) (?:attacked|hit|targeted))?(?: at once)?",
        "targets",
    ),
    wording(rf"(?:is |as )?(?:an? )?(?:aoe|area[ -]of[ -]effect)(?: attack| jutsu)?{END}", area=True),
    wording(r"single[ -]target", targets=1),
)

ACCURACY: tuple[Wording, ...] = (
    Wording(
        rf"^(?:its |the )?(?:accuracy|dc) is (lowered|reduced|decreased|raised|increased) by ({N})$",
        _moved_accuracy,
    ),
    wording(r"^(?:its |the )?accuracy is no longer (?:lowered|reduced)$|^no accuracy penalty$", accuracy=0),
    Wording(
        rf"(?:an? )?(?:({SIGNED}) (?:(?:bonus|penalty) )?(?:to )?(?:accuracy|dc)(?: bonus| penalty)?|"
        rf"(?:accuracy|dc)(?: of| is|:)? ({SIGNED}))"
        rf"(?:{END}|(?= (?:with|dealing|that|which|worth|each|doing|for "
        rf"(?!\d+ (?:round|second|turn)|the |a )))|(?= (?:to|on|at) {MARK}))",
        _accuracy,
    ),
    wording(
        r"(?:at |with )?(?:the |their )?(?:normal|standard|base|regular|usual) (?:accuracy|dc)", accuracy=0
    ),
    wording(
        rf"(?:rolled|rolls|aimed|made|aim it|thrown) (?:with|using|off(?: of)?|on) {_AIM} accuracy(?! or)",
        "aim",
    ),
    wording(rf"(?<!that )(?:uses|using|use|rolls) (?:the user's |your )?{_AIM} accuracy(?! or)", "aim"),
    wording(rf"(?<!or ){_AIM} accuracy is used", "aim"),
)

THINGS: tuple[Wording, ...] = (
    Wording(rf"({COUNT}) (?:[a-z-]+ ){{0,2}}?(?:[a-z]+s|kunai|shuriken|senbon)", _count),
)
