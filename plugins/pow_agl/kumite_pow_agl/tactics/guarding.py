"""Tactics stop the worst attack first, by the cheapest means, and stop others in that action if they can."""

from typing import NamedTuple

from kumite import Action, Amount
from kumite.hooks import forbid_action
from kumite_pow_agl import Answer, Block, Dodge, Fight, Fighter, Incoming, Plan, Technique, hooks
from kumite_pow_agl.engine.actions import cost_of
from kumite_pow_agl.engine.answers import combined
from kumite_pow_agl.engine.harm import harm_from
from kumite_pow_agl.engine.stats import AGL, POW, rate
from kumite_pow_agl.tactics.intents import Intent


class Guard(NamedTuple):
    chakra: Amount
    actions: int
    kind: type[Answer]
    technique: Technique | None
    strength: int
    limited: Technique | None = None  # Its technique, if that has uses or a cooldown.

    def stops(self, fight: Fight, fighter: Fighter, attacks: list[Incoming]) -> bool:
        """Whether it stops all of these at once. Only the last is checked for a ban on the answer."""
        needed = combined(fight, [each.agl if self.kind is Dodge else each.pow for each in attacks])
        return self.strength >= needed and not hooks.cannot_defend(
            fight, fighter, self.kind.word, attacks[-1]
        )

    def join(self, plan: Plan, fighter: Fighter, attacks: list[Incoming]) -> None:
        numbers = tuple(sorted(each.number for each in attacks))
        plan.add(self.kind(fighter.name, (), self.technique, numbers), self.actions, self.chakra)


def _guards(fight: Fight, fighter: Fighter) -> list[Guard]:
    """Every way that the fighter has to answer, cheapest first. A block leads, since it may cover others."""
    guards = []
    for kind, stat in ((Block, POW), (Dodge, AGL)):
        guards.append(Guard(0, 1, kind, None, rate(fight, fighter, stat, kind.purpose).whole))
        for each in fighter.sheet.techniques:
            helps = each.boosters[stat.name] > 0 and each.kind != "buff" and not each.manual
            if helps and _may_use(fight, fighter, kind(fighter.name, (), each)):
                strength = rate(fight, fighter, stat, kind.purpose, each).whole
                guards.append(
                    Guard(
                        cost_of(fight, fighter, each), each.actions, kind, each, strength, each.limit and each
                    )
                )
    return sorted(guards, key=lambda guard: guard[:2])


def _may_use(fight: Fight, fighter: Fighter, answer: Answer) -> bool:
    assert answer.technique
    barred = hooks.cannot_use(fight, fighter, answer.technique, answer.purpose)
    return not (barred or forbid_action(fight, fighter, answer))


def plan_answers(fight: Fight, fighter: Fighter, plan: Plan, intent: Intent) -> None:
    pending = sorted(fighter.all(Incoming), key=lambda each: -each.pow)
    if [each for each in pending if each.seals]:
        hooks.plan_early_answers(fight, fighter, plan, pending)
    pending = [each for each in pending if each.can_be_met]
    del pending[max(0, len(pending) - intent.unanswered) :]
    guards = _guards(fight, fighter) if pending else []
    if intent.thrifty:
        guards = [each for each in guards if not each.chakra]
    landing: list[Action] = []  # These go last, so that a restraint doesn't spoil a dodge.
    while pending:
        worst = pending.pop(0)
        usable = [guard for guard in guards if plan.affords(guard.actions, guard.chakra)]
        usable = [each for each in usable if not (each.limited and plan.rules_out(each.limited))]
        if guard := next((each for each in usable if each.stops(fight, fighter, [worst])), None):
            beaten = [worst]
            for other in [*pending]:
                if guard.stops(fight, fighter, [*beaten, other]):
                    beaten.append(other)
                    pending.remove(other)
            guard.join(plan, fighter, beaten)
            continue
        barred = hooks.cannot_defend(fight, fighter, "block", worst)
        blocks = [each for each in usable if each.kind is Block and not barred]
        guard = min(blocks, key=lambda g: hooks.tier_of(fight, fighter, worst.pow - g.strength), default=None)
        leftover = worst.pow - (guard.strength if guard else 0)
        harms = harm_from(fight, fighter, worst.technique, leftover)
        if guard:
            guard.join(plan, fighter, [worst])
            landing.append(plan.post.pop())
            guards = [each for each in guards if not (guard.limited and each.limited)]
            plan.expected = [(harm, later + guard.actions) for harm, later in plan.expected]
        plan.expected += [(harm, 0) for harm in harms]
    plan.post += landing
