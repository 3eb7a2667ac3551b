"""How a fight stands for one fighter, and so what each of their options is worth just now.

Worth is in HP of damage to the foe. Of the foe it takes only the HP, the rank, the stats and the statuses
that the fighter's player can see.
"""

from collections.abc import Sequence

from kumite import known_statuses
from kumite_d20_rp.data.sheets import Fight, Fighter, Stats
from kumite_d20_rp.engine.playbook import Option, Outcome, Playbook, is_brawl
from kumite_d20_rp.engine.practice import ROUNDS, Mark
from kumite_d20_rp.engine.scoring import hit_chance
from kumite_d20_rp.engine.situations import Situation, health_band
from kumite_d20_rp.engine.tools import in_bag

_USUAL_BLOW = {"academy": 5, "genin": 6, "chuunin": 9, "jounin": 12, "kage": 13}  # An enemy's, if it hits.
_MELEE: Stats = ("str", "dex")
_ANY_ATTACK: Stats = ("str", "dex", "wis")
_MOST_SET_UP = 3  # Of a fighter's own statuses, those that their attacks are tried with.
_MOST_TURNS = 7
LEAST_PRICE = 0.05  # Of chakra, so that of two equal options the cheaper is played.
PRICED = 0.8  # The share of what scarce chakra gains in its best attack that is set as its price.
_DRAIN = 0.2  # What a point of the foe's chakra is worth.
_SPREAD = 0.6  # How far damage strays from its mean, as a share of it.
_FINISHING = 0.4  # What putting the foe out adds, as a share of the HP that they had.
_EACH_TURN_OF_SEALS = 0.8  # The chance that a cast isn't broken off, or too late.


