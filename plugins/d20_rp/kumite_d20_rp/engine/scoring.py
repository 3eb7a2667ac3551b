"""The status that rigs and counts a practice fight."""

from dataclasses import field, replace

from kumite import Action, Change, Status, hook, status_fields
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.records import Attack

_HIT_CHANCES = [sum(min(20, max(0, face + lead)) for face in range(20)) / 400 for lead in range(-20, 21)]


def hit_chance(lead: int) -> float:
    """The chance that a d20 with this much more added beats another. A natural 20 always does."""
    return max(0.05, _HIT_CHANCES[max(-20, min(20, lead)) + 20])


@status_fields
class Scoring(Status):
    """Rigs and counts a practice fight."""

    name = "practice"
    shown = False
    hits: bool = True
    trading: bool = False  # Blows are being traded, and each counts for its chance.
    usual: float = 1  # The weight of what no attack's roll decides.
    weight: float = 1
    moved: dict[tuple[str, str], float] = field(default_factory=dict)  # By team and pool.

    @hook(phase="late")
    def attack_rolled(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        attack.hit, attack.critical = self.hits or attack.margin is None, False
        if self.trading:
            chance = 1 if attack.margin is None else hit_chance(int(attack.margin))
            self.weight = chance if self.hits else 1 - chance
            attack.profile = replace(attack.profile, on_hit=(), per_hit=())

    @hook(phase="late")
    def after_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        if fight.depth == 1:
            self.weight = self.usual

    @hook(phase="early")
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        fighter.pools[change.pool].now -= change.amount
        amount = -change.damage.dealt if change.damage and change.pool == "hp" else change.amount
        key, weight = (fighter.team, change.pool), self.weight if change.pool == "hp" else self.usual
        self.moved[key] = self.moved.get(key, 0) + float(amount) * weight
