"""What every action shares: it costs some of the turn's six actions, and its technique's chakra."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar, Self, final

from kumite import (
    Action,
    Amount,
    CostedAction,
    CostedRuleset,
    Line,
    Modifier,
    Number,
    Quantity,
    Use,
    action_fields,
    modifies,
    show_number,
    verb,
)
from kumite.hooks import entry_used
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import TECHNIQUE_TAGS, Fight, Fighter, Technique
from kumite_pow_agl.engine.clock import Turn
from kumite_pow_agl.engine.stats import Purpose
from kumite_pow_agl.engine.waivers import Waived, waiver_for

ACTIONS_A_TURN = 6

ACTIONS = Quantity("actions", "The actions in a turn.", "down", least=0, tags=())
MAX_CHAKRA = Quantity("max_chakra", "The size of the chakra pool.", "down", least=0, tags=())
COST = Quantity(
    "cost",
    "The chakra that a technique or a plain attack costs.",
    "nearest",
    least=0,
    tags=(*TECHNIQUE_TAGS, "buff", "genjutsu"),
)
_COST_KEY = COST.key


class Fault(str):
    """An answer to `why_illegal` that also says how to mend the post."""

    mend: str

    def __new__(cls, cause: str, mend: str) -> Self:
        fault = super().__new__(cls, cause)
        fault.mend = mend
        return fault


@action_fields
class TurnAction(CostedAction):
    """An action of this game. It may use a technique, and whether it is legal depends on the turn so far."""

    technique: Technique | None = None

    purpose: ClassVar[Purpose] = "other"
    is_answer: ClassVar[bool] = False
    while_helpless: ClassVar[bool] = False
    probes: ClassVar[bool] = False  # What follows it in the turn may depend on a secret.

    def occasions(self) -> tuple[str, ...]:
        """What a waiver's `only` may call it. With none, nothing of it is ever waived."""
        return ()

    def is_waived(self, fight: Fight, fighter: Fighter, what: Waived) -> bool:
        return waiver_for(fight, fighter, what, self.occasions()) is not None

    def actions(self) -> int:
        """The actions that it takes as posted."""
        actions = self.technique.actions if self.technique else int(self.costs.get("actions", 1))
        # The first move is free, so `pay` adjusts a move.
        if not (self.line and self.line.review) or self.purpose == "move":
            return actions
        return int(self.adjusted_cost("actions", actions))

    def actions_due(self, fight: Fight) -> int:
        """The actions that it would take right now."""
        return self.actions()

    def chakra(self, fight: Fight, fighter: Fighter) -> Amount:
        if not self.technique:
            return super().price(fight, fighter, "chakra") if self.costs else 0
        if self.price_may_differ(fight, fighter):
            return self.adjusted_cost("chakra", _cost_number(fight, fighter, self.technique))
        return self.technique.chakra

    def price_may_differ(self, fight: Fight, fighter: Fighter) -> bool:
        """Whether a rule or the moderator could change its chakra from what is written."""
        return bool(fighter.hooked[_COST_KEY] or fight.review or (self.line and self.line.review))

    def price(self, fight: Fight, fighter: Fighter, pool: str) -> Amount:
        return self.actions() if pool == "actions" else self.chakra(fight, fighter)

    def why_unaffordable(self, fight: Fight, fighter: Fighter) -> str | None:
        if self.costs:
            return super().why_unaffordable(fight, fighter)
        # A technique's chakra is left to `why_blocked`, since an answer that lacks it goes unaided.
        left = fighter.pools["actions"].now
        # What is due is never more than a plain action or the posted cost, and is dearer to work out.
        short = left < max(1, self.actions()) and left < self.actions_due(fight)
        if short and self.is_waived(fight, fighter, "action"):
            short = left < self.actions_due(fight) - 1
        return "no actions are left" if short else None

    def is_overt(self, fight: Fight) -> bool:
        """Whether it touches another fighter, and so can't be done unseen."""
        return False

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return self.unusable(fight, fighter)

    def carry_out(self, fight: Fight, fighter: Fighter) -> None:
        """Pay and act. Override it only for an action that works out its price as it goes, and call `pay`."""
        self.pay(fight, fighter)
        self.act(fight, fighter)

    @final
    def perform(self, fight: Fight, fighter: Fighter) -> None:
        fault = self.why_illegal(fight, fighter)
        if not fault:
            self.carry_out(fight, fighter)
            return
        # Tactics have nobody to mend a post, and a refusal after a search would give its find away for free.
        turn = fight.get(Turn)
        if self.line and not (turn and turn.probed):
            raise self.refuse(fault, fault.mend if isinstance(fault, Fault) else "")
        fight.tell("skipped", "{actor} can't act: {reason}", fighter, reason=str(fault))

    def unusable(self, fight: Fight, fighter: Fighter) -> str | None:
        """Why its technique is barred, or can't be paid for."""
        if self.technique is None:
            return None
        if reason := hooks.cannot_use(fight, fighter, self.technique, self.purpose):
            return reason
        cost, left = self.chakra(fight, fighter), fighter.pools["chakra"].now
        if cost > left and not self.is_waived(fight, fighter, "chakra"):
            return f"{self.technique.name} costs {show_number(cost)} chakra, with {show_number(left)} left"
        return None

    def as_usable(self, fight: Fight, fighter: Fighter) -> tuple[Self, str]:
        """This action, without its technique if that can't be used, and the words for how it is done."""
        if reason := self.unusable(fight, fighter):
            return replace(self, technique=None), f" unaided ({reason})"
        return self, self.with_technique()

    def pay(self, fight: Fight, fighter: Fighter) -> None:
        """Spend its actions and its chakra."""
        actions = self.actions_due(fight)
        if self.line and self.purpose == "move":
            actions = int(self.adjusted_cost("actions", actions))
        chakra = self.chakra(fight, fighter)
        if fighter.hooked["waivers"]:
            if actions and (waiver := waiver_for(fight, fighter, "action", self.occasions())):
                waiver.spend(fight, fighter)
                actions -= 1
            if chakra and (waiver := waiver_for(fight, fighter, "chakra", self.occasions())):
                waiver.spend(fight, fighter)
                chakra = 0
        spend(fight, fighter, actions, chakra, self.technique)

    def take_effect(self, fight: Fight, fighter: Fighter) -> None:
        """Apply its technique's `on: self` effects, which are all it has when it isn't thrown."""
        if technique := self.technique:
            affect_user(fight, fighter, technique)
            if technique.manual:
                fight.settle(fighter, technique.name, None)

    def with_technique(self) -> str:
        return f" with {self.technique.name}" if self.technique else ""


