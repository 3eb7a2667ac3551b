"""The occasion that conditions, triggers and relative amounts are all asked about."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import field
from typing import TYPE_CHECKING

from kumite.engine.actions import Action
from kumite.engine.decorators import declare
from kumite.engine.events import AttackResult
from kumite.engine.statuses import Status, names_of
from kumite.lazy_fields import lazy_dataclass, status_fields
from kumite.sheets.choices import chosen
from kumite.words import Amount, fold, fold_key

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.sheets.sheets import Entry

LAST_FOES = ("last target", "last attacker")


@declare.each
def fill_occasion(fight: Fight, occasion: Occasion) -> None:
    """A condition or an amount is about to be asked. Fill in what `occasion.about` tells of."""


@declare.first
def condition_word(fight: Fight, fighter: Fighter, occasion: Occasion, word: str) -> Amount | str | None:
    """A condition has one of a rule's `CONDITION_WORDS`. Return its number, option or fighter's name."""


@status_fields
class Losses(Status):
    """What each of the bearer's pools has lost this round, for conditions to ask."""

    name = "losses this round"
    shown = False
    lost: dict[str, Amount] = field(default_factory=dict)


@status_fields
class Deeds(Status):
    """What the bearer has done and suffered, for conditions to ask."""

    name = "deeds"
    shown = False
    rounds: dict[str, list[int]] = field(default_factory=dict)  # For each deed, its last two rounds.

    @staticmethod
    def key(deed: str, knower: str | None = None) -> str:
        """A secret deed is kept apart for each fighter who knows of it."""
        return f"{deed}, as {knower} knows" if knower else deed


def is_secret(fight: Fight) -> bool:
    """Whether only the moderator may know of what is happening: a secret call, or a secret status's tick."""
    return fight.in_secret_call or (fight.origin is not None and fight.origin.seen_by == ())


@lazy_dataclass(slots=True)
class Deployed:
    """A technique or a plain attack, as it is being used."""

    name: str
    tags: Collection[str] = ()
    rank: str | None = None  # From E to S.
    costs: Mapping[str, Amount] = field(default_factory=dict)  # By pool.
    entry: Entry | None = None

    @classmethod
    def of(cls, entry: Entry | None) -> Deployed:
        """All that the core knows of an entry. The ruleset adds the rest in `fill_occasion`."""
        return cls(entry.name, (fold(entry.name),), entry=entry) if entry else cls("attack")


@lazy_dataclass(slots=True, eq=False)
class Occasion:
    """What is going on, as one fighter sees it. Whatever plays no part in it is None."""

    fight: Fight
    me: Fighter
    target: Fighter | None = None  # Of my action.
    attacker: Fighter | None = None  # Of the attack on me.
    technique: Deployed | None = None  # Mine.
    incoming: Deployed | None = None  # The attacker's.
    damage: Amount = 0
    hits: int = 0
    entry: str = ""  # The name of the entry that asks.
    about: object = None  # The ruleset's own record, such as an attack or an action.
    healed: Amount = 0
    caster: Fighter | None = None  # Whoever left the effect that asks, if that is known.

    @property
    def asker(self) -> Fighter:
        """Whose entry asks. It is their `my Mark`, and their knowledge."""
        return self.caster or self.me

    def knows_of(self, status: Status) -> bool:
        """Whether the asker's player may know of a status. Acting on any other would give it away."""
        if not status.seen_by:
            return status.seen_by is None
        asker = self.asker
        felt = status.inflictable and status.bearer == asker.name
        return felt or not {asker.name, asker.owner}.isdisjoint((*status.seen_by, status.source or ""))

    def is_named(self, status: Status, name: str) -> bool:
        """Whether it is a known status of this folded name or title. `my Mark` is one that I inflicted."""
        kind, title = names_of(status)
        names = fold_key(kind), fold_key(title)
        named = fold_key(name) in names
        if not named and name.startswith("my ") and status.source == self.asker.name:
            named = fold_key(name.removeprefix("my ")) in names
        return named and self.knows_of(status)

    def sees_pools(self, fighter: Fighter) -> bool:
        """Whether the fighter's pools are not hidden from the asker's player."""
        if fighter is self.me or fighter is self.asker or not fighter.hooked["conceal"]:
            return True
        seen_by = self.fight.look(fighter).pools
        return seen_by is None or (self.asker.owner or self.asker.name) in seen_by

    def place(self, attacker: Fighter, target: Fighter | None, deployed: Deployed) -> None:
        """Fill in an attack, from whichever side of it I am on."""
        if attacker is self.me:
            self.target, self.technique = target, deployed
        else:
            self.attacker, self.incoming = attacker, deployed

    def who(self, word: str) -> Fighter | None:
        """The fighter meant by `me`, `target`, `attacker`, or a word such as a choice's."""
        if word in ("me", "self"):
            return self.me
        if word in ("target", "attacker"):
            return self.target if word == "target" else self.attacker
        meant = self.meaning(word)
        return self.fight.fighters.get(meant) if isinstance(meant, str) else None

    def meaning(self, word: str, of: Fighter | None = None) -> Amount | str | None:
        """What a choice or a rule makes a word stand for just now: a number, an option or a name."""
        if entry := self.chooser(word):
            return chosen(self.fight, self.me, entry, word)
        return condition_word(self.fight, of or self.me, self, word)

    def chooser(self, word: str) -> str | None:
        """The entry of mine whose choice has this word: the one that asks, or else the first."""
        owner = self.fight.fighters[self.me.owner] if self.me.owner else self.me
        if not (owner.sheet.has_choices or self.me.sheet.has_choices):
            return None
        names = [each.name for each in (*self.me.sheet.entries, *owner.sheet.entries) if word in each.choose]
        return self.entry if self.entry in names else next(iter(names), None)


def occasion_of(fight: Fight, me: Fighter, about: object = None, entry: str = "") -> Occasion:
    """The occasion of a number's `about`, an action or an attack's result."""
    occasion = Occasion(fight, me, entry=entry, about=about)
    if isinstance(about, AttackResult):
        occasion.place(about.attacker, about.target, Deployed.of(about.entry))
    elif isinstance(about, Action) and about.targets and about.actor == me.name:
        occasion.target = fight.fighters.get(about.targets[0])
    fill_occasion(fight, occasion)
    return occasion
