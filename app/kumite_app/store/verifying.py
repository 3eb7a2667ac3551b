"""Checking an export, and playing one again."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from itertools import groupby, zip_longest
from pathlib import Path

from kumite import Refusal, listed
from kumite.history.views import Report, view
from kumite.refusals import Problem, Problems
from kumite_app.files.document import Document
from kumite_app.files.encounter import finish_by_tactics
from kumite_app.formats import wording
from kumite_app.store.entries import Accepted, Rolled
from kumite_app.store.export_file import Export, Recorded, checksum_of, read_export, record_of
from kumite_app.store.ledger import seed_hash
from kumite_app.store.replay import log_of, replaying, rules_for
from kumite_app.store.reports import report_of
from kumite_app.store.shown_dice import check_dice
from kumite_app.store.shown_pools import shown_pools


@dataclass(frozen=True)
class Verdict:
    export: Export
    checked: list[str]
    unchecked: list[str]
    noted: list[str]  # What the moderator did that bears on fairness.


def verify(document: Document, rule_files: Sequence[Path] = (), accepted: Collection[str] = ()) -> Verdict:
    """Say what holds and what couldn't be checked, or refuse with everything that doesn't hold."""
    export, problems = read_export(document), Problems()
    verdict = Verdict(export, [], [], list(_noted(export)))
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
    if export.seed is not None and export.log:
        with problems.under():
            rules = rules_for(export, rule_files, accepted)
            with replaying(rules, export.seed, log_of(export), export.given) as referee:
                problems += _differences(export, report_of(referee.ledger, export.view))
        checked.append("Played again from its seed, sheets and posts, it gives the recorded results.")
    else:
        unchecked.append(
            "It has no sheets or posts, so it was not replayed, and no modifier, hit or damage was checked. "
            "The moderator's export can be."
        )
        if export.seed is not None and not problems:
            _check_dice(export, export.seed, verdict, problems)
        _check_pools(export, verdict, problems)
    if export.given:
        rules_changed = listed(dict.fromkeys(e.rule for e in export.log if isinstance(e, Accepted)))
        unchecked.append(
            f"Results up to round {max(each.step.round for each in export.given)} came from an earlier "
            f"text of {rules_changed}. Those were taken as recorded, and not replayed."
        )
    if not _is_intact(document, export):
        problems.append(Problem("The file has been changed since it was exported.", "", ("checksum",)))
    with document.locating():
        problems.refuse()
    unchecked.append("Whether the seed's hash is the one posted when the fight began. Compare them yourself.")
    return verdict


def _check_dice(export: Export, seed: str, verdict: Verdict, problems: Problems) -> None:
    tracing = check_dice(export.record, export.dice, seed)
    problems += tracing.problems
    if traced := tracing.traced.total():
        sorts = ", ".join(f"{label} as {purpose} ({n})" for (label, purpose), n in tracing.traced.items())
        shown = traced + len(tracing.untraced)
        verdict.checked.append(
            f"Dice shown that follow from the seed: {traced} of {shown}. They are {sorts}."
        )
    for number, dice in groupby(tracing.untraced, lambda die: die.round):
        untraced = listed(map(str, dice))
        verdict.unchecked.append(f"Round {number}: typed in, or not traced to the seed: {untraced}.")
    verdict.noted.extend(
        f"Round {number}: dice drawn out of sight before a shown one, as for a secret roll: {count}."
        for number, count in tracing.skipped.items()
    )


def _check_pools(export: Export, verdict: Verdict, problems: Problems) -> None:
    """A rule may move a pool off the books. The export then owns up to it, and the reader is told."""
    pools = list(shown_pools(export.record))
    for pool in pools:
        if pool.fault and pool.name in export.unbalanced:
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
            mend = "Ask for the one from 'kumite fight export --view moderator'."
            raise Refusal("This public export holds the record alone, so it can't be played again.", mend)
        if export.given and not _is_intact(document, export):
            raise Refusal("The file has been changed, and some of its results can't be played again.")
        rules = rules_for(export, rule_files, accepted)
        with replaying(rules, export.seed if seed is None else seed, log_of(export), export.given) as referee:
            differences = _differences(export, report_of(referee.ledger, export.view))
            report, position = report_of(referee.ledger, viewer), referee.ledger.position()
            if finish:
                opening, steps = referee.ledger.steps()
                with referee.playing(position) as fight:
                    report = view(rules.ruleset, opening.fighters, steps + finish_by_tactics(fight), viewer)
    return report, [document.locate(problem) for problem in differences]


def _is_intact(document: Document, export: Export) -> bool:
    return checksum_of(document.data) == export.checksum


def _differences(export: Export, report: Report) -> list[Problem]:
    """The first result that differs, since all that follow it will."""
    mend = ""
    if export.kumite_version != version("kumite"):
        mend = f"Kumite {export.kumite_version} began this fight, so try that version."
    pairs = zip_longest(_results(export.record), _results(record_of(report)))
    for recorded, replayed in pairs:
        if recorded != replayed:
            was, now = (f"'{each[2]}'" if each else "nothing more" for each in (recorded, replayed))
            number, where, _ = recorded or replayed
            return [Problem(f"Round {number} records {was}, but the replay gives {now}.", mend, where)]
    if export.outcome != wording.outcome(report):
        return [Problem("The recorded outcome is not the replay's.", mend, ("outcome",))]
    return []


def _results(record: Sequence[Recorded]) -> Iterator[tuple[int, tuple[str | int, ...], str]]:
    for place, played in enumerate(record):
        for line, event in enumerate(played.events):
            if "claim" not in event:  # A claim changes no result, and 0.1.0 kept none in the record.
                yield played.round, ("record", place, "events", line), " ".join(event.values())
        for line, standing in enumerate(played.standing):
            yield played.round, ("record", place, "standing", line), standing


def _noted(export: Export) -> Iterator[str]:
    for played in export.record:
        for event in played.events:
            yield from (
                f"Round {played.round}: {text}"
                for kind, text in event.items()
                if kind in ("undo", "dice", "accept", "amend")
            )
    if typed := sum(face is not None for e in export.log if isinstance(e, Rolled) for *_, face in e.dice):
        yield f"Typed dice, which the seed can't vouch for: {typed}, counting any that were undone."
