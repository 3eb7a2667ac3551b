"""Where simulated fights start from. A start is plain data, so any process can build the rules from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from kumite import Fight, Refusal, Rulebook
from kumite.hosting.fights import Dice, Saved, restorer
from kumite.refusals import AwaitingCall, Problem
from kumite.words import fold_key
from kumite_app.files.document import Document
from kumite_app.files.encounter import Encounter, begin_fight, read_encounter
from kumite_app.files.rules import load_rules
from kumite_app.files.text import rewording


def fight_seed(seed: str, number: int) -> str:
    return f"{seed}/{number}"


@dataclass(frozen=True)
class PreparedStart:
    """A start with its rules and sheets loaded. Each process makes its own."""

    rules: Rulebook
    begin: Callable[[Dice], Fight]
    aside: str  # Said after a fight's number, to tell the two sides of a comparison apart.
    locating: Callable[[], AbstractContextManager[None]] = nullcontext
    warnings: Callable[[], list[Problem]] = list
    seed: str | None = None  # An encounter's own.

    @contextmanager
    def blaming(self, number: Callable[[], int]) -> Iterator[None]:
        """Report any error raised inside with the rule, the line and the fight that caused it."""
        try:
            with self.locating(), self.rules.blaming():
                yield
        except Refusal as refusal:
            lead = f"Fight {number():,}{self.aside}: "
            manual = "Nobody is there to call it: give it effects, or keep it out of the tactics."
            raise Refusal.of(
                replace(p, cause=lead + p.cause, mend=manual if isinstance(refusal, AwaitingCall) else p.mend)
                for p in refusal.problems
            ) from None


@dataclass(frozen=True, kw_only=True)
class Start(ABC):
    rule_files: tuple[Path, ...] = ()
    compared: str = ""  # A house rule that is loaded whether or not the fight lists it.
    without: bool = False  # Whether that rule is switched off.

    @abstractmethod
    def open(self) -> PreparedStart: ...

    def under(self, rule_files: Sequence[Path], compare: str | None = None) -> Self:
        """This start with more house rules, and with one to compare, given by its name or its file."""
        path = Path(compare or "")
        if path.suffix.lower() != ".py":
            return replace(self, compared=compare or "", rule_files=tuple(rule_files))
        if path.resolve() in map(Path.resolve, rule_files):
            return replace(self, compared=path.stem, rule_files=tuple(rule_files))
        return replace(self, compared=path.stem, rule_files=(*rule_files, path))

    def sides(self) -> list[Self]:
        """The starts that each seed is played from: this one, or one with the rule and one without."""
        return [self, replace(self, without=True)] if self.compared else [self]

    @property
    def _aside(self) -> str:
        return f", {'without' if self.without else 'with'} {self.compared}" if self.compared else ""

    def _adjust(self, rules: Rulebook) -> Rulebook:
        """A rule that is off still declares its keys and effects, so that one file serves both sides."""
        if not self.compared:
            return rules
        names, wanted = [rule.name for rule in rules.house_rules], fold_key(self.compared)
        if wanted not in map(fold_key, names):
            with rewording(lambda p: replace(p, file=p.file or "--compare")):
                rules = load_rules(rules.ruleset.name, [*names, self.compared], Path(), self.rule_files)
        dormant = [rule.name for rule in rules.house_rules if fold_key(rule.name) == wanted]
        return Rulebook(rules.ruleset, rules.house_rules, dormant) if self.without else rules


@dataclass(frozen=True)
class FromFile(Start):
    """An encounter's sheets. Its text is held, so that every process reads the same."""

    text: str
    file: str

    def open(self) -> PreparedStart:
        document = Document(self.text, self.file)
        encounter = read_encounter(document, Path(), self.rule_files, self._adjust)
        begin, warnings = partial(begin_fight, encounter.setup), partial(_warnings, encounter)
        return PreparedStart(
            encounter.setup.rules, begin, self._aside, document.locating, warnings, encounter.seed
        )


def _warnings(encounter: Encounter) -> list[Problem]:
    """Posts and given dice belong to one fight. They would fix or break the thousands played here."""
    unused = [
        Problem(f"A simulation leaves out the file's {key}.", mend, (key,))
        for key, given, mend in (
            ("rounds", encounter.rounds, "Every fight starts from the sheets, and is played by tactics."),
            ("dice", encounter.faces, "Every die comes from the seed."),
        )
        if given
    ]
    return [*encounter.review(), *map(encounter.document.locate, unused)]


@dataclass(frozen=True)
class FromSaved(Start):
    """A start from a fight under way. Its saved state holds no seed."""

    ruleset: str
    house_rules: tuple[str, ...]
    saved: Saved

    def open(self) -> PreparedStart:
        rules = self._adjust(load_rules(self.ruleset, self.house_rules, Path(), self.rule_files))
        return PreparedStart(rules, restorer(rules, self.saved), self._aside)