class Outlook:
    """What tactics know as they plan a turn. Its figures are estimates, for weighing suggestions."""

    def __init__(
        self,
        fight: Fight,
        fighter: Fighter,
        foe: Fighter,
        options: Sequence[Option],
        chakra: float,
        playbook: Playbook,
    ) -> None:
        self.fighter, self.foe, self._playbook = fighter, foe, playbook
        self.brawl = is_brawl(fighter, foe) and not fighter.owner
        self.chakra = chakra  # What the post has not yet spent.
        self.foe_hp = float(foe.pools["hp"].now)
        self._in_force: dict[str, set[tuple[str, str]]] = {}
        self._fight = fight
        self.helpless = foe.statuses and any(name in ("held", "trapped") for name, _ in self._known(foe))
        self.options = [
            each for each in options if not each.tool or in_bag(fight, fighter, each.tool[0]) >= each.tool[1]
        ]
        self._fit_to_situation()
        attacks = [(self.direct(each, False), each) for each in self.options if each.damage > 0]
        free = self.free_blow = max(
            [worth for worth, each in attacks if not (each.chakra or each.tool)], default=0
        )
        best = max(
            [(worth, each.chakra, each.damage) for worth, each in attacks if each.chakra <= chakra],
            default=(0, 0, 0),
        )
        self.pace = max(best[0], 0.5)  # What a turn of attacking is worth.
        self._blows = sorted(
            [(each.damage, each.chakra) for _, each in attacks if not each.tool], reverse=True
        )
        self._blow = -1 if best[1] else 0  # Which of the playbook's blows is more like the coming ones.
        lead = foe.sheet.roll_bonuses[_ANY_ATTACK].total - fighter.sheet.roll_bonuses[_MELEE].total
        self.foe_chance = hit_chance(lead)  # That an attack of theirs hits.
        threat = self.foe_chance * _USUAL_BLOW[foe.sheet.rank]
        self._hp_worth = max(0.7, min(1.3, self.pace / threat))
        enemies = sum(float(each.pools["hp"].now) for each in fight.enemies(fighter)[:4] if not each.owner)
        friends = sum(not each.owner for each in fight.allies(fighter)[:4]) or 1
        lasts = float(fight.fighters[fighter.owner or fighter.name].pools["hp"].now) / threat + 1
        self.turns = max(1, min(_MOST_TURNS, enemies / friends / self.pace, lasts))  # Left, with this one.
        worth, cost = max([(worth, each.chakra) for worth, each in attacks if each.chakra], default=(0, 1))
        scarcity = min(1, self.turns * cost / max(chakra, 1)) ** 2
        self.price = max(LEAST_PRICE, PRICED * scarcity * (worth - free) / cost)  # Of a point of chakra.

    def _fit_to_situation(self) -> None:
        playbook, fighter = self._playbook, self.fighter
        if not playbook.situations or fighter.owner:
            return
        lasting = {
            each.marks: each.line for each in playbook.own if each.marks and self._holds(each.marks, fighter)
        }
        situation = Situation(tuple(lasting.values())[:_MOST_SET_UP])
        if playbook.minds_health:
            situation = situation._replace(health=(health_band(fighter), health_band(self.foe)))
        if situation != Situation() and (gains := playbook.situations.gains(situation)):
            for place, each in enumerate(self.options):
                if (gain := gains.get(each.line)) and each.bonus is not None:
                    self.options[place] = each._replace(
                        damage=each.damage + gain.damage, bonus=each.bonus + gain.bonus
                    )

    def blow_of(self, minion: str) -> float:
        """What a turn of a summon's or a puppet's is worth, given the name that the sheet calls it."""
        options = self._playbook.minions.get(minion, ())
        worths = [
            self.worth(each, self.fighter)
            if each.at_friend
            else self.direct(each, False) - each.chakra * self.price
            for each in options
            if not each.combo
        ]
        return max([0, *worths])

    def sure_hits(self, turns: float) -> float:
        """The damage of so many turns against a foe who can't defend, while the chakra lasts and after."""
        total, chakra = 0.0, self.chakra
        for damage, cost in self._blows:
            count = min(turns, chakra // cost) if cost else turns
            total, chakra, turns = total + count * damage, chakra - count * cost, turns - count
        return total

    def damage(self, mean: float) -> float:
        """What a hit is worth, given its mean damage. Overkill is worth nothing, and a knockout more."""
        low, high, hp = mean * (1 - _SPREAD), mean * (1 + _SPREAD), self.foe_hp
        if hp >= high:
            return mean
        fatal = min(1, (high - hp) / (high - low))
        return fatal * hp * (1 + _FINISHING) + (1 - fatal) * (low + hp) / 2

    def chance(self, option: Option, as_things_stand: bool = True) -> float:
        if option.bonus is None or not option.against or (self.helpless and as_things_stand):
            return 1
        bonuses = self.foe.sheet.roll_bonuses
        return hit_chance(option.bonus - max([bonuses[stats].total for stats in option.against]))

    def direct(self, option: Option, as_things_stand: bool = True) -> float:
        """What its damage alone is worth, for each turn that it takes."""
        return self.chance(option, as_things_stand) * self.damage(option.damage) / option.turns

    def worth(self, option: Option, friend: Fighter, foes: int = 1) -> float:
        """What it is worth for each turn that it takes, with its help going to `friend`."""
        chance = self.chance(option)
        worth = chance * self.damage(option.damage) * foes
        for share, outcomes in ((chance, option.hit), (1 - chance, option.miss)):
            for outcome in outcomes:
                worth += share * outcome.chance * self._besides(option, outcome, friend, foes)
        return worth / (option.turns + option.combo) * _EACH_TURN_OF_SEALS ** (option.turns - 1)

    def _besides(self, option: Option, outcome: Outcome, friend: Fighter, foes: int) -> float:
        """What an outcome is worth besides its damage."""
        _, healed, spent, drained = outcome.moved
        worth = drained * _DRAIN - spent * self.price
        if healed:
            hp = friend.pools["hp"]
            if -healed >= hp.now:
                return -1000
            urgency = 1.5 - float(hp.now / hp.max) if healed > 0 else 1
            worth += min(healed, float(hp.max - hp.now)) * self._hp_worth * urgency
        if outcome.later and outcome.moved.dealt < self.foe_hp and not self._holds(outcome.marks, friend):
            rounds = outcome.later[self._blow]
            left, cost = self.turns - option.turns + 0.5, 0.0
            gain = 0 if "standard action" in option.slots else rounds[0].dealt  # It helps this turn's attack.
            for at in range(_MOST_TURNS):
                if (share := min(1, left - at)) <= 0:
                    break
                moved = rounds[min(at, ROUNDS - 1)]
                cost += moved.spent * share
                if cost > self.chakra - spent:
                    break
                gain += share * (moved.dealt + moved.healed * self._hp_worth - moved.spent * self.price)
            worth += gain * foes
        return worth

    def _holds(self, marks: frozenset[Mark], friend: Fighter) -> bool:
        return any(
            (mark.name, mark.title) in self._known(self.foe if mark.on_foe else friend) for mark in marks
        )

    def _known(self, bearer: Fighter) -> set[tuple[str, str]]:
        if bearer.name not in self._in_force:
            statuses = [*known_statuses(self.fighter, bearer), *known_statuses(self.fighter, self._fight)]
            self._in_force[bearer.name] = {(each.name, str(each.title())) for each in statuses}
        return self._in_force[bearer.name]
