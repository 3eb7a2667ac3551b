"""Choosing a round's lines from the playbook, by what the fighter's player can see."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from kumite import Status, known_statuses
from kumite_ninpocho.engine.action_points import ROUND_AP
from kumite_ninpocho.engine.options import Condition
from kumite_ninpocho.engine.records import FALLEN_SHARE, hidden_from
from kumite_ninpocho.engine.weapons import Dropped, in_hand
from kumite_ninpocho.posting.tactics import sizing_up
from kumite_ninpocho.posting.tactics.drafting import Draft, Place
from kumite_ninpocho.posting.tactics.marks import AIRBORNE, BOUND, IMMOBILE, depth_of, marks_on
from kumite_ninpocho.posting.tactics.plain_attacks import MOST_ACTIONS
from kumite_ninpocho.posting.tactics.plays import LEAST_AP, Choice, Outlook, Play
from kumite_ninpocho.posting.tactics.remedies import burden

# Two who rest and heal might never finish. So past the first of these, a fighter rests only to keep up with
# an enemy, and past the second they rest and heal only if an enemy has rested since.
LAST_ROUND_TO_REST = 12
LAST_ROUND_TO_RECOVER = 60
BEHIND_IN_CP = 0.1
SPENT = 0.08  # A share of the maximum CP.
RESTS_BELOW = 0.2  # Likewise.
GETS_THROUGH = 0.65  # Of a round's damage, after dodges, binds and healing.
UNDEFENDED = 1.7  # What a round of attacks deals to someone who rests.
SAFE = 2.8  # Of a round's damage. With more HP, healing can wait.
RACE = 1.5  # Of a round's damage. With less HP on both sides, the first to land theirs wins.
OUTMATCHED = 1.2  # One who has lost HP this much faster than in practice doesn't risk a rest.
SAVES_UP_TO = 0.6  # A share of the maximum CP.
IN_REACH = 1.3  # An enemy with less HP than this many rounds' damage is finished off.
PRESSES_ON = 0.7  # With this share of the CP that it would take, that comes before a rest.
MOST_OF_A_ROUND = 6  # In AP.
SURE_TO_LAST = 0.75  # Of the rounds that seem to be left. CP is kept for these, and a buff must pay in them.


class Plan(Draft):
    """A draft that chooses its own lines."""

    def __post_init__(self) -> None:
        super().__post_init__()
        fight, fighter, playbook, targets = self.fight, self.fighter, self.playbook, self.targets
        self.recovers = (
            fight.round <= LAST_ROUND_TO_RECOVER or sizing_up.last_rest(targets) > LAST_ROUND_TO_RECOVER
        )
        self.besieging = sizing_up.last_rest(targets[:1]) > 0  # Scattered blows would be rested off.
        self.rounds_to_fell = playbook.rounds_to_fell(targets[0])
        self.finishing = len(targets) == 1 and (self.rounds_to_fell < IN_REACH or playbook.burning_pays)
        heals = playbook.heals and self.recovers
        self.wounds = {each.name: sizing_up.healable(each) if heals else 0 for each in self.friends}
        if (self.besieging or self.finishing) and self._can_take(SAFE):
            self.wounds[fighter.name] = 0
        self.enemy_marks = marks_on(fight, fighter, targets[0])

    def lines(self) -> list[str]:
        self._clear_the_way()
        if self.finishing and not any(self.wounds.values()):  # A burn can't pay for healing.
            self.cp += self._cp_to_burn()
        ranked = self.playbook.ranked(outlook := self._outlook())
        if healing := self._will_mostly_heal(ranked):
            ranked = self.playbook.ranked(outlook._replace(healing=True))
        if self.playbook.revivals and self.recovers:
            self._revive()
        if self.playbook.remedies:
            self._treat(outlook, next((each.rate for each in ranked if each.play.attack), 0))
        if not healing:
            self._rest_if_hurt()
        self._rest_if_spent(ranked)
        self._fill(ranked)
        if self.reserved:  # If no conditional fires, its AP goes on attacks that are otherwise dropped.
            self.ap += self.reserved
            self._fill(
                [each for each in ranked if each.play.attack and each.use == "any"], Place.IF_AP_IS_LEFT
            )
        if not outlook.enemy_bound:
            self._probe()
        self.chosen.sort(key=lambda each: each[0])
        lines = [*self._written()]
        return self._with_a_combo(lines) if self._is_a_race() else lines

    def _is_a_race(self) -> bool:
        """Whether this round may bring down either side, so that it matters who strikes first."""
        at_risk = (self.fighter, self.targets[0])
        return len(self.targets) == 1 and all(
            each.pools["hp"].now < RACE * self.playbook.damage for each in at_risk
        )

    def _outlook(self) -> Outlook:
        fight, friends, damage = self.fight, self.friends, self._buffed_damage() * GETS_THROUGH
        ours = sizing_up.rounds_left(fight, friends, damage * len(self.targets))
        rounds = min(ours, sizing_up.rounds_left(fight, self.targets, damage * len(friends)))
        if self.besieging or self.finishing:
            rounds = min(rounds, self.rounds_to_fell)
        rounds *= SURE_TO_LAST
        exposed = sizing_up.hp_lost(self.fighter) >= max(map(sizing_up.hp_lost, friends))
        price = self.playbook.cp_price(float(self.cp) / max(1, rounds), any(self.wounds.values()))
        spent = all(sizing_up.chakra_share(each) < SPENT for each in self.targets)
        theirs = self.playbook.enemy_cp_price(self.targets[0])
        bound = BOUND in self.enemy_marks
        stalled = self.besieging and fight.round > LAST_ROUND_TO_REST and not self.finishing
        return Outlook.of(rounds, price, theirs, len(self.targets), exposed, bound, spent, stalled)

    def _buffed_damage(self) -> float:
        buffs = (play.found for play in self.playbook.buffs if play.found.own_marks <= self.own_marks)
        return self.playbook.damage + sum(each.later[-1].dealt for each in buffs)

    def _cp_to_burn(self) -> int:
        """What HP can pay for, and still leave enough to take a round's damage."""
        spare = float(self.fighter.pools["hp"].now) - self.playbook.damage
        return max(0, int(spare / self.playbook.burn)) if self.playbook.burn else 0

    def _will_mostly_heal(self, ranked: Sequence[Choice]) -> bool:
        play = next((each.play for each in ranked if each.use == "any" and not each.play.limited), None)
        if not (play and play.for_allies and play.ap):
            return False
        times = MOST_OF_A_ROUND / float(play.ap)
        return sum(self.wounds.values()) >= play.heals * times and float(self.cp) >= float(play.cp) * times

    def _clear_the_way(self) -> None:
        fight, fighter, weapon = self.fight, self.fighter, self.playbook.weapon
        if sizing_up.knows_of_a_genjutsu(fighter):
            self._add_line(Place.CANCELLING, "cancel")
        if weapon and all(each.name != weapon for each in in_hand(fight, fighter)):
            lying = any(each.weapon == weapon for each in fight.all(Dropped))
            self._add_line(Place.DRAWING, f"pick up {weapon}" if lying else f"draw {weapon}")

    def _rest_if_hurt(self) -> None:
        """Rest as the enemy does, if a whole round of it gives back more HP than their blows would take."""
        if self.chosen or self.finishing or not self.besieging or self._can_take(SAFE):
            return
        for play in self.playbook.plays:
            if play.rests and play.ap >= ROUND_AP:
                taken = (self.playbook.damage - play.found.later[0].spared) * len(self.targets)
                if min(play.heals, self.wounds[self.fighter.name]) > taken:
                    self._take(play, self.fighter.name, 1)

    def _rest_if_spent(self, ranked: Sequence[Choice]) -> None:
        """A whole round's rest gives more than two halves, so the last of the CP doesn't get in its way."""
        spent = sizing_up.chakra_share(self.fighter) < SPENT and self._can_take(UNDEFENDED)
        if not self.chosen and (spent or self._is_saving_up()):
            self._fill([each for each in ranked if each.play.rests and each.play.ap >= ROUND_AP])

    def _is_saving_up(self) -> bool:
        """An enemy who rests falls only to a long run of blows, so a rest goes on until that is paid for."""
        if not (self.besieging and self._can_take(SAFE)):
            return False
        rested = sizing_up.last_rest([self.fighter]) == self.fight.round - 1
        return rested and sizing_up.chakra_share(self.fighter) < SAVES_UP_TO

    def _can_take(self, rounds: float) -> bool:
        """Whether the fighter would stand after so many rounds' damage from every enemy."""
        return float(self.fighter.pools["hp"].now) > rounds * self.playbook.damage * len(self.targets)

    def _revive(self) -> None:
        """Heal a fallen ally, if that can bring them round within this post."""
        for patient in sizing_up.fallen_allies(self.fight, self.fighter):
            for play in self.playbook.revivals:
                times = ceil(sizing_up.hp_to_rise(patient) / (play.heals * FALLEN_SHARE / 100))
                if self._take(play, patient.name, times, least=times):
                    return

    def _treat(self, outlook: Outlook, to_beat: float) -> None:
        """Use each cure or dispel that saves more for each AP than an attack would gain."""
        for patient in self.friends:
            ailments = [*known_statuses(self.fighter, patient)]
            if patient is self.fighter:  # It would stop the cure too.
                ailments = [each for each in ailments if not isinstance(each, Condition)]
            for play in self.playbook.remedies:
                eased = self._eased_by(play, ailments)
                worth = outlook.value(play, play.found.at_once._replace(healed=0))
                worth += min(play.heals, self.wounds[patient.name]) + sum(
                    share * burden(self.fight, patient, each, self.playbook.damage, outlook.rounds)
                    for each, share in eased.items()
                )
                pays = eased and worth > to_beat * max(LEAST_AP, float(play.ap))
                if pays and self._take(play, patient.name, 1):
                    ailments = [each for each in ailments if each not in eased]

    def _eased_by(self, play: Play, ailments: Sequence[Status]) -> dict[Status, float]:
        """The share of each that one use would take off."""
        eased: dict[Status, float] = {}
        for remedy in play.remedies:
            for each in remedy.eases(self.fight, ailments):
                eased[each] = min(1, eased.get(each, 0) + remedy.share_of(each))
        return eased

    def _fill(self, ranked: Sequence[Choice], place: Place | None = None) -> None:
        for _, play, use in ranked:
            if play.ap <= self.ap and play.cp <= self.cp and self._is_of_use(play, use):
                self._choose(play, use, place)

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
        if play.rests and play.ap < ROUND_AP and self._can_take(UNDEFENDED):
            return False
        return not play.rests or self._may_rest()

    def _may_rest(self) -> bool:
        if (
            self.kept_up
            or not self.recovers
            or any(isinstance(play, Play) and play.rests for _, play, _ in self.chosen)
        ):
            return False
        if self.finishing and self.cp >= self.rounds_to_fell * self.playbook.spends * PRESSES_ON:
            return False
        if (share := sizing_up.chakra_share(self.fighter)) >= RESTS_BELOW and not self._is_saving_up():
            return False
        if sizing_up.hp_lost(self.fighter) > OUTMATCHED * self.playbook.damage * self.fight.round:
            return False
        behind = sizing_up.chakra_share(self.targets[0]) - share
        rested = sizing_up.last_rest(self.targets) > LAST_ROUND_TO_REST
        return self.fight.round <= LAST_ROUND_TO_REST or behind >= BEHIND_IN_CP or rested

    def _choose(self, play: Play, use: str, place: Place | None) -> None:
        """Add as many uses of the play as are worth making."""
        first = use != "any"
        if not (patient := self.fighter.name if use == "stack" else self._patient(play)):
            return
        times = self._stacks_wanted(play) if use == "stack" else 1 if first else MOST_ACTIONS
        if play.heals and not (play.rests and play.ap >= ROUND_AP):  # A whole round brings wounds of its own.
            times = min(times, int(self.wounds[patient] / play.heals + 0.1))
        taken = times > 0 and self._take(play, patient, times, place or self._place(play, use))
        if taken and first and patient == self.fighter.name:
            self.own_marks |= play.found.own_marks
            self.enemy_marks |= play.found.enemy_marks

    def _stacks_wanted(self, play: Play) -> int:
        found, me = play.found, self.fighter
        assert found.stacking
        bearer, marks = (self.targets[0], found.enemy_marks) if play.attack else (me, found.own_marks)
        planned = sum(each is play and patient == me.name for _, each, patient in self.chosen)
        return found.stacking.most - depth_of(me, bearer, marks) // found.stacking.depth - planned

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
