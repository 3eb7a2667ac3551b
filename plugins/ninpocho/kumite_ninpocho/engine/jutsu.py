"""Using a technique: its price, its targets, and the steps from announcing it to its last effect.

With no target named, an attack goes to the last attacker, or else to a sole enemy. Speed changes timing and
not cost, and neither falls below 0.5 AP.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field, replace
from decimal import Decimal

from kumite import (
    Amount,
    Event,
    Modifier,
    ModifierTo,
    Number,
    Origin,
    Quantity,
    Secret,
    action_fields,
    fold,
    listed,
    occasion_of,
)
from kumite.hooks import entry_used
from kumite_ninpocho import hooks
from kumite_ninpocho.data.techniques import BasicStrike, Technique
from kumite_ninpocho.data.vocabulary import at_least
from kumite_ninpocho.engine.actions import TimedAction, react, tell_dropped
from kumite_ninpocho.engine.attacks import resolve
from kumite_ninpocho.engine.landings import land_totals
from kumite_ninpocho.engine.numbers import has_modifiers, percent_of, work
from kumite_ninpocho.engine.options import TechniqueOption
from kumite_ninpocho.engine.records import Cast, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import AP_COST, CP_COST, SPECIAL_COST, TIMING

LEAST_AP = Decimal("0.5")


@action_fields
class UseTechnique(TimedAction):
    """The use of a technique, a basic strike or an item. Build one with `action_for`."""

    technique: Technique = field(kw_only=True)
    options: tuple[TechniqueOption, ...] = field(default=(), kw_only=True)
    modifiers: tuple[ModifierTo, ...] = field(default=(), kw_only=True)
    weapon: str | None = field(default=None, kw_only=True)  # An empty name is bare hands.
    free: bool = field(default=False, kw_only=True)
    plain: Technique | None = field(default=None, kw_only=True)  # Before its special actions, if it has any.
    cast: Cast | None = field(default=None, kw_only=True)  # Its latest use.

    def add(self, option: TechniqueOption) -> None:
        self.options += (option,)
        self.modifiers += option.modifiers
        self.limits += option.limits

    def describe(self) -> str:
        how = "".join(f" ({words})" for option in self.options if (words := option.words))
        return f"{self.technique.name}{how}{f' at {listed(self.targets)}' if self.targets else ''}"

    def hit_count(self) -> int:
        return self.technique.hits

    def hides_targets(self) -> bool:
        return self.technique.school == "genjutsu"

    def hands(self) -> int:
        changed = (hands for option in self.options for hands in option.seal_hands)
        return next(changed, self.technique.hands)

    def needs_movement(self) -> bool:
        return self.technique.school in ("taijutsu", "item") or self.technique.dodge

    def is_reflex(self) -> bool:
        for option in self.options:
            if option.is_reflex:
                return True
        return self.technique.reflexive

    def precedence(self) -> Amount:
        return -self.technique.cp

    def contends_for(self) -> Sequence[str]:
        return [target.name for target in self.cast.targets] if self.cast else self.targets

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        ap, timing = self.technique.base_ap, self.technique.timing
        if self.free:
            return 0, 0
        repriced = has_modifiers(fight, fighter, AP_COST, self.modifiers)
        if not (repriced or has_modifiers(fight, fighter, TIMING, self.modifiers)):
            return ap, ap if timing is None else timing
        least = 0 if "initiative" in fighter.sheet.perks else min(ap, LEAST_AP)
        cost = max(least, self._number(fight, fighter, AP_COST, ap).total) if repriced else ap
        timing, least = (cost, least) if timing is None else (timing, min(least, timing))
        return cost, max(least, self._number(fight, fighter, TIMING, timing).total)

    def chakra(self, fight: Fight, fighter: Fighter) -> Amount:
        """Its cost in CP."""
        technique = self.technique
        changed = self.plain or (technique.cp and has_modifiers(fight, fighter, CP_COST, self.modifiers))
        varies = changed or technique.cp_percent or technique.cp_relative or (self.line and self.line.review)
        if type(technique.cp) is int and not varies:
            return technique.cp
        priced = technique.cp or technique.cp_relative
        number = self._number(fight, fighter, CP_COST, technique.cp) if priced else Number(CP_COST)
        if technique.cp_relative:
            number.put(technique.cp_relative.worked(occasion_of(fight, fighter, self)))
        if self.plain:
            self._reprice_specials(fight, fighter, number, self.plain)
        if technique.cp_percent:
            number.add(percent_of(fighter.pools["cp"].max, technique.cp_percent), "of the maximum", "after")
        return self.adjusted_cost("cp", number)

    def _reprice_specials(self, fight: Fight, fighter: Fighter, cost: Number, plain: Technique) -> None:
        """Pay only the `special_cost` share of what the special actions add, flat or in percent."""
        paid = self._number(fight, fighter, SPECIAL_COST, 100)
        if paid.total == 100:
            return
        change, cause = Decimal(paid.total - 100) / 100, paid.modifiers[-1]
        if (flat := self.technique.cp - plain.cp) > 0:
            cost.put(replace(cause, value=flat * change, stage="add", group=None))
        if (percent := self.technique.surcharge - plain.surcharge) > 0:
            cost.put(replace(cause, value=percent * change, stage="percent", group=None))

    def _number(self, fight: Fight, fighter: Fighter, quantity: Quantity, base: Amount) -> Number:
        start = [Modifier(base, "base", "base")]
        return work(fight, fighter, quantity, start, self.modifiers, self.technique.tags, self)

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        technique, sheet, grade = self.technique, fighter.sheet, (self.plain or self.technique).grade
        if not at_least(sheet.rank, grade):
            return f"it is of rank {grade}, and {fighter.name} is of rank {sheet.rank}"
        if technique.requires and not fighter.owner:
            known = {fold(entry.name) for entry in sheet.entries}
            if lacking := [name for name in technique.requires if fold(name) not in known]:
                return f"it requires {listed(lacking)}"
        most, moves = technique.most_targets, 0
        for option in self.options:
            if self.targets and option.takes_no_target:
                return "it takes no target"
            most, moves = most + option.more_targets, moves + option.is_move
        if len(self.targets) > most:
            return f"it takes {most} target{'s' * (most > 1)} at most"
        if not (technique.cp or technique.cp_relative) and any(
            each.number == CP_COST.name and each.value > 0 for each in self.modifiers
        ):
            return "a surcharge needs a base CP cost to add to"
        if moves > 1:
            return "a technique takes one affinity or sensory move"
        for option in self.options:
            if reason := option.why_illegal(fight, fighter, self):
                return reason
        return None

    def suits(self, cause: Cast | None) -> bool:
        technique = self.technique
        illusion = cause and cause.technique.school == "genjutsu"
        if illusion and technique.dodge and not technique.dodges_genjutsu:
            return False
        return all(option.can_answer(self, cause) for option in self.options)

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        for option in self.options:
            if reason := option.why_skipped(fighter):
                return reason
        return hooks.why_skipped(fight, fighter, self)

    def aimed_at(self, fight: Fight, fighter: Fighter) -> list[Fighter]:
        """Whom it would go to now."""
        fighters = fight.fighters
        if self.targets:
            return [each for name in self.targets if (each := fighters.get(name)) and not each.gone]
        if not self.technique.harmful or any(option.takes_no_target for option in self.options):
            return [fighter]
        if self.cause and self.cause.user.team != fighter.team and not self.cause.user.gone:
            return [self.cause.user]
        last = fighters.get(round_state(fighter).last_attacker or "")
        if last and not last.out:
            return [last]
        enemies = [enemy for enemy in fight.enemies(fighter) if not enemy.owner]
        return enemies if len(enemies) == 1 else []

    def ready(self, fight: Fight, fighter: Fighter) -> str | None:
        technique, targets = self.technique, self.aimed_at(fight, fighter)
        offensive = technique.harmful or any(target.team != fighter.team for target in targets)
        cast = Cast(
            fight, fighter, self, technique, targets, offensive, technique.damage_parts, self.modifiers
        )
        cast.redirectable = not self.remote
        self.cast = None
        if self.private:  # Whoever it is aimed at sees it.
            self.private = all(target is fighter for target in targets)
        for option in self.options:
            if reason := option.prepare_cast(cast):
                return reason
        hooks.prepare_cast(fight, fighter, cast)
        reason = "there is no target for it"
        for target in [*cast.targets] if fight.hooked["cannot_target"] and not cast.unopposed else ():
            if target is not fighter and (beyond := hooks.cannot_target(fight, cast, target)):
                cast.targets.remove(target)
                reason = beyond
        if not cast.targets:
            return reason
        self.cast, self.offensive = cast, cast.offensive
        return None

    def act(self, fight: Fight, fighter: Fighter) -> None:
        # A house rule may hand this straight to the fight, with nobody having readied it.
        if not (self.cast and not self.cast.event) and (reason := self.ready(fight, fighter)):
            tell_dropped(fight, fighter, self, reason)
            return
        cast = self.cast
        assert cast
        cast.instant, cp = self.instant, self.chakra(fight, fighter)
        if self.instant:
            self.instant.casts.append(cast)
        if origin := fight.origin:
            origin.name = cast.technique.name
            if cast.seen_by is not None:
                _keep_secret(cast, origin)
        event = cast.event = _announce(cast, cp)
        if failure := hooks.prevent_cast(fight, fighter, cast):
            event.facts = {**event.facts, "cp": 0}
            fight.tell("failed", "It fails: {reason}.", fighter, reason=failure)
            return
        if formula := cast.technique.cp_relative:
            label = f"{cast.technique.name}'s base cost"
            base = formula.told_of(occasion_of(fight, fighter, self), label, cast.seen_by)
            if base != cp:
                template = "With modifiers, it costs {cp} CP."
                fight.tell("amount", template, fighter, seen_by=cast.seen_by, cp=cp)
        if cp:
            own = cp - (hooks.cover_cp_cost(fight, fighter, cp, True) or 0)
            if short := own + fight.change(fighter, "cp", -own):
                hooks.cp_overdrawn(fight, fighter, short, None)
        if fighter.hooked["entry_used"]:
            for entry in (cast.technique, *(cast.weapon.augments if cast.weapon else ())):
                entry_used(fight, fighter, entry)
        hooks.cast_begins(fight, fighter, cast)
        _reach_targets(cast)
        if not (cast.instant and cast.offensive):
            _finish(cast)
        elif cast.action.options or fighter.hooked["cast_ends"]:
            cast.instant.deferred.append((_finish, cast))


def action_for(fight: Fight, actor: str, technique: Technique, targets: tuple[str, ...] = ()) -> UseTechnique:
    action = UseTechnique(actor, targets, technique=technique, free=technique.free)
    action.modifiers, action.limits = technique.modifiers, technique.limits
    for option in technique.options:
        if fight.rules.plays(type(option)):
            action.add(option)
    return action


def _keep_secret(cast: Cast, origin: Origin) -> None:
    origin.name = Secret(cast.technique.name, cast.seen_by)
    if cast.technique.school == "genjutsu" or cast.technique.name_only:
        deed = "{actor}'s trap goes off:" if cast.action.remote else "{actor} uses"
        origin.seen_by, origin.cover = cast.seen_by, f"{deed} {cast.cover}."


def _announce(cast: Cast, cp: Amount) -> Event:
    technique, targets, user, ap = cast.technique, cast.targets, cast.user, cast.action.cost
    name: str | Secret = technique.name
    if cast.action.options or cast.weapon:
        name = f"{name} with {cast.weapon.name}" if cast.weapon else name
        for option in cast.action.options:
            name = f"{name} ({option.words})" if option.words else name
    if type(technique) is BasicStrike:
        name = f"a {name}"
    if cast.seen_by is not None:
        name = Secret(str(name), cast.seen_by, cast.cover)
    costs = " ({ap} AP, {cp} CP)." if cp else " ({ap} AP)." if ap else "."
    deed = "{actor}'s trap goes off: {name}" if cast.action.remote else "{actor} uses {name}"
    tell = cast.fight.tell
    if len(targets) > 1:
        whom = "everyone" if cast.unopposed else listed(each.name for each in targets)
        return tell("action", f"{deed} on {{targets}}{costs}", user, name=name, ap=ap, cp=cp, targets=whom)
    if cast.offensive or targets[0] is not user:
        return tell("action", f"{deed} on {{target}}{costs}", user, targets[0], name=name, ap=ap, cp=cp)
    return tell("action", deed + costs, user, name=name, ap=ap, cp=cp)


def _reach_targets(cast: Cast) -> None:
    fight = cast.fight
    for option in cast.action.options:
        if reason := option.cast_begins(cast):
            fight.tell("failed", "It comes to nothing: {reason}.", cast.user, reason=reason)
            cast.negated = True
            return
    if cast.negated:
        return
    if cast.offensive and cast.redirectable:
        _redirect(cast)
    for reaction in hooks.before_cast_lands(fight, cast):
        react(fight, reaction, cast.instant)
    for place, target in enumerate(cast.targets):
        if not (cast.negated or target.gone or cast.user.gone):
            resolve(cast, target, place)


def _finish(cast: Cast) -> None:
    if cast.notes:
        land_totals(cast)
    for option in cast.action.options:
        if option.is_move or not cast.negated:
            option.cast_ends(cast)
    hooks.cast_ends(cast.fight, cast.user, cast)


def _redirect(cast: Cast) -> None:
    """Nobody is a target twice, however the attack is turned aside."""
    taken: list[Fighter] = []
    for meant in cast.targets:
        asked = meant.hooked["redirect_attack"]
        target = (hooks.redirect_attack(cast.fight, meant, cast, taken) if asked else None) or meant
        if target is not meant:
            template = "It goes for {target} instead."
            cast.fight.tell("redirected", template, cast.user, target, meant=meant.name)
        if target not in taken:
            taken.append(target)
    cast.targets = taken
