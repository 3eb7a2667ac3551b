"""Reading a technique's line: `Ember Rank 2 (overcharge) with Katana at Ren and Bo`, in any order.

A basic strike costs 0.75 AP, and deals damage by its user's rank.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from kumite import Action, Line, fold, hook, suggest, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import MASTER_WORDS, BasicStrike, Technique
from kumite_ninpocho.data.vocabulary import WEAPON_TYPES, RankName
from kumite_ninpocho.engine.jutsu import Jutsu, order_for
from kumite_ninpocho.engine.manners import Special
from kumite_ninpocho.engine.orders import sheet_of
from kumite_ninpocho.engine.records import Battle, Ninja

STRIKE_DAMAGE = {"E": 50, "D": 70, "C": 90, "B": 110, "A": 130, "S": 150}

_RANK = r"(?:(?:at )?(master(?:ed| rank)?|rank [12]|r[12]))(?!\w)"
_BRACKETED = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_WITH = re.compile(r"(?:^| )(?:with|using) ", re.IGNORECASE)
_AIM = re.compile(r"(?:^| )(?:aimed at|at|on|against|targeting) | ?(?:→|->|=>|@) ?", re.IGNORECASE)
_BLANK_COST = re.compile(r"\b(?:x+|\?+) ?[ac]p\b", re.IGNORECASE)  # As in the rules' template: `XXcp`.
_PART = re.compile(r"'s (barrier|trap|gear)$", re.IGNORECASE)
_BARE_HANDS = ("bare hands", "fists", "fist", "hands", "unarmed", "no weapon")


@cache
def basic_strike(rank: RankName) -> Technique:
    return BasicStrike.model_construct(
        name="basic strike", kind="taijutsu", rank="E", damage=STRIKE_DAMAGE[rank]
    )


@hook
def read_line(fight: Battle, fighter: Ninja, line: Line) -> Action | None:
    techniques = sheet_of(line).techniques
    found = line.opens_with(techniques)
    if not found and (ranked := re.fullmatch(rf"(?i)(?:(?:i )?(?:use|cast) )?{_RANK} (.+)", line.text)):
        found = line.opens_with(techniques, ranked[2])
        return found and read_use(line, found[0], f"({ranked[1]}) {found[1]}")
    return found and read_use(line, *found)


@verb("attack|strike|punch|kick [{target}] [with {weapon}]")
@verb("basic strike|attack [{target}] [with {weapon}]")
@verb("use [a] [basic] strike|attack [{target}] [with {weapon}]")
def read_attack(line: Line, target: str = "", weapon: str = "") -> Action | None:
    """Make a basic strike: `attack Ren`, `attack Ren with Katana`. `attack Ren with Ember` uses Ember."""
    sheet, rest = sheet_of(line), f"{target} with {weapon}" if weapon else target
    whom, *others = _WITH.split(rest, maxsplit=1)
    if others and (found := line.opens_with(sheet.techniques, others[0])):
        return read_use(line, found[0], f"{found[1]} at {whom}" if whom else found[1])
    return read_use(line, basic_strike(sheet.rank), rest)


def read_use(line: Line, technique: Technique, rest: str) -> Jutsu:
    """The order for a technique, given what follows its name."""
    words, whom = _take_apart(line, rest)
    if part := _PART.search(whom):
        words, whom = [*words, f"at the {part[1]}"], whom[: part.start()]
    specials = [special for word in words if (special := _special_named(technique, fold(word)))]
    technique = _form(line, technique, words)
    order = order_for(line.fight, line.actor, technique, line.targets(whom))
    order.line = line
    for special in specials:
        order.add(Special(special))
    for typed in words:
        _add(line, order, typed)
    if not whom:
        _check_noted(line, order)
    return order


def _check_noted(line: Line, order: Jutsu) -> None:
    """A note may name someone for another reason, so it can't aim harm at an ally or aid at an enemy."""
    assert line.poster
    harmful = order.technique.harmful
    for name in order.targets:
        if (line.fight.fighters.get(name, line.poster).team == line.poster.team) == harmful:
            side, deed = ("an ally", "an attack") if harmful else ("an enemy", "aid")
            cause = f"A note names {name}, {side}, and {order.technique.name} is {deed}."
            raise line.refuse(
                cause, "Name the target on the action's own line, such as 'at me' or 'at NAME'."
            )


