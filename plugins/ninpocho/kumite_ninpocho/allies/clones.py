"""Clones, commanded as `clone 1: attack Ren`. A fighter has one clone technique active.

A player whose awareness loses to the maker's stealth is fooled: their attacks go to a random copy until one
finds the original. Fooled players and the public see only how many clones there are, and each is reported as
`Aiko (or a clone)`. If a fooled player names several copies, each target is a different random copy.
A clone needs no weapon for Taijutsu, and uses no bloodline, core ability, kinjutsu, clone or creation.
"""

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import lru_cache

from pydantic import Field

from kumite import Catalogue, Event, Guise, Look, Status, Whole, hook, set_off, status_fields
from kumite_ninpocho.data.equipment import Ability
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import TECHNIQUE_TAGS, Rank, Words, at_least
from kumite_ninpocho.engine.checks import all_but, fooled_by, roll_stealth
from kumite_ninpocho.engine.constructs import Commanding, Constructing
from kumite_ninpocho.engine.numbers import pick
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, narrowed, player, seen
from kumite_ninpocho.engine.round_state import round_state

_WEAPONLESS = "weaponless taijutsu"
# Kinds of event: a fall, and what is said of the player and not of one body on the field.
_UNDISGUISED = ("out", "npc", "pass", "amend")

CONDITION_WORDS = ("clone", "clones")


