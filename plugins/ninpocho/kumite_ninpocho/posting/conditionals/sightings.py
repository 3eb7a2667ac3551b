"""Triggers on what can be seen of a fighter.

`is` and `has` test a state, which may hold as the round starts. `equips` or `enters` waits for a change.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from kumite import Line, Status, fold, suggest
from kumite_ninpocho.data.vocabulary import LIMB_LEVELS, LIMB_PLURALS, WEAPON_TYPES
from kumite_ninpocho.engine.records import Fight, Fighter, everyone, hidden_from, seen
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.engine.weapons import Wielding
from kumite_ninpocho.posting.conditionals.terms import ANYONE, OWNER, Trigger, Who, find_who, read_who

_Sign = Callable[[Fight, Status], bool]

_STATUS_WORDS = {
    **dict.fromkeys(("hidden", "hiding", "hides", "stealthed", "stealthing", "stealths"), "stealth"),
    **dict.fromkeys(("bleeds", "bleed", "to bleed"), "bleeding"),
    **dict.fromkeys(("retreats", "retreat"), "retreating"),
    **dict.fromkeys(("rests", "rest"), "resting"),
    **dict.fromkeys(("knocked out", "unconscious", "down", "defeated", "dead", "beaten"), "out"),
    **dict.fromkeys(("ko'd", "ko'ed", "koed", "kod", "ko", "ko-ed", "k.o'd", "k.o.'d", "k.o", "k.o."), "out"),
    **dict.fromkeys(("falls", "faints", "drops", "dies", "taken out"), "out"),
    "flying": "airborne",
    "poison": "poisoned",
    "bind": "bound",
    "stun": "stunned",
    "suppressed": "suppression",
}
_USUAL = (
    "hit",
    "targeted",
    "bleeding",
    "suppressed",
    "bound",
    "stunned",
    "poisoned",
    "hidden",
    "knocked out",
)
_IS = "is|am|are|has been|have been|has|have"
_BECOMES = "gets?|becomes?|starts?|goes|go|falls?|enters?|uses|raises|puts up"
_WHOSE = "(?:(?:an?|any|the|their|his|her|its|my) )?"
_KNOWN_GENJUTSU = (
    r"(?:i (?:know|reali[sz]e|notice|am aware) (?:that )?)?i (?:am|get|become) "
    r"(?:aware of|under|in|caught in) (?:a )?genjutsu(?: and (?:i )?(?:know|knowing|(?:am )?aware of) it)?"
    r"|i (?:notice|detect|sense) (?:a|the) genjutsu(?: on me)?"
)


def read_sighting(line: Line, text: str) -> Trigger | None:
    if re.fullmatch(_KNOWN_GENJUTSU, text):
        return Trigger("state", state=_knows_of_genjutsu, secret=True)
    if re.fullmatch(
        r"i (?:am|get|become) (?:afflicted|affected|inflicted)"
        r"(?: (?:by|with) (?:an?|any) (?:status|effect|status effect))?",
        text,
    ):
        return Trigger("state", state=_is_afflicted)
    return _read_limb(line, text) or _read_held(line, text) or _read_status(line, text)


def _read_limb(line: Line, text: str) -> Trigger | None:
    match = re.fullmatch(
        r"(?:my|(.+)'s) (arms?|legs?|hands?|foot|feet|head|neck|heart) "
        rf"(?:{_IS}|(gets?|becomes?)) ({'|'.join(LIMB_LEVELS)}|hurt|injured|damaged)",
        text,
    )
    if not match:
        return None
    limb, least = (
        LIMB_PLURALS.get(match[2], match[2]),
        LIMB_LEVELS.index(match[4]) + 1 if match[4] in LIMB_LEVELS else 1,
    )
    who = read_who(line, match[1] or "i")
    return _watching(who, lambda fight, status: status.name == limb and status.level >= least, bool(match[3]))


def _read_held(line: Line, text: str) -> Trigger | None:
    match = re.fullmatch(
        rf"(.+?) (?:(equips?|draws?|activates?|enters?(?! into))"
        rf"|wields?|(?:is|am) (?:wielding|holding)) {_WHOSE}(.+)",
        text,
    )
    if not match or match[3] in ("stealth", "genjutsu"):
        return None
    who, words = read_who(line, match[1]), match[3]
    kind = words.removesuffix(" weapon")

    def sign(fight: Fight, status: Status) -> bool:
        weapon = status.find(fight) if isinstance(status, Wielding) else None
        if weapon and (words == "weapon" or kind in (weapon.type, weapon.also)):
            return True
        return words.removesuffix("s") in (name.removesuffix("s") for name in _names(status))

    if words not in ("weapon", "style", "defensive stance") and kind not in WEAPON_TYPES:
        _warn_if_unseen(line, sign, words)
    return _watching(who, sign, bool(match[2]))


def _warn_if_unseen(line: Line, sign: _Sign, words: str) -> None:
    """Another's sheet is secret, so a name that isn't in sight can't be checked."""
    fight, poster = line.fight, line.poster
    assert poster
    if not any(sign(fight, status) for status in _in_sight(fight, poster, ANYONE)):
        cause = f"This conditional fires only on a weapon or style named exactly '{words}'."
        line.report(cause, "If unsure of the name, write 'any weapon', 'a slashing weapon' or 'a style'.")


