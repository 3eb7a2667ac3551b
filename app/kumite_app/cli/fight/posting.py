"""`kumite fight post`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from kumite import Refusal
from kumite.hosting.fights import choose_name
from kumite.hosting.reports import MODERATOR, PUBLIC
from kumite.refusals import Problem
from kumite_app.cli import output
from kumite_app.cli.fight.auto_play import catch_up, show_played
from kumite_app.cli.fight.picking import TEXT, next_move, on_fight
from kumite_app.files.text import read_stream, read_text, rewording
from kumite_app.formats.echoes import REPLACES, echo_lines, echo_title
from kumite_app.store import Resolved, StoredFight


@click.command()
@click.argument("fighter", type=TEXT)
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True))
@click.option(
    "--round", "number", type=click.IntRange(1), help="Refuse the post unless it is for this round."
)
@click.option("--dry-run", is_flag=True, help="Check the post, but don't keep it.")
@output.view_option
@output.format_option
@on_fight
def post(
    fight: StoredFight,
    fighter: str,
    file: Path | None,
    number: int | None,
    dry_run: bool,
    viewer: str,
    form: str,
) -> None:
    """Take a post, from FILE or standard input.

    A new post replaces the fighter's last, until it is played. In an auto fight, the last post that a step
    needs plays it, and the step is shown by --view and --format.
    """
    viewer = choose_name(viewer, [PUBLIC, MODERATOR, *fight.progress().players], "view")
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
    if not dry_run:
        catch_up(fight)
    since = fight.progress().step
    with rewording(lambda problem: _placed(problem, origin)):
        understood = (fight.preview if dry_run else fight.post)(fighter, text, number)
    played = Resolved() if dry_run else fight.play_due(since)
    # A step is for pasting, so the echo, which may hold secrets, is kept apart from it.
    tell = output.say if played.steps or form != "text" else output.echo
    tell(echo_title(understood))
    tell(*(f"  {line}" for line in echo_lines(understood)))
    output.warn(_placed(problem, origin) for problem in understood.warnings)
    show_played(fight, played, viewer, form)
    replaces = f"{REPLACES} " if understood.replaces else ""
    output.say("It was not kept." if dry_run else replaces + next_move(fight))


def _round_due(fight: StoredFight, fighter: str) -> int | None:
    players = fight.progress().players
    try:
        return players[choose_name(fighter, players)].round
    except Refusal:  # The post itself is refused, with a fuller cause.
        return None


def _placed(problem: Problem, origin: str) -> Problem:
    match problem.where:
        case (_, int(line)) if not problem.file:
            return replace(problem, file=origin, line=line + 1)
    return problem