def _take_apart(line: Line, rest: str) -> tuple[list[str], str]:
    """The words that say how it is done, and the text that names its targets."""
    words: list[str] = []
    odd_names = [name for name in line.names if _BRACKETED.search(name)]

    def take(match: re.Match[str]) -> str:
        if any(fold(match[0]) in name for name in odd_names):
            return match[0]
        words.extend(filter(None, map(str.strip, (match[1] or match[2] or "").split(","))))
        return " "

    rest = " ".join(_BLANK_COST.sub(" ", _BRACKETED.sub(take, rest)).split())
    rest = re.sub(r"^(?:jutsu|technique)(?!\w) ?", "", rest, flags=re.IGNORECASE)
    if not line.find_fighter(rest) and (rank := re.search(rf"^{_RANK},?|,? {_RANK}$", rest, re.IGNORECASE)):
        words.append(rank[1] or rank[2])
        rest = (rest[: rank.start()] + rest[rank.end() :]).strip()
    whom, *clauses = _WITH.split(rest)
    for clause in clauses:
        how, *aimed = _AIM.split(clause, maxsplit=1)
        if aimed and not whom.strip():
            words.append(how)
            whom = aimed[0]
        else:
            words.append(clause)
    return [word.strip(" ,") for word in words], whom.strip(" ,:-–—")


def _form(line: Line, known: Technique, words: list[str]) -> Technique:
    """The rank and special actions that the words ask for, which are taken out of them."""
    ranks = [fold(word) for word in words if fold(word) in (*MASTER_WORDS, "rank 1", "r1")]
    if known.master and not known.mastered and any(rank in MASTER_WORDS for rank in ranks):
        cause = f"{line.actor} has not mastered {known.name}."
        raise line.refuse(cause, f"If they have, write '{known.name} (master)' on the sheet.")
    technique = known if ranks and ranks[0] not in MASTER_WORDS else known.best
    for word in [*words]:
        if special := _special_named(known, fold(word)):
            technique = technique.special(special)
        elif isinstance(known, BasicStrike) and fold(word).removeprefix("as ") in WEAPON_TYPES:
            technique = technique.swapped(fold(word).removeprefix("as "))
        elif fold(word) not in ranks:
            continue
        words.remove(word)
    return technique


def _special_named(technique: Technique, words: str) -> str | None:
    """From `split`, `Special Action: Split`, or just `special action` if there is only one."""
    bare = re.sub(r"^(?:the )?(?:special(?: action)?(?: ?[:–—-] ?| |$))?| special(?: action)?$", "", words)
    if words and not bare and len(technique.specials) == 1:
        return next(iter(technique.specials))
    return next((name for name in (words, bare) if name in technique.specials), None)


def _add(line: Line, order: Jutsu, typed: str) -> None:
    sheet, technique = sheet_of(line), order.technique
    words = re.sub(r"^(?:an?|the|my) ", "", fold(typed))
    weapons = weapon_names(line.fight, sheet)
    if weapon := find_named(typed, weapons):
        order.weapon = weapon
    elif words in _BARE_HANDS:
        order.weapon = ""
    elif manner := hooks.read_manner(line.fight, line, technique, words):
        order.add(manner)
    elif other := find_named(typed, (each.name for each in sheet.techniques)):
        cause = f"{other} can't be used as part of {technique.name}."
        raise line.refuse(cause, "Post it as an action of its own, or take it out.")
    elif technique.dodge and _WITH.search(line.text):
        carried = find_named(typed, (item.name for item in sheet.items))
        cause = f"{carried} is not used up by this line." if carried else f"'{typed}' is not on the sheet."
        line.report(cause, f"It is taken as a description of {technique.name}.")
    else:
        cause = (
            f"'{typed}' is no weapon, special action or move that {line.actor} can use with {technique.name}."
        )
        raise line.refuse(cause, suggest(typed, [*weapons, *technique.specials]))


def weapon_names(fight: Battle, sheet: Sheet) -> list[str]:
    return [weapon.name for weapons in hooks.could_wield(fight, sheet) for weapon in weapons]


def find_named(typed: str, names: Iterable[str]) -> str | None:
    """The name meant, which may have an article before it, or differ by a plural."""
    by_fold = {fold(name): name for name in names}
    bare = re.sub(r"^(?:an?|the|my) ", "", fold(typed))
    keys = (fold(typed), bare, f"{bare}s", bare.removesuffix("s"))
    return next((by_fold[key] for key in keys if key in by_fold), None)


def read_technique(line: Line, typed: str) -> Jutsu:
    """The technique or strike that is the rest of a line, as after `combo`."""
    order = line.read(typed)
    if not isinstance(order, Jutsu):
        raise line.refuse(f"'{typed}' is not a technique.", "Name one from the sheet.")
    order.line = line
    return order
