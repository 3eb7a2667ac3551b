"""The parts of a trigger: whom it is about, and which techniques it means."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from kumite import Amount, Line, fold, read_number, suggest
from kumite_ninpocho import hooks
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, WEAPON_TYPES
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.clock import seconds
from kumite_ninpocho.engine.records import Cast, Fight, Fighter, seen

CastTest = Callable[[Fighter, Cast], bool]  # Given the conditional's owner.

NUMERAL = r"(\d[\d,.]{0,19}|\.\d{1,9})"
SECONDS = "(?:s|secs?|seconds?)"

_KINDS = ("ninjutsu", "taijutsu", "genjutsu", "item", "jutsu")
_AIMS = ("melee", "ranged", "ninjutsu accuracy")
_SUBTYPES = (*BASE_ELEMENTS, *WEAPON_TYPES, "medical")
_FILLER = "an?|any|the|attacks?|techniques?|accuracy|anything|with|using|only"
_TERM = r"ninjutsu accuracy|basic (?:strike|attack)|(?:no |without )?(?:hand ?)?seals|[^\s,]+"


class Who(NamedTuple):
    includes: Callable[[Fighter, Fighter], bool]  # Given the owner, then anyone.
    name: str | None = None  # If it is one fighter, other than the owner.


OWNER = Who(lambda owner, other: other is owner)
ANYONE = Who(lambda owner, other: True)


class Trigger(NamedTuple):
    moment: Literal["targeted", "hit", "damaged", "missed", "used", "state", "called"]
    casts: tuple[CastTest, ...] = ()
    victim: Who = OWNER
    state: Callable[[Fight, Fighter], bool] | None = None
    # What there is to see. It fires on anything that wasn't there as the round began.
    news: Callable[[Fight, Fighter], set[tuple[int, int]]] | None = None
    second: Amount | None = None
    secret: bool = False  # Only its owner may know that it has come about.
    him: str | None = None  # Whom `then attack him` means. Empty for whoever sets it off.
    own: bool = False  # It waits on how its owner's own attack goes.
    before: str | None = None  # It lapses once its owner uses this technique.


def find_who(line: Line, typed: str) -> Who | None:
    if typed in ("i", "me", "myself"):
        return OWNER
    if name := line.find_fighter(typed):
        return OWNER if name == line.actor else Who(lambda owner, other: other.name == name, name)
    words = re.sub(r"^(?:the|my|an?|any) ", "", typed)
    if words in ("opponent", "enemy", "foe"):
        return Who(lambda owner, other: other.team != owner.team)
    if words in ("ally", "teammate"):
        return Who(lambda owner, other: other.team == owner.team and other is not owner)
    if words in ("anyone", "someone", "anybody", "somebody"):
        return Who(lambda owner, other: other is not owner)
    if " or " in typed:
        choices = [find_who(line, part) for part in re.split(r",? or |, ", typed)]
        if all(choices):
            return Who(lambda owner, other: any(who and who.includes(owner, other) for who in choices))
    return None


def read_who(line: Line, typed: str) -> Who:
    if who := find_who(line, typed):
        return who
    raise line.refuse(f"The conditional names no fighter in '{typed}'.", suggest(typed, line.names.values()))


def read_means(line: Line, text: str) -> list[CastTest]:
    """Turn words like `a melee taijutsu` or `any jutsu that takes over 2 seconds` into tests of a cast."""
    sheet = sheet_of(line)
    known = {fold(name) for name in (*(each.name for each in sheet.techniques), *sheet.snapshots)}
    if text in known:
        return [_named(text)]
    tests: list[CastTest] = []
    span = rf"(?:between {NUMERAL} and|(over|more than|under|less than)) {NUMERAL} {SECONDS}"
    if timed := re.search(
        rf" (?:between )?(?:that|which) takes {span}(?: to (?:go off|resolve|cast))?$", text
    ):
        tests.append(_timed(read_number(timed[1]) if timed[1] else None, timed[2], read_number(timed[3])))
        text = text[: timed.start()]
    if owned := re.search(
        r" (?:that |which )?i (?:also )?(?:own|know|have)(?: too| as ?well| a snapshot of)?"
        r"(?: or have a snapshot of)?$",
        text,
    ):
        tests.append(_openly(lambda cast: fold(cast.technique.name) in known))
        text = text[: owned.start()]
    choices = [
        [_named(each) if each in known else _term(line, each, text) for each in terms]
        for terms in _choices(line, text, known)
    ]
    return [*tests, lambda owner, cast: any(all(test(owner, cast) for test in each) for each in choices)]


def _choices(line: Line, text: str, known: set[str]) -> list[list[str]]:
    """The terms of each choice. In `melee or ranged taijutsu`, the first borrows the end of the second."""
    parts = re.split(r",? or |, | ?/ ?", text) if re.search(r" or |/", text) else [text]
    choices: list[list[str]] = []
    lends: list[str] = []
    for part in reversed(parts):
        typed = [part] if part in known else re.findall(_TERM, part)
        terms = [term for term in typed if not re.fullmatch(_FILLER, term)]
        if len(parts) > 1 and not terms:
            raise line.refuse(f"A choice is missing from '{text}'.", "Write it like: a ninjutsu or genjutsu")
        if (
            len(terms) == 1
            and lends
            and any({terms[0], lends[0]} <= {*of} for of in (_KINDS, _AIMS, _SUBTYPES))
        ):
            terms += lends[1:]
        lends = terms if terms[:1] == typed[:1] else []
        choices.append(terms)
    return choices


def _named(name: str) -> CastTest:
    return _openly(lambda cast: name == fold(cast.technique.name))


def _timed(least: Amount | None, side: str | None, amount: Amount) -> CastTest:
    def test(owner: Fighter, cast: Cast) -> bool:
        taken = seconds(cast.user, cast.action.timing)
        if least is not None:
            return least <= taken <= amount
        return taken > amount if side in ("over", "more than") else taken < amount

    return test


def _openly(test: Callable[[Cast], bool]) -> CastTest:
    """The test, failing for a secret technique. An onlooker knows only the kind of those."""
    return lambda owner, cast: seen(cast.seen_by, owner) and test(cast)


def _term(line: Line, term: str, text: str) -> CastTest:
    if term in (*_KINDS, *_AIMS):
        return lambda owner, cast: term in cast.technique.tags
    if term.startswith("basic "):
        return lambda owner, cast: "basic strike" in cast.technique.tags
    if re.fullmatch(r"(?:no |without )?(?:hand ?)?seals", term):
        wanted = not term.startswith(("no ", "without "))
        return lambda owner, cast: bool(hooks.seals_needed(cast.fight, cast.user, cast.action)) == wanted
    if term in _SUBTYPES:
        return _openly(lambda cast: term in cast.technique.tags)
    cause = (
        f"A conditional can't tell '{text}'. It names a kind or an accuracy, or a jutsu that its owner has."
    )
    raise line.refuse(cause, "For another's jutsu, list it under 'snapshots' on the sheet.")