def cost_of(fight: Fight, fighter: Fighter, technique: Technique) -> Amount:
    return _cost_number(fight, fighter, technique).total


def _cost_number(fight: Fight, fighter: Fighter, technique: Technique) -> Number:
    base = Modifier(technique.chakra, technique.name, "base")
    return fight.number(fighter, COST, (base,), technique, technique.tags)


def spend(
    fight: Fight, fighter: Fighter, actions: Amount, chakra: Amount = 0, used: Technique | str | None = None
) -> None:
    fight.change(fighter, "actions", -actions)
    turn = fight.get(Turn)
    if turn and turn.fighter == fighter.name:
        turn.spending += actions
    if chakra:
        label = used.name if isinstance(used, Technique) else used or ""
        fight.change(fighter, "chakra", -chakra, label=label)
        hooks.chakra_spent(fight, fighter, chakra)


def affect_user(fight: Fight, fighter: Fighter, technique: Technique) -> None:
    if fighter.hooked["entry_used"]:
        entry_used(fight, fighter, technique)
    for effect in technique.effects:
        if effect.lands_on == "self" and not effect.per_hit:
            fight.apply(effect, Use(fight, fighter, fighter, technique.name))


def waive(
    fight: Fight, fighter: Fighter, what: Waived, actions: Sequence[Action], prices: Iterable[Amount]
) -> Iterator[Amount]:
    """The prices of a post's lines, less what the fighter's skills will waive."""
    left = {each: each.left_next_turn(fight, fighter) for each in hooks.waivers(fight, fighter)}
    for action, price in zip(actions, prices, strict=True):
        occasions = action.occasions() if isinstance(action, TurnAction) else ()
        waiver = next((each for each in left if left[each] > 0 and each.fits(what, occasions)), None)
        if waiver and price:
            left[waiver] -= 1
            yield price - 1 if what == "action" else 0
        else:
            yield price


def actions_each(fight: Fight, fighter: Fighter, actions: Iterable[Action]) -> Iterator[Amount]:
    """The actions that each line of a post uses before any waiver, with its first move free."""
    free_move = True
    for action in actions:
        if not isinstance(action, TurnAction):
            yield CostedRuleset.of(fight).price(fight, fighter, action, "actions")
        elif (cost := action.actions()) and free_move and action.purpose == "move":
            free_move = False
            yield cost - 1
        else:
            yield cost


def why_unseen(fight: Fight, name: str) -> str | None:
    """Why another fighter can't be aimed at, or moved toward or away from."""
    other = fight.fighters[name]
    return f"{name} has left" if other.gone else hooks.cannot_be_seen(fight, other)


def techniques_of(line: Line) -> tuple[Technique, ...]:
    assert line.poster
    techniques: tuple[Technique, ...] = line.poster.sheet.techniques
    return techniques


def read_booster(line: Line, typed: str) -> Technique | None:
    """The technique after `with`, which boosts this one action."""
    if not typed:
        return None
    technique = line.pick(typed, techniques_of(line), "technique")
    if technique.kind == "buff":
        mend = "Enter it on a line of its own, and it boosts every action after that."
        raise line.refuse(f"{technique.name} is a buff.", mend)
    if technique.kind == "genjutsu":
        raise line.refuse(f"{technique.name} is a Genjutsu.", f"Write '{technique.name} at NAME'.")
    return technique


@verb("wait")
class Wait(TurnAction):
    """Spend an action on nothing, as when sitting out a restraint."""

    while_helpless = True

    def describe(self) -> str:
        return "wait"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} waits.", fighter)


@modifies(ACTIONS, phase="early")
def six_actions(fight: Fight, fighter: Fighter, number: Number) -> None:
    number.add(ACTIONS_A_TURN, "a turn", "base")


@modifies(MAX_CHAKRA, phase="early")
def chakra_pool(fight: Fight, fighter: Fighter, number: Number) -> None:
    number.add(fighter.sheet.chakra, "sheet", "base")


def allowance(fight: Fight, fighter: Fighter) -> int:
    stated = fighter.sheet.max.get("actions")
    return fight.number(fighter, ACTIONS).whole if stated is None else int(stated)
