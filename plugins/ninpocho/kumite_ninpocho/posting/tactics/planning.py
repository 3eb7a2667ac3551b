"""Choosing a round's post from the playbook, by what the fighter's player can see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from kumite import Action, Amount, actions_for, kept_actions, known_statuses, known_to, why_not_yet, why_unmet
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, as_timed
from kumite_ninpocho.engine.maintained import EndsUpkeep, Maintained
from kumite_ninpocho.engine.options import UseLimit
from kumite_ninpocho.engine.records import Fight, Fighter, hidden_from
from kumite_ninpocho.engine.round_state import round_state, uses_so_far
from kumite_ninpocho.engine.weapons import Dropped, in_hand
from kumite_ninpocho.posting.tactics.marks import marks_on
from kumite_ninpocho.posting.tactics.plain_attacks import MOST_ACTIONS, chakra_of, how_many, plain_attacks
from kumite_ninpocho.posting.tactics.playbook import CP_PRICES, Outlook, Play, Playbook, playbook_of

HORIZONS = (0.7, 1.3, 2, 3, 4.5, 6)  # In rounds.
LAST_ROUND_TO_REST = 12  # Two who rest and heal might otherwise never finish.
LAST_ROUND_TO_HEAL = 40
IN_A_CROWD = (
    0.3  # The share of an enemy's attacks to expect in a team, for one whom nobody has just attacked.
)


def plan_post(fight: Fight, fighter: Fighter) -> list[Action]:
    targets = _targets(fight, fighter)
    if not targets:
        return []
    names = [each.name for each in targets]
    if playbook := playbook_of(fight, fighter.sheet):
        post = Plan(fight, fighter, playbook, targets).post()
    else:
        post = plain_attacks(fight, fighter, names, fighter.pools["cp"].now)
    for minion in fight.minions(fighter) if fighter.sheet.has_allies else ():
        post += plain_attacks(fight, minion, names, chakra_of(fight, minion))
    return post


def _targets(fight: Fight, fighter: Fighter) -> Sequence[Fighter]:
    """The enemy players, weakest first, but any who are hidden last."""
    enemies = fight.enemies(fighter)
    if len(enemies) < 2:
        return enemies
    players = (each for each in enemies if not each.owner)
    return sorted(players, key=lambda each: (hidden_from(fight, each, fighter), each.pools["hp"].now))


def _rounds_left(fight: Fight, side: Sequence[Fighter], expected: float) -> float:
    """How long a side will stand, by what it has lost so far, and what it was expected to lose in a round."""
    left = most = 0.0
    for each in side:
        left, most = left + float(each.pools["hp"].now), most + float(each.pools["hp"].max)
    return left * (fight.round + 1) / max(1, most - left + 2 * expected)


class Plan:
    """One fighter's post, as it is put together."""

    def __init__(
        self, fight: Fight, fighter: Fighter, playbook: Playbook, targets: Sequence[Fighter]
    ) -> None:
        self.fight, self.fighter, self.playbook, self.targets = fight, fighter, playbook, targets
        self.friends = [each for each in fight.allies(fighter) if not each.owner]
        self.wounds = {each.name: self._wound(each) for each in self.friends}
        self.ap, self.cp = coming_ap(fight, fighter), fighter.pools["cp"].now
        self.kept_up = fighter.all(Maintained)
        for each in self.kept_up:
            self.cp -= each.cp
        self.own_marks, self.enemy_marks = (
            marks_on(fight, fighter, fighter),
            marks_on(fight, fighter, targets[0]),
        )
        self.used: Counter[UseLimit] = Counter()
        self.lines: list[tuple[int, str]] = []  # Each after its place in the post.
        self.orders: list[str] = []
        self.reserved: Amount = 0  # The AP that conditionals may take.
        self.careful = False

    def _wound(self, patient: Fighter) -> float:
        hp = patient.pools["hp"]
        if hp.now == hp.max or self.fight.round > LAST_ROUND_TO_HEAL:
            return 0
        return float(hp.max - hp.now - (hooks.beyond_healing(self.fight, patient, "hp") or 0))

    def outlook(self) -> Outlook:
        fight, fighter, damage = self.fight, self.fighter, self.playbook.damage
        ours = _rounds_left(fight, self.friends, damage * len(self.targets))
        rounds = max(0.5, min(ours, _rounds_left(fight, self.targets, damage * len(self.friends))))
        spending = self.playbook.spending[any(self.wounds.values())]
        budget, price = float(self.cp) / max(1, rounds), 0.0
        for each, spent in zip(CP_PRICES, spending, strict=True):
            if spent >= budget:
                price = each
        horizon = next((each for each in HORIZONS if rounds < each * 1.25), HORIZONS[-1])
        exposed = len(self.friends) == 1 or round_state(fighter).attackers
        return Outlook(horizon, price, min(4, len(self.targets)), 1 if exposed else IN_A_CROWD)

    def post(self) -> list[Action]:
        self._fill()
        if (actions := self._read()) is not None:
            return actions
        again = Plan(self.fight, self.fighter, self.playbook, self.targets)
        again.careful = True
        again._fill()
        while (actions := again._read()) is None:
            (again.orders or again.lines).pop()
        return actions

    def _read(self) -> list[Action] | None:
        self.lines.sort(key=lambda each: each[0])
        text = "\n".join([*(line for _, line in self.lines), *self.orders])
        return actions_for(self.fight, self.fighter, text) if text else []

    def _fill(self) -> None:
        self._clear_the_way()
        ranked = self.playbook.ranked(self.outlook())
        for _, play, first in ranked:
            if play.ap <= self.ap and play.cp <= max(0, self.cp):
                self._take(play, first)
            elif self.ap < 0.5:
                break
        if self.reserved:  # If no conditional fires, its AP goes on these, which are otherwise dropped.
            self.ap += self.reserved
            for _, play, first in ranked:
                if play.attack and not first and play.ap <= self.ap and play.cp <= max(0, self.cp):
                    self._take(play, first, last=True)

    def _clear_the_way(self) -> None:
        fight, fighter, weapon = self.fight, self.fighter, self.playbook.weapon
        if any(each.name == "genjutsu" and each.bearer in (each.seen_by or ()) for each in fighter.statuses):
            self._add_plain(0, "cancel")
        if weapon and all(each.name != weapon for each in in_hand(fight, fighter)):
            lying = any(each.weapon == weapon for each in fight.all(Dropped))
            self._add_plain(2, f"pick up {weapon}" if lying else f"draw {weapon}")

    def _add_plain(self, place: int, line: str) -> None:
        for action in actions_for(self.fight, self.fighter, line) or ():
            self.ap -= as_timed(action).ap_and_timing(self.fight, self.fighter)[0]
            self.lines.append((place, line))

    def _take(self, play: Play, first: bool, last: bool = False) -> None:
        """Add as many uses of the play as are worth making and fit."""
        fight, fighter, patient = self.fight, self.fighter, self.fighter.name
        if first and not (
            self.own_marks.isdisjoint(play.own_marks) and self.enemy_marks.isdisjoint(play.enemy_marks)
        ):
            return
        times = 1 if first else MOST_ACTIONS
        if play.heals:
            patient = self._patient(play) if play.for_allies else patient
            times = min(times, int(self.wounds[patient] / play.heals + 0.1))
        if not times or (play.restores and fighter.pools["cp"].max - self.cp < play.restores / 2):
            return
        line = play.line(" and ".join(each.name for each in self.targets[: play.most_targets]))
        line = line if patient == fighter.name else f"{line} at {patient}"
        actions = (actions_for if self.careful else kept_actions)(fight, fighter, line)
        if not actions:
            return
        action = as_timed(actions[0])
        used = (action.held_back() if isinstance(action, RoundAction) else None) or action
        if isinstance(used, EndsUpkeep) and (self.kept_up or self.lines or fight.round > LAST_ROUND_TO_REST):
            return
        ap = used.ap_and_timing(fight, fighter)[0]
        cp = play.cp if play.conditional else used.chakra(fight, fighter)
        times = min(times, how_many(self.ap, ap), how_many(self.cp, cp))
        if times and not play.repeats:
            times = min(times, self._uses_left(used))
        if not times or (play.asks and not play.conditional and self._unmet(used)):
            return
        self.ap, self.cp = self.ap - ap * times, self.cp - cp * times
        self.reserved += ap if play.conditional else 0
        self.wounds[patient] -= play.heals * times
        self.own_marks |= play.own_marks
        self.enemy_marks |= play.enemy_marks if first else set()
        self.used.update(used.limits * times)
        self.lines += [(9 if last else self._place(play, first), line)] * times
        self.orders += [self.targets[0].name.join(order.rsplit("enemy", 1)) for order in play.found.orders]

    def _place(self, play: Play, first: bool) -> int:
        """Seals go before a weapon is drawn, then what strengthens, what weakens, and the attacks."""
        if play.sealed and self.playbook.weapon:
            return 1
        return 3 if not play.attack else 4 if first else 5

    def _patient(self, play: Play) -> str:
        hurt = [each for each in self.friends if self.wounds[each.name] >= play.heals * 0.9]
        return min(hurt, key=lambda each: each.pools["hp"].now, default=self.fighter).name

    def _uses_left(self, action: TimedAction) -> int:
        left = MOST_ACTIONS
        for limit in action.limits:
            earlier = uses_so_far(self.fight, self.fighter, limit) if limit.per == "battle" else 0
            left = min(left, limit.most - self.used[limit] - earlier)
        for entry in filter(None, (getattr(action, "technique", None), getattr(action, "mode", None))):
            if entry.limit:
                own = UseLimit(entry.limit.key)
                left = min(left, 0 if self.used[own] or why_not_yet(self.fight, self.fighter, action) else 1)
                self.used[own] += left
        return max(0, left)

    def _unmet(self, action: TimedAction) -> bool:
        """An entry's `if` is judged without what the player can't see."""
        fight, me = self.fight, self.fighter
        known = {each.id for bearer in fight.fighters.values() for each in known_statuses(me, bearer)}
        if any(
            each.shown and each.id not in known
            for bearer in fight.fighters.values()
            for each in bearer.statuses
        ):
            fight = known_to(fight, me.name)
        return bool(why_unmet(fight, fight.fighters[me.name], action))
