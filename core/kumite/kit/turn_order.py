"""Players take turns in one order. A step is one turn, with the places of the fallen on either side of it.

A fighter who is out or gone keeps their place, so that durations end on time. A duration in turns counts its
bearer's. One in rounds runs to the end of the turn in which it began, that many rounds on.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field
from typing import Generic, cast

from typing_extensions import TypeVar

from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter, S
from kumite.engine.statuses import Status, Until
from kumite.kit.costs import CostedRuleset
from kumite.lazy_fields import status_fields
from kumite.refusals import Refusal
from kumite.ruleset import Posts
from kumite.sheets.models import Lasts


@status_fields
class TurnOrder(Status):
    """The order, and how far this round has come through it. The field bears it."""

    name = "turn order"
    shown = False
    players: list[str] = field(default_factory=list)  # With none, everyone acts in the order they joined.
    scores: list[tuple[int, ...]] = field(default_factory=list)  # What gave each player their place.
    place: int = 0  # The first that hasn't been played this round.
    ended: int = 0  # How many places have had their end announced.
    midway: bool = False  # The turn at `place` has begun.
    acting: str = ""  # Whose turn is under way: the player's, or one of their minions'.

    def seat(self, name: str, score: tuple[int, ...]) -> None:
        """Place a player behind all who score as much. If that place has gone by, they act next round."""
        seat = len([other for other in self.scores if other >= score])
        self.players.insert(seat, name)
        self.scores.insert(seat, score)
        self.place += seat < self.place
        self.ended += seat < self.ended

    def awaited(self, fight: Fight) -> Fighter | None:
        """The next player to act this round, or nobody while a `--before` call may raise one who is ahead."""
        names, place = self.players or [*fight.fighters], self.place
        while place < len(names):
            if not (player := fight.fighters[names[place]]).out:
                return player
            if any(call.before for call in fight.calls):
                break
            place += 1
        return None

    def is_turn_of(self, fight: Fight, fighter: Fighter) -> bool:
        """Whether the fighter's turn is under way. It lasts through those of their minions."""
        return bool(self.acting) and fighter.name in (self.acting, fight.fighters[self.acting].owner)

    def after_turns(self, fight: Fight, bearer: Fighter, count: int) -> Until:
        """The end of the bearer's next few turns. One that is under way doesn't count."""
        return Until("turn_end", count + self.is_turn_of(fight, bearer), bearer.name)

    def after_rounds(self, fight: Fight, count: int) -> Until:
        """The end of the turn under way, or else of the last one played, this many rounds on."""
        place = self.place if self.midway else max(self.ended, self.place) - 1
        unended = self.midway and self.ended <= place
        return Until("round_place_end", count + unended, (self.players or [*fight.fighters])[place])


Order = TypeVar("Order", bound=TurnOrder, default=TurnOrder)


class TurnRuleset(CostedRuleset[S], Generic[S, Order]):
    """A ruleset that is played in turns. Players act in the order they joined, unless it seats them."""

    order: type[Order] = cast(type[Order], TurnOrder)  # A subclass may keep more.

    def take_turn(self, fight: Fight[S], order: Order, player: Fighter[S], post: Sequence[Action]) -> None:
        """Play a player's place, even if they are out. By default: refill their allowances, and act."""
        for gauge in self.gauges:
            if gauge.refills:
                fight.refill(player, gauge.name, player.pools[gauge.name].max)
        for action in post:
            if not (player.out or fight.judge()):
                self.perform(fight, action)
        order.acting = ""
        fight.reach("turn_end", player.name)

    def waiting(self, fight: Fight[S]) -> Sequence[Fighter[S]]:
        player = (fight.get(TurnOrder) or TurnOrder()).awaited(fight)
        return (player,) if player else ()

    def play(self, fight: Fight[S], posts: Posts) -> None:
        order = fight.get(self.order) or fight.attach(None, self.order())
        awaited = order.awaited(fight)
        while order.place < len(names := order.players or [*fight.fighters]):
            player = fight.fighters[name := names[order.place]]
            if player.out:
                fight.make_calls_before(name)
            if not (player.out or player is awaited):
                return
            order.midway, order.acting = True, name
            self.take_turn(fight, order, player, posts.get(name, ()))
            order.midway, order.acting = False, ""
            may_be_over = True
            if order.ended <= order.place and not fight.judge():
                order.ended = order.place + 1
                may_be_over = fight.reach("round_place_end", name)
            order.place += 1
            if may_be_over and fight.judge():
                return
        order.place = order.ended = 0
        fight.end_round()

    def moment(self, fight: Fight[S]) -> int:
        order = fight.get(TurnOrder)
        return order.place if order else 0

    def check_duration(self, lasts: Lasts) -> None:
        super().check_duration(lasts)
        if not isinstance(lasts.count, int):
            raise Refusal(f"{self.name} counts whole turns, not {lasts}.", "Round it.")

    def until(self, fight: Fight[S], bearer: Fighter[S], lasts: Lasts) -> Until:
        order, count = fight.keep(None, self.order), int(lasts.rolled(fight, bearer).count)
        if lasts.unit == "turn":
            return order.after_turns(fight, bearer, count)
        return order.after_rounds(fight, count)


@hook
def place_passed(fight: Fight, fighter: Fighter) -> bool | None:
    order = fight.get(TurnOrder)
    return fighter.name in (order.players or [*fight.fighters])[: order.place] if order else None
