"""Checking an export, and playing one again."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import groupby
from pathlib import Path

from pydantic import ValidationError

from kumite import Refusal, Rulebook, listed
from kumite.hosting.fights import PURPOSES
from kumite.hosting.reports import Report, view
from kumite.refusals import Problem, Problems
from kumite_app import remedies
from kumite_app.files.document import Document
from kumite_app.files.encounter import finish_by_tactics
from kumite_app.files.exported import MARK, is_export
from kumite_app.store import format_1
from kumite_app.store.dice_checks import check_dice
from kumite_app.store.export_file import (
    FORMAT,
    Export,
    checksum_of,
    closing,
    result_of,
    shown_pools,
    sides_left,
)
from kumite_app.store.fight_log import seed_hash
from kumite_app.store.fight_runner import NOTICES, FightRunner
from kumite_app.store.log_entries import Accepted, Rolled
from kumite_app.store.replay import log_of, replaying, rules_for
from kumite_app.store.replay_comparison import ReplayComparison, compare
from kumite_app.store.reports import report_of


@dataclass(frozen=True)
class Verdict:
    export: Export
    noted: list[str]  # What the moderator did that bears on fairness.
    checked: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    unproved: list[str] = field(default_factory=list)  # What must be said in the same breath as "no fault".


def read_export(document: Document) -> Export:
    if not is_export(document):
        raise Refusal("This is not a Kumite export.", remedies.MAKE_EXPORT(), file=document.file)
    with document.locating():
        if (form := document.data[MARK]) not in (1, FORMAT):
            cause = f"This export is in format version {form}, and this Kumite reads up to {FORMAT}."
            raise Refusal(cause, "Upgrade Kumite.", (MARK,))
        try:
            return format_1.read(document.data) if form == 1 else Export.model_validate(document.data)
        except ValidationError as error:
            mend = "It has been changed or cut short, so export it again."
            raise Refusal.of(
                Problem(f"The export's '{each['loc'][-1]}' is not as Kumite writes it.", mend, each["loc"])
                for each in error.errors()
            ) from None


def verify(document: Document, rule_files: Sequence[Path] = (), accepted: Collection[str] = ()) -> Verdict:
    """Say what holds and what couldn't be checked, or refuse with everything that doesn't hold."""
    export, problems = read_export(document), Problems()
    verdict = Verdict(export, list(_noted(export)))
    checked, unchecked = verdict.checked, verdict.unchecked
    checked.append("Its checksum matches. That rules out a plain edit, but not a forger who redoes it.")
    if export.seed is None and export.ended:
        problems.append(Problem("The fight has ended, but its seed is missing.", "", ("ended",)))
    elif export.seed is None:
        unchecked.append("The seed is secret until the fight ends, so neither it nor any die was checked.")
    elif seed_hash(export.seed) == export.seed_hash:
        checked.append("The seed matches its hash.")
    else:
        problems.append(Problem("The seed does not match the seed's hash.", "", ("seed",)))
    replayed = False
    if export.seed is not None and export.log:
        with problems.under():
            replayed = _check_replay(verdict, export.seed, rules_for(export, rule_files, accepted), problems)
    else:
        unchecked.append(
            "It has no sheets or posts, so it was not replayed, and no modifier, hit or damage was checked. "
            "The moderator's export can be."
        )
    if not (replayed or problems):
        if export.seed is not None:
            _check_dice(verdict, export.seed, _purposes(export, rule_files, verdict), problems)
        _check_pools(verdict, problems)
        _check_outcome(verdict, problems)
    if export.given:
        rules_changed = listed(dict.fromkeys(e.rule for e in export.log if isinstance(e, Accepted)))
        unchecked.append(
            f"Results up to round {max(each.step.round for each in export.given)} came from an earlier "
            f"text of {rules_changed}. Those were taken as recorded, and not replayed."
        )
    if checksum_of(document.data) != export.checksum:
        problems.append(Problem("The file has been changed since it was exported.", "", ("checksum",)))
    with document.locating():
        problems.refuse()
    unchecked.append("Whether the seed's hash is the one posted when the fight began. Compare them yourself.")
    return verdict


def _check_replay(verdict: Verdict, seed: str, rules: Rulebook, problems: Problems) -> bool:
    """Compare the record with its replay, and return whether all of it matched."""
    with _replayed(verdict.export, rules, seed) as (_, found, _):
        problems += found.faults
    verdict.unchecked.extend(found.reworded)
    if found.reworded:
        verdict.unproved.append("some of its words are not the replay's")
    if found.parting:
        verdict.unproved.append(f"it could not be replayed from round {found.round} on")
        verdict.unchecked.append(
            f"{found.parting.cause} {found.parting.mend} From there on, no hit or damage was proved."
        )
        if found.round > 1:
            verdict.checked.append(f"Played again, it gives the recorded results before round {found.round}.")
        return False
    verdict.checked.append("Played again from its seed, sheets and posts, it gives the recorded results.")
    if not problems:
        problems += check_dice(verdict.export.record, seed, rules.purposes).problems
    return True


def _purposes(export: Export, rule_files: Sequence[Path], verdict: Verdict) -> Collection[str] | None:
    try:
        return rules_for(export, rule_files, export.house_rules).purposes
    except Refusal:
        if not export.house_rules:
            return PURPOSES
        verdict.unchecked.append(
            "Its house rules aren't here, so a die's purpose may be one that they don't have."
        )
        return None


def _check_outcome(verdict: Verdict, problems: Problems) -> None:
    export, result, record = verdict.export, verdict.export.outcome, verdict.export.record
    sides, ending = sides_left(record), closing(record)
    teams = {each.team for last in record[-1:] for each in last.fighters.values()}
    if len(sides) < 2 and len(teams) > 1:
        sound = (result.state, result.winner) == (("won", *sides) if sides else ("drawn", None))
    elif ending:
        sound = result.state != "ongoing" and ending.words.get("winner") in (None, result.winner or "")
    else:
        sound = result.winner not in teams - sides and not (export.ended and result.state == "ongoing")
    consistent = (result.state == "won") == bool(result.winner)
    if not (sound and consistent and result == result_of(result.state, result.winner, record)):
        problems.append(Problem("The recorded outcome does not follow from the record.", "", ("outcome",)))
    elif result.by == "standing":
        verdict.checked.append("The outcome follows from who is left standing.")
    elif result.by:
        word = "the moderator's word" if ending else "put down to a rule"
        verdict.unchecked.append(f"The outcome is {word}, as no knock-out on the record settles it.")


def _check_dice(verdict: Verdict, seed: str, purposes: Collection[str] | None, problems: Problems) -> None:
    export = verdict.export
    if export.kumite_export == 1 and export.log:
        problems += format_1.impossible_dice(export, seed)
        verdict.unchecked.append(
            "Format 1 lists no sources. Each d20 to attack, defend or go first is one that the "
            "seed could give those fighters, but a forger has a few to choose from. No other die was traced."
        )
        return
    tracing = check_dice(export.record, seed, purposes)
    problems += tracing.problems
    if traced := tracing.traced.total():
        sorts = ", ".join(f"{label} as {purpose} ({n})" for (label, purpose), n in tracing.traced.items())
        shown = traced + len(tracing.untraced)
        verdict.checked.append(
            f"Dice shown that follow from the seed: {traced} of {shown}. They are {sorts}."
        )
    if tracing.untraced:
        verdict.unproved.append("not every die was traced to the seed")
    for number, dice in groupby(tracing.untraced, lambda die: die.round):
        untraced = listed(map(str, dice))
        verdict.unchecked.append(f"Round {number}: typed in, or not traced to the seed: {untraced}.")
    verdict.noted.extend(
        f"Round {number}: dice drawn out of sight before a shown one, as for a secret roll: {count}."
        for number, count in tracing.skipped.items()
    )


def _check_pools(verdict: Verdict, problems: Problems) -> None:
    """Check the pools' arithmetic. A change that a rule left unrecorded must be declared in the export."""
    pools = list(shown_pools(verdict.export.record))
    for pool in pools:
        if pool.fault and pool.name in verdict.export.unbalanced:
            verdict.unchecked.append(f"{pool.name} {pool.fault}. The export puts that down to a rule.")
        elif pool.fault:
            problems.append(Problem(f"{pool.name} {pool.fault}.", "", pool.where))
    if sound := sum(not pool.fault for pool in pools):
        verdict.checked.append(
            f"Pools shown that add up, and open as the round before left them: {sound} of {len(pools)}."
        )


