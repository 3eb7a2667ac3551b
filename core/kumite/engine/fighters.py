"""A fighter in play: a sheet, its pools and its statuses."""

from __future__ import annotations

from dataclasses import field
from typing import TYPE_CHECKING, Any, Generic

from typing_extensions import TypeVar

from kumite.engine.numbers import Quantity
from kumite.engine.secrets import Audience
from kumite.engine.statuses import Bearer, Status
from kumite.lazy_fields import lazy_dataclass
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.engine.dispatch import Handlers
    from kumite.sheets.sheets import Sheet

# A ruleset writes `Fighter[ItsSheet]`. A house rule's plain `Fighter` may read any sheet's fields.
S = TypeVar("S", bound="Sheet", default=Any)


@lazy_dataclass(frozen=True)
class Gauge:
    """A kind of pool. Its maximum is worked out when a fighter joins."""

    name: str
    label: str
    maximum: Quantity
    refills: bool = False  # An allowance for each round or turn, shown without a before and after.
    counts_up: bool = False  # It starts at 0, damage adds to it, and it may pass its maximum.
    overdraft: bool = False  # It may fall as far below 0 as its maximum is above.


@lazy_dataclass(slots=True)
class Pool:
    now: Amount
    max: Amount


@lazy_dataclass(slots=True)
class Look:
    """Who may see which parts of a fighter. The `conceal` hook narrows it."""

    whole: Audience = None
    pools: Audience = None
    place: Audience = None


@lazy_dataclass(slots=True, eq=False)
class Fighter(Bearer, Generic[S]):
    """A character in a fight. `get` and `all` find their statuses."""

    name: str
    team: str
    sheet: S
    # By a hook's name or a number's `key`, the rules that would answer. Test it to skip needless work.
    hooked: Handlers = field(repr=False)
    owner: str | None = None  # A summon, clone or puppet is commanded in its owner's post.
    at: tuple[Amount, Amount] | None = None
    pools: dict[str, Pool] = field(default_factory=dict)
    statuses: list[Status] = field(default_factory=list)
    out: bool = False
    gone: bool = False  # Out, and no longer on the field at all.
