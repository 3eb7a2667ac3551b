"""A player's place in the order holds their turn, and then their minions' turns, oldest first."""

from collections.abc import Sequence
from dataclasses import field
from typing import ClassVar

from kumite import Action, Amount, CostedRuleset, TurnOrder, TurnRuleset, hook, status_fields
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet
from kumite_d20_rp.engine.actions import SLOTS, STANDARD, Borrowed, TurnAction, coming_turn, payer

_SPENT = "{actor} can't do more: the turn's {slot} is spent."


@status_fields
class Initiative(TurnOrder):
    """The turn order, with each player's minions."""

    name = "order"
    retinues: dict[str, list[str]] = field(default_factory=dict)  # Minions by owner, oldest first.

    def admit(self, fight: Fight, players: list[Fighter]) -> None:
        """Give a place to each of these who has none, and announce the order."""
        for player in players:
            if player.name not in self.players:
                self.seat(player.name, hooks.roll_initiative(fight, player))
        fight.tell("order", "The order is {order}.", order=", ".join(self.players))


class Turns(TurnRuleset[Sheet, Initiative]):
    """How this game's turns are taken and paid for."""

    order = Initiative
    pools = ("chakra",)
    slots = SLOTS
    plain_costs: ClassVar = STANDARD
    too_dear: ClassVar = {
        "chakra": (
            "'{action}' costs {total} chakra, and {name} has {limit} to spend.",
            "Choose something cheaper.",
        )
    }

    def start(self, fight: Fight) -> None:
        fight.attach(None, Initiative()).admit(fight, [*fight.fighters.values()])
        for fighter in fight.fighters.values():
            if fighter.out:
                fight.judge()

    def payer(self, fight: Fight, fighter: Fighter, pool: str) -> Fighter:
        return payer(fight, fighter)

    def available(self, fight: Fight, payer: Fighter, pool: str) -> Amount:
        held = payer.pools[pool]
        due = sum(hooks.chakra_due(fight, payer)) if payer.hooked["chakra_due"] else 0
        return min(held.max, held.now + due)

    def take_turn(self, fight: Fight, order: Initiative, player: Fighter, post: Sequence[Action]) -> None:
        name = player.name
        if fight.hooked["place_reached"]:
            order.midway, order.acting = False, ""  # A duration that begins here counts this turn.
            hooks.place_reached(fight, name)
            order.midway = True
        own, commands_others = [], False
        for action in post:
            if action.actor == name:
                own.append(action)
            else:
                commands_others = True
        _act(fight, order, player, own)
        if commands_others or name in order.retinues:
            for minion in dict.fromkeys([*order.retinues.get(name, ()), *(action.actor for action in post)]):
                if minion != name and not fight.judge():
                    _command(fight, order, minion, [action for action in post if action.actor == minion])
        # Only now, so that a master who is stunned for a turn can't work puppets in it.
        _end_turn(fight, order, name)

    def perform_out_of_turn(self, fight: Fight, action: Action) -> bool:
        """The slots that it takes come out of the fighter's next turn."""
        fighter = fight.fighters[action.actor]
        action, slots, lacking = coming_turn(fight, fighter).fit(action)
        if lacking:
            fight.tell("skipped", _SPENT, fighter, slot=lacking)
            return False
        if slots:  # Taken first, so that what the action sets off can't spend them again.
            fight.keep(fighter, Borrowed).slots += slots
        happened = super().perform_out_of_turn(fight, action)
        if slots and not happened and (borrowed := fighter.get(Borrowed)):
            del borrowed.slots[-len(slots) :]
            if not borrowed.slots:
                fight.lift(borrowed)
        return happened


def retinue(fight: Fight, owner: Fighter) -> list[Fighter]:
    """The owner's minions on the field, in the order that they act."""
    minions = (fight.fighters[name] for name in fight.keep(None, Initiative).retinues.get(owner.name, ()))
    return [minion for minion in minions if not minion.gone and minion.owner == owner.name]


@hook
def joins(fight: Fight, fighter: Fighter) -> None:
    if order := fight.get(Initiative):
        if not fighter.owner:
            order.admit(fight, [fighter])
        elif fighter.name not in order.retinues.setdefault(fighter.owner, []):
            order.retinues[fighter.owner].append(fighter.name)


def _command(fight: Fight, order: TurnOrder, name: str, actions: list[Action]) -> None:
    if name in fight.fighters and not fight.fighters[name].gone:
        fight.make_calls_before(name)
        _act(fight, order, fight.fighters[name], actions)
        _end_turn(fight, order, name)
    elif actions:
        fight.tell("skipped", "{name} is not on the field to take orders.", name=name)


def _act(fight: Fight, order: TurnOrder, fighter: Fighter, actions: list[Action]) -> None:
    order.acting = name = fighter.name
    fight.reach("turn_start", name)
    if fighter.out or fight.judge():
        return
    if fighter.hooked["turn_starts"]:
        hooks.turn_starts(fight, fighter, actions)
        if actions and (fighter.out or fight.judge()):
            actions = []
    borrowed = fighter.get(Borrowed) if fighter.statuses else None
    if len(actions) == 1 and not borrowed and isinstance(actions[0], TurnAction):
        fight.perform(actions[0])  # One action can't overspend a whole turn.
        return
    turn = coming_turn(fight, fighter)
    if borrowed:
        fight.lift(borrowed)
    for posted in actions:
        if fighter.out or fight.judge():
            return
        action, slots, lacking = turn.fit(posted)
        if lacking:
            fight.tell("skipped", _SPENT, fighter, slot=lacking)
        elif CostedRuleset.of(fight).perform(fight, action):
            turn.add(action, slots)


def _end_turn(fight: Fight, order: TurnOrder, name: str) -> None:
    order.acting = ""
    if not fight.judge():
        fight.reach("turn_end", name)
