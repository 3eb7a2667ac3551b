"""Posting an action that an entry grants: its name, and `at NAME` if it is open on several fighters."""

from collections.abc import Iterator
from dataclasses import field
from typing import NamedTuple

from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.secrets import Secret
from kumite.engine.statuses import Status
from kumite.kit.costs import CostedAction, CostedRuleset
from kumite.kit.grants import Grant, GrantEffect, Taking
from kumite.lazy_fields import action_fields
from kumite.posts.lines import AIM, Line
from kumite.sheets.modes import price_at, why_short
from kumite.words import Amount, fold, listed


def _open_grants(fight: Fight, taker: Fighter, name: str = "") -> list[Grant]:
    return [
        grant
        for grant in fight.all_statuses(Grant)
        if grant.is_open_to(taker) and (not name or fold(name) == fold(grant.action))
    ]


@action_fields
class TakeGranted(Action):
    """Taking a granted action. It pays the pools that the ruleset's actions don't."""

    expected: GrantEffect = field(kw_only=True)  # An earlier line of the same post may be what grants it.

    def describe(self) -> str:
        return self.expected.action + "".join(f" at {name}" for name in self.targets)

    def cost_label(self) -> str:
        return "granted action"

    def grant(self, fight: Fight, fighter: Fighter) -> Grant | None:
        """With nobody named, the one on the fighter, or else the newest."""
        grants = _open_grants(fight, fighter, self.expected.action)[::-1]
        named = (each for each in grants if each.bearer in (self.targets or (fighter.name,)))
        return next(named, None if self.targets else next(iter(grants), None))

    def stated_costs(self, fight: Fight, fighter: Fighter) -> dict[str, Amount]:
        cost = (grant.played(fight) if (grant := self.grant(fight, fighter)) else self.expected).cost
        return {pool: price_at(cost, pool, 1, fighter) for pool in cost}

    def other_costs(self, fight: Fight, fighter: Fighter) -> dict[str, Amount]:
        charged = fight.ruleset.pools if isinstance(fight.ruleset, CostedRuleset) else ()
        costs = self.stated_costs(fight, fighter).items()
        return {pool: cost for pool, cost in costs if pool in fight.rules.gauges and pool not in charged}

    def why_not(self, fight: Fight, fighter: Fighter) -> str | None:
        """Everyone reads the reason, so it says little where sheets are private."""
        grant, reason = self.grant(fight, fighter), None
        if not grant:
            reason = f"nothing grants {self.describe()} just now"
        elif (effect := grant.played(fight)).action_limit:
            reason = effect.action_limit.why_not(fight, fighter, (grant.bearer,))
        if (
            grant
            and effect.condition
            and not (effect.when or effect.condition.holds(grant.occasion(fight, fighter)))
        ):
            reason = f"{grant.action} may be used only if {effect.condition}"
        if reason and fight.ruleset.private_sheets:
            return "what they try can't be used just now"
        return reason or why_short(fight, fighter, self.other_costs(fight, fighter))

    def take(self, fight: Fight, fighter: Fighter) -> None:
        grant = self.grant(fight, fighter)
        assert grant
        effect, bearer = grant.played(fight), fight.fighters[grant.bearer]
        name = Secret(grant.action, grant.seen_by, "an action")
        template = "{actor} uses {name}." if bearer is fighter else "{actor} uses {name} on {target}."
        fight.tell("action", template, fighter, None if bearer is fighter else bearer, name=name)
        for pool, amount in self.other_costs(fight, fighter).items():
            fight.change(fighter, pool, -amount)
        if effect.action_limit:
            effect.action_limit.spend(fight, fighter, (bearer.name,))
        occasion = grant.occasion(fight, fighter)
        for each in effect.effects:
            if not (bearer.gone or fighter.gone):
                use = Taking(fight, fighter, bearer, grant.action, grant.seen_by, asked=occasion, grant=grant)
                fight.apply(each, use)
        if grant.left:
            grant.left -= 1
            if not grant.left:
                fight.lift(grant)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        if reason := self.why_not(fight, fighter):
            fight.tell("skipped", "{actor} can't act: {reason}.", fighter, reason=reason)
        else:
            self.take(fight, fighter)


@action_fields
class PayForGranted(CostedAction, TakeGranted):
    """Taking a granted action in a ruleset whose actions have costs."""

    def cost_in(self, fight: Fight, fighter: Fighter, pool: str) -> Amount:
        return CostedRuleset.of(fight).with_plain_time(self.stated_costs(fight, fighter)).get(pool, 0)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return self.why_not(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.take(fight, fighter)


class _Offer(NamedTuple):
    name: str
    effect: GrantEffect


class Granting(Status):
    """Borne by the field once any sheet grants an action, so that other fights pay nothing."""

    name = "granted actions"
    shown = False

    @hook
    def post_options(self, fighter: Fighter) -> Iterator[str]:
        for effect in fighter.sheet.granted_actions:
            if isinstance(effect, GrantEffect):
                yield from (effect.action, f"{effect.action} at enemy")

    @hook(phase="early")
    def read_line(self, fight: Fight, fighter: Fighter, line: Line) -> Action | None:
        taker = fight.fighters.get(line.actor, fighter)
        own = (each for each in taker.sheet.granted_actions if isinstance(each, GrantEffect))
        effects = [*own, *(grant.played(fight) for grant in _open_grants(fight, taker))]
        found = line.opens_with(_Offer(each.action, each) for each in effects)
        entry = line.opens_with(taker.sheet.entries)
        if not found or (found[1] and not (AIM.match(found[1]) or line.find_fighter(found[1]))):
            return None
        (name, effect), targets = found[0], line.targets(found[1])
        bearers = dict.fromkeys(each.bearer for each in _open_grants(fight, taker, name))
        if entry and len(entry[1]) <= len(found[1]) and not bearers:
            return None
        if len(targets) > 1 or (not targets and len(bearers) > 1 and taker.name not in bearers):
            cause = f"{name} is for one fighter at a time: {listed(targets or bearers, 'or')}."
            raise line.refuse(cause, f"Write '{name} at NAME'.")
        kind = PayForGranted if isinstance(fight.ruleset, CostedRuleset) else TakeGranted
        return kind(line.actor, targets, expected=effect)