def _read_status(line: Line, text: str) -> Trigger | None:
    state = r"(?:(afflicted|affected|inflicted) (?:by|with) |in |into |under |behind )?(?:an? )?(.+)"
    if match := re.fullmatch(rf"(.+?) (?:{_IS}|({_BECOMES})) {state}", text):
        whom, typed, changes = match[1], match[4], bool(match[2]) or match[3] == "inflicted"
    elif match := re.fullmatch(r"(.+) (hides|stealths|bleeds?|retreats|rests|falls|faints|drops|dies)", text):
        whom, typed, changes = match[1], match[2], match[2] in ("hides", "stealths")
    else:
        return None
    name, statuses = _STATUS_WORDS.get(typed, typed), line.fight.rules.statuses
    if name != "out" and not (name in statuses and statuses[name].shown):
        if " " in typed or not find_who(line, whom):
            return None
        mend = suggest(typed, _USUAL)
        raise line.refuse(f"'{typed}' is no status that a conditional can see.", mend)
    who = read_who(line, whom)
    if name in ("genjutsu", "trap") and who is not OWNER:
        cause = f"A conditional can't turn on another fighter's {name}, which is not a visible status."
        raise line.refuse(cause)
    if name == "out":
        if who is OWNER:
            raise line.refuse("A fighter who is knocked out can't act.", "Try: if my hp is below 10%")
        return _anyone(who, lambda other: other.out)
    if name == "suppression":
        return _anyone(who, lambda other: bool(round_state(other).counts.get(name)))
    trigger = _watching(who, lambda fight, status: status.name == name, changes)
    return trigger._replace(secret=name == "genjutsu")


def _names(status: Status) -> Iterator[str]:
    yield status.name
    yield from (fold(each) for each in (status.title(), status.detail()) if isinstance(each, str))


def _in_sight(fight: Fight, owner: Fighter, who: Who) -> Iterator[Status]:
    """The statuses that the owner can see. A hidden fighter shows only their stealth."""
    for other in everyone(fight):
        if who.includes(owner, other):
            hidden = other is not owner and hidden_from(fight, other, owner)
            for status in other.statuses:
                if status.shown and seen(status.seen_by, owner) and (not hidden or status.name == "stealth"):
                    yield status


def _watching(who: Who, sign: _Sign, changes: bool) -> Trigger:
    def sights(fight: Fight, owner: Fighter) -> set[tuple[int, int]]:
        """Each status with every level up to its own, so that worsening adds a pair and easing doesn't."""
        found = (status for status in _in_sight(fight, owner, who) if sign(fight, status))
        return {(status.id, level) for status in found for level in range(status.level + 1)}

    if changes:
        return Trigger("state", news=sights, him=who.name)
    return Trigger("state", state=lambda fight, owner: bool(sights(fight, owner)), him=who.name)


def _anyone(who: Who, test: Callable[[Fighter], bool]) -> Trigger:
    def holds(fight: Fight, owner: Fighter) -> bool:
        return any(who.includes(owner, other) and test(other) for other in fight.fighters.values())

    return Trigger("state", state=holds, him=who.name)


def _knows_of_genjutsu(fight: Fight, owner: Fighter) -> bool:
    return any(each.name == "genjutsu" and owner.name in (each.seen_by or ()) for each in owner.statuses)


def _is_afflicted(fight: Fight, owner: Fighter) -> bool:
    known = (each for each in owner.statuses if each.shown and seen(each.seen_by, owner))
    return any(each.source and fight.fighters[each.source].team != owner.team for each in known)
