"""A restrain is thrown with 5 more POW. It holds its victim at the tier that it would have injured."""

from typing import cast

from kumite import (
    Action,
    Boost,
    EndsWhenOut,
    Lasts,
    Line,
    Modifier,
    Number,
    Quantity,
    hook,
    modifies,
    show_number,
    status_fields,
    verb,
)
from kumite_pow_agl import Fight, Fighter, Harm, Incoming, Plan, Technique, TurnAction, hooks
from kumite_pow_agl.engine.actions import Wait, read_booster
from kumite_pow_agl.engine.attacks import aim, grab
from kumite_pow_agl.engine.harm import injury_step
from kumite_pow_agl.engine.stats import POW, RESTRAIN_POW, Purpose, rate

POW_BONUS = 5
ACTIONS_HELD = {"E": 2, "D": 2, "C": 2, "B": 2, "A": 2, "S": 3}
# The tier from which each thing is so. A tier includes those below it.
FROM_TIER = {"feet pinned": 1, "hands bound": 3, "body encased": 4, "helpless": 5}
DAMAGE_TYPE_TIER = 2

HOLD = Quantity(
    "hold",
    "The actions for which a restraint holds. The restrainer's modifiers count, and so do the victim's.",
    "down",
    least=1,
    tags=("restraining", "restrained"),
)


@status_fields
class Restrained(Harm, EndsWhenOut):
    """T1 stops moves and dodges, T3 Ninjutsu, T4 physical attacks, and T5 all but breaking out."""

    name = "restrained"
    noun = "restraint"
    actions: int = ACTIONS_HELD["D"]

    def detail(self) -> str:
        return f"{show_number(self.pow or 0)} POW breaks it"

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if self.pow is None:  # As strong as one that got this far past a plain block.
            guard = rate(fight, fighter, POW, "block").whole
            self.pow = guard + self.level * injury_step(fight, fighter).whole
        if self.until is None:
            helpless = self.level >= FROM_TIER["helpless"]
            lasts = (
                Lasts(1, "turn") if helpless else Lasts(self._actions_held(fight, fighter).whole, "action")
            )
            self.until = fight.ruleset.until(fight, fighter, lasts)
        fight.attach(fighter, self)
        state = [words for words, tier in FROM_TIER.items() if tier <= self.level]
        template = "{actor} is restrained at T{tier}: {state}."
        fight.tell("status", template, fighter, None, (), self.seen_by, tier=self.level, state=state[-1])
        if self.level >= FROM_TIER["hands bound"]:
            hooks.interrupted(fight, fighter, "restrained")

    def _actions_held(self, fight: Fight, victim: Fighter) -> Number:
        held = fight.number(victim, HOLD, [Modifier(self.actions, "rank", "base")], self, ("restrained",))
        if (restrainer := fight.fighters.get(self.source or "")) and restrainer is not victim:
            held.tags = ("restraining",)
            for boost in restrainer.all(Boost):
                boost.boost(fight, restrainer, held)
        return held

    def _bars(self, state: str, what: str) -> str | None:
        return f"a T{self.level} restraint stops {what}" if self.level >= FROM_TIER[state] else None

    @hook
    def cannot_move(self, fight: Fight, fighter: Fighter) -> str | None:
        return self._bars("feet pinned", "movement")

    @hook
    def cannot_defend(self, fight: Fight, fighter: Fighter, way: str, incoming: Incoming) -> str | None:
        return self._bars("feet pinned", "dodging") if way == "dodge" else self._bars("helpless", "blocking")

    @hook
    def cannot_use(
        self, fight: Fight, fighter: Fighter, technique: Technique, purpose: Purpose
    ) -> str | None:
        if technique.kind in ("ninjutsu", "infused"):
            return self._bars("hands bound", "Ninjutsu")
        if technique.has_seals:
            return self._bars("hands bound", "hand seals")
        return self._bars("body encased", "physical attacks") if purpose == "attack" else None

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        allowed = isinstance(action, TurnAction) and action.while_helpless
        return None if allowed else self._bars("helpless", "all but breaking out")


@modifies(RESTRAIN_POW)
def passive_bonus(number: Number) -> None:
    number.add(POW_BONUS, "restraining")


@hook
def harm_of(fight: Fight, fighter: Fighter, technique: Technique, tier: int) -> list[Harm] | None:
    if not technique.restrain:
        return None
    harms: list[Harm] = [Restrained(level=tier, actions=ACTIONS_HELD[technique.rank])]
    injury = fight.rules.statuses["injury"]
    if technique.damage_type and tier >= DAMAGE_TYPE_TIER and fight.rules.plays(injury):
        harms.append(cast(Harm, injury(level=tier)))
    return harms


class BreakOut(TurnAction):
    purpose = "escape"
    while_helpless = True

    def occasions(self) -> tuple[str, ...]:
        return ("break out",)

    def describe(self) -> str:
        return f"break out{self.with_technique()}"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fighter.get(Restrained) else "there is no restraint to break out of"

    def carry_out(self, fight: Fight, fighter: Fighter) -> None:
        usable, how = self.as_usable(fight, fighter)
        usable.pay(fight, fighter)
        power = rate(fight, fighter, POW, "escape", usable.technique)
        # The tightest that gives way, or else the tightest of all.
        hold = max(fighter.all(Restrained), key=lambda each: (power.total >= (each.pow or 0), each.level))
        broken = power.total >= (hold.pow or 0)
        template = "{actor} breaks" if broken else "{actor} fails to break"
        template += " out of a T{tier} restraint (POW {pow}){how}."
        fight.tell("action", template, fighter, None, (power,), tier=hold.level, pow=hold.pow, how=how)
        if broken:
            fight.lift(hold)
        usable.take_effect(fight, fighter)


@verb("grab|restrain|grapple with {technique}")
@verb("grab|restrain|grapple [{target}] [with {technique}]")
def read_grab(line: Line, target: str = "", technique: str = "") -> Action:
    """Grab with bare hands, or throw a technique as a restrain. So does `TECHNIQUE (restrain) at NAME`."""
    converted = read_booster(line, technique)
    return aim(line, converted.variant("restrain") if converted else grab, target)


@verb("break out|free [of|from [the] restraint|restrain|grab] [with {technique}]")
@verb("breakout|escape [with {technique}]")
def read_break_out(line: Line, technique: str = "") -> Action:
    """Spend an action to set POW against a restraint's."""
    return BreakOut(line.actor, (), read_booster(line, technique))


@hook(phase="early")
def plan_turn(fight: Fight, fighter: Fighter, plan: Plan) -> None:
    """Tactics break or sit out the restraints that will be in the way."""
    holds = [(each, len(plan.post)) for each in fighter.all(Restrained)]
    holds += [(harm, later) for harm, later in plan.expected if isinstance(harm, Restrained)]
    waits = 0
    for hold, served in holds:
        left = (int(hold.until.left) if hold.until else hold.actions) - served
        helpless = hold.level >= FROM_TIER["helpless"]
        if left <= 0 and not helpless:
            continue
        if hold.pow and plan.actions and rate(fight, fighter, POW, "escape").total >= hold.pow:
            escape = BreakOut(fighter.name)
            first = fighter.hooked["waivers"] and not any(isinstance(each, BreakOut) for each in plan.post)
            plan.add(escape, 0 if first and escape.is_waived(fight, fighter, "action") else 1)
        elif helpless:
            plan.actions = 0
            return
        elif hold.level >= FROM_TIER["hands bound"] or fighter.at:
            waits = max(waits, left)
    for _ in range(min(waits, plan.actions)):
        plan.add(Wait(fighter.name))
