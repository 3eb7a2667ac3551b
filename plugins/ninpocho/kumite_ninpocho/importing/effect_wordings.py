"""The ways that effects are written: chances of a status, damage over time, cures and modifiers.

Each gives the fact `effects`, a list of them as a file holds them.
"""

from __future__ import annotations

import re

from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, SENSES, WEAPON_TYPES
from kumite_ninpocho.importing.fields import Fields, plain_number
from kumite_ninpocho.importing.figure_wordings import COUNT, SIGNED
from kumite_ninpocho.importing.rule_wordings import SPAN
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, Found, Wording

_STATUSES = {"bleed": "bleeding", "suppress": "suppression", "stun": "stunned", "blind": "blinded"}
_STATUSES |= {"immobili": "immobile", "disarm": "disarmed", "enrag": "enraged"}
_STATUS = rf"(?P<status>{'|'.join(_STATUSES)})[a-z]*"
_ODDS = rf"(?:an? )?(?P<chance>{N})% (?:base )?"
_MAYBE = rf"(?:{_ODDS}chance (?:to|of|that) )?"
_FOR = rf"(?: for (?:the next )?(?P<lasts>{SPAN}))?"
_CAUSE = (
    r"(?:(?:caus|inflict|appl|induc)[a-z]* (?:1 rank of |a rank of )?|mak(?:e|ing) (?:the target|them) |"
    r"being |be )?"
)

# The numbers that a modifier may change, by what they are called. The first are changed by a percent.
_BY_PERCENT = {
    "damage taken": "damage_taken",
    "damage reduction": "damage_reduction",
    "dr": "damage_reduction",
    "damage": "damage",
    "healing received": "healing_received",
    "healing": "healing",
    **dict.fromkeys(("cp costs", "cp cost", "cp"), "cp_cost"),
    **dict.fromkeys(("auto-dodge chance", "auto-dodge"), "auto_dodge"),
    **dict.fromkeys(("auto-hit chance", "auto-hit"), "auto_hit"),
    **dict.fromkeys(("bleeding chance", "bleed chance"), "bleeding_chance"),
    "suppression chance": "suppression_chance",
    "called shot chance": "called_shot_chance",
}
_BY_POINTS = {
    "dodge cap": "dodge_cap",
    **{name: name for name in ("accuracy", "dodge", "awareness", "stealth")},
    **{"dc": "genjutsu_dc", "saves": "genjutsu_save", "save": "genjutsu_save"},
    "critical range": "critical_range",
}
_NUMBER = rf"(?:{'|'.join((*_BY_PERCENT, *_BY_POINTS))})\b"
_TAG = "|".join((*BASE_ELEMENTS, *WEAPON_TYPES, *SENSES, "melee|ranged|ninjutsu|taijutsu|genjutsu|medical"))
_SCOPE = (
    rf"(?:(?:all|any|every|of|the|their|your|user's) ){{0,4}}"
    rf"(?:(?:{_TAG})(?: (?:nin|tai|gen)jutsu)?(?: jutsu| attacks?| techniques?)?|jutsu|attacks?)"
)
_AND = r"(?:/|,? and |, | & )"
_CHANGE = (
    rf"(?:an? )?{SIGNED}%? (?:(?:bonus|penalty) )?(?:(?:to|on) (?:their |all )?)?(?:(?:{_TAG}) )?{_NUMBER}"
    rf"(?:{_AND}{_NUMBER}){{0,5}}(?: bonus| penalty| rolls| checks)?"
)
_CHANGES = rf"(?P<changes>{_CHANGE}(?:{_AND}{_CHANGE}){{0,5}})"
_ON = rf"(?: (?:on|with|to|for|when using) (?P<scope>{_SCOPE}))?"
_TAIL = rf"{_ON}{_FOR}(?:, maintains too)?{END}"
_WHO = r"(?P<who>(?:the )?user|you|(?:the |each )?targets?|each of them|them|they)"
_WHOSE = r"(?P<who>(?:the )?user's|your|(?:the )?target's|their)"
_MOVES = r"(?P<way>rais|increas|boost|improv|lower|reduc|decreas|cut)[a-z]*"
_DOWNWARDS = ("lower", "reduc", "decreas", "cut", "less")


def _effect(match: re.Match[str], **fields: object) -> Fields:
    said = match.groupdict()
    chance = {"chance": f"{plain_number(said['chance'])}%"} if said.get("chance") else {}
    return chance | fields | ({"lasts": said["lasts"]} if said.get("lasts") else {})


def _one_effect(match: re.Match[str], **fields: object) -> Found:
    own = {"on": "self"} if match.groupdict().get("who") else {}
    return {"effects": [_effect(match, **fields, **own)]}


def _status(match: re.Match[str]) -> Found:
    return _one_effect(match, status=_STATUSES[match["status"]])


def _status_on_each(match: re.Match[str]) -> Found:
    effect = _effect(match, status=_STATUSES[match["status"]])
    return {"effects": [effect], "on_each": (match["noun"], effect)}