@status_fields
class Clones(Commanding):
    """Has clones on the field."""

    name = "clones"
    fooled: list[str] = field(default_factory=list)
    unmasked: list[tuple[str, str]] = field(default_factory=list)  # A player, and a clone that they know.

    def detail(self) -> str:
        return str(len(self.names))

    def known_to(self, fight: Fight, name: str) -> tuple[str, ...]:
        """The players who can tell whether this copy is the real one."""
        return _knowing(name, all_but(fight, []), self.fooled, self.unmasked)

    @hook
    def event_told(self, fight: Fight, event: Event) -> None:
        """A clone that is destroyed, or a maker who falls, is plain to everyone."""
        if not fight.narrated:
            return
        names = [each.name for each in self.present(fight)]
        if event.kind == "redirected" and {event.target, event.facts.get("meant")} <= {self.bearer, *names}:
            event.seen_by = all_but(fight, self.fooled)
        if names and event.kind not in _UNDISGUISED and not fight.fighters[self.bearer].out:
            guises = _guises((self.bearer, *names), all_but(fight, []), (*self.fooled,), (*self.unmasked,))
            event.guises = (*event.guises, *guises)

    @hook(phase="early")
    def moment_ends(self, fight: Fight) -> None:
        self.names = [each.name for each in self.present(fight)]
        super().moment_ends(fight)

    @hook(phase="late")
    def redirect_attack(
        self, fight: Fight, fighter: Fighter, cast: Cast, taken: list[Fighter]
    ) -> Fighter | None:
        viewer = player(fight, cast.user).name
        if viewer not in self.fooled or (viewer, fighter.name) in self.unmasked:
            return None
        copies = [
            each
            for each in (fight.fighters[self.bearer], *self.present(fight))
            if (viewer, each.name) not in self.unmasked and each not in taken
        ]
        return copies[pick(fight, cast.user, len(copies))] if copies else None

    @hook
    def attack_ends(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        viewer = player(fight, attack.user).name
        if viewer not in self.fooled or (viewer, fighter.name) in self.unmasked:
            return
        if fighter.name == self.bearer:
            self.fooled.remove(viewer)
        else:
            self.unmasked.append((viewer, fighter.name))
        what = "the real one" if fighter.name == self.bearer else "a clone"
        fight.tell(
            "check", "{actor} can tell that this is {what}.", attack.user, seen_by=(viewer,), what=what
        )


def _knowing(
    name: str, players: Sequence[str], fooled: Sequence[str], unmasked: Sequence[tuple[str, str]]
) -> tuple[str, ...]:
    return tuple([each for each in players if each not in fooled or (each, name) in unmasked])


@lru_cache(maxsize=256)
def _guises(
    copies: tuple[str, ...],
    players: tuple[str, ...],
    fooled: tuple[str, ...],
    unmasked: tuple[tuple[str, str], ...],
) -> tuple[Guise, ...]:
    """How the maker, who is the first of the copies, and each clone look to those who can't tell."""
    maker, words = copies[0], f"{copies[0]} (or a clone)"
    return tuple(Guise(name, _knowing(name, players, fooled, unmasked), maker, words) for name in copies)


class Lookalike(Status):
    name = "lookalike"
    shown = False

    @hook
    def conceal(self, fight: Fight, fighter: Fighter, look: Look) -> None:
        if clones := player(fight, fighter).get(Clones):
            look.whole = narrowed(look.whole, clones.known_to(fight, fighter.name))

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        if fighter.pools["hp"].now <= 0:
            attacker = fight.fighters.get(round_state(fighter).last_attacker or "")
            set_off(fight, player(fight, fighter), "my clone is destroyed", attacker=attacker)

    @hook
    def can_be_named(self, fight: Fight, fighter: Fighter, poster: Fighter) -> bool | None:
        clones = player(fight, fighter).get(Clones)
        return True if clones and seen(clones.seen_by, poster) else None

    @hook(phase="late")
    def redirect_attack(
        self, fight: Fight, fighter: Fighter, cast: Cast, taken: list[Fighter]
    ) -> Fighter | None:
        clones = player(fight, fighter).get(Clones)
        return clones.redirect_attack(fight, fighter, cast, taken) if clones else None

    @hook
    def attack_ends(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        if clones := player(fight, fighter).get(Clones):
            clones.attack_ends(fight, fighter, attack)


class MakeClones(Constructing):
    """`{clone: 2, hp: 300, ap: 5, can: [taijutsu]}` makes clones. `can` lists what they may use."""

    key = "clone"
    clone: Whole = Field(ge=1, le=20)
    can: Words = Field(("ninjutsu", "taijutsu", "genjutsu"), description="Kinds, subtypes, sources or names.")
    rank: Rank | None = Field(None, description="The highest rank of technique that they may use.")
    mastered: bool | None = Field(None, description="The rank of their techniques, if not their maker's.")
    split: bool = Field(False, description="They share out `hp` and `cp` evenly.")

    def sharers(self) -> int:
        return self.clone if self.split else 1

    def check_plays(self, catalogue: Catalogue) -> None:
        super().check_plays(catalogue)
        catalogue.check_tags("can", self.can, TECHNIQUE_TAGS, "a technique")

    def _can_use(self, technique: Technique) -> bool:
        if any(isinstance(option, Constructing) for form in technique.forms for option in form.options):
            return False
        if self.rank and not at_least(self.rank, technique.grade):
            return False
        return not technique.tags.isdisjoint(self.can) and technique.source in (None, *self.can)

    def write_sheets(self, maker: Sheet) -> list[Sheet]:
        techniques = tuple(filter(self._can_use, maker.techniques))
        if self.mastered is not None:
            techniques = tuple(each.but(mastered=self.mastered) for each in techniques)
        weapons = tuple(weapon.but(equipped=False) for weapon in maker.weapons)
        abilities = (Ability.model_construct(name=_WEAPONLESS),) if "taijutsu" in self.can else ()
        return [
            self.blank(maker, f"{maker.name}'s clone {place}").but(
                techniques=techniques, weapons=weapons, abilities=(*abilities, *self.abilities)
            )
            for place in range(1, self.clone + 1)
        ]

    def cast_ends(self, cast: Cast) -> None:
        fight, maker = cast.fight, cast.user
        if maker.out:
            return
        sheets = self.sheets(maker.sheet)
        clones = Clones(names=[sheet.name for sheet in sheets])
        for clone in self.make(cast, sheets, clones):
            fight.attach(clone, Lookalike())
        stealth = roll_stealth(fight, maker)
        told = len(fight.events)
        fight.tell("check", "{actor} blends in with the clones.", maker, None, (stealth,), cast.seen_by)
        clones.fooled = fooled_by(
            fight, maker, stealth.total, f"which {maker.name} is real", cast.seen_by is None
        )
        for event in fight.events[told:]:  # Everyone saw who made them.
            event.guises = tuple(each for each in event.guises if each.passes_for != maker.name)


@hook
def could_command(fight: Fight, fighter: Fighter) -> Mapping[str, Sheet]:
    return fighter.sheet.derived(MakeClones, lambda: _by_spoken_name(fighter.sheet))


def _by_spoken_name(maker: Sheet) -> Mapping[str, Sheet]:
    makers = [each for form in maker.repertoire for each in form.options if isinstance(each, MakeClones)]
    sheets = sorted(
        (sheet for each in makers for sheet in each.sheets(maker)), key=lambda s: len(s.techniques)
    )
    spoken = {sheet.name.rpartition("'s ")[2]: sheet for sheet in sheets}
    return spoken | ({"clone": spoken["clone 1"]} if spoken else {})


@hook
def condition_word(fight: Fight, fighter: Fighter, word: str) -> int | None:
    if word == "clones":
        return sum(len(each.present(fight)) for each in fighter.all(Clones))
    return bool(fighter.get(Lookalike)) if word == "clone" else None
