"""What a turn would do that its post doesn't say: seals that carry over or are lost, and wasted orders."""

from collections.abc import Sequence

from kumite import Action, Forecast, known_to
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import Movement, TurnAction, coming_turn
from kumite_d20_rp.engine.casting import Cast, TechniqueStatus
from kumite_d20_rp.engine.escapes import Escape


def forecast_turn(fight: Fight, poster: Fighter, actions: Sequence[Action]) -> Forecast:
    forecast, known = Forecast(), known_to(fight, poster.name)
    own = [each for each in actions if each.actor == poster.name and isinstance(each, TurnAction)]
    coming = {name for action in own for name in action.brings(fight, poster)}
    for name in dict.fromkeys([poster.name, *(action.actor for action in actions)]):
        orders, actor = [each for each in actions if each.actor == name], known.fighters.get(name)
        if actor and not actor.gone:
            _foresee_seals(known_to(fight, poster.name), name, orders, forecast)
            _foresee_actions(known, actor, orders, forecast)
        elif name not in coming:
            forecast.warn(orders[0], f"{name} has gone from the field, so its orders are wasted.")
    return forecast


def _foresee_seals(fight: Fight, name: str, orders: list[Action], forecast: Forecast) -> None:
    """Let seals that have carried over meet the post, as they will when the turn starts."""
    fighter, played = fight.fighters[name], [*orders]
    if not (seals := [each for each in fighter.all(TechniqueStatus) if each.name == "forming seals"]):
        return
    hooks.turn_starts(fight, fighter, played)
    for each in seals:
        if each not in fighter.statuses and orders:
            cause = f"This post throws away the seals formed so far ({each.detail()})."
            forecast.warn(orders[0], cause, f"To go on with them, post {each.technique} again, or pass.")
    for added in played[len(orders) :]:
        forecast.remarks.append(f"automatic: the seals go on for '{added.describe()}'")


def _foresee_actions(fight: Fight, fighter: Fighter, orders: list[Action], forecast: Forecast) -> None:
    turn, may_be_free = coming_turn(fight, fighter), False
    for posted in orders:
        action, slots, _ = turn.fit(posted)
        turn.add(action, slots)
        may_be_free |= isinstance(action, Escape)
        if isinstance(action, TurnAction):
            action.forecast(fight, fighter, forecast)
        if not may_be_free and (why := _why_held(fight, fighter, action)):
            forecast.warn(action, f"As things stand, '{action.describe()}' will be skipped: {why}.")


def _why_held(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    if isinstance(action, Cast):
        return hooks.cannot_use_hands(fight, fighter) if action.technique.seals else None
    if isinstance(action, Movement) and hooks.cannot_move(fight, fighter):
        return action.why_blocked(fight, fighter)
    return None
