"""A whole game. The ruleset owns time: it says whose posts it waits for, and plays on to a decision."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import field
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter, Gauge, S
from kumite.engine.statuses import Until
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Problem, Refusal
from kumite.sheets.models import Lasts, Model
from kumite.sheets.sheets import Entry, Sheet
from kumite.words import Amount, listed

Posts = Mapping[str, Sequence[Action]]  # By the name of whoever posted them.


class Pasted(NamedTuple):
    """The forum text of one sheet or entry, out of what may be a page of them."""

    what: str  # sheet, technique, ability or item; or empty, for a post that holds none
    text: str
    line: int = 1  # Where it starts on the page.
    shown: Mapping[str, object] = {}  # Fields that the page shows, for where the text leaves a gap.


class Timed(NamedTuple):
    """An action at the second when it would complete."""

    second: Amount
    text: str
    automatic: bool = False  # The rules add it to the post.


@lazy_dataclass()
class Forecast:
    """What a ruleset adds to a post's echo: what the post would do, as far as its poster can know."""

    summary: str = ""  # In place of `summarise`'s, if the post uses more than its own lines cost.
    remarks: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    timeline: list[Timed] = field(default_factory=list)

    def warn(self, action: Action, cause: str, mend: str = "") -> None:
        """Add a warning that points at the action's line."""
        self.warnings += action.refuse(cause, mend).problems

    def check_aim(self, fight: Fight, action: Action, harms: bool) -> None:
        """Warn of an attack on an ally, or of help for an enemy."""
        actor = fight.fighters.get(action.actor) or (action.line and action.line.poster)
        if not actor:
            return
        others = (fight.fighters.get(name) for name in action.targets if name != action.actor)
        if wrong := [each.name for each in others if each and (each.team == actor.team) == harms]:
            what, side = ("is an attack", "your own") if harms else ("is no attack", "another")
            cause = f"'{action.describe()}' {what}, and is aimed at {listed(wrong)}, on {side} side."
            self.warn(action, cause, "Check the target.")


class Ruleset(ABC, Generic[S]):
    """Subclass this and name it in the `kumite.rulesets` entry point group. It holds no state.

    `mechanics` lists the modules or packages that a house rule may replace, as in `("kumite.passing",
    "health.bleeding")`. Its other modules are its engine, but for `importing`, which no fight loads. The kit
    loads first, then the engine, then its own mechanics as listed. With no list, every module is a mechanic.
    """

    name: ClassVar[str]
    sheet: ClassVar[type[Sheet]]
    gauges: ClassVar[Sequence[Gauge]]  # The first is the one that damage moves.
    sample: ClassVar[Mapping[str, object]]  # A plain sheet, less its name, for tests and new campaigns.
    mechanics: ClassVar[Sequence[str]] = ()  # The kit's, and its own by their paths in its package.
    loaded_on_use: ClassVar[Sequence[str]] = ()  # Paths of modules with no rules in, which it imports itself.
    sections: ClassVar[Mapping[str, type[Entry]]] = {}  # Such as `techniques`.
    scene: ClassVar[type[Model]] = Model  # What an encounter may say under `scene:`.
    seconds: ClassVar[int | None] = None  # A round's length, if actions have a time in it.
    private_sheets: ClassVar[bool] = False  # Whether sheets, and so itemised modifiers, are secret.
    starter: ClassVar[Path | None] = None  # A YAML file of sections that any sheet may draw on.
    name_only: ClassVar[Mapping[str, Mapping[str, object]]] = {}  # By section, an entry that does nothing.
    demo: ClassVar[Path | None] = None  # An encounter file.
    phrasebook: ClassVar[Path | None] = None  # A YAML file of chips and examples for those who post.

    def start(self, fight: Fight[S]) -> None:
        """The first fighters have joined."""

    @abstractmethod
    def waiting(self, fight: Fight[S]) -> Sequence[Fighter[S]]:
        """Whose posts the next step needs. It changes nothing, and may be asked before the round begins."""

    @abstractmethod
    def play(self, fight: Fight[S], posts: Posts) -> None:
        """Play one step. Call `fight.judge()` when it may be over, and `fight.end_round()` after the last."""

    def check(self, fight: Fight[S], fighter: Fighter[S], actions: Sequence[Action]) -> None:
        """Refuse a post that is illegal on its face. It changes nothing, and may come before its turn."""

    def foresee(self, fight: Fight[S], fighter: Fighter[S], actions: Sequence[Action]) -> None:
        """Take up what holds before the poster's turn comes. The same post may be offered again."""

    def summarise(self, fight: Fight[S], fighter: Fighter[S], actions: Sequence[Action]) -> str:
        """What a checked post uses up, such as `4.5 of 10 AP`, to echo to its poster."""
        return ""

    def forecast(self, fight: Fight[S], fighter: Fighter[S], actions: Sequence[Action]) -> Forecast:
        """What else a checked post would do, for its echo. It changes nothing, and tells no secret."""
        return Forecast()

    def figures(self, fight: Fight[S], fighter: Fighter[S], entry: Entry) -> Sequence[str]:
        """What an entry costs and deals for a plain fighter, a line for each form of it."""
        return ()

    def aids(self, sheet: S) -> list[str]:
        """The weapons and techniques that an action may be done `with`. A note that names one adds it."""
        return []

    def maintained(self, fight: Fight[S], fighter: Fighter[S], actions: Sequence[Action]) -> list[str]:
        """What the fighter goes on paying for after a checked post, to echo to its poster."""
        return []

    def minions(self, fight: Fight[S], fighter: Fighter[S]) -> Mapping[str, str]:
        """Those whom the fighter could bring in: what a post calls each, and the name it would join under."""
        return {}

    def targets_of(self, fight: Fight[S], action: Action) -> tuple[str, ...]:
        """Whom an action would go to, even if it names nobody."""
        return action.targets or (action.actor,)

    def shares_limits_with(self, fight: Fight[S], fighter: Fighter[S]) -> Fighter[S]:
        """Whose `uses` and cooldowns the fighter's actions count against."""
        return fighter

    def moment(self, fight: Fight[S]) -> Amount:
        """How far the round has come: its second, or the place of the turn under way."""
        return fight.time or 0

    def check_duration(self, lasts: Lasts) -> None:
        """Refuse a unit that this game doesn't count in."""
        if lasts.unit == "action":
            raise Refusal(f"{self.name} doesn't count time in actions.", "Give the duration in rounds.")
        if lasts.unit == "second" and self.seconds is None:
            raise Refusal(f"{self.name} doesn't count seconds.", "Give the duration in rounds.")

    def until(self, fight: Fight[S], bearer: Fighter[S], lasts: Lasts) -> Until:
        """The boundary at which something that begins now, and lasts this long, ends. It rolls any dice."""
        lasts = lasts.rolled(fight, bearer)
        rounds = lasts.count / self.seconds if lasts.unit == "second" and self.seconds else lasts.count
        return Until("round_end", math.ceil(rounds))

    def split_pasted(self, what: str, text: str) -> Sequence[Pasted]:
        """The sheets and entries in forum text that was given as `what`, which may also be `thread`."""
        if what not in ("sheet", "technique"):
            raise Refusal(f"{self.name} has no forum layout for this {what}.", "Write it as YAML.")
        return [Pasted(what, text)]

    def import_pasted(self, what: str, text: str) -> tuple[Mapping[str, object], Sequence[tuple[int, str]]]:
        """Draft one sheet or entry from forum text: its fields, and the numbered lines left over.

        A field whose value is `to fill in` is asked for.
        """
        raise Refusal(f"{self.name} has no forum layout to import a {what} from.", "Write it as YAML.")
