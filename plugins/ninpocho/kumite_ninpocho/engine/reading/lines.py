"""Reading a technique's line: `Ember Rank 2 (overcharge) with Katana at Ren and Bo`, in any order.

A basic strike costs 0.75 AP, and deals damage by its user's rank.
"""

from __future__ import annotations

import re
from functools import cache

from kumite import Action, Line, fold, hook, suggest, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.data.techniques import BasicStrike, Technique
from kumite_ninpocho.data.vocabulary import RankName
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.moves import move_name
from kumite_ninpocho.engine.options import Remark
from kumite_ninpocho.engine.reading.added_specials import take_specials, with_added_specials
from kumite_ninpocho.engine.reading.belongings import find_item, find_named, weapon_names
from kumite_ninpocho.engine.reading.forms import (
    BARE_HANDS,
    SPECIAL,
    is_form,
    is_option,
    read_form,
    special_named,
)
from kumite_ninpocho.engine.reading.notes import moves_for, read_notes, spelled
from kumite_ninpocho.engine.records import Fight, Fighter

STRIKE_DAMAGE = {"E": 50, "D": 70, "C": 90, "B": 110, "A": 130, "S": 150}

_RANK = r"(?:(?:at )?(master(?:ed| rank)?|rank [12]|r[12]))(?!\w)"
_ASIDE = re.compile(r"(, |(?<!action)(?<!shot) [-–—] |(?:^| )(?:as|\+) )", re.IGNORECASE)
_CITED = r"^(?:using )?(?:the |my )?|(?: (?:affinity|sensory|move))+$"
_BRACKETED = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_WITH = re.compile(r"(?:^| )(?:with|using) ", re.IGNORECASE)
_AIM = re.compile(r"(?:^| )(?:aimed at|at|on|against|targeting) | ?(?:→|->|=>|@) ?", re.IGNORECASE)
_BLANK_COST = re.compile(r"\b(?:x+|\?+) ?[ac]p\b", re.IGNORECASE)  # As in the rules' template: `XXcp`.
_PART = re.compile(r"'s (barrier|trap|gear)$", re.IGNORECASE)
_LIMB = re.compile(r"(?:'s|,? (?:in|to) (?:the|his|her|their)) ((?:left |right )?\w+)$", re.IGNORECASE)


@cache
def basic_strike(rank: RankName) -> Technique:
    return BasicStrike.model_construct(
        name="basic strike", kind="taijutsu", rank="E", damage=STRIKE_DAMAGE[rank]
    )


@hook(phase="late")
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    found = line.opens_with(sheet_of(line).techniques) or _after_adjective(line)
    return read_use(line, *found) if found else _read_through_ability(line)


def _after_adjective(line: Line) -> tuple[Technique, str] | None:
    """`Mastered Ember` is `Ember (Mastered)`, and so with a move or a special action that is no verb."""
    parts = re.fullmatch(rf"(?i)(?:(?:i )?(?:use|cast) )?(?:an? )?(?:{_RANK}|(\w+)) (.+)", line.text)
    if not (parts and (found := line.opens_with(sheet_of(line).techniques, parts[3]))):
        return None
    technique, word = found[0], fold(parts[2] or "")
    is_verb = any(word in each.openers for each in line.fight.rules.verbs)
    if word and (is_verb or not spelled(line, technique, word)):
        return None
    return technique, f"({parts[1] or word}) {found[1]}"


def _read_through_ability(line: Line) -> Action | None:
    """`Riposte with Ember` is Ember, and credits the ability that allows it."""
    found = line.opens_with(sheet_of(line).abilities)
    if not (found and (means := _WITH.match(found[1]))):
        return None
    action = line.read(found[1][means.end() :])
    cause = f"Naming {found[0].name} adds nothing to '{action.describe()}'."
    mend = "An ability does what its entry says, and the moderator may adjust the action."
    if "technique" in found[0].choose.values():
        mend = f"For the ability to play it, post 'choose TECHNIQUE for {found[0].name}' instead."
    line.report(cause, mend)
    return action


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


