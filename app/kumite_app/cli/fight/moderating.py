"""The moderator's commands: `start`, `call`, `undo`, `join`, `leave`, `amend`, `accept` and `end`."""

from collections.abc import Sequence
from pathlib import Path

import click

from kumite.hosting.fights import Ask
from kumite.hosting.posts import call_line
from kumite.hosting.reports import Report
from kumite_app.cli import output
from kumite_app.cli.fight.auto_play import show_played
from kumite_app.cli.fight.picking import (
    TEXT,
    ask_option,
    command_for,
    name_argument,
    next_move,
    on_fight,
    on_named_fight,
    why_option,
)
from kumite_app.store import Pace, Store, StoredFight, deadlines
from kumite_app.store.moderator_words import (
    advice_warnings,
    describe_accepted,
    describe_call,
    describe_done,
    describe_unamended,
    describe_undone,
    describe_withdrawn,
)
from kumite_app.store.progress_words import describe_pace, standing
from kumite_app.store.typed_sides import read_sides

_from_option = click.option(
    "--from", "file", type=output.PATH, help="Read the sheet from this file or encounter."
)


def _tell(fight: StoredFight, since: int, done: Report, lines: Sequence[str] = ()) -> None:
    output.echo(*lines or describe_done(done))
    output.warn(advice_warnings(fight, done))
    show_played(fight, fight.play_due(since))
    output.say(next_move(fight))


@click.command(cls=output.TakesWords)
@click.argument("words", nargs=-1, required=True, type=TEXT)
@why_option
@click.option("--secret", is_flag=True, help="Keep it out of the players' views.")
@click.option("--at", type=TEXT, metavar="SECONDS", help="Make it at this second of the coming round.")
@click.option("--before", type=TEXT, metavar="NAME", help="Make it just before this fighter's turn.")
@click.option("--for", type=TEXT, metavar="TECHNIQUE", help="Make it when this manual one lands.")
@click.option("--by", type=TEXT, metavar="NAME", help="With --for: whose use of it.")
@click.option("--on", type=TEXT, metavar="NAME", help="With --for: whom it lands on.")
@click.option("--landing", type=TEXT, metavar="N", help="With --for: which time, if it lands on them again.")
@on_fight
def call(fight: StoredFight, /, words: tuple[str, ...], secret: bool, **given: str | None) -> None:
    """Change the fight by the moderator's word.

    \b
    damage NAME 50 [POOL]      heal NAME 50 [POOL]       set NAME POOL 12
    status NAME STATUS [LEVEL] [for 2 rounds]            lift NAME STATUS
    modifier NAME NUMBER -2 [for 2 rounds]               move NAME X, Y
    adjust NAME N +2 accuracy  adjust NAME N cp 300      accept NAME [N] | all
    note TEXT                  no effect --for TECHNIQUE

    A ruleset may add more, such as forbid and trigger. 'kumite rules' lists them.
    """
    options = {name: given[name] for name in ("at", "before", "for", "by", "on", "landing", "why")}
    text = call_line(" ".join(words), options, secret)
    since, done = fight.progress().step, fight.call(text)
    _tell(fight, since, done, describe_call(done, text))


@click.command()
@why_option
@on_named_fight
def undo(fight: StoredFight, why: str) -> None:
    """Take back the last step, call, join, leave or amendment.

    A step is a whole round where posts are played together, and otherwise one turn. Its posts come back,
    and its dice will be the same.
    """
    undone = fight.undo(why)
    output.echo(*describe_undone(undone))
    output.say(*describe_withdrawn(undone))
    output.say(next_move(fight))


@click.command()
@name_argument
@click.option("--team", type=TEXT, help="A team, or a fighter whose side to take. By default, the sheet's.")
@_from_option
@ask_option
@on_fight
def join(
    fight: StoredFight, name: tuple[str, ...], team: str | None, file: Path | None, ask: Ask | None
) -> None:
    """Bring a character into the fight, or numbered copies of one: Bandit x2."""
    _tell(fight, fight.progress().step, fight.join(" ".join(name), team, file, ask))


@click.command()
@name_argument
@why_option
@on_fight
def leave(fight: StoredFight, name: tuple[str, ...], why: str) -> None:
    """Take a fighter off the field."""
    _tell(fight, fight.progress().step, fight.leave(" ".join(name), why))


@click.command()
@name_argument
@why_option
@_from_option
@on_fight
def amend(fight: StoredFight, name: tuple[str, ...], why: str, file: Path | None) -> None:
    """Reload a sheet or a technique from its file, on the record."""
    since = fight.progress().step
    if done := fight.amend(" ".join(name), why, file):
        _tell(fight, since, done)
    else:
        output.say(describe_unamended(" ".join(name)))


@click.command()
@click.argument("rule", type=TEXT)
@on_fight
def accept(fight: StoredFight, rule: str) -> None:
    """Play on by a house rule that has changed, on the record."""
    since = fight.progress().step
    fight.accept(rule)
    output.echo(describe_accepted(rule))
    show_played(fight, fight.play_due(since))


@click.command()
@click.option("--winner", type=TEXT, metavar="TEAM", help="Without it, an unfinished fight is a draw.")
@on_named_fight
def end(fight: StoredFight, winner: str | None) -> None:
    """Close the fight for good, and reveal its seed."""
    progress = fight.end(winner)
    output.echo(f"{progress.name}: {standing(progress)}.")
    for notice in progress.latest_notices:
        output.say(f"{notice.cause} Its text is in '{command_for(fight)} status --view moderator'.")
    output.echo(f"Seed: {progress.seed}", f"Seed hash: {progress.seed_hash}")


@click.command()
@click.argument("name", type=TEXT)
@click.argument("fighters", nargs=-1, type=TEXT)
@click.option("--from", "file", type=output.PATH, help="Take an encounter file's set-up.")
@click.option("--auto", is_flag=True, help="Play each step as soon as its posts are in.")
@click.option("--deadline", type=TEXT, metavar="48h", help="Pass whoever has not posted after this long.")
@ask_option
def start(
    name: str, fighters: tuple[str, ...], file: Path | None, auto: bool, deadline: str | None, ask: Ask | None
) -> None:
    """Start a fight, and print its seed's hash.

    Name the sides like this: kumite fight start bridge Aiko Bo vs Ren

    A side may have a name of its own: kumite fight start bridge Leaf: Aiko Bo vs Sand: Ren

    For numbered copies of one sheet: kumite fight start ambush Aiko vs Bandit x3

    Sheets, techniques and rulings are frozen as they now stand.
    """
    if bool(fighters) == bool(file):
        raise click.UsageError("Give either the fighters, like 'Aiko Bo vs Ren', or --from FILE.")
    sides = read_sides(fighters)
    if fighters and (not sides[0] or name.endswith(":")):
        raise click.UsageError("Name the fight first, like this: kumite fight start bridge Aiko vs Ren")
    store, pace = Store(Path()), Pace(auto, None if deadline is None else deadlines.read_deadline(deadline))
    started = store.start_from(name, file, ask, pace) if file else store.start(name, sides, ask, pace)
    output.warn(started.warnings)
    progress = started.fight.progress()
    output.echo(f"Started {progress.name}: {standing(progress)}.")
    output.echo(f"Seed hash: {progress.seed_hash}")
    output.say("Post the hash now. When the fight ends, it shows that the dice were fixed from the start.")
    if pace != Pace():
        output.say(describe_pace(pace))
    played = started.fight.play_due(since=0)
    show_played(started.fight, played)
    if played.steps or started.fight.progress().held:
        output.say(next_move(started.fight))
