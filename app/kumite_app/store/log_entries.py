"""What a fight's log holds. With the seed, these entries are all that it takes to play the fight again."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

Written = dict[str, Any]  # A sheet, the rulings or the scene, as `Model.written` gives it.
Hashes = dict[str, str]  # Each house rule's name, in order, and the SHA-256 of its text.
Die = tuple[str, str, int, int | None]  # Roller, purpose, sides and face. None left it to the seed.
Source = tuple[str, str, str, int]  # Roller, purpose, opponent, and which such die of its round, from 1.


class Draw(NamedTuple):
    """A die as it was rolled."""

    round: int
    source: Source
    sides: int
    face: int
    typed: bool


class Stored(BaseModel):
    """Data that Kumite wrote itself. Unlike a user's data, it is read strictly."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed."""
        return self.model_copy(update=changes)


class Logged(Stored):
    do: str
    when: str = ""


class Rolled(Logged):
    """An entry during which dice may be rolled."""

    dice: list[Die] = []


class Start(Rolled):
    do: Literal["start"] = "start"
    rulings: Written = {}
    scene: Written = {}
    fighters: list[Written] = []
    auto: bool = False
    deadline: int | None = None  # In seconds.


class Posted(Logged):
    do: Literal["post"] = "post"
    fighter: str
    round: int
    text: str


class PostNotice(Stored):
    """A message about an accepted post, for its poster and the moderator. It is not in the log."""

    post: Posted
    cause: str
    entry: int  # The number of the log entry that gave rise to it.
    dropped: bool = True  # Otherwise the post is still waiting, and this is a warning.
    answered: bool = False  # The fighter has posted since.

    @property
    def lines(self) -> list[str]:
        if not self.dropped:
            return [self.cause]
        return [f"{self.cause} It read:", *(f"  | {line}" for line in self.post.text.splitlines())]


class Played(Rolled):
    do: Literal["step"] = "step"
    awaited: list[str] = []
    passed: list[str] = []
    late: bool = False  # It was the deadline that passed them, not the moderator.
    npc_posts: dict[str, str] = {}  # What tactics chose.


class Called(Logged):
    do: Literal["call"] = "call"
    text: str
    npc_posts: dict[str, str] = {}  # For an adjustment: what tactics then meant to post.


class Joined(Rolled):
    do: Literal["join"] = "join"
    sheet: Written


class Left(Logged):
    do: Literal["leave"] = "leave"
    fighter: str
    why: str = ""


class Amended(Logged):
    do: Literal["amend"] = "amend"
    sheets: list[Written]
    why: str = ""


class Undid(Logged):
    do: Literal["undo"] = "undo"
    why: str = ""


class Accepted(Logged):
    do: Literal["accept"] = "accept"
    rule: str
    was: str
    now: str


class Ended(Logged):
    do: Literal["end"] = "end"
    winner: str | None = None


LogEntry = Annotated[
    Start | Posted | Played | Called | Joined | Left | Amended | Undid | Accepted | Ended,
    Field(discriminator="do"),
]