def read_use(line: Line, known: Technique, rest: str) -> UseTechnique:
    """The action of using a technique, read from the text after its name and the notes under it."""
    known, added = with_added_specials(line, known)
    words, whom = _take_apart(line, known, rest)
    if part := _PART.search(whom):
        words, whom = [*words, f"at the {part[1]}"], whom[: part.start()]
    if isinstance(known, BasicStrike) and (limb := _LIMB.search(whom)) and not line.find_fighter(whom):
        words, whom = [*words, limb[1]], whom[: limb.start()]
    words = [_respelled(line, known, word, rest) for word in words]
    noted, aimed = read_notes(line, known)
    cited = [re.sub(_CITED, "", fold(claim.source)) for claim in line.claims if claim.source]
    implied = [*noted, *(source for source in cited if special_named(known, source))]
    if "called shot" in known.specials:
        words = _with_limb(line, known, words, implied)
    plain, specials, labels = read_form(line, known, words, implied)
    if any(fold(word).startswith("called shot") and not is_form(known, fold(word)) for word in words):
        labels = [label for label in labels if label != "called shot"]  # The limb's words say it already.
    technique, terms = take_specials(line, plain, specials, added) if specials else (plain, [])
    targets = tuple(dict.fromkeys((*line.targets(whom), *aimed)))
    action = action_for(line.fight, line.actor, technique, targets)
    action.line, action.plain = line, plain if specials else None
    for option in (*map(Remark, labels), *terms):
        action.add(option)
    for place, typed in enumerate((*words, *implied)):
        if not is_form(known, fold(typed)):
            _add(line, action, typed, implied=place >= len(words))
    for source in cited:
        _add_cited_move(line, action, source)
    if not (whom or technique.open_ended or technique.name_only):
        _check_noted(line, action)
    return action


def _with_limb(line: Line, known: Technique, words: list[str], implied: list[str]) -> list[str]:
    """`called shot: arms` takes the special action of that name, which can't be taken without a limb."""
    said = [fold(each) for each in (*words, *implied)]
    taken = any(special_named(known, each) == "called shot" for each in said)
    aimed = any(each.startswith("called shot") and not special_named(known, each) for each in said)
    if taken and not aimed:
        special = known.specials["called shot"]
        if any(
            part.written().get("called_shot") == "aimed" for each in special.effects for part in each.parts()
        ):
            raise line.refuse("A called shot names a limb.", f"Write '{known.name} (called shot: arms)'.")
    return [*words, "called shot"] if aimed and not taken else words


def _respelled(line: Line, technique: Technique, typed: str, rest: str) -> str:
    words = fold(typed)
    usual = None if is_option(line, technique, words) else spelled(line, technique, words)
    own_limb = "called" not in words and re.search(rf"(?:with|using) {re.escape(words)}", fold(rest))
    return typed if not usual or (own_limb and usual.startswith("called shot")) else usual


def _add_cited_move(line: Line, action: UseTechnique, source: str) -> None:
    """`+2 accuracy from Focus` plays Focus, if the fighter can. Otherwise it stays a claim."""
    fight, fighter = line.fight, line.fight.fighters.get(line.actor)
    if not fighter or find_named(source, (entry.name for entry in fighter.sheet.entries)):
        return
    is_move = move_name(source) in (*moves_for(line, action.technique), "mental chain")
    move = hooks.read_option(fight, line, action.technique, source) if is_move else None
    if move and not move.why_illegal(fight, fighter, action):
        _add(line, action, source, implied=True)


def _check_noted(line: Line, action: UseTechnique) -> None:
    """A note may name someone for another reason, so it can't aim harm at an ally or aid at an enemy."""
    assert line.poster
    harmful = action.technique.harmful
    for name in action.targets:
        if (line.fight.fighters.get(name, line.poster).team == line.poster.team) == harmful:
            side, purpose = ("an ally", "an attack") if harmful else ("an enemy", "aid")
            cause = f"A note names {name}, {side}, and {action.technique.name} is {purpose}."
            raise line.refuse(
                cause, "Name the target on the action's own line, such as 'at me' or 'at NAME'."
            )


