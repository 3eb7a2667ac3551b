"""`kumite simulate`."""

import sys
from pathlib import Path

import click

from kumite import Fight, Refusal
from kumite.hosting.fights import Dice
from kumite.hosting.posts import Reminding
from kumite.hosting.reports import MODERATOR, PUBLIC
from kumite.words import fold
from kumite_app.cli import output
from kumite_app.files.rules import CAMPAIGN_FILE
from kumite_app.files.text import read_text
from kumite_app.formats.simulation import summary_as_json, summary_as_text
from kumite_app.simulate.leaving_out import shared_by_rivals
from kumite_app.simulate.playing import replay
from kumite_app.simulate.running import MOST_JOBS, Run, every_core, simulate
from kumite_app.simulate.starts import FromFile, FromSaved, PreparedStart, Start
from kumite_app.simulate.summary import summarise
from kumite_app.store.service import Store

_MOST_FIGHTS = 100_000_000
INTERRUPTED = 130  # As a shell reports Ctrl-C.

jobs_option = click.option(
    "--jobs", type=click.IntRange(1), help="How many processes. By default, one for each core."
)


@click.command("simulate")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--fights", type=click.IntRange(1, _MOST_FIGHTS), default=2000, show_default=True)
@jobs_option
@output.seed_option
@output.house_rule_option
@click.option(
    "--compare",
    metavar="NAME",
    help="Play each seed with and without this technique, ability, item, house rule or .py file. "
    "'Aiko: NAME' is one fighter's alone.",
)
@click.option(
    "--replay",
    "number",
    metavar="N",
    type=click.IntRange(1, _MOST_FIGHTS),
    help="Narrate fight N of the run with this seed.",
)
@click.option("--fight", "name", metavar="NAME", help="Which of the campaign's fights to start from.")
@output.view_option
@output.format_option
def command(
    file: Path | None,
    fights: int,
    jobs: int | None,
    seed: str | None,
    rule_files: tuple[Path, ...],
    compare: str | None,
    number: int | None,
    name: str | None,
    viewer: str,
    form: str,
) -> None:
    """Play a fight many times by tactics, and count who wins.

    FILE is an encounter. Without one, it starts from the campaign's fight as it stands, and changes nothing.
    """
    if file and name:
        raise click.UsageError("Give FILE or --fight, not both.")
    if not number and (form not in ("text", "json") or fold(viewer) not in (PUBLIC, MODERATOR)):
        raise click.UsageError("That --format or --view is for one fight. Add --replay N.")
    if number and not file and fold(viewer) != MODERATOR:
        raise Refusal(
            "A replay of a campaign's fight plays techniques and tactics that may still be secret.",
            "Add --view moderator, and keep it from the players.",
        )
    start: Start = FromFile(read_text(file), str(file)) if file else campaign_start(name, viewer)
    secrets = bool(file) or fold(viewer) == MODERATOR
    start = start.under(rule_files, compare, secrets)
    prepared, *_ = [side.open() for side in start.sides()]
    opening = opening_of(prepared)
    if start.left_out and (warning := shared_by_rivals(opening, start.left_out)):
        output.say(warning)
    seed = prepared.seed if seed is None else seed
    if number:
        if seed is None:
            raise click.UsageError("--replay needs the --seed of the run that the fight was in.")
        output.show(replay(prepared, output.seed_or_fresh(seed), number, viewer), form)
        return
    seed = output.seed_or_fresh(seed)
    run = _with_progress(start, seed, fights, min(jobs or every_core(), MOST_JOBS))
    if run.results.fights:
        summary = summarise(run, opening, seed, start, secrets)
        click.echo(summary_as_json(summary) if form == "json" else summary_as_text(summary))
        if not secrets:
            output.say("Techniques and tactics may be secret, so only --view moderator lists them.")
    if run.stopped:
        output.say(f"Stopped after {run.results.fights:,} of {fights:,} fights.")
        sys.exit(INTERRUPTED)


def opening_of(prepared: PreparedStart) -> Fight:
    """One of the start's fights, unplayed. It warns of all that such fights leave out."""
    with prepared.locating(), prepared.rules.blaming():
        opening = prepared.begin(Dice(""))
    output.warn(prepared.warnings())
    if opening.get(Reminding):
        output.say("Reminders are not played, so the results leave those rules out.")
    return opening


def _with_progress(start: Start, seed: str, fights: int, jobs: int) -> Run:
    with click.progressbar(
        length=fights, label="Fights", show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        return simulate(start, seed, fights, jobs, bar.update)


def campaign_start(name: str | None, viewer: str) -> FromSaved:
    if not name and not Path(CAMPAIGN_FILE).is_file():
        raise click.UsageError("Give an encounter FILE, or run this in a campaign's folder.")
    stored = Store(Path()).fight(name, guess=fold(viewer) == PUBLIC)
    fight = stored.current()
    if fight.over:
        raise Refusal(f"The fight {stored.name} is over, so there is nothing left to simulate.")
    output.say(f"From round {fight.round} of {stored.name}, by tactics alone: waiting posts are left out.")
    return FromSaved.of(fight)
