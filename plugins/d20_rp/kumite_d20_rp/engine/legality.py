"""A post is refused if it needs more of a turn, more chakra or more tools than its fighters have."""

from collections import Counter
from collections.abc import Sequence

from kumite import Action, listed
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import Turn, TurnAction


class Budget:
    """What a player and their minions would spend, counted action by action."""

    def __init__(self, fight: Fight, player: Fighter) -> None:
        self._fight = fight
        self._player = player
        self._turns: dict[str, Turn] = {}
        self._chakra: Counter[str] = Counter()

    def add(self, posted: Action) -> tuple[str, str] | None:
        """Count an action in, or else give the cause and mend of its refusal."""
        fight, actor = self._fight, self._fight.fighters.get(posted.actor)
        present = actor if actor and not actor.gone else None
        turn = self._turns.setdefault(posted.actor, Turn(fight, present or self._player))
        action, slots, lacking = turn.fit(posted)
        if lacking:
            mend = "A turn is one standard action, one swift action and one move."
            return f"'{posted.describe()}' needs the {lacking}, which is already spent.", mend
        if present and isinstance(action, TurnAction) and (refusal := self._charge(present, action)):
            return refusal
        turn.add(action, slots)
        return None

    def has_room(self, action: Action) -> bool:
        return action.actor not in self._turns or not self._turns[action.actor].fit(action)[2]

    def _charge(self, fighter: Fighter, action: TurnAction) -> tuple[str, str] | None:
        if fault := action.fault(self._fight, fighter):
            return f"'{action.describe()}' is not allowed: {fault}.", ""
        if cost := action.price(self._fight, fighter):
            payer = hooks.provider(self._fight, fighter)
            pool = payer.pools["chakra"]
            in_hand = min(pool.max, pool.now + sum(hooks.chakra_due(self._fight, payer)))
            left = in_hand - self._chakra[payer.name]
            if cost > left:
                cause = f"'{action.describe()}' costs {cost} chakra, and {payer.name} has {left} to spend."
                return cause, "Choose something cheaper."
            self._chakra[payer.name] += cost
        return None

    def summary(self) -> str:
        name = self._player.name
        slots = self._turns[name].spent if name in self._turns else []
        chakra = f"{self._chakra[name]} of {self._player.pools['chakra'].now} chakra"
        return listed([*(f"the {slot}" for slot in slots), chakra])


def check_post(fight: Fight, player: Fighter, actions: Sequence[Action]) -> Budget:
    budget = Budget(fight, player)
    own = [action for action in actions if action.actor == player.name and isinstance(action, TurnAction)]
    coming = {name for deed in own for name in deed.brings(fight, player)}
    for action in () if player.out else actions:
        if refusal := budget.add(action):
            raise action.refuse(*refusal)
        if action.actor not in fight.fighters and action.actor not in coming:
            raise action.refuse(f"{action.actor} is not on the field.", "Summon or make it first.")
    return budget
