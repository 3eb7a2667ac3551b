"""What an entry asks its owner to choose, such as an enemy or one of some options, and what they chose."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Literal

from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.refusals import Refusal
from kumite.sheets.models import Name, Word, reads
from kumite.short_fighter_names import choose_name
from kumite.words import fold, listed, quote

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.sheets.sheets import Entry

Among = Literal["enemy", "ally", "technique"] | tuple[Name, ...]

PLAIN_ATTACK = "attack"  # It may be chosen as a technique.

# A condition gives each of these a meaning of its own.
_TAKEN = {"i", "me", "my", "self", "target", "attacker", "technique", "incoming", "not", "and", "or", "is"}


def _bare(typed: str) -> str:
    return fold(typed).removeprefix("an ").removeprefix("a ")


def _read_choices(typed: object) -> object:
    mend = "Write it like {rival: enemy}, {ward: ally} or {effect: [Ember, Frost]}."
    if not isinstance(typed, Mapping):
        raise Refusal(f"{quote(typed)} doesn't give the choice a word.", mend)
    read: dict[object, object] = {}
    for word, among in typed.items():
        if fold(str(word)) in _TAKEN:
            raise Refusal(f"{quote(word)} already means something in a condition.", "Pick another word.")
        if isinstance(among, list | tuple):
            if not among or len({fold(str(each)) for each in among}) < len(among):
                raise Refusal(f"The options for {quote(word)} are missing, or one is repeated.", mend)
        elif (among := _bare(str(among))) not in ("enemy", "ally", "technique"):
            raise Refusal(f"{quote(among)} is not 'enemy', 'ally', 'technique' or a list of options.", mend)
        read[word] = among
    return read


Choices = Annotated[Mapping[Word, Among], reads(_read_choices)]


@status_fields
class Choice(Status):
    """What the bearer has chosen during the fight. It goes before what their sheet says."""

    name = "choice"
    stays = True
    entry: str
    word: str
    value: str

    def detail(self) -> str:
        return f"{self.value} for {self.entry}"


def chosen(fight: Fight, fighter: Fighter, entry: str, word: str) -> str | None:
    """The option, or the name of the fighter, that a word of the fighter's entry stands for, if any yet."""
    for choice in fighter.all(Choice):
        if (choice.entry, choice.word) == (entry, word):
            return choice.value
    if fighter.owner and (owners := chosen(fight, fight.fighters[fighter.owner], entry, word)):
        return owners
    held = next((each for each in fighter.sheet.entries if each.name == entry), None)
    if not held or word not in held.chosen:
        return None
    if isinstance(held.choose[word], tuple):
        return str(held.chosen[word])
    if held.choose[word] == "technique":
        return find_technique(fighter, held.chosen[word])
    with suppress(Refusal):  # The sheet may name someone who is not in this fight.
        other = fight.fighters[choose_name(held.chosen[word], fight.fighters)]
        if side_of(fighter, other) == held.choose[word]:
            return other.name
    return None


def find_technique(fighter: Fighter, typed: str) -> str | None:
    """The name of the fighter's entry that the text means, or the plain attack."""
    named = next((each.name for each in fighter.sheet.entries if fold(each.name) == fold(typed)), None)
    return named or (PLAIN_ATTACK if _bare(typed).removeprefix("basic ") == PLAIN_ATTACK else None)


def side_of(fighter: Fighter, other: Fighter) -> str:
    return "ally" if other.team == fighter.team else "enemy"


def find_option(entry: Entry, typed: str) -> tuple[str, str] | None:
    """The word that has this option, and the option as the entry spells it."""
    for word, among in entry.choose.items():
        for option in among if isinstance(among, tuple) else ():
            if fold(option) == fold(typed):
                return word, option
    return None


def in_words(among: Among) -> str:
    """What may be chosen: `an enemy`, or `Ember or Frost`."""
    if among == "technique":
        return "a technique"
    return listed(among, "or") if isinstance(among, tuple) else f"an {among}"
