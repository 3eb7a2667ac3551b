"""One use of an effect: by whom, on whom, who may know, and what its hits have set off."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import field, replace
from typing import TYPE_CHECKING, Annotated, TypeVar

from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Refusal
from kumite.sheets.models import reads
from kumite.sheets.occasions import LAST_FOES, Deployed, Occasion, fill_occasion
from kumite.words import fold, listed, quote, suggest

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.engine.secrets import Audience
    from kumite.engine.statuses import Status
    from kumite.sheets.catalogue import Catalogue
    from kumite.sheets.effects import Effect

U = TypeVar("U", bound="Use")

RECIPIENTS = ("self", "target", "attacker", "all enemies", "all allies", "a random enemy", "2 random allies")
_SPELLINGS = {"user": "self", "me": "self", "myself": "self"}
_GROUP = r"(?:all|(?P<count>an?|[1-9]\d?) random) (?P<other>other )?(?P<side>enemy|enemies|ally|allies)"


@lazy_dataclass(slots=True, eq=False)
class Use:
    """The occasion of an effect. A ruleset may subclass it to say more."""

    fight: Fight
    user: Fighter
    target: Fighter
    name: str  # Of the technique or item.
    seen_by: Audience = None  # Who may know of what it leaves behind.
    parent: Status | None = None  # What it leaves behind ends with this.
    asked: Occasion | None = field(default=None, kw_only=True)  # What set it off, if a trigger did.
    fired: Effect | None = field(default=None, kw_only=True)  # The effect whose trigger that was.
    tally: Hits | None = field(default=None, kw_only=True)  # Set while one hit's effects are tried.
    stacked: bool = field(default=False, kw_only=True)  # Its parent is one stack of a named effect.

    def inflict(self, bearer: Fighter, status: Status) -> None:
        """Put on what an effect leaves."""
        status.inflict(self.fight, bearer)

    def holder(self) -> Status | None:
        """What an effect that waits for its trigger ends with."""
        return self.parent

    def occasion(self) -> Occasion:
        """What its conditions and amounts are asked about."""
        if self.asked:
            return self.asked
        entry = next((each for each in self.user.sheet.entries if each.name == self.name), None)
        occasion = Occasion(self.fight, self.user, entry=self.name, about=self)
        occasion.place(self.user, self.target, Deployed.of(entry))
        fill_occasion(self.fight, occasion)
        return occasion


def _read_on(typed: object) -> str:
    words = fold(str(typed)).removeprefix("the ").removeprefix("my ")
    return _SPELLINGS.get(words, words)


Recipient = Annotated[str, reads(_read_on)]


def check_recipient(catalogue: Catalogue, on: str) -> None:
    if (
        on not in RECIPIENTS
        and not re.fullmatch(_GROUP, on)
        and on not in (*catalogue.words("choose"), *LAST_FOES)
    ):
        choices = f"Write {listed([*RECIPIENTS, *LAST_FOES, 'the word for a choice'], 'or')}."
        mend = suggest(on, [*RECIPIENTS, *sorted(catalogue.words("choose"))], choices)
        raise Refusal(f"An effect can't fall on {quote(on)}.", mend, ("on",))


def recipients(occasion: Occasion, on: str) -> list[Fighter]:
    """Whom `on` means: a role, a choice such as `rival`, a whole side, or some of one at random.

    With `other`, a side is without me and whoever I am attacking or attacked by.
    """
    fight, me = occasion.fight, occasion.me
    if not (group := re.fullmatch(_GROUP, on)):
        return [meant] if (meant := occasion.who(on)) and not meant.gone else []
    side = [*(fight.enemies(me) if group["side"].startswith("enem") else fight.allies(me))]
    if group["other"]:
        side = [each for each in side if each not in (me, occasion.target or occasion.attacker)]
    count = len(side) if not group["count"] else int(group["count"]) if group["count"].isdigit() else 1
    if count >= len(side):
        return side
    return [side.pop(fight.die(me, len(side), "pick") - 1) for _ in range(count)]


class Hits:
    """What the hits of one use of an entry have set off against one target.

    Effects `when: each hit` are rolled before the hit's damage, and land after it. `needs: 3` holds one back
    until it has come up three times against the target, and `at_most: 1` limits it.
    """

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
