"""A post as it is drafted: the AP, CP and uses that are left, and the order and wording of its lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum, auto
from itertools import pairwise

from kumite import Amount, actions_for, kept_actions, show_number, why_not_yet
from kumite_ninpocho.engine.action_points import ROUND_AP, coming_ap
from kumite_ninpocho.engine.actions import TimedAction, as_timed
from kumite_ninpocho.engine.maintained import Maintained
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.round_state import uses_so_far
from kumite_ninpocho.posting.tactics import sizing_up
from kumite_ninpocho.posting.tactics.marks import BOUND, marks_on
from kumite_ninpocho.posting.tactics.plain_attacks import MOST_ACTIONS, how_many
from kumite_ninpocho.posting.tactics.plays import Play, Playbook, costed_part

OVERKILL = 1.4  # Attacks go on to the next enemy once this many times the last one's HP is expected.


class Place(IntEnum):
    """The order of a post."""

    CANCELLING = auto()
    SEALS_BEFORE_A_WEAPON = auto()
    DRAWING = auto()
    PREPARING = auto()
    HEALING = auto()
    PROBING = auto()  # The cheapest attack, to draw out a dodge, a clone or a hidden enemy.
    WEAKENING = auto()
    ONCE_A_ROUND = auto()  # Such an attack is among the best, and would be missed if the post were cut short.
    RETRYING = auto()
    ATTACKING = auto()
    IF_AP_IS_LEFT = auto()


@dataclass(eq=False, repr=False)
class Draft:
    """One fighter's share of a post. If `careful`, each line is checked as it is chosen."""

    fight: Fight
    poster: Fighter
    fighter: Fighter
    playbook: Playbook
    targets: Sequence[Fighter]
    careful: bool

    def __post_init__(self) -> None:
        fight, poster, fighter = self.fight, self.poster, self.fighter
        self.opening = "" if fighter is poster else f"{fighter.name}: "
        self.friends = [each for each in fight.allies(fighter) if not each.owner or each is fighter]
        self.wounds: dict[str, float] = {}  # What is left to heal on each of them.
        self.kept_up = fighter.all(Maintained)
        self.ap = coming_ap(fight, fighter)
        self.cp = max(0, fighter.pools["cp"].now - sum(each.cp for each in self.kept_up))
        self.own_marks = marks_on(fight, fighter, fighter)
        self.bans = [] if BOUND in self.own_marks else sizing_up.known_bans(fighter)  # A bind's end with it.
        self.used: Counter[object] = Counter()  # By limit.
        self.chosen: list[tuple[Place, Play | str, str]] = []  # With each, any patient.
        self.reserved: Amount = 0  # The AP that conditionals may take.

    def _add_line(self, place: Place, line: str) -> None:
        for action in actions_for(self.fight, self.poster, self.opening + line) or ():
            self.ap -= as_timed(action).ap_and_timing(self.fight, self.fighter)[0]
            self.chosen.append((place, line, ""))

    def _take(self, play: Play, patient: str, times: int, place: Place | None = None, least: int = 1) -> bool:
        """Add as many of these uses as fit and are allowed, unless that is fewer than `least`."""
        fight, fighter = self.fight, self.fighter
        read = actions_for if self.careful else kept_actions
        if not (actions := read(fight, self.poster, self._line(play, self.targets, patient))):
            return False
        used = costed_part(actions[0])
        if any(each.stops(fight, fighter, used) for each in self.bans):
            return False
        ap = self._length_of(play) if play.rests else used.ap_and_timing(fight, fighter)[0]
        cp = play.cp if play.conditional else used.chakra(fight, fighter)
        times = min(times, how_many(self.ap, ap), how_many(self.cp, cp))
        if times and play.limited:
            times = min(times, self._uses_left(play, used))
        if times < least or (play.asks and not sizing_up.seems_allowed(fight, fighter, used)):
            return False
        self.ap, self.cp = self.ap - ap * times, self.cp - cp * times
        self.reserved += ap if play.conditional else 0
        if patient in self.wounds:
            self.wounds[patient] -= play.heals * times
        if play.limited:
            self.used.update((*used.limits, play.limit and play.limit.key) * times)
        self.chosen += [(place or self._place(play, "first"), play, patient)] * times
        return True

    def _length_of(self, rest: Play) -> Amount:
        """A rest pays by quarters of the round's AP, which may be more or less than in practice."""
        return Decimal(coming_ap(self.fight, self.fighter)) * rest.ap / ROUND_AP

    def _uses_left(self, play: Play, action: TimedAction) -> int:
        fight, fighter, left = self.fight, self.fighter, MOST_ACTIONS
        if own := play.limit:
            if why_not_yet(fight, fighter, action):
                return 0
            if own.cooldown or (own.uses and (own.uses.each_target or own.uses.per != "round")):
                left = 1
            elif own.uses:
                left = own.uses.most
            left -= self.used[own.key]
        for limit in action.limits:
            earlier = uses_so_far(fight, fighter, limit) if limit.per == "battle" else 0
            left = min(left, limit.most - self.used[limit] - earlier)
        return max(0, left)

    def _place(self, play: Play, use: str) -> Place:
        if play.sealed and self.playbook.weapon:
            return Place.SEALS_BEFORE_A_WEAPON
        if not play.attack:
            return Place.HEALING if play.for_allies else Place.PREPARING
        if use == "any" or play.slight:
            return Place.ONCE_A_ROUND if play.limited else Place.ATTACKING
        return Place.RETRYING if use == "retry" else Place.WEAKENING

    def _probe(self) -> None:
        """Lead with the cheapest attack, unless a once-a-round one is held up by a weakening one already."""
        if {Place.WEAKENING, Place.ONCE_A_ROUND} <= {place for place, _, _ in self.chosen}:
            return
        attacks = [
            (not play.jutsu, play.found.at_once.dealt, number)
            for number, (place, play, _) in enumerate(self.chosen)
            if place is Place.ATTACKING and isinstance(play, Play)
        ]
        if attacks:
            number = min(attacks)[-1]
            self.chosen[number] = (Place.PROBING, *self.chosen[number][1:])

    def _written(self) -> Iterator[str]:
        """The lines, with plain attacks shared out so that few go on someone who has fallen."""
        fight, targets = self.fight, self.targets
        queue = [*sizing_up.frail_summons(fight, self.poster, targets[0]), *targets]
        dealt, orders = 0.0, list[str]()
        for place, play, patient in self.chosen:
            if isinstance(play, str):
                yield self.opening + play
                continue
            plain = place >= Place.ATTACKING or place is Place.ONCE_A_ROUND
            shared_out = plain and play.most_targets == 1 and len(queue) > 1
            yield self._line(play, queue if shared_out else targets, patient)
            orders += play.found.orders
            if shared_out:
                dealt += play.found.at_once.dealt * len(self.friends)
                if dealt >= float(queue[0].pools["hp"].now) * (1 if queue[0].owner else OVERKILL):
                    dealt, queue = 0, queue[1:]
            elif len(queue) < len(targets):
                targets = queue
        yield from (self.targets[0].name.join(order.rsplit("enemy", 1)) for order in orders)

    def _line(self, play: Play, targets: Sequence[Fighter], patient: str) -> str:
        if play.rests:
            return f"{self.opening}rest {show_number(self._length_of(play))}"
        names = " and ".join([each.name for each in targets[: play.most_targets]])
        line = self.opening + names.join(play.pieces)
        return line if patient == self.fighter.name else f"{line} at {patient}"

    def _with_a_combo(self, lines: list[str]) -> list[str]:
        """A combo saves no AP and is less accurate, but all that follows it lands sooner."""
        plays = [play for _, play, _ in self.chosen]
        for number, (earlier, play) in enumerate(pairwise(plays), 1):
            if play is earlier and isinstance(play, Play) and play.attack and play.cp:
                combo = f"{self.opening}combo {lines[number].removeprefix(self.opening)}"
                if actions_for(self.fight, self.poster, f"{lines[number - 1]}\n{combo}"):
                    return [*lines[:number], combo, *lines[number + 1 :]]
        return lines
