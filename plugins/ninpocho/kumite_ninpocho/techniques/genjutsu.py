"""A Genjutsu is cast in secret, and holds one of its victim's four senses for as long as it lasts.

A full hit is first checked at the first round start 20 seconds on, or 30 after a natural 20, and the caster
wins ties. A partial hit makes the victim aware, brings no effect but its share of ongoing damage, and is
checked from the next round. One that loses the check for a sense that is already held deals its damage and
nothing more, since anything else would give the sense away. Cancel takes 1 AP and ends each Genjutsu that its
user is aware of (ours). Others read only that its caster used a Genjutsu, and when.
"""

from __future__ import annotations

from dataclasses import field
from decimal import Decimal

from kumite import Amount, ModifierTo, Secret, Status, hook, hookimpl, status_fields, try_chance, verb
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.checks import Side, contest, maintaining, resisting
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.landings import context_of, land_effects
from kumite_ninpocho.engine.maintained import Releasable
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, elapsed, hidden_from
from kumite_ninpocho.engine.round_state import round_state

UNCHECKED_SECONDS = 20
UNCHECKED_AFTER_A_20 = 30
NOTICED_ON_A_REPEAT = 25


def _sense(cast: Cast) -> str:
    return cast.technique.subtype or "will"


@status_fields
class Illusion(Releasable):
    """A Genjutsu that holds one sense."""

    name = "genjutsu"
    sense: str
    caster: str
    checked_from: Amount | None  # In seconds of the fight. None is never.
    bonuses: tuple[ModifierTo, ...] = ()
    maintained: bool = False

    def detail(self) -> Secret:
        return Secret(f"{self.technique}, {self.sense}", (self.caster,))

    @property
    def noticed(self) -> bool:
        return self.bearer in (self.seen_by or ())

    def held_by(self, fight: Fight) -> Side:
        return maintaining(fight.fighters[self.caster], "genjutsu", *self.bonuses)

    @hookimpl(tryfirst=True)  # Before AP is dealt for the round, since the Genjutsu may lower it.
    def round_starts(self, fight: Fight) -> None:
        victim = fight.fighters[self.bearer]
        due = self.checked_from is not None and elapsed(fight) >= self.checked_from
        if due and not victim.out and "resist" not in round_state(victim).declined:
            sides = self.held_by(fight), resisting(victim, "genjutsu")
            if not contest(fight, *sides, "to keep a Genjutsu", self.seen_by):
                fight.lift(self, "resisted")

    @hook
    def moment_ends(self, fight: Fight) -> None:
        if not (
            self.maintained
            or any(each.parent == self.id and each.shown for each in fight.all_statuses(Status))
        ):
            fight.lift(self)

    @hook
    def avoid_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        own = self.caster == attack.user.name and "free sense" not in round_state(attack.user).declined
        if own and attack.cast.technique.school == "genjutsu" and _sense(attack.cast) == self.sense:
            fight.lift(self, "its caster frees the sense")


