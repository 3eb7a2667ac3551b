"""Writing a fight out. The moderator's export has everything, and the public one has no secret."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from kumite import Refusal, Ruleset
from kumite.hosting.fights import to_plain
from kumite.hosting.posts import played_words
from kumite.hosting.reports import MODERATOR, PUBLIC, view
from kumite_app.files.exported import MARK
from kumite_app.formats.reminders import is_lapsed_adjustment
from kumite_app.store.dice_checks import trace
from kumite_app.store.export_file import FORMAT, Given, export_text, record_of, result_of, shown_pools
from kumite_app.store.fight_log import FightLog, Row, plain_entry, seed_hash
from kumite_app.store.fight_runner import FightRunner
from kumite_app.store.log_entries import (
    Accepted,
    Amended,
    Called,
    Ended,
    Joined,
    LogEntry,
    Played,
    Posted,
    Start,
    Written,
)
from kumite_app.store.previews import FOR_REVIEW
from kumite_app.store.replay import carry_out, replaying
from kumite_app.store.reports import report_of, ruleset_named

# Events that may be private although nothing in play is secret.
_ASIDES = ("note", "advice", "dice", *FOR_REVIEW)


def write_export(runner: FightRunner, viewer: str) -> str:
    fight_log = runner.fight_log
    report, rows = report_of(fight_log, viewer), list(fight_log.rows())
    content: dict[str, Any] = {
        MARK: FORMAT,
        "kumite_version": fight_log.version,
        "fight": fight_log.name,
        "view": viewer,
        "ruleset": fight_log.ruleset,
        "house_rules": list(fight_log.house_rules),
        "house_rule_hashes": fight_log.house_rules,
        "seed_hash": seed_hash(fight_log.seed),
    }
    if viewer == MODERATOR or fight_log.ended:
        content["seed"] = fight_log.seed
    content["ended"] = fight_log.ended
    if viewer == MODERATOR:
        content |= _set_up_and_log([row.entry for row in rows]) | _given(fight_log, rows)
    elif fight_log.ended:
        with suppress(Refusal):  # If the rules can't replay it, the export is the record alone.
            content |= _set_up_and_log(_public_log(runner, rows))
    record = record_of(report)
    if "seed" in content:
        standing = (fight_log.outcome(row.number) for row in rows if not row.undone)
        record = trace(record, [draw for each in standing if each for draw in each.position.drawn])
    content["record"] = [each.model_dump(mode="json", exclude_defaults=True) for each in record]
    if odd := [pool.name for pool in shown_pools(record) if pool.fault]:
        content["unbalanced"] = odd
    result = result_of(report.state, report.winner, record)
    return export_text(content | {"outcome": result.model_dump(exclude_defaults=True)})


def _set_up_and_log(entries: Sequence[LogEntry]) -> dict[str, Any]:
    """The fight's set-up, as top-level keys like an encounter's, and its log."""
    log = [plain_entry(entry) for entry in entries]
    if not log:
        return {}
    set_up = {key: log[0].pop(key) for key in ("rulings", "scene", "fighters") if key in log[0]}
    return set_up | {"log": log}


def _given(fight_log: FightLog, rows: Sequence[Row]) -> dict[str, Any]:
    accepted = max((place for place, row in enumerate(rows) if isinstance(row.entry, Accepted)), default=0)
    given = [
        to_plain(Given, Given(entry=place, position=outcome.position, step=outcome.step))
        for place, row in enumerate(rows[:accepted])
        if (outcome := fight_log.outcome(row.number))
    ]
    return {"given": given} if given else {}


def _public_log(runner: FightRunner, rows: Sequence[Row]) -> list[LogEntry]:
    """The log with only what was played, if that holds no secret and gives the same record."""
    fight_log = runner.fight_log
    ruleset = ruleset_named(fight_log.ruleset)
    if any(isinstance(row.entry, Accepted) for row in rows):
        return []
    if ruleset.private_sheets or any(_holds_secret(fight_log, ruleset, row) for row in rows):
        return []
    played = {
        post
        for row in rows
        if isinstance(row.entry, Played)
        for name, post in fight_log.pending_before(row.number).posts.items()
        if name in row.entry.awaited and name not in row.entry.passed
    }
    by_tactics = {
        post for row in rows if isinstance(row.entry, Played) for post in row.entry.npc_posts.items()
    }
    entries = [_without_tactics(rows[0].entry)]
    with replaying(runner.rules, fight_log.seed, entries) as replayed:
        for entry in (_without_tactics(row.entry) for row in rows[1:]):
            if isinstance(entry, Called):  # It lists what every NPC meant to post.
                entry = entry.but(npc_posts=dict(sorted(entry.npc_posts.items() & by_tactics)))
            if not isinstance(entry, Posted) or entry in played:
                entries.append(_actions_only(replayed, entry) if isinstance(entry, Posted) else entry)
                carry_out(replayed, entries[-1])
        same = record_of(report_of(replayed.fight_log, PUBLIC)) == record_of(report_of(fight_log, PUBLIC))
    return entries if same else []


def _without_tactics(entry: LogEntry) -> LogEntry:
    """Tactics are plans that other fights may yet play. A replay needs only the posts that they chose."""

    def public(sheet: Written) -> Written:
        return {key: value for key, value in sheet.items() if key != "tactics"}

    match entry:
        case Start():
            return entry.but(fighters=[*map(public, entry.fighters)])
        case Joined():
            return entry.but(sheet=public(entry.sheet))
        case Amended():
            return entry.but(sheets=[*map(public, entry.sheets)])
    return entry


def _actions_only(runner: FightRunner, post: Posted) -> Posted:
    with runner.playing(runner.ongoing()) as fight:
        return post.but(text=played_words(fight, fight.fighters[post.fighter], post.text))


def _holds_secret(fight_log: FightLog, ruleset: Ruleset, row: Row) -> bool:
    outcome = fight_log.outcome(row.number)
    if outcome is None:
        return False
    # A call kept for later is private until it is made, and an undo, the end or a lapse may come first.
    never_made = isinstance(row.entry, Ended) or (isinstance(row.entry, Called) and row.undone)
    if never_made and (outcome.position.calls or outcome.position.has_adjustment):
        return True
    if any(is_lapsed_adjustment(event) for event in outcome.step.events):
        return True
    step = replace(outcome.step, events=[e for e in outcome.step.events if e.kind not in _ASIDES])
    public, whole = (view(ruleset, step.fighters, [step], viewer).rounds for viewer in (PUBLIC, MODERATOR))
    return public != whole
