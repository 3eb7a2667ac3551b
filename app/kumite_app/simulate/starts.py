"""Where simulated fights start from. A start is plain data, so any process can build the rules from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from kumite import Fight, Refusal, Rulebook, Sheet
from kumite.hosting.fights import Dice, Saved, restorer, save
from kumite.refusals import AwaitingCall, Problem
from kumite.words import fold_key, nearest, quote
from kumite_app import remedies
from kumite_app.files.document import Document
from kumite_app.files.encounter import Encounter, begin_fight, read_encounter
from kumite_app.files.rules import load_rules
from kumite_app.files.text import rewording
from kumite_app.simulate.leaving_out import LeftOut, find_entry, names_on_sheets


class _NoSuchRule(Refusal):
    pass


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
    counted: LeftOut | None = None  # The entry whose posts are counted.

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
    compared: str = ""  # An entry, or a house rule that is loaded whether or not the fight lists it.
    left_out: LeftOut | None = None  # What `compared` names, if it is an entry and no rule.
    without: bool = False  # Whether that rule is switched off, or that entry left out.

    @abstractmethod
    def open(self) -> PreparedStart: ...

    def under(self, rule_files: Sequence[Path], compare: str | None = None, secrets: bool = True) -> Self:
        """This start with more house rules, and with a rule's file, a rule or an entry to compare."""
        path = Path(compare or "")
        if path.suffix.lower() != ".py":
            start = replace(self, compared=compare or "", rule_files=tuple(rule_files))
            return start._rule_or_entry(secrets) if compare else start
        if path.resolve() in map(Path.resolve, rule_files):
            return replace(self, compared=path.stem, rule_files=tuple(rule_files))
        return replace(self, compared=path.stem, rule_files=(*rule_files, path))

    def _rule_or_entry(self, secrets: bool) -> Self:
        """A name that is no house rule's is looked for on the sheets."""
        try:
            self.open()
            return self
        except _NoSuchRule as refusal:
            if not secrets:  # Even a refusal would tell what is on the sheets.
                mend: str = remedies.COMPARE_AS_MODERATOR(otherwise=refusal.problems[0].mend)
                raise Refusal.of([replace(refusal.problems[0], mend=mend)]) from None
            prepared = replace(self, compared="").open()
            with prepared.locating(), prepared.rules.blaming():
                fight = prepared.begin(Dice(""))
            with rewording(lambda p: replace(p, file="--compare")):
                if left_out := find_entry(fight, self.compared):
                    return replace(self, compared=left_out.entry, left_out=left_out)
            problem = refusal.problems[0]
            meant = nearest(self.compared, names_on_sheets(fight))
            mend = f"Did you mean {quote(meant)}?" if meant else problem.mend
            cause = f"{problem.cause} Nor is it a technique, ability or item on any fighter's sheet."
            raise Refusal.of([replace(problem, cause=cause, mend=mend)]) from None

    def sides(self) -> list[Self]:
        """The starts that each seed is played from: this one, or one with the rule and one without."""
        return [self, replace(self, without=True)] if self.compared else [self]

    @property
    def _aside(self) -> str:
        return f", {'without' if self.without else 'with'} {self.compared}" if self.compared else ""

    @property
    def _counted(self) -> LeftOut | None:
        return None if self.without else self.left_out

    def _adjust(self, rules: Rulebook) -> Rulebook:
        """A rule that is off still declares its keys and effects, so that one file serves both sides."""
        if not self.compared or self.left_out:
            return rules
        names, wanted = [rule.name for rule in rules.house_rules], fold_key(self.compared)
        if wanted not in map(fold_key, names):
            rules = _with_rule(rules, self.compared, self.rule_files)
        dormant = [rule.name for rule in rules.house_rules if fold_key(rule.name) == wanted]
        return Rulebook(rules.ruleset, rules.house_rules, dormant) if self.without else rules


def _with_rule(rules: Rulebook, name: str, rule_files: Sequence[Path]) -> Rulebook:
    try:
        return load_rules(
            rules.ruleset.name, [*(rule.name for rule in rules.house_rules), name], Path(), rule_files
        )
    except Refusal as refusal:
        problems = [replace(p, file=p.file or "--compare") for p in refusal.problems]
        missing = problems[0].cause.startswith("There is no house rule")
        raise (_NoSuchRule if missing else Refusal).of(problems) from None


@dataclass(frozen=True)
class FromFile(Start):
    """An encounter's sheets. Its text is held, so that every process reads the same."""

    text: str
    file: str

    def open(self) -> PreparedStart:
        document = Document(self.text, self.file)
        encounter = read_encounter(document, Path(), self.rule_files, self._adjust)
        setup = encounter.setup
        if self.without and (left_out := self.left_out):
            setup = replace(
                setup, sheets=[left_out.sheet(setup.rules, each, each.name) for each in setup.sheets]
            )
        begin, warnings = partial(begin_fight, setup), partial(_warnings, encounter)
        return PreparedStart(
            encounter.setup.rules,
            begin,
            self._aside,
            encounter.document.locating,
            warnings,
            encounter.seed,
            self._counted,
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

    @classmethod
    def of(cls, fight: Fight) -> Self:
        return cls(fight.ruleset.name, tuple(rule.name for rule in fight.rules.house_rules), save(fight))

    def open(self) -> PreparedStart:
        rules = self._adjust(load_rules(self.ruleset, self.house_rules, Path(), self.rule_files))
        begin = restorer(rules, self.saved)
        if self.without and (left_out := self.left_out):
            fighters = begin(Dice("")).fighters.values()
            losers = [
                each for each in fighters if (each.owner or each.name) in left_out.fighters and not each.gone
            ]
            sheets = [left_out.sheet(rules, each.sheet, each.owner or each.name) for each in losers]
            begin = partial(_amended, begin, sheets)
        return PreparedStart(rules, begin, self._aside, counted=self._counted)


def _amended(begin: Callable[[Dice], Fight], sheets: Sequence[Sheet], dice: Dice) -> Fight:
    fight = begin(dice)
    for sheet in sheets:
        fight.amend(fight.fighters[sheet.name], sheet)
    return fight