def status_named(word: str) -> str | None:
    return next((status for stem, status in _STATUSES.items() if word.startswith(stem)), None)


def _drain(match: re.Match[str]) -> Found | None:
    gains = "%" in match[0] and re.search(r"heal|restor|regain|recover|back|regen|user", match.string)
    return None if gains else _one_effect(match, drain=_rate(match))


def _rate(match: re.Match[str]) -> object:
    return f"{match['percent']}%" if match["percent"] else plain_number(match["amount"])


def _cures(match: re.Match[str]) -> Found:
    ranks = {"ranks": int(match["ranks"])} if (match["ranks"] or "1").strip("a") not in ("", "1") else {}
    wounds = (cure for word, cure in (("called shot", "limb"), ("bleed", "bleeding")) if word in match[0])
    return {"effects": [_effect(match, cure=cure, **ranks) for cure in wounds]}


def _modifiers(match: re.Match[str], number: str = "") -> Found | None:
    """From `+2 dodge`, `lowers the target's dodge by 2` or `10% less damage`. The match may omit `number`."""
    said = match.groupdict()
    changes = said.get("changes")
    if not changes:
        sign = "" if match["by"][0] in "+-" else "-" if said.get("way") in _DOWNWARDS else "+"
        changes = f"{sign}{match['by']} {number or match['numbers']}"
    who, takes = said.get("who") or "", (said.get("verb") or "").startswith(("take", "suffer", "receive"))
    own = bool(re.search("user|you", who)) or (who == "their" and "target" not in match.string)
    effects: list[Fields] = []
    for value, words in re.findall(rf"({SIGNED}%?) ((?:[^+.\d-]|-(?=[a-z]))+)", changes):
        tag = re.search(rf"\b(?:{_TAG}|jutsu)\b", f"{words} {said.get('scope') or ''}")
        for name in re.findall(rf"\b{_NUMBER}", words):
            changed = (_BY_PERCENT if "%" in value else _BY_POINTS).get(name)
            if not changed or (name == "cp" and not (tag or "cost" in match.string)):
                return None
            changed = "damage_taken" if takes and changed == "damage" else changed
            effect = _effect(match, modifier=changed, value=value if "%" in value else plain_number(value))
            effects.append(effect | ({"only": tag[0]} if tag else {}) | ({"on": "self"} if own else {}))
    return {"effects": effects}


def _also_suffered(match: re.Match[str]) -> Found | None:
    """`The target takes 150 damage and suffers -1 accuracy`."""
    before = match.string[: match.start()]
    return _modifiers(match) if re.search(r"\btargets? takes? ", before) and "user" not in before else None


_NUMBERS = rf"(?P<numbers>(?:(?:{_TAG}) )?{_NUMBER}(?:{_AND}{_NUMBER}){{0,5}})"
_RATE = rf"(?:(?P<percent>{N})% (?:of (?:their |the target's |the user's )?)?max|(?P<amount>{N}))"
_WOUNDS = r"(?:bleed(?:ing)?|called shots?(?: penalt(?:y|ies))?)"
_RANKS = rf"(?P<ranks>{COUNT}|a) (?:rank|level)s?"

ON_EACH_HIT: tuple[Wording, ...] = (
    Wording(
        rf"^{_STATUS} (?:is|has) {_ODDS}chance (?:on|with) (?:every|each) (?P<noun>[a-z]+)$", _status_on_each
    ),
    Wording(
        rf"^(?:a|1|each) (?:casting|cast|use) (?:can )?(?:only )?(?:raises?|inflicts?|causes?) {_STATUS} "
        rf"(?:only |up to )?(?P<most>{COUNT}) times(?: at most)?$",
        lambda match: {"at_most": (_STATUSES[match["status"]], int(match["most"]))},
    ),
)

STATUSES: tuple[Wording, ...] = (
    Wording(
        rf"{_MAYBE}{_WOUNDS}(?: and {_WOUNDS})? (?:each |both )?"
        rf"(?:drops?|go(?:es)? down|(?:is|are) reduced)(?: by)? {_RANKS}",
        _cures,
    ),
    Wording(rf"{_MAYBE}(?:they lose|(?:remov|cur|heal|clear)(?:e|es|s|ing)?) {_RANKS} of {_WOUNDS}", _cures),
    Wording(rf"{_MAYBE}(?:reduc|lower)(?:e|es|s|ing)? {_WOUNDS}(?: and {_WOUNDS})? by {_RANKS}", _cures),
    Wording(rf"{_ODDS}chance (?:to|of|for) {_CAUSE}{_STATUS}(?: the target| them)?{_FOR}", _status),
    Wording(rf"{_ODDS}{_STATUS}(?: chance)?{_FOR}(?:{END}|(?= (?:on|per|each)\b))", _status),
    Wording(rf"{_CAUSE}{_STATUS}(?: the target| them)?{_FOR} (?P<chance>{N})% of the time", _status),
    Wording(
        rf"(?:the chance (?:of|for|to) )?{_STATUS}(?: chance)? (?:is|of|(?:rises|increases) to) (?:an? )?"
        rf"(?P<chance>{N})%(?: chance)?",
        _status,
    ),
    Wording(
        r"(?P<status>stun|blind|immobili)(?:[sz]es|[sz]ing|s|n?ing) (?:the target|them) for "
        rf"(?P<lasts>{SPAN})",
        _status,
    ),
)