def _take_apart(line: Line, technique: Technique, rest: str) -> tuple[list[str], str]:
    """The words that say how it is done, and the text that names its targets."""
    words: list[str] = []
    any_odd = any(map(_BRACKETED.search, (*line.fight.fighters, *line.commanded)))
    odd_names = [name for name in line.names if _BRACKETED.search(name)] if any_odd else []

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
    rest = _without_asides(line, technique, rest, words)
    whom, *clauses = _WITH.split(rest)
    for clause in clauses:
        how, *aimed = _AIM.split(clause, maxsplit=1)
        if aimed and not whom.strip():
            words.append(how)
            whom = aimed[0]
        else:
            words.append(clause)
    how, *aimed = _AIM.split(whom, maxsplit=1)
    if not line.find_fighter(whom) and _is_how(line, technique, how):
        words.append(how)
        whom = "".join(aimed)
    elif aimed and technique.dodge and find_item(line, aimed[0]):
        words.append(aimed[0])  # A swap is `on my Decoy` as often as `with` it.
        whom = how
    elif technique.name_only and (gear := re.fullmatch(r"(?i)(?:on|to) (.+)", whom)):
        weapons = weapon_names(line.fight, sheet_of(line))
        if find_item(line, gear[1]) or find_named(gear[1], weapons):
            words, whom = [*words, whom], ""
    return [re.sub(r"(?i)^as ", "", word.strip(" ,:-–—")) for word in words], whom.strip(" ,:-–—")


def _without_asides(line: Line, technique: Technique, rest: str, words: list[str]) -> str:
    """The text without asides like `, overcharged` or `as a combo`, which are added to `words`."""
    kept, *parts = _ASIDE.split(rest)
    for mark, part in zip(parts[::2], parts[1::2], strict=True):
        how, *aimed = _AIM.split(part, maxsplit=1)
        if _is_how(line, technique, part) and not (aimed and line.find_fighter(aimed[0])):
            words.append(part)
        elif _is_how(line, technique, how) or (technique.name_only and fold(mark) == "as"):
            words.append(how)
            kept += part[len(how) :]
        else:
            kept += mark + part
    return kept.strip()


def _is_how(line: Line, technique: Technique, typed: str) -> bool:
    words = fold(typed).strip(" ,:-–—")
    if not words or line.find_fighter(words):
        return False
    return bool(re.search(SPECIAL, words) or spelled(line, technique, words))


def _add(line: Line, action: UseTechnique, typed: str, implied: bool) -> None:
    """Add a weapon or an option. One that is only `implied` by a note isn't added a second time."""
    sheet, technique = sheet_of(line), action.technique
    words = re.sub(r"^(?:an?|the|my) ", "", fold(typed))
    weapons = weapon_names(line.fight, sheet)
    carried = find_item(line, typed)
    if technique.name_only:
        action.add(Remark(typed))  # Only the moderator can tell what it means.
    elif weapon := find_named(typed, weapons):
        if action.weapon not in (None, weapon):
            raise line.refuse(f"{technique.name} is posted with two weapons.", "Keep one of them.")
        action.weapon = weapon
    elif words in BARE_HANDS:
        action.weapon = ""
    elif option := hooks.read_option(line.fight, line, technique, words):
        if not (implied and any(each.words == option.words for each in action.options)):
            action.add(option)
    elif other := find_named(typed, (each.name for each in sheet.techniques)):
        cause = f"{other} can't be used as part of {technique.name}."
        raise line.refuse(cause, "Post it as an action of its own, or take it out.")
    elif technique.dodge and (carried or _WITH.search(line.text)):
        cause = f"{carried} is not used up by this line." if carried else f"'{typed}' is not on the sheet."
        line.report(cause, f"It is taken as a description of {technique.name}.")
    else:
        cause = (
            f"'{typed}' is no weapon, special action or move that {line.actor} can use with {technique.name}."
        )
        raise line.refuse(cause, suggest(typed, [*weapons, *technique.specials]))


def read_technique(line: Line, typed: str) -> UseTechnique:
    """The technique or strike that is the rest of a line, as after `combo`."""
    action = line.read(typed)
    if not isinstance(action, UseTechnique):
        raise line.refuse(f"'{typed}' is not a technique.", "Name one from the sheet.")
    action.line = line
    return action
