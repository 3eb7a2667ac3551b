"""Playing a log again, in a store that lasts only as long as it is needed."""

import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import assert_never

from kumite import Refusal, Rulebook, fold
from kumite.refusals import Problem, under
from kumite_app.files.rules import load_rules
from kumite_app.store.entries import (
    Accepted,
    Amended,
    Called,
    Ended,
    Joined,
    Left,
    LogEntry,
    Played,
    Posted,
    Start,
    Undid,
)
from kumite_app.store.export_file import Export, Given
from kumite_app.store.fight_log import FightLog, Outcome
from kumite_app.store.house_rules import changed_since, refuse_changed
from kumite_app.store.posting import read_echo
from kumite_app.store.referee import Referee
from kumite_app.store.resolving import play_next
from kumite_app.store.schema import lay_out


def rules_for(export: Export, rule_files: Sequence[Path], accepted: Collection[str]) -> Rulebook:
    """The export's rules: installed, in the campaign in this folder, or among the files given."""
    rules = load_rules(export.ruleset, export.house_rules, Path(), rule_files)
    recorded = {name: export.house_rule_hashes.get(name, "") for name in export.house_rules}
    changed = [name for name in changed_since(recorded, rules) if fold(name) not in map(fold, accepted)]
    with under("house_rules"):
        refuse_changed(changed, "--accept")
    return rules


def log_of(export: Export) -> list[LogEntry]:
    """The log, with the set-up put back in its first entry."""
    start, *rest = export.log
    if not isinstance(start, Start):
        raise Refusal("The log doesn't open with the fight's start.", where=("log",))
    set_up = {"rulings": export.rulings, "scene": export.scene, "fighters": export.fighters}
    return [start.model_copy(update=set_up), *rest]


@contextmanager
def replaying(
    rules: Rulebook,
    seed: str,
    log: Sequence[LogEntry],
    given: Sequence[Given] = (),
    refused: list[tuple[int, Problem]] | None = None,
) -> Iterator[Referee]:
    """Given `refused`, an entry that the rules won't play ends the replay, and goes in it with its round."""
    with closing(sqlite3.connect(":memory:")) as connection:
        lay_out(connection)
        referee = Referee(
            FightLog.create(connection, "replayed", rules.ruleset.name, "", seed, {}), lambda: rules
        )
        outcomes = {each.entry: Outcome(each.position, each.step) for each in given}
        trusted_until = max((at for at, entry in enumerate(log) if isinstance(entry, Accepted)), default=0)
        for place, entry in enumerate(log):
            with under("log", place):
                if referee.fight_log.ended or (place and isinstance(entry, Start)):
                    raise Refusal("This entry can't come here: a fight starts once, and its end is final.")
                try:
                    if place < trusted_until and place in outcomes:
                        referee.record(entry, outcomes[place])
                    elif place < trusted_until and isinstance(entry, Posted):
                        referee.post(entry)
                    else:
                        carry_out(referee, entry)
                except Refusal as refusal:
                    if refused is None or not place:
                        raise
                    why = " ".join(problem.cause for problem in refusal.problems)
                    number = referee.fight_log.position().round
                    cause = f"In round {number}, this release refuses a {entry.do}: {why}"
                    refused.append((number, Problem(cause, "", ("log", place))))
                    break
        yield referee


def carry_out(referee: Referee, entry: LogEntry) -> None:
    match entry:
        case Start():
            referee.start(entry)
        case Posted():
            position = referee.ongoing()
            with referee.playing(position) as fight:
                echo = read_echo(
                    fight, position, referee.fight_log.tray, entry.fighter, entry.text, entry.round
                )
            referee.post(entry.model_copy(update={"fighter": echo.fighter}))
        case Played():
            referee.record(
                *play_next(referee, referee.ongoing(), referee.fight_log.tray, entry.passed, entry.dice)
            )
        case Called():
            referee.call(entry)
        case Joined():
            referee.join(entry)
        case Left():
            referee.leave(entry)
        case Amended():
            referee.amend(entry)
        case Undid():
            referee.undo(entry)
        case Accepted():
            referee.accept(entry)
        case Ended():
            referee.end(entry)
        case _:
            assert_never(entry)