def replay(
    document: Document,
    viewer: str,
    seed: str | None = None,
    finish: bool = False,
    rule_files: Sequence[Path] = (),
    accepted: Collection[str] = (),
) -> tuple[Report, list[Problem]]:
    """A viewer's share of the export played again, and how that differs from what it records."""
    export = read_export(document)
    with document.locating():
        if export.seed is None or not export.log:
            mend = remedies.ASK_FOR_FULL_EXPORT()
            raise Refusal("This public export holds the record alone, so it can't be played again.", mend)
        if export.given and checksum_of(document.data) != export.checksum:
            raise Refusal("The file has been changed, and some of its results can't be played again.")
        rules = rules_for(export, rule_files, accepted)
        with _replayed(export, rules, export.seed if seed is None else seed) as (runner, found, stops):
            differences = [*found.faults, *([found.parting] if found.parting else [])]
            differences += [Problem(f"The replay stops in round {number}.") for number in stops]
            report, position = report_of(runner.fight_log, viewer), runner.fight_log.position()
            if finish:
                opening, steps = runner.fight_log.steps()
                with runner.playing(position) as fight:
                    report = view(rules.ruleset, opening.fighters, steps + finish_by_tactics(fight), viewer)
    return report, [document.locate(problem) for problem in differences]


@contextmanager
def _replayed(
    export: Export, rules: Rulebook, seed: str
) -> Iterator[tuple[FightRunner, ReplayComparison, list[int]]]:
    """The replay, how it compares, and the round in which it stopped, as another release's may."""
    refused: list[tuple[int, Problem]] = []
    lenient = export.kumite_export != FORMAT or export.kumite_version != version("kumite")
    with replaying(rules, seed, log_of(export), export.given, refused if lenient else None) as runner:
        report = report_of(runner.fight_log, export.view)
        yield runner, compare(export, report, lenient, next(iter(refused), None)), [n for n, _ in refused]


def _noted(export: Export) -> Iterator[str]:
    for played in export.record:
        for event in (each for each in played.events if each.kind in NOTICES):
            slots = defaultdict[str, object](str, {"actor": event.actor, **event.figures, **event.words})
            sentence = event.words.get(format_1.SENTENCE) or NOTICES[event.kind].format_map(slots)
            yield f"Round {played.round}: {sentence}"
    if typed := sum(face is not None for e in export.log if isinstance(e, Rolled) for *_, face in e.dice):
        yield f"Typed dice, which the seed can't vouch for: {typed}, counting any that were undone."
