"""Commands that read: `status`, `show`, `export` and `list`. They change nothing, unless a step is due."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from kumite import Refusal, choose, fold
from kumite.hosting.reports import MODERATOR, PUBLIC, Report
from kumite_app import remedies
from kumite_app.cli import output
from kumite_app.cli.fight.auto_play import catch_up, tell_caught_up
from kumite_app.cli.fight.picking import command_for, on_fight
from kumite_app.files.exported import save_export
from kumite_app.formats.data import as_data, dumps
from kumite_app.store import Progress, Store, StoredFight, deadlines
from kumite_app.store.house_rules import refuse_changed
from kumite_app.store.moderator_words import post_lines, why_held
from kumite_app.store.progress_words import describe_pace, standing

views_option = click.option(
    "--view",
    "viewer",
    default=PUBLIC,
    metavar="public|moderator|NAME|all",
    help="Whose secrets to show. 'all' gives each player's view in turn.",
)
_sides_option = click.option("--view", "viewer", default=PUBLIC, metavar="public|moderator")


def show_views(fight: StoredFight, viewer: str, form: str, report_for: Callable[[str], Report]) -> None:
    if fold(viewer) != "all":
        output.show(report_for(viewer), form)
        return
    progress = fight.progress()
    npcs = [name for name, player in progress.players.items() if player.npc]
    readers = dict.fromkeys([*progress.players, *(each.post.fighter for each in progress.notices)])
    reports = [report_for(name) for name in readers if name not in npcs]
    if form == "json":
        click.echo(dumps({report.view: as_data(report) for report in reports}))
        return
    for report in reports:
        output.echo(f"======== Send to {report.view} ========")
        output.show(report, form)
        click.echo()


def _rounds(typed: str) -> tuple[int, int | None]:
    if fold(typed) in ("last", "latest"):
        return -1, None
    first, _, last = typed.partition("-")
    if not (first + last).isdecimal() or not 1 <= int(first or 0) <= int(last or first) < 10**9:
        raise ValueError(f"'{typed}' is not a round. Give one from 1 up, a range such as 2-4, or last.")
    return int(first), int(last or first)


@click.command()
@click.option("--round", "rounds", type=_rounds, metavar="N|N-M|last", help="By default, every round.")
@views_option
@output.format_option
@on_fight
def show(fight: StoredFight, rounds: tuple[int, int | None] | None, viewer: str, form: str) -> None:
    """Show the record, to read or to paste."""
    catch_up(fight)
    show_views(fight, viewer, form, lambda name: fight.report(name, *rounds or (1, None)))


@click.command()
@_sides_option
@output.text_or_json_option
@on_fight
def status(fight: StoredFight, viewer: str, form: str) -> None:
    """Say whose posts are missing.

    The moderator's view has the posts themselves, what the NPCs mean to post, and the calls kept for later.
    """
    catch_up(fight)
    progress, secrets = fight.progress(), choose(viewer, (PUBLIC, MODERATOR), "view") == MODERATOR
    planned = fight.npc_posts() if secrets else {}
    if form == "json":
        click.echo(dumps(_plain(progress, secrets) | ({"npc_posts": planned} if secrets else {})))
        return
    output.echo(f"{progress.name} ({progress.ruleset}): {standing(progress)}.")
    if progress.state == "ongoing":
        held = why_held(progress, f"'{command_for(fight)} resolve'")
        output.echo(*filter(None, [describe_pace(progress.pace), held]))
    output.echo(*(f"  {line}" for line in post_lines(progress, secrets, planned)))
    output.echo(f"Seed hash: {progress.seed_hash}")
    if progress.seed:
        output.echo(f"Seed: {progress.seed}")
    if progress.state == "ongoing":
        accept = partial(remedies.ACCEPT_RULE, fight=fight.name, several=fight.one_of_several())
        try:
            refuse_changed(fight.changed_rules(), accept)
        except Refusal as refusal:
            output.warn(refusal.problems)


def _plain(progress: Progress, secrets: bool = False) -> dict[str, object]:
    data = asdict(progress)
    data |= data.pop("pace") | {
        "due": progress.due and deadlines.show_moment(progress.due),
        "seconds_left": progress.due and max(round(progress.due - deadlines.clock()), 0),
    }
    data["notices"] = [
        {"fighter": each.post.fighter, "round": each.post.round, "cause": each.cause}
        | ({"text": each.post.text} if secrets else {})
        for each in progress.notices
        if secrets or each.dropped
    ]
    for player in data["players"].values():
        player["posted"] = (player["post"] if secrets else player.pop("post")) is not None
    return {key: value for key, value in data.items() if key != "step" and (secrets or key != "calls")}


@click.command()
@_sides_option
@click.option("--output", "path", type=output.PATH, metavar="FILE", help="Write it to this file.")
@on_fight
def export(fight: StoredFight, viewer: str, path: Path | None) -> None:
    """Print the fight as a file that 'kumite verify' checks.

    The public export has no secret, and no seed until the fight ends. The moderator's has everything, and
    'kumite resolve' replays it.
    """
    if path is None:
        click.echo(fight.export(viewer))
    else:
        save_export(path, fight.export(viewer))
        output.say(f"Wrote the {viewer} export of {fight.name} to {path}.")


@click.command("list")
@output.text_or_json_option
def list_fights(form: str) -> None:
    """List the campaign's fights."""
    store = Store(Path())
    for fight, played in store.play_due():
        tell_caught_up(fight, played)
    fights = store.fights()
    if form == "json":
        click.echo(dumps([_plain(progress) for progress in fights]))
        return
    for progress in fights:
        output.echo(f"{progress.name}: {standing(progress)}")
    if not fights:
        output.say("No fights yet. Start one with 'kumite fight start NAME A vs B'.")
