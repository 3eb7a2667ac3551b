"""A step is one player's turn, their minions' turns, and the places of the fallen that follow.

A duration in turns counts the bearer's. One in rounds runs to the end of the turn in which it landed, that
many rounds on.
"""

from collections.abc import Sequence

from kumite import Action, Posts, Until
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import Turn
from kumite_d20_rp.initiative import TurnOrder, order_of


def after_turns(fight: Fight, bearer: Fighter, count: int) -> Until:
    """The end of the bearer's next few turns. One that is under way doesn't count."""
    return Until("turn_end", count + order_of(fight).under_way(fight, bearer), bearer.name)


def after_rounds(fight: Fight, count: int) -> Until:
    """The end of the turn under way, or else of the last one played, this many rounds on."""
    order = order_of(fight)
    return Until("round_place_end", count + order.midway, order.players[order.place - (not order.midway)])


def length_of(fight: Fight, bearer: Fighter, until: Until) -> int:
    """The turns or rounds that a duration which begins now was given."""
    order = order_of(fight)
    under_way = order.midway if until.boundary == "round_place_end" else order.under_way(fight, bearer)
    return int(until.left) - under_way


def play_step(fight: Fight, posts: Posts) -> None:
    order = order_of(fight)
    awaited = order.awaited(fight)
    while order.place < len(order.players):
        player = fight.fighters[order.players[order.place]]
        if player.out:
            fight.make_calls_before(player.name)
        if not (player.out or awaited):
            return
        if player is awaited:
            awaited = None
        _play_place(fight, order, player, posts.get(player.name, ()))
        order.place += 1
        if fight.judge():
            return
    order.place = 0
    fight.end_round()


def _play_place(fight: Fight, order: TurnOrder, player: Fighter, post: Sequence[Action]) -> None:
    name = player.name
    if fight.hooked["place_reached"]:
        hooks.place_reached(fight, name)
    order.midway = True
    own, commands_others = [], False
    for action in post:
        if action.actor == name:
            own.append(action)
        else:
            commands_others = True
    _take_turn(fight, order, player, own)
    if commands_others or name in order.retinues:
        for minion in dict.fromkeys([*order.retinues.get(name, ()), *(action.actor for action in post)]):
            if minion != name and not fight.judge():
                _command(fight, order, minion, [action for action in post if action.actor == minion])
    # Only now, so that a master who is stunned for a turn can't work puppets in it.
    _end_turn(fight, order, name)
    order.midway = False
    if not fight.judge():
        fight.reach("round_place_end", name)


def _command(fight: Fight, order: TurnOrder, name: str, actions: list[Action]) -> None:
    if name in fight.fighters and not fight.fighters[name].gone:
        fight.make_calls_before(name)
        _take_turn(fight, order, fight.fighters[name], actions)
        _end_turn(fight, order, name)
    elif actions:
        fight.tell("skipped", "{name} is not on the field to take orders.", name=name)


def _take_turn(fight: Fight, order: TurnOrder, fighter: Fighter, actions: list[Action]) -> None:
    order.acting = name = fighter.name
    fight.reach("turn_start", name)
    if not (fighter.out or fight.judge()):
        if fighter.hooked["turn_starts"]:
            hooks.turn_starts(fight, fighter, actions)
        if len(actions) == 1 and not fighter.out:
            fight.perform(actions[0])
        else:
            _perform_in_budget(fight, fighter, actions)


def _end_turn(fight: Fight, order: TurnOrder, name: str) -> None:
    order.acting = ""
    if not fight.judge():
        fight.reach("turn_end", name)


def _perform_in_budget(fight: Fight, fighter: Fighter, actions: list[Action]) -> None:
    turn = Turn(fight, fighter)
    for posted in actions:
        if fighter.out or fight.judge():
            return
        action, slots, lacking = turn.fit(posted)
        if lacking:
            fight.tell("skipped", "{actor} can't do more: the turn's {slot} is spent.", fighter, slot=lacking)
        elif fight.perform(action):
            turn.add(action, slots)
