"""Effects that are tried `when: each hit`. They are rolled before the hit's damage, and land after it.

`needs: 3` holds one back until it has come up three times against a target, and `at_most: 1` limits it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from kumite.engine.statuses import Status
    from kumite.sheets.effect_use import Use
    from kumite.sheets.effects import Effect

U = TypeVar("U", bound="Use")


class Hits:
    """What the hits of one use of an entry have set off against one target."""

    def __init__(self, entry: str) -> None:
        self.entry = entry
        self.bonuses: list[Status] = []
        self._counts: Counter[int] = Counter()  # By the effect's `id`, since two may be equal.
        self._waiting: list[tuple[Effect, list[Use]]] = []

    def holds_back(self, effect: Effect, uses: list[Use]) -> bool:
        """An effect has come up. Count it, and say whether it must not be applied now."""
        self._counts[id(effect)] += 1
        count, first = self._counts[id(effect)], effect.needs or 1
        most = effect.at_most or (1 if effect.needs else count)
        if not first <= count < first + most:
            return True
        if not effect.acts_before_damage():
            self._waiting.append((effect, [replace(use, tally=None) for use in uses]))
        return not effect.acts_before_damage()

    @contextmanager
    def hit(self, use: U) -> Iterator[U]:
        """In the `with` block, try the effects with the use that this gives, and then deal the damage."""
        yield replace(use, tally=self)
        while self.bonuses:
            use.fight.lift(self.bonuses.pop())

    def land(self, parent: Status | None = None) -> None:
        """Apply all that the hits have set off. What it leaves ends with the `parent`, if one is given."""
        waiting, self._waiting = self._waiting, []
        for effect, uses in waiting:
            aimed = [replace(use, parent=parent or use.parent) for use in uses if not effect.bearer(use).gone]
            if live := [use for use in aimed if not use.parent or use.parent.id]:
                effect.take_effect(live)


@contextmanager
def one_hit(use: Use, effects: Sequence[Effect]) -> Iterator[Use]:
    """Play the effects `when: each hit` of an attack with one hit. Deal its damage in the `with` block."""
    hits = Hits(use.name)
    with hits.hit(use) as tallied:
        for effect in effects:
            use.fight.apply(effect, tallied)
        yield tallied
    hits.land()
