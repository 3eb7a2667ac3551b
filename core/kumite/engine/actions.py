"""The base class of all that a fighter does. A post is read into a list of actions."""

from __future__ import annotations

import re
from dataclasses import field
from typing import TYPE_CHECKING

from kumite.engine.numbers import Number
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Refusal
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.posts.claim_checks import Review
    from kumite.posts.lines import Line


@lazy_dataclass(slots=True)
class Action:
    """A rule subclasses this, and a verb builds it. `fight.perform` is the one way to carry it out."""

    actor: str
    targets: tuple[str, ...] = ()
    line: Line | None = field(default=None, kw_only=True, repr=False, compare=False)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        """Do it, and tell exactly one event of kind `action`."""
        raise NotImplementedError

    def describe(self) -> str:
        """As a post would say it, such as `attack Ren`. Only its poster and the moderator are shown this."""
        return self.line.text if self.line else type(self).__name__.lower()

    def cost_label(self) -> str:
        """What everyone sees beside its cost: `first aid` for a class FirstAid."""
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(self).__name__).lower()

    @property
    def review(self) -> Review | None:
        """Its claims and adjustments, if it has any."""
        review = self.line and self.line.review
        return review if review and review.is_open else None

    def hit_count(self) -> int:
        """How many hits it makes, so that a stated damage may be the sum of them."""
        return 1

    def hides_targets(self) -> bool:
        """Whether its targets are not told that it is aimed at them."""
        return False

    def adjusted_cost(self, pool: str, cost: Number | Amount) -> Amount:
        """Its cost in a pool after any adjustment by the moderator, given the rule's cost or its working."""
        if self.line and self.line.review:
            return self.line.review.price(pool, cost)
        return cost.total if isinstance(cost, Number) else cost

    def refuse(self, cause: str, mend: str = "") -> Refusal:
        """A refusal that points at the line that this was read from."""
        return self.line.refuse(cause, mend) if self.line else Refusal(f"{self.actor}: {cause}", mend)
