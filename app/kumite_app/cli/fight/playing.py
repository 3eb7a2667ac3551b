"""The usual course of a fight: `start`, `post`, `resolve` and `end`."""

import shlex
import sys
from dataclasses import replace
from pathlib import Path

import click

from kumite import Refusal, fold
from kumite.engine.dice import Ask
from kumite.refusals import AwaitingCall, Problem
from kumite_app.cli import output
from kumite_app.cli.fight.asking import ask_option
from kumite_app.cli.fight.picking import TEXT, echo, next_move, on_fight, standing
from kumite_app.cli.fight.reading import show_views, views_option
from kumite_app.files.text import read_stream, read_text
from kumite_app.store import Store, StoredFight


@click.command()
@click.argument("name", type=TEXT)
@click.argument("fighters", nargs=-1, type=TEXT)
@click.option("--from", "file", type=click.Path(path_type=Path), help="Take an encounter file's set-up.")
@ask_option
def start(name: str, fighters: tuple[str, ...], file: Path | None, ask: Ask | None) -> None:
    """Start a fight, and print its seed's hash.

    Name the sides like this: kumite fight start bridge Aiko Bo vs Ren

    Sheets, techniques and rulings are frozen as they now stand.
    """
    if bool(fighters) == bool(file):
        raise click.UsageError("Give either the fighters, like 'Aiko Bo vs Ren', or --from FILE.")
    sides: list[list[str]] = [[]]
    for word in fighters:
        if fold(word) in ("vs", "vs."):
            sides.append([])
        elif fold(word) not in ("and", "&", ","):
            sides[-1].append(word.rstrip(","))
    if fighters and not sides[0]:
        raise click.UsageError("Name the fight first, like this: kumite fight start bridge Aiko vs Ren")
    store = Store(Path())
    started = store.start_from(name, file, ask) if file else store.start(name, sides, ask)
    output.warn(started.warnings)
    progress = started.fight.progress()
    echo(f"Started {progress.name}: {standing(progress)}.")
    echo(f"Seed hash: {progress.seed_hash}")
    output.say("Post the hash now. When the fight ends, it shows that the dice were fixed from the start.")


@click.command()
@click.argument("fighter", type=TEXT)
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True))
@click.option(
    "--round", "number", type=click.IntRange(1), help="Refuse the post unless it is for this round."
)
@click.option("--dry-run", is_flag=True, help="Check the post, but don't keep it.")
@on_fight
def post(fight: StoredFight, fighter: str, file: Path | None, number: int | None, dry_run: bool) -> None:
    """Take a post, from FILE or standard input.

    A new post replaces the fighter's last, until it is played.
    """
    if file and str(file) != "-":
        origin, text = str(file), read_text(file)
    else:
        before = _round_due(fight, fighter)
        if sys.stdin.isatty():
            output.say(f"Type or paste {fighter}'s post, then press Ctrl-D on an empty line.")
        origin, text = "<stdin>", read_stream(sys.stdin.buffer, "<stdin>")
        # The turn that it was begun for may have been played while it was being typed.
        if number is None and before != _round_due(fight, fighter):
            number = before
    try:
        understood = (fight.preview if dry_run else fight.post)(fighter, text, number)
    except Refusal as refusal:
        raise Refusal.of(_placed(problem, origin) for problem in refusal.problems) from None
    summary = f" ({understood.summary})" if understood.summary else ""
    echo(f"{understood.fighter}, round {understood.round}{summary}:")
    for line in [*(understood.actions or ["pass"]), *(f"note: {note}" for note in understood.notes)]:
        echo(f"  {line}")
    output.warn(_placed(problem, origin) for problem in understood.warnings)
    replaces = "It replaces the earlier post. " if understood.replaces else ""
    output.say("It was not kept." if dry_run else replaces + next_move(fight))


def _round_due(fight: StoredFight, fighter: str) -> int | None:
    players = fight.progress().players
    return next((each.round for name, each in players.items() if fold(name) == fold(fighter)), None)


def _placed(problem: Problem, origin: str) -> Problem:
    match problem.where:
        case (_, int(line)) if not problem.file:
            return replace(problem, file=origin, line=line + 1)
    return problem


@click.command()
@click.option(
    "--pass",
    "passing",
    multiple=True,
    type=TEXT,
    metavar="NAME|all",
    help="Go on without this post, or without all that are now missing.",
)
@ask_option
@views_option
@output.format_option
@on_fight
def resolve(fight: StoredFight, passing: tuple[str, ...], ask: Ask | None, viewer: str, form: str) -> None:
    """Play every step that has its posts, and show the round."""
    if fold(viewer) != "all":
        fight.report(viewer, -1)  # A mistyped view is refused before anything is played.
    try:
        resolved = fight.resolve(passing, ask)
    except AwaitingCall as waiting:
        raise Refusal.of(_as_commands(waiting)) from None
    show_views(fight, viewer, form, resolved.rounds[0], resolved.rounds[-1])
    halted = resolved.halted
    reasons = _as_commands(halted) if isinstance(halted, AwaitingCall) else halted.problems if halted else []
    output.warn(resolved.warnings + reasons)
    if not halted:
        output.say(next_move(fight))


def _as_commands(waiting: AwaitingCall) -> list[Problem]:
    technique = shlex.quote(waiting.technique)
    mend = (
        f"Call its effect, as in: kumite fight call damage NAME 10 --for {technique} "
        f"(or: kumite fight call note no effect --for {technique}). Then resolve again."
    )
    return [replace(problem, mend=mend) for problem in waiting.problems]


@click.command()
@click.option("--winner", type=TEXT, metavar="TEAM", help="Without it, an unfinished fight is a draw.")
@on_fight
def end(fight: StoredFight, winner: str | None) -> None:
    """Close the fight for good, and reveal its seed."""
    progress = fight.end(winner)
    echo(f"{progress.name}: {standing(progress)}.")
    echo(f"Seed: {progress.seed}")
    echo(f"Seed hash: {progress.seed_hash}")