REGAINING: tuple[Wording, ...] = (
    Wording(
        r"(?:(?P<who>the user) )?(?:heals?|restores?|regains?|recovers?|regenerates?)(?: the target)?"
        rf"(?: for)? {_RATE} (?P<pool>[hc]p) per round{_FOR}",
        lambda match: _one_effect(match, regain=_rate(match), pool=match["pool"]),
    ),
)

OVER_TIME: tuple[Wording, ...] = (
    Wording(
        rf"{_MAYBE}(?:(?:the )?target (?:takes|loses) |"
        r"(?:deals?|dealing|does|inflicts?|burns? (?:the target |them )?for) )?"
        rf"(?:(?P<percent>{N})% max hp(?: damage)?|(?P<amount>{N}) damage) per round{_FOR}",
        _drain,
    ),
    *REGAINING,
    Wording(
        rf"(?:the )?user (?:also )?(?:takes|suffers|loses) (?P<amount>{N}) "
        rf"(?:recoil damage|recoil|damage|hp)(?: (?:in|as|of) recoil)?{END}",
        lambda match: _one_effect(match, recoil=plain_number(match["amount"])),
    ),
    Wording(
        rf"(?:grants?|gives?|gains?)(?: the (?P<who>user)| the target)? (?P<amount>{N}) temp(?:orary)? "
        rf"(?P<pool>[hc]p){_FOR}",
        lambda match: _one_effect(match, temporary=match["pool"], amount=plain_number(match["amount"])),
    ),
)

MODIFIERS: tuple[Wording, ...] = (
    Wording(rf"(?<=and )(?P<verb>suffers?|takes?) {_CHANGES}{_TAIL}", _also_suffered),
    Wording(
        rf"{_MAYBE}{_WHO} (?:also )?(?P<verb>ha(?:s|ve)|gains?|gets?|(?:is|are) at|receives?|takes?|"
        rf"suffers?|deals?) {_CHANGES}{_TAIL}",
        _modifiers,
    ),
    Wording(rf"{_MAYBE}(?:giv|grant|leav)(?:e|es|s|ing)? {_WHO}(?: with| at)? {_CHANGES}{_TAIL}", _modifiers),
    Wording(rf"{_MAYBE}(?:inflict|impos|appl)[a-z]* {_CHANGES}(?: on the target)?{_TAIL}", _modifiers),
    Wording(
        rf"{_WHOSE} (?P<scope>{_SCOPE}) (?:do|deal|get|gain|have|are at) {_CHANGES}{_FOR}{END}", _modifiers
    ),
    Wording(rf"{_MAYBE}{_MOVES} {_WHOSE} {_NUMBERS} by (?P<by>{N}%?){_TAIL}", _modifiers),
    Wording(
        rf"{_WHO} (?P<verb>takes?|deals?) (?P<by>{N}%) (?P<way>more|less|extra) {_NUMBERS}{_TAIL}", _modifiers
    ),
)

# With nobody named, as an ability or gear says what its owner always has.
OWNERS_MODIFIERS: tuple[Wording, ...] = (
    Wording(rf"(?P<scope>{_SCOPE}) (?:do|deals?|gets?|gains?|have|has|are at) {_CHANGES}{END}", _modifiers),
    Wording(
        rf"(?P<scope>{_SCOPE}) costs? (?P<by>{N}%) (?P<way>more|less) (?:cp|chakra){END}",
        lambda match: _modifiers(match, "cp cost"),
    ),
    Wording(rf"{_MOVES} (?:all )?{_NUMBERS} by (?P<by>{N}%?){_TAIL}", _modifiers),
    Wording(rf"{_NUMBERS} (?:is|are) {_MOVES} by (?P<by>{N}%?){_TAIL}", _modifiers),
    Wording(rf"{_NUMBERS} (?:is|are) (?P<by>{SIGNED}%?){_TAIL}", _modifiers),
    Wording(
        rf"called shot penalties are (?P<by>{SIGNED}%) more likely{_TAIL}",
        lambda match: _modifiers(match, "called shot chance"),
    ),
    Wording(
        rf"(?:starts the user off at|(?:the user )?(?:has|gains|grants|gives)) (?P<by>{N}%) "
        rf"(?P<numbers>damage reduction|auto-dodge){END}",
        _modifiers,
    ),
    Wording(rf"(?:(?P<verb>grants?|gives?|provides?|adds?|takes?) )?{_CHANGES}{_TAIL}", _modifiers),
)