@status_fields
class Illusionist(Status):
    """A hidden status on anyone who has a Genjutsu."""

    name = "illusionist"
    shown = False
    tried: list[tuple[str, str]] = field(default_factory=list)  # Each technique, and a target of it.

    @hook
    def why_skipped(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        if not (isinstance(action, UseTechnique) and action.technique.school == "genjutsu"):
            return None
        targets = action.aimed_at(fight, fighter)
        hidden = targets and all(hidden_from(fight, target, fighter) for target in targets)
        return "a Genjutsu needs a target that its caster is aware of" if hidden else None

    @hook(phase="late")
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if cast.technique.school == "genjutsu":
            cast.seen_by, cast.cover = (fighter.name,), "a Genjutsu"
            cast.action.private = True
            cast.targets = [each for each in cast.targets if not hidden_from(fight, each, fighter)]

    @hook(phase="early")
    def hits_in_full(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        if attack.cast.technique.school != "genjutsu":
            return
        unchecked = UNCHECKED_AFTER_A_20 if attack.natural_20 else UNCHECKED_SECONDS
        if not (_wins_the_sense(attack) and _holds_sense(attack, unchecked)):
            attack.stopped = True

    @hook
    def cast_ends(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        for attack in cast.attacks if cast.technique.school == "genjutsu" else ():
            victim, use = attack.target, (cast.technique.name, attack.target.name)
            if not attack.contested or victim.gone:
                continue
            if 0 < attack.best_share < 100:
                _hit_in_part(attack)
            elif attack.best_share and use in self.tried:
                odds, what = NOTICED_ON_A_REPEAT, "to notice a Genjutsu used again"
                if try_chance(fight, victim, odds, what, fighter, ()):
                    _notice(attack)
            if use not in self.tried:
                self.tried.append(use)


def _wins_the_sense(attack: Attack) -> bool:
    fight, rival = attack.cast.fight, Side(attack.user, "genjutsu", modifiers=attack.modifiers)
    for earlier in attack.target.all(Illusion):
        if earlier.sense == _sense(attack.cast):
            if not contest(fight, rival, earlier.held_by(fight), "to overwrite a Genjutsu", ()):
                return False
            fight.lift(earlier, "another takes the sense")
    return True


def _holds_sense(attack: Attack, unchecked: int) -> bool:
    """Leave the illusion, if it lasts. False if a rule forbids it."""
    cast, victim = attack.cast, attack.target
    fight, technique = cast.fight, cast.technique
    if technique.maintain is None and not (technique.landing or technique.bind):
        attack.parent = None
        return True
    checked = attack.best_share < 100 or not any(option.irresistible for option in cast.action.options)
    illusion = Illusion(
        technique=technique.name,
        sense=_sense(cast),
        caster=attack.user.name,
        checked_from=elapsed(fight) + unchecked if checked else None,
        bonuses=tuple(modifier for modifier in attack.modifiers if modifier.number == "check"),
        maintained=technique.maintain is not None,
        seen_by=cast.seen_by,
    )
    if admitted := fight.admits(victim, illusion):
        attack.parent = cast.leave(victim, illusion)
    return admitted


def _hit_in_part(attack: Attack) -> None:
    technique = attack.cast.technique
    holds = _wins_the_sense(attack) and _holds_sense(attack, 0)
    _notice(attack)
    if not holds:
        return
    landing = context_of(attack)
    landing.share = Decimal(landing.share * attack.best_share) / 100
    drains = [
        each
        for each in technique.landing
        if isinstance(each, NinpochoEffect) and each.ongoing_damage(attack.target, technique.lasts)
    ]
    land_effects(attack, drains, landing)


def _notice(attack: Attack) -> None:
    victim = attack.target
    attack.cast.fight.tell("status", "{actor} is aware of the Genjutsu.", victim, seen_by=(victim.name,))
    if attack.parent:
        attack.parent.seen_by = (attack.user.name, victim.name)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if any(technique.school == "genjutsu" for technique in fighter.sheet.repertoire):
        fight.attach(fighter, Illusionist())


@hook
def why_illegal(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    technique = isinstance(action, UseTechnique) and fighter.name in action.targets and action.technique
    illegal = technique and technique.school == "genjutsu" and technique.harmful
    return "a Genjutsu can't be cast on oneself" if illegal else None


@verb("[use] cancel [the] [genjutsu]")
class Cancel(TimedAction):
    """Throw off every Genjutsu that the fighter is aware of."""

    covert = True

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "uses Cancel")
        noticed = [illusion for illusion in fighter.all(Illusion) if illusion.noticed]
        for illusion in noticed:
            fight.lift(illusion, "cancelled")
        if not noticed:
            template = "{actor} is aware of no Genjutsu, so nothing ends."
            fight.tell("status", template, fighter, seen_by=(fighter.name,))
