"""Statuses: state attached to a fighter or the field. A rule keeps all its state in them, to be saved."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from kumite import hooks
from kumite.engine.secrets import Audience, Secret
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Refusal
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter

T = TypeVar("T", bound="Status")


class Until(NamedTuple):
    """Ends when a boundary has been reached this many times. The core announces `round_end`."""

    boundary: str
    left: Amount = 1
    whose: str = ""


def _unless_forbidden(inflict: Callable[[T, Fight, Fighter], None]) -> Callable[[T, Fight, Fighter], None]:
    @wraps(inflict)
    def ask_first(self: T, fight: Fight, fighter: Fighter) -> None:
        # An override has already asked by the time it calls `super().inflict`.
        if type(self).inflict is not ask_first or fight.admits(fighter, self):
            inflict(self, fight, fighter)
            if type(self).inflict is ask_first and fighter.hooked["status_inflicted"]:
                hooks.status_inflicted(fight, fighter, self)

    return ask_first


@lazy_dataclass(kw_only=True, eq=False)
class Status:
    """Subclass with `@dataclass(kw_only=True, eq=False)` to add fields. Refer to fighters by name.

    Its methods may be hooks, which run only while it is attached: for its fighter, or for everyone if it
    is on the field.
    """

    name: ClassVar[str]  # Unique in a ruleset, and stable: saved fights use it.
    shown: ClassVar[bool] = True  # False for bookkeeping, which no view lists.
    inflictable: ClassVar[bool] = False  # Whether a `status` effect or call can bring it about.
    stays: ClassVar[bool] = False  # Whether a player who leaves still has it on coming back.
    highest_level: ClassVar[int] = 1  # The most that an effect or call may ask for.

    level: int = 1
    source: str | None = None  # The name of whoever caused it.
    until: Until | None = None  # None lasts until it is lifted.
    seen_by: Audience = None  # Who may know of it.
    parent: int | None = None  # The id of a status that it ends with.
    bearer: str = ""  # This and the fields below are set by the fight.
    id: int = 0
    innate: bool = False  # Added by `prepare`, so made afresh when the sheet is amended.
    covered: bool = False  # Another like it is in force. Its time runs, but it does nothing and isn't listed.

    def __init_subclass__(cls) -> None:
        if "inflict" in vars(cls):
            cls.inflict = _unless_forbidden(cls.inflict)  # type: ignore[method-assign]

    @classmethod
    def check_level(cls, level: int) -> None:
        """Refuse a level that it doesn't have."""
        if not 1 <= level <= cls.highest_level:
            levels = f"levels from 1 to {cls.highest_level}" if cls.highest_level > 1 else "no level but 1"
            raise Refusal(f"{cls.name} has {levels}.")

    def title(self) -> str | Secret:
        """What views call it."""
        return self.name

    def detail(self) -> str | Secret:
        """A few words for beside the title."""
        return ""

    def ends(self, fight: Fight, why: str) -> None:
        """Runs once it is lifted. If there is a reason to give, the record gives it."""
        if why and self.shown:
            template = "{actor}: {status} ends ({why})." if self.bearer else "{status} ends ({why})."
            bearer = fight.fighters.get(self.bearer)
            fight.tell("status", template, bearer, seen_by=self.seen_by, status=self.title(), why=why)

    def is_like(self, other: Status) -> bool:
        """Whether only one of the two can be in force on a fighter."""
        return type(other) is type(self)

    def strength(self) -> Amount:
        """Of those that are alike, the strongest is in force."""
        return self.level

    def supersedes(self, other: Status) -> bool:
        """Whether it is as strong as the other, and sure to last as long."""
        if self.strength() < other.strength() or self.parent not in (None, other.parent):
            return False
        if self.seen_by == () and other.seen_by != ():  # The other's going would give the secret away.
            return False
        ours, theirs = self.until, other.until
        if ours and theirs:
            return (ours.boundary, ours.whose) == (theirs.boundary, theirs.whose) and ours.left >= theirs.left
        return ours is None

    @_unless_forbidden
    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        """Put it on a fighter and tell of it. Even an override runs only if `forbid_status` allows."""
        fight.overlay(fighter, self)
        template = (
            "{actor} is now {status}, at level {level}." if self.level > 1 else "{actor} is now {status}."
        )
        fight.tell("status", template, fighter, seen_by=self.seen_by, status=self.title(), level=self.level)


def names_of(status: Status) -> tuple[str, str]:
    """What users may call it: its name, and its title."""
    title = status.title()
    return status.name, title.text if isinstance(title, Secret) else title


class Bearer:
    """Whatever can have statuses: a fighter, or the fight itself for those on the field."""

    __slots__ = ()
    statuses: list[Status]

    def get(self, kind: type[T]) -> T | None:
        """The first status of this kind that is in force, or None."""
        for status in self.statuses:
            if isinstance(status, kind):
                return status
        return None

    def all(self, kind: type[T]) -> list[T]:
        """Every status of this kind that is in force."""
        return [status for status in self.statuses if isinstance(status, kind)]
