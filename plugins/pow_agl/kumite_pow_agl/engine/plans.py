"""The post that tactics are drawing up. Each mechanic adds its own actions through `plan_turn`."""

from dataclasses import field

from kumite import Action, Amount, lazy_dataclass
from kumite_pow_agl.data.sheets import Fighter, Technique
from kumite_pow_agl.engine.actions import TurnAction
from kumite_pow_agl.engine.harm import Harm


@lazy_dataclass(slots=True, eq=False, repr=False)
class Plan:
    """A post being drawn up, and what it has yet to spend."""

    actions: int
    chakra: Amount
    target: Fighter | None  # None if no enemy is in sight.
    prepared: bool = False  # It already enters a buff or picks up a weapon.
    post: list[Action] = field(default_factory=list)
    # What its answers will let through, each with the number of answers that come after.
    expected: list[tuple[Harm, int]] = field(default_factory=list)
    kept_up: list[Technique] = field(default_factory=list)  # Buffs that it would rather not end.

    @property
    def may_prepare(self) -> bool:
        """Tactics do one thing a turn to prepare, and only with an enemy in sight."""
        return bool(self.target and self.actions and not self.prepared)

    def affords(self, actions: int, chakra: Amount) -> bool:
        return actions <= self.actions and chakra <= self.chakra

    def rules_out(self, technique: Technique) -> bool:
        """Whether it already uses something that shares the technique's limit, or a buff would be lost."""
        if self.would_lose_a_buff(technique):
            return True
        limit = technique.limit
        return bool(limit and any(each.limit and each.limit.key == limit.key for each in self._used()))

    def would_lose_a_buff(self, technique: Technique) -> bool:
        return any(technique.why_it_ends(each) for each in (*self.kept_up, *self._used()))

    def _used(self) -> list[Technique]:
        return [each.technique for each in self.post if isinstance(each, TurnAction) and each.technique]

    def add(self, action: Action, actions: int = 1, chakra: Amount = 0) -> None:
        self.post.append(action)
        self.actions -= actions
        self.chakra -= chakra
