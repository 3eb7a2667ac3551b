"""A bind stops whatever needs movement or seals (ours). Its victim is hit without a roll, never critically.

Each failed escape adds 10% to the next. A victim tries by themselves when the bind is in the way of an
action or a retreat, and with all their spare AP once they start a round bound. A second bind fails.
"""

from __future__ import annotations

from kumite import Amount, Audience, Ban, Damage, Modifier, ModifierTo, Status, hook, status_fields, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.maintained import Releasable
from kumite_ninpocho.engine.numbers import work
from kumite_ninpocho.engine.options import Condition
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, HitDamage, Lingering
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import ESCAPE_CHANCE

BONUS_A_FAILURE = 10


@status_fields
class Bound(Condition, Releasable):
    """Held by a bind."""

    name = "bound"
    escape: Amount | None = None
    ap: Amount = 1
    breaks: str | None = None
    dodge: Amount | None = None
    allows: tuple[str, ...] = ()
    failures: int = 0
    from_the_start: bool = False

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if earlier := fighter.get(Bound):
            secret = self.seen_by is not None or earlier.seen_by is not None
            template = "{actor} is already bound, so this bind fails."
            fight.tell("status", template, fighter, seen_by=(fighter.name,) if secret else None)
            return
        super().inflict(fight, fighter)
        round_state(fighter).interrupted = True
        if self.breaks == "on damage" and self.source and not fight.fighters[self.source].gone:
            fight.attach(fight.fighters[self.source], Binding(parent=self.id))

    def stops(self, fight: Fight, fighter: Fighter, action: TimedAction) -> bool:
        if action.needs_movement() and "movement" not in self.allows:
            return True
        sealed = isinstance(action, UseTechnique) and hooks.seals_needed(fight, fighter, action)
        return bool(sealed) and "seals" not in self.allows

    @hook(phase="early")
    def smart_action(self, fight: Fight, fighter: Fighter, action: TimedAction | None) -> TimedAction | None:
        bars: list[Bound | Ban] = [self, *(each for each in fighter.all(Ban) if each.label == self.technique)]
        wanted = any(each.stops(fight, fighter, action) for each in bars) if action else self.from_the_start
        tries = wanted and self.escape is not None and "escape" not in round_state(fighter).declined
        return Escape(fighter.name, private=self.seen_by is not None) if tries else None

    @hook(phase="early")
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        return self.stop(action) if self.stops(fight, fighter, action) else None

    @hook
    def cannot_move(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if "movement" in self.allows else self.reason()

    @hook(phase="early")
    def before_cast_lands(self, fight: Fight, cast: Cast) -> None:
        aimed = any(each.name == self.bearer and each is not cast.user for each in cast.targets)
        if self.breaks == "when targeted" and aimed and not cast.unopposed:
            cast.against += ((self.bearer, ModifierTo("dodge", self.dodge or 0, "bind")),)
            fight.lift(self, "its victim is targeted")

    @hook
    def avoid_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        attack.may_crit = False
        if self.dodge is None:
            attack.no_defence = self.reason()
        else:
            attack.modifiers += (ModifierTo("dodge", self.dodge, "bind"),)

    @hook
    def takes_damage(self, fight: Fight, fighter: Fighter, damage: Damage) -> None:
        if (
            self.breaks == "on damage"
            and isinstance(damage, HitDamage | Lingering)
            and damage.cause != self.technique
        ):
            fight.lift(self, f"{fighter.name} is hurt")

    @hook(phase="early")
    def status_inflicted(self, fight: Fight, fighter: Fighter, status: Status) -> None:
        """What a bind forbids is forbidden only while it holds."""
        if isinstance(status, Ban) and (status.label, status.source) == (self.technique, self.source):
            status.parent = self.id

    @hook
    def forbid_status(self, fight: Fight, fighter: Fighter, status: Status) -> str | None:
        source = fight.fighters.get(status.source or "")
        if not (isinstance(status, Ban) and source) or (status.label, status.source) == (
            self.technique,
            self.source,
        ):
            return None
        binds = any(each.name == status.label and each.best.bind for each in source.sheet.techniques)
        return "its bind has failed" if binds else None

    @hook
    def round_starts(self, fight: Fight) -> None:
        self.from_the_start = True


class Binding(Status):
    """A hidden status on the user of a bind that breaks if they are hurt."""

    name = "binding"
    shown = False

    @hook
    def takes_damage(self, fight: Fight, fighter: Fighter, damage: Damage) -> None:
        if isinstance(bound := fight.status(self.parent), Bound):
            bound.takes_damage(fight, fighter, damage)


@hook
def technique_lands(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    cast = attack.cast
    if figures := cast.technique.bind:
        parent = attack.parent or cast.parent
        bound = Bound(technique=cast.technique.name, source=fighter.name, until=cast.until(), **dict(figures))
        bound.parent = parent.id if parent else None
        bound.seen_by = (fighter.name, attack.target.name) if cast.technique.school == "genjutsu" else None
        bound.inflict(fight, attack.target)


@verb("escape [the] [bind]")
@verb("break free|out")
class Escape(TimedAction):
    """Try once to break a bind."""

    struggles = True

    def describe(self) -> str:
        return "escape"

    def audience(self, fight: Fight, fighter: Fighter) -> Audience:
        bound = fighter.get(Bound)
        return bound.seen_by if bound else None

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        bound = fighter.get(Bound)
        return (bound.ap, bound.ap) if bound else super().ap_and_timing(fight, fighter)

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        bound = fighter.get(Bound)
        return None if bound and bound.escape is not None else "there is no bind that can be escaped"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        bound = fighter.get(Bound)
        if not bound:
            self.announce(fight, fighter, "struggles, but is free already")
            return
        if fight.origin:
            fight.origin.seen_by = bound.seen_by  # A struggle against a Genjutsu would show that it hit.
        start = [
            Modifier(bound.escape or 0, "base", "base"),
            Modifier(BONUS_A_FAILURE * bound.failures, "failures"),
        ]
        odds = work(fight, fighter, ESCAPE_CHANCE, start).total
        face = fight.die(fighter, 100, "chance")
        deed = "breaks free" if face <= odds else "fails to break free"
        self.announce(fight, fighter, f"{deed}: d100 ({{face}}) against {{odds}}%", face=face, odds=odds)
        bound.failures += 1
        if face <= odds:
            fight.lift(bound)
