"""Stealth hides a fighter from each player whose awareness roll loses to it. The hider isn't told who lost.

An attack from stealth is a sneak attack. An attack on a hidden fighter is a blind shot: an awareness check
that finds them if it succeeds. Attacking or being hit ends stealth, and each time everyone gains +1 awareness
of the hider. `search` is ours.
"""

from __future__ import annotations

from dataclasses import field
from decimal import Decimal

from kumite import (
    Amount,
    Audience,
    Guise,
    Look,
    Modifier,
    ModifierTo,
    Number,
    Quantity,
    Secret,
    Status,
    hook,
    modifies,
    status_fields,
    try_chance,
    verb,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.data.vocabulary import RANKS
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.checks import all_but, auto_detects, fooled_by, roll_awareness, roll_stealth
from kumite_ninpocho.engine.numbers import has_modifiers, pick, work
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, everyone, narrowed, player
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import EXPOSURE, KEEP_STEALTH, RETREAT_TIME, SNEAK_CHANCE, STEALTH_SAVES

SNEAK_ATTACK = (
    ModifierTo("accuracy", 3, "sneak attack"),
    ModifierTo("genjutsu_dc", 3, "sneak attack"),
    ModifierTo("damage", 10, "sneak attack", "percent"),
    ModifierTo("critical_range", 1, "sneak attack"),
)
AREA_RANK_BONUS = {rank: Decimal(place) / 2 for place, rank in enumerate(RANKS, 1)}
AREA_TARGETS_BONUS: dict[int, Amount] = {2: 1, 3: Decimal("1.5"), 4: 2}
HIDDEN_RETREAT_SECONDS = 20

_COVERS = {"ninjutsu": "a Ninjutsu", "taijutsu": "a Taijutsu", "genjutsu": "a Genjutsu", "item": "an item"}


@status_fields
class Stealth(Status):
    """Hidden from those whom it fooled."""

    name = "stealth"
    inflictable = True
    fooled: list[str] = field(default_factory=list)
    veiled: list[int] = field(default_factory=list)  # The statuses taken up in it, which show once it ends.

    def title(self) -> Secret:
        return Secret("stealth" if self.fooled else "failed stealth", (), "stealth")

    def detail(self) -> Secret:
        return Secret(f"from {', '.join(self.fooled)}" if self.fooled else "", ())

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        """By an effect or a call, it fools everyone."""
        self.seen_by = None
        super().inflict(fight, fighter)
        self.fool(fight, [name for name in all_but(fight, []) if name != player(fight, fighter).name])

    def fool(self, fight: Fight, players: list[str]) -> None:
        self.fooled = players
        self._show(fight, all_but(fight, players))
        for each in everyone(fight):
            round_state(each).interrupted |= player(fight, each).name in players

    def _show(self, fight: Fight, audience: Audience) -> None:
        for status in filter(None, map(fight.status, self.veiled)):
            status.seen_by = audience

    def ends(self, fight: Fight, why: str) -> None:
        hider = fight.fighters[self.bearer]
        self._show(fight, None)
        if why and not hider.gone:
            fight.tell("status", "{actor} leaves stealth ({why}).", hider, seen_by=self.seen_by, why=why)
            fight.keep(hider, Exposed).times += 1

    def hidden_from(self, fight: Fight, fighter: Fighter, viewer: Fighter) -> bool:
        return player(fight, viewer).name in self.fooled

    @hook
    def who_sees(self, fight: Fight, fighter: Fighter) -> Audience:
        return all_but(fight, self.fooled)

    @hook
    def conceal_status(self, fight: Fight, fighter: Fighter, status: Status) -> None:
        status.seen_by = all_but(fight, self.fooled)
        self.veiled.append(status.id)

    @hook
    def cannot_see(self, fight: Fight, viewer: Fighter, target: Fighter) -> str | None:
        return "stealth" if target.name == self.bearer and self.hidden_from(fight, target, viewer) else None

    @hook
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if not cast.offensive and cast.seen_by is None:
            cast.seen_by, cast.cover = all_but(fight, self.fooled), _COVERS[cast.technique.school]

    @hook
    def cast_begins(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if not cast.offensive or cast.action.remote or cast.unseen_by:
            return
        _sneak(cast, [each for each in fight.fighters.values() if self.hidden_from(fight, fighter, each)])
        if _try_for(cast, KEEP_STEALTH, "to stay hidden"):
            return
        if not cast.instant:
            fight.lift(self, "attacking")
        else:  # It still holds against the other attacks of the instant.
            cast.instant.deferred.append((lambda _: fight.lift(self, "attacking"), cast))

    @hook
    def redirect_attack(self, fight: Fight, fighter: Fighter, cast: Cast) -> Fighter | None:
        """With neither sight nor awareness, the attack goes to any enemy who is out of sight."""
        user = cast.user
        if not self.hidden_from(fight, fighter, user) or fighter.team == user.team or len(cast.targets) > 1:
            return None
        unseen = [each for each in fight.enemies(user) if hooks.cannot_see(fight, user, each)]
        return unseen[pick(fight, user, len(unseen))] if unseen else None

    @hook(phase="early")
    def avoid_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
        if attack.cast.action.remote or not self.hidden_from(fight, fighter, attack.user):
            return None
        found = self.look_for(fight, attack.user, "takes a blind shot at", *_area_bonuses(attack.cast))
        return None if found else "the blind shot misses"

    def look_for(
        self, fight: Fight, seeker: Fighter, phrase: str, *bonuses: Modifier, quietly: bool = False
    ) -> bool:
        hider = fight.fighters[self.bearer]
        rolls = roll_awareness(fight, seeker, hider, *bonuses), roll_stealth(fight, hider, seeker)
        found = rolls[0].total >= rolls[1].total or auto_detects(fight, seeker, hider)
        template = f"{{actor}} {phrase} {{target}}, and {'finds' if found else 'fails to find'} them."
        fight.tell("check", template, seeker, hider, rolls, (seeker.name,) if quietly else None)
        if found and not seeker.owner:
            self.fooled.remove(seeker.name)
            self._show(fight, all_but(fight, self.fooled))
        if not quietly:
            hooks.awareness_checked(fight, seeker)
        return found

    @hook(phase="early")
    def attack_ends(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        if attack.best_share:
            if not _slips_back(fight, fighter):
                fight.lift(self, "hit")
        elif fighter.owner and self.hidden_from(fight, fighter, attack.user):
            self._pass_for_owner(fight, fighter.owner)

    def _pass_for_owner(self, fight: Fight, owner: str) -> None:
        """To those who don't know of a summon, a blind shot that failed to find it was one at its owner."""
        guise = Guise(self.bearer, all_but(fight, self.fooled), owner, owner)
        for event in fight.events:
            if event.time == fight.time and all(each.name != self.bearer for each in event.guises):
                event.guises = (*event.guises, guise)

    @hook
    def moment_ends(self, fight: Fight) -> None:
        hider = fight.fighters[self.bearer]
        if reason := "knocked out" if hider.out else hooks.cannot_get_away(fight, hider, "hide"):
            fight.lift(self, reason)

    @hook
    def minion_joins(self, fight: Fight, fighter: Fighter, minion: Fighter) -> None:
        fight.attach(minion, Stealth(fooled=[*self.fooled]))

    @hook
    def conceal(self, fight: Fight, fighter: Fighter, look: Look) -> None:
        look.place = narrowed(look.place, all_but(fight, self.fooled))
        if fighter.owner:
            look.whole = narrowed(look.whole, all_but(fight, self.fooled))

    @modifies(RETREAT_TIME)
    def slip_away(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if all(self.hidden_from(fight, fighter, enemy) for enemy in fight.enemies(fighter)):
            number.rebase(HIDDEN_RETREAT_SECONDS, "in stealth")


@status_fields
class Exposed(Status):
    """How often the fighter has left stealth."""

    name = "exposed"
    shown = False
    times: int = 0

    @modifies(EXPOSURE)
    def known_habits(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        number.add(self.times, "seen leaving stealth")


def _try_for(cast: Cast, quantity: Quantity, what: str) -> bool:
    chance = work(cast.fight, cast.user, quantity, (), cast.modifiers, cast.technique.tags, cast.action)
    return try_chance(cast.fight, cast.user, chance, what, discreet=True)


def _slips_back(fight: Fight, hider: Fighter) -> bool:
    saves, record = fight.number(hider, STEALTH_SAVES), round_state(hider)
    if record.counts.get(STEALTH_SAVES.name, 0) >= saves.total:
        return False
    record.count(STEALTH_SAVES.name)
    fight.tell("status", "{actor} stays hidden.", hider, None, (saves,))
    return True


def _sneak(cast: Cast, unaware: list[Fighter]) -> None:
    cast.unseen_by = tuple(each.name for each in unaware)
    cast.against += tuple((name, modifier) for name in cast.unseen_by for modifier in SNEAK_ATTACK)


def _area_bonuses(cast: Cast) -> list[Modifier]:
    most = cast.technique.most_targets
    if most < min(AREA_TARGETS_BONUS):
        return []
    by_count = AREA_TARGETS_BONUS[min(most, max(AREA_TARGETS_BONUS))]
    return [
        Modifier(AREA_RANK_BONUS[cast.technique.grade], "area's rank"),
        Modifier(by_count, "area's targets"),
    ]


@hook(phase="early")
def cast_begins(fight: Fight, fighter: Fighter, cast: Cast) -> None:
    may_sneak = cast.offensive and has_modifiers(fight, fighter, SNEAK_CHANCE, cast.modifiers)
    if may_sneak and not cast.action.remote and _try_for(cast, SNEAK_CHANCE, "of a sneak attack"):
        _sneak(cast, [each for each in fight.fighters.values() if each is not fighter])


@verb("stealth|hide")
@verb("enter|attempt|use stealth")
class Hide(TimedAction):
    """Try to hide from everyone."""

    moves = True

    def precedence(self) -> Amount:
        """It comes after a barrier or a search of the same instant."""
        return 2

    def act(self, fight: Fight, fighter: Fighter) -> None:
        if reason := hooks.cannot_get_away(fight, fighter, "hide"):
            self.announce(fight, fighter, "tries to hide, and fails {reason}", reason=reason)
            return
        stealth = roll_stealth(fight, fighter)
        self.announce(fight, fighter, "enters stealth", (stealth,))
        fooled = fooled_by(fight, fighter, stealth.total, f"where {fighter.name} hides")
        fight.keep(fighter, Stealth).fool(fight, fooled)


@verb("search")
class Search(TimedAction):
    """Spend 1 AP on an awareness check against each hidden fighter and trap."""

    covert = True

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "searches")
        for other in everyone(fight):
            if (stealth := other.get(Stealth)) and stealth.hidden_from(fight, other, fighter):
                stealth.look_for(fight, fighter, "looks for", quietly=True)
        hooks.awareness_checked(fight, fighter)
