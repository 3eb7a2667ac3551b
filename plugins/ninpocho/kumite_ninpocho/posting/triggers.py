"""The `if` of a conditional, in plain words. A trigger is only what the character could know."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from kumite import Amount, Line, Status, fold, read_number, suggest
from kumite_ninpocho import hooks
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, WEAPON_TYPES
from kumite_ninpocho.engine.clock import seconds
from kumite_ninpocho.engine.orders import sheet_of
from kumite_ninpocho.engine.records import ROUND_SECONDS, Battle, Cast, Ninja, everyone, seen

CastTest = Callable[[Ninja, Cast], bool]  # Given the conditional's owner.
StateTest = Callable[[Battle, Ninja], bool]
Who = Callable[[Ninja, Ninja], bool]  # Given the owner, then someone else.


class Trigger(NamedTuple):
    moment: Literal["targeted", "hit", "used", "state", "called"]
    casts: tuple[CastTest, ...] = ()
    state: StateTest | None = None
    second: Amount | None = None


_N = r"(\d[\d,.]*|\.\d+)"
_SECONDS = "(?:s|secs?|seconds?)"
_ME = "(?:i am|i'm|i get|i become|i have been|i've been|being)"
_COMPARISONS: dict[str, Callable[[Amount, Amount], bool]] = {
    "at or below|at most|<=|down to|to|at|hits|reaches": operator.le,
    "at or above|at least|>=": operator.ge,
    "below|under|less than|lower than|fewer than|<": operator.lt,
    "above|over|more than|higher than|>": operator.gt,
}
_COMPARE = f"({'|'.join(_COMPARISONS)})"
_STATUS_WORDS = {
    **dict.fromkeys(("hidden", "hiding", "hides", "stealthed", "stealthing", "stealths"), "stealth"),
    **dict.fromkeys(("bleeds", "bleed"), "bleeding"),
    **dict.fromkeys(("retreats", "retreat"), "retreating"),
    **dict.fromkeys(("rests", "rest"), "resting"),
    "flying": "airborne",
    "poison": "poisoned",
    "bind": "bound",
    "stun": "stunned",
}
_EXAMPLES = (
    "Write one like 'I am hit', 'Ren attacks me with a melee taijutsu', 'my hp is below 50%' or "
    "'5 seconds pass'. For the moderator to judge it, start it with 'the moderator rules that'."
)


def read_trigger(line: Line, typed: str) -> Trigger:
    text = re.sub(r" \(.*\)$", "", fold(typed).strip(" ,"))
    if re.match(r"(?:the )?(?:moderator|b-?mod|mod) (?:rules|says|judges|calls)\b", text):
        return Trigger("called")
    if re.search(r"\bstealth\b.*\bfail|\bfail\w* .*\bstealth\b", text):
        raise line.refuse(
            "A conditional can't turn on a failed stealth check, which its owner can't know of."
        )
    for reader in (_read_time, _read_pool, _read_attack, _read_status):
        if trigger := reader(line, text):
            return trigger
    raise line.refuse(f"The conditional's trigger '{typed}' is not understood.", _EXAMPLES)


def _read_time(line: Line, text: str) -> Trigger | None:
    passed = (
        r"(?: (?:have |has )?(?:pass(?:es|ed)?|elapsed?|go(?:ne)? by))?"
        r"(?: (?:in|into|of) (?:the|this) round)?"
    )
    match = re.fullmatch(rf"(?:it is |we are |the clock reaches )?{_N} ?{_SECONDS}{passed}", text)
    if not match:
        return None
    second = read_number(match[1])
    if second > ROUND_SECONDS:
        raise line.refuse(
            f"A conditional lasts one round of {ROUND_SECONDS} seconds.", "Post it in a later round."
        )
    return Trigger("state", state=lambda fight, owner: (fight.time or 0) >= second, second=second)


def _read_pool(line: Line, text: str) -> Trigger | None:
    moves = r"(?:(?:is|falls?|drops?|goes|gets?|rises?|am|have|has) )?"
    if match := re.fullmatch(rf"(.+?) (hp|cp|ap) {moves}{_COMPARE} ?{_N} ?(%?)(?: ?(?:hp|cp|ap))?", text):
        whose, pool, words, typed, percent = match.groups()
    elif match := re.fullmatch(rf"(.+?) {moves}{_COMPARE} ?{_N} ?(%?) ?(hp|cp|ap)", text):
        whose, words, typed, percent, pool = match.groups()
    else:
        return None
    if whose not in ("my", "i", "i'm") and line.find_fighter(whose.removesuffix("'s")) != line.actor:
        cause = f"A conditional can't turn on another fighter's {pool.upper()}, which its owner can't know."
        raise line.refuse(cause, "Use your own HP, CP or AP, or something that can be seen.")
    compare = next(test for phrases, test in _COMPARISONS.items() if words in phrases.split("|"))
    amount = read_number(typed)

    def holds(fight: Battle, owner: Ninja) -> bool:
        held = owner.pools[pool]
        return compare(held.now * 100, amount * held.max) if percent else compare(held.now, amount)

    return Trigger("state", state=holds)


def _find_who(line: Line, typed: str) -> Who | None:
    words = re.sub(r"^(?:the|my|an?|any) ", "", typed)
    if name := line.find_fighter(typed):
        return lambda owner, other: other.name == name
    if words in ("opponent", "enemy", "foe"):
        return lambda owner, other: other.team != owner.team
    if words in ("ally", "teammate"):
        return lambda owner, other: other.team == owner.team and other is not owner
    return (
        (lambda owner, other: other is not owner)
        if words in ("anyone", "someone", "anybody", "somebody")
        else None
    )


def _who(line: Line, typed: str) -> Who:
    if who := _find_who(line, typed):
        return who
    raise line.refuse(f"The conditional names no fighter in '{typed}'.", suggest(typed, line.names.values()))


def _by(who: Who) -> CastTest:
    return lambda owner, cast: who(owner, cast.user)


def _read_attack(line: Line, text: str) -> Trigger | None:
    if match := re.fullmatch(
        rf"(?:{_ME} )?(hit|struck|damaged|targeted|attacked)(?: by (.+?))??(?: with (.+))?", text
    ):
        deed, by, means = match.groups()
        who = _find_who(line, by or "")
        tests = [_by(who)] if who else _read_means(line, by or "")
        return Trigger(
            "targeted" if deed in ("targeted", "attacked") else "hit",
            (*tests, *_read_means(line, means or "")),
        )
    if match := re.fullmatch(r"(.+?) (attacks|targets|hits|strikes) me(?: (?:with|using) (.+))?", text):
        tests = [_by(_who(line, match[1])), *_read_means(line, match[3] or "")]
        return Trigger("targeted" if match[2] in ("attacks", "targets") else "hit", tuple(tests))
    match = re.fullmatch(
        r"(.+?) (?:uses|casts|performs|does|makes|forms) (.+?)( (?:on|at|against) me)?", text
    )
    if match and match[2] != "stealth":
        return Trigger(
            "targeted" if match[3] else "used", (_by(_who(line, match[1])), *_read_means(line, match[2]))
        )
    return None


def _read_means(line: Line, text: str) -> list[CastTest]:
    """Tests for words such as `a melee taijutsu` or `any jutsu that takes between 2 and 3 seconds`."""
    sheet = sheet_of(line)
    known = {fold(name) for name in (*(each.name for each in sheet.techniques), *sheet.snapshots)}
    if text in known:
        return [_openly(lambda cast: text == fold(cast.technique.name))]
    tests: list[CastTest] = []
    taking = (
        r" (?:between )?(?:that|which) takes "
        rf"(?:between {_N} and|(over|more than|under|less than)) {_N} {_SECONDS}"
    )
    if timed := re.search(rf"{taking}(?: to (?:go off|resolve|cast))?$", text):
        tests.append(_timed(timed[1], timed[2], read_number(timed[3])))
        text = text[: timed.start()]
    if owned := re.search(
        r" (?:that |which )?i (?:also )?(?:own|know|have)(?: too| as ?well| a snapshot of)?$", text
    ):
        tests.append(_openly(lambda cast: fold(cast.technique.name) in known))
        text = text[: owned.start()]
    for word in re.findall(
        r"ninjutsu accuracy|basic (?:strike|attack)|(?:no |without )?(?:hand ?)?seals|[^\s,]+", text
    ):
        if word not in (
            "a",
            "an",
            "any",
            "the",
            "attack",
            "technique",
            "accuracy",
            "anything",
            "with",
            "using",
        ):
            tests.append(_word_test(line, word, text))
    return tests


def _timed(least: str | None, side: str | None, amount: Amount) -> CastTest:
    def test(owner: Ninja, cast: Cast) -> bool:
        taken = seconds(cast.user, cast.order.timing)
        if least:
            return read_number(least) <= taken <= amount
        return taken > amount if side in ("over", "more than") else taken < amount

    return test


def _openly(test: Callable[[Cast], bool]) -> CastTest:
    """What is more than a technique's kind can't be told of a secret one."""
    return lambda owner, cast: seen(cast.seen_by, owner) and test(cast)


def _word_test(line: Line, word: str, text: str) -> CastTest:
    if word in ("ninjutsu", "taijutsu", "genjutsu", "item", "jutsu", "melee", "ranged", "ninjutsu accuracy"):
        return lambda owner, cast: word in cast.technique.tags
    if word.startswith("basic "):
        return lambda owner, cast: "basic strike" in cast.technique.tags
    if word.endswith("seals"):
        wanted = not word.startswith(("no ", "without "))
        return lambda owner, cast: bool(hooks.seals_needed(cast.fight, cast.user, cast.order)) == wanted
    if word in (*BASE_ELEMENTS, *WEAPON_TYPES, "medical"):
        return _openly(lambda cast: word in cast.technique.tags)
    cause = (
        f"A conditional can't tell '{text}'. It names a kind or an accuracy, or a jutsu that its owner has."
    )
    raise line.refuse(cause, "For another's jutsu, list it under 'snapshots' on the sheet.")


def _read_status(line: Line, text: str) -> Trigger | None:
    knowing = r"(?:i (?:know|realis?z?e|notice|am aware) (?:that )?)?"
    if re.fullmatch(
        rf"{knowing}{_ME} (?:aware of|under|in|caught in) (?:a )?genjutsu(?: and (?:i )?know it)?", text
    ):
        return Trigger("state", state=lambda fight, owner: bool(hooks.knows_of_genjutsu(fight, owner)))
    if re.fullmatch(
        rf"{_ME} (?:afflicted|affected)(?: (?:by|with) (?:a|any) (?:status|effect|status effect))?", text
    ):
        return Trigger("state", state=_is_afflicted)
    if match := re.fullmatch(
        r"(.+?) (?:equips|draws|wields|activates|enters) (?:an? |the |their )?(?!stealth)(.+)", text
    ):
        words = "wielding" if match[2] == "weapon" else "style" if match[2] == "style" else match[2]
        return _bearing(_who(line, match[1]), words)
    state = r"(?:(?:afflicted|affected) (?:by|with) |in |into |under |behind )?(?:an? )?(.+)"
    if match := re.fullmatch(rf"(?:{_ME}|i start|i have) {state}", text):
        return _bearing(lambda owner, other: other is owner, _status_name(line, match[1]))
    verbs = "is|gets|becomes|starts|has|goes|enters|uses|raises|puts up"
    match = re.fullmatch(rf"(.+?) (?:{verbs}) {state}", text) or re.fullmatch(
        r"(.+) (hides|stealths|bleeds|retreats|rests)", text
    )
    if not match:
        return None
    name = _status_name(line, match[2])
    if name in ("genjutsu", "trap"):
        raise line.refuse(
            f"A conditional can't turn on another fighter's {name}, which is not a visible status."
        )
    return _bearing(_who(line, match[1]), name)


def _status_name(line: Line, typed: str) -> str:
    name, statuses = _STATUS_WORDS.get(typed, typed), line.fight.rules.statuses
    if name not in statuses or not statuses[name].shown:
        raise line.refuse(f"'{typed}' is no status that a conditional can see.", _EXAMPLES)
    return name


def _shows(status: Status, words: str, viewer: Ninja) -> bool:
    told = (each for each in (status.title(), status.detail()) if isinstance(each, str))
    return status.shown and seen(status.seen_by, viewer) and words in (status.name, *map(fold, told))


def _bearing(who: Who, words: str) -> Trigger:
    def holds(fight: Battle, owner: Ninja) -> bool:
        others = (each for each in everyone(fight) if who(owner, each))
        return any(_shows(status, words, owner) for other in others for status in other.statuses)

    return Trigger("state", state=holds)


def _is_afflicted(fight: Battle, owner: Ninja) -> bool:
    known = (each for each in owner.statuses if each.shown and seen(each.seen_by, owner))
    return any(each.source and fight.fighters[each.source].team != owner.team for each in known)
