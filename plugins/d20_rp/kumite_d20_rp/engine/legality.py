"""A post is refused if it needs more of a turn, more chakra or more tools than its fighters have."""

from collections.abc import Sequence

from kumite import Action, Budget, CostedRuleset, Refusal, listed
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import Borrowed, Turn, TurnAction, coming_turn, payer
from kumite_d20_rp.engine.casting import Cast


def check_turns(fight: Fight, ruleset: CostedRuleset, poster: Fighter, actions: Sequence[Action]) -> None:
    """Refuse a post that is illegal on its face."""
    if len(actions) != 1 or actions[0].actor != poster.name or poster.out or poster.get(Borrowed):
        PostedTurns(fight).add(poster, actions)
    elif (price := _plain_price(fight, poster, actions[0])) is None:  # One action fits any whole turn.
        Budget(fight, ruleset).add(poster, actions)
    elif price and price > (held := payer(fight, poster)).pools["chakra"].now:
        Budget(fight, ruleset).charge(held, "chakra", price, actions[0])


def _plain_price(fight: Fight, fighter: Fighter, action: Action) -> int | None:
    """Its chakra, or None if `Budget.add` may have a refusal to word or a misstated cost to report."""
    if not isinstance(action, TurnAction) or (action.line and not action.line.trial):
        return None
    return None if action.why_illegal(fight, fighter) else action.price(fight, fighter, "chakra")


class PostedTurns:
    """The turns of a player and their minions as a post fills them, and the chakra that they would spend."""

    def __init__(self, fight: Fight) -> None:
        self.fight, self.budget = fight, Budget(fight, CostedRuleset.of(fight))
        self._turns: dict[str, Turn] = {}

    def add(self, poster: Fighter, actions: Sequence[Action]) -> None:
        """Count a whole post in, or refuse it."""
        for action in () if poster.out else actions:
            self._add_one(poster, action)
            if action.actor not in self.fight.fighters and action.actor not in self._coming(poster, actions):
                raise action.refuse(f"{action.actor} is not on the field.", "Summon or make it first.")

    def summary(self, poster: Fighter) -> str:
        """What the poster's own turn uses."""
        slots = self._turns[poster.name].spent if poster.name in self._turns else []
        return listed([*(f"the {slot}" for slot in slots), self.budget.share(poster, "chakra")])

    def _coming(self, poster: Fighter, actions: Sequence[Action]) -> set[str]:
        own = [each for each in actions if each.actor == poster.name and isinstance(each, TurnAction)]
        return {name for action in own for name in action.brings(self.fight, poster)}

    def has_room(self, action: Action) -> bool:
        """Whether the slots that an action takes are free."""
        return action.actor not in self._turns or not self._turns[action.actor].fit(action)[2]

    def admits(self, fighter: Fighter, action: Action) -> bool:
        """Count an action in if it can be posted, and say whether it could."""
        try:
            self._add_one(fighter, action)
        except Refusal:
            return False
        return True

    def _add_one(self, poster: Fighter, posted: Action) -> None:
        actor = self.fight.fighters.get(posted.actor)
        present = actor if actor and not actor.gone else None
        if posted.actor not in self._turns:
            self._turns[posted.actor] = (
                coming_turn(self.fight, present) if present else Turn(self.fight, poster)
            )
        turn = self._turns[posted.actor]
        action, slots, lacking = turn.fit(posted)
        if lacking:
            mend = "A turn is one standard action, one swift action and one move."
            raise posted.refuse(f"'{posted.describe()}' needs the {lacking}, which is already spent.", mend)
        if present:
            if (price := _plain_price(self.fight, present, action)) is None:
                self.budget.add(present, [action])
            elif price:
                self.budget.charge(payer(self.fight, present), "chakra", price, action)
        elif posted.line and isinstance(action, Cast):
            posted.line.check_cost(action.describe(), "chakra", action.price(self.fight, poster, "chakra"))
        turn.add(action, slots)
