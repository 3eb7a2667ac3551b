"""Choosing a round's lines from the playbook, by what the fighter's player can see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from kumite import Amount, actions_for, kept_actions, why_not_yet
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.actions import TimedAction, as_timed
from kumite_ninpocho.engine.maintained import Maintained
from kumite_ninpocho.engine.records import Fight, Fighter, hidden_from
from kumite_ninpocho.engine.round_state import uses_so_far
from kumite_ninpocho.engine.weapons import Dropped, in_hand
from kumite_ninpocho.posting.tactics import sizing_up
from kumite_ninpocho.posting.tactics.marks import AIRBORNE, BOUND, IMMOBILE, marks_on
from kumite_ninpocho.posting.tactics.plain_attacks import MOST_ACTIONS, how_many
from kumite_ninpocho.posting.tactics.plays import Choice, Outlook, Play, Playbook, costed_part

# Two who rest and heal might never finish. So past the first of these, a fighter rests only to keep up with
# an enemy's CP, and past the second they neither rest nor heal.
LAST_ROUND_TO_REST = 12
LAST_ROUND_TO_RECOVER = 60
BEHIND_IN_CP = 0.1
SPENT = 0.08  # A share of the maximum CP.
RESTS_BELOW = 0.2  # Likewise.
GETS_THROUGH = 0.5  # Of a round's damage, after dodges, binds and healing.
OUTMATCHED = 1.2  # One who has lost HP this much faster than in practice doesn't risk a rest.
SURE_TO_LAST = 0.6  # CP is kept for all the rounds that seem to be left, but a buff must pay sooner.
OVERKILL = 1.4  # Attacks go on to the next enemy once this many times the last one's HP is expected.


class Place(IntEnum):
    """The order of a post."""

    CANCELLING = auto()
    SEALS_BEFORE_A_WEAPON = auto()
    DRAWING = auto()
    PREPARING = auto()
    PROBING = auto()  # The cheapest attack, to draw out a dodge, a clone or a hidden enemy.
    WEAKENING = auto()
    ATTACKING = auto()
    IF_AP_IS_LEFT = auto()


class Plan:
    """One fighter's share of a post. If `careful`, each line is checked as it is chosen."""

    def __init__(
        self,
        fight: Fight,
        poster: Fighter,
        fighter: Fighter,
        playbook: Playbook,
        targets: Sequence[Fighter],
        careful: bool,
    ) -> None:
        self.fight, self.poster, self.fighter, self.playbook = fight, poster, fighter, playbook
        self.targets, self.careful = targets, careful
        self.opening = "" if fighter is poster else f"{fighter.name}: "
        self.friends = [each for each in fight.allies(fighter) if not each.owner or each is fighter]
        heals = playbook.heals and fight.round <= LAST_ROUND_TO_RECOVER
        self.wounds = {each.name: sizing_up.healable(fight, each) if heals else 0 for each in self.friends}
        self.kept_up = fighter.all(Maintained)
        self.ap = coming_ap(fight, fighter)
        self.cp = max(0, fighter.pools["cp"].now - sum(each.cp for each in self.kept_up))
        self.own_marks = marks_on(fight, fighter, fighter)
        self.enemy_marks = marks_on(fight, fighter, targets[0])
        self.bans = [] if BOUND in self.own_marks else sizing_up.known_bans(fighter)  # A bind's end with it.
        self.used: Counter[object] = Counter()  # By limit.
        self.chosen: list[tuple[Place, Play | str, str]] = []  # With each, any patient.
        self.reserved: Amount = 0  # The AP that conditionals may take.

    def lines(self) -> list[str]:
        self._clear_the_way()
        ranked = self.playbook.ranked(self._outlook())
        self._fill(ranked)
        if self.reserved:  # If no conditional fires, its AP goes on attacks that are otherwise dropped.
            self.ap += self.reserved
            self._fill(
                [each for each in ranked if each.play.attack and each.use == "any"], Place.IF_AP_IS_LEFT
            )
        self._probe()
        self.chosen.sort(key=lambda each: each[0])
        return [*self._written()]

    def _outlook(self) -> Outlook:
        fight, friends, damage = self.fight, self.friends, self.playbook.damage * GETS_THROUGH
        ours = sizing_up.rounds_left(fight, friends, damage * len(self.targets))
        rounds = min(ours, sizing_up.rounds_left(fight, self.targets, damage * len(friends)))
        exposed = sizing_up.hp_lost(self.fighter) >= max(map(sizing_up.hp_lost, friends))
        price = self.playbook.cp_price(float(self.cp) / max(1, rounds), any(self.wounds.values()))
        spent = all(sizing_up.chakra_share(each) < SPENT for each in self.targets)
        return Outlook.of(
            rounds * SURE_TO_LAST, price, len(self.targets), exposed, BOUND in self.enemy_marks, spent
        )

    def _clear_the_way(self) -> None:
        fight, fighter, weapon = self.fight, self.fighter, self.playbook.weapon
        if sizing_up.knows_of_a_genjutsu(fighter):
            self._add_line(Place.CANCELLING, "cancel")
        if weapon and all(each.name != weapon for each in in_hand(fight, fighter)):
            lying = any(each.weapon == weapon for each in fight.all(Dropped))
            self._add_line(Place.DRAWING, f"pick up {weapon}" if lying else f"draw {weapon}")

    def _add_line(self, place: Place, line: str) -> None:
        for action in actions_for(self.fight, self.poster, self.opening + line) or ():
            self.ap -= as_timed(action).ap_and_timing(self.fight, self.fighter)[0]
            self.chosen.append((place, line, ""))

    def _fill(self, ranked: Sequence[Choice], place: Place | None = None) -> None:
        for _, play, use in ranked:
            if play.ap <= self.ap and play.cp <= self.cp and self._is_of_use(play, use):
                self._take(play, use != "any", place)

    def _is_of_use(self, play: Play, use: str) -> bool:
        own, theirs, fighter = self.own_marks, self.enemy_marks, self.fighter
        if use == "retry" and all(each[1] is not play for each in self.chosen):
            return False
        if (
            use == "first"
            and not self._is_shared(play)
            and not (own.isdisjoint(play.found.own_marks) and theirs.isdisjoint(play.found.enemy_marks))
        ):
            return False
        if play.melee and (AIRBORNE in own) != (AIRBORNE in theirs):
            return False
        if play.moves and IMMOBILE in own:
            return False
        if play.restores and fighter.pools["cp"].max - self.cp < play.restores / 2:
            return False
        if play.secret and hidden_from(self.fight, self.targets[0], fighter):
            return False
        return not play.rests or self._may_rest()

    def _may_rest(self) -> bool:
        if self.kept_up or any(isinstance(play, Play) and play.rests for _, play, _ in self.chosen):
            return False
        if (share := sizing_up.chakra_share(self.fighter)) >= RESTS_BELOW:
            return False
        if sizing_up.hp_lost(self.fighter) > OUTMATCHED * self.playbook.damage * self.fight.round:
            return False
        behind = sizing_up.chakra_share(self.targets[0]) - share
        return self.fight.round <= LAST_ROUND_TO_REST or behind >= BEHIND_IN_CP

    def _take(self, play: Play, first: bool, place: Place | None) -> None:
        """Add as many uses of the play as are worth making and fit."""
        fight, fighter, patient = self.fight, self.fighter, self._patient(play)
        if not patient:
            return
        times = 1 if first else MOST_ACTIONS
        if play.heals and not (times := min(times, int(self.wounds[patient] / play.heals + 0.1))):
            return
        read = actions_for if self.careful else kept_actions
        if not (actions := read(fight, self.poster, self._line(play, self.targets, patient))):
            return
        used = costed_part(actions[0])
        if any(each.stops(fight, fighter, used) for each in self.bans):
            return
        ap = used.ap_and_timing(fight, fighter)[0]
        cp = play.cp if play.conditional else used.chakra(fight, fighter)
        times = min(times, how_many(self.ap, ap), how_many(self.cp, cp))
        if times and play.limited:
            times = min(times, self._uses_left(play, used))
        if not times or (play.asks and not sizing_up.seems_allowed(fight, fighter, used)):
            return
        self.ap, self.cp = self.ap - ap * times, self.cp - cp * times
        self.reserved += ap if play.conditional else 0
        self.wounds[patient] -= play.heals * times
        if first and patient == fighter.name:
            self.own_marks |= play.found.own_marks
            self.enemy_marks |= play.found.enemy_marks
        if play.limited:
            self.used.update((*used.limits, play.limit and play.limit.key) * times)
        self.chosen += [(place or self._place(play, first), play, patient)] * times

    def _is_shared(self, play: Play) -> bool:
        return bool(play.gift) and len(self.friends) > 1 and self.fighter is self.poster

    def _patient(self, play: Play) -> str | None:
        """Whom it is for, if it is no attack. None if everyone has it already."""
        if self._is_shared(play):
            me, last = self.fighter, self.playbook.supports
            for each in sorted(self.friends, key=lambda each: (each is me) == last):
                if play.gift.isdisjoint(self.own_marks if each is me else marks_on(self.fight, me, each)):
                    return each.name
            return None
        if not (play.heals and play.for_allies):
            return self.fighter.name
        hurt = [each for each in self.friends if self.wounds[each.name] >= play.heals * 0.9]
        return min(hurt, key=lambda each: each.pools["hp"].now, default=self.fighter).name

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

    def _place(self, play: Play, first: bool) -> Place:
        if play.sealed and self.playbook.weapon:
            return Place.SEALS_BEFORE_A_WEAPON
        return Place.PREPARING if not play.attack else Place.WEAKENING if first else Place.ATTACKING

    def _probe(self) -> None:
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
            shared_out = place >= Place.ATTACKING and play.most_targets == 1 and len(queue) > 1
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
        names = " and ".join([each.name for each in targets[: play.most_targets]])
        line = self.opening + names.join(play.pieces)
        return line if patient == self.fighter.name else f"{line} at {patient}"
