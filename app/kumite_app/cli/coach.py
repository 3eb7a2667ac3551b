"""`kumite coach`."""

import sys
from pathlib import Path

import click

from kumite import Fight, Fighter, Refusal
from kumite.hosting.fights import choose_name
from kumite.hosting.reports import MODERATOR, PUBLIC
from kumite.words import fold
from kumite_app.cli import output
from kumite_app.cli.simulate import INTERRUPTED, campaign_start, jobs_option, opening_of
from kumite_app.coach.coaching import USUAL_WORK, Advice, coach
from kumite_app.files.rules import CAMPAIGN_FILE
from kumite_app.files.text import read_text
from kumite_app.formats.coaching import coaching_figures, tactics_as_yaml, written_out
from kumite_app.simulate.running import MOST_JOBS, every_core
from kumite_app.simulate.starts import FromFile, Start


@click.command("coach")
@click.argument("words", metavar="[FILE] FIGHTER", nargs=-1, required=True)
@output.seed_option
@click.option(
    "--effort",
    type=click.IntRange(1, 10_000),
    default=100,
    show_default=True,
    metavar="PERCENT",
    help="How much to search. 100 is about a minute on two cores.",
)
@jobs_option
@output.house_rule_option
@click.option("--fight", "name", metavar="NAME", help="Which of the campaign's fights to start from.")
@click.option("--view", "viewer", default=PUBLIC, metavar="moderator", help="A campaign's fight needs it.")
def command(
    words: tuple[str, ...],
    seed: str | None,
    effort: int,
    jobs: int | None,
    rule_files: tuple[Path, ...],
    name: str | None,
    viewer: str,
) -> None:
    """Search for a fighter's best tactics, and print them for the sheet.

    FILE is an encounter. Without one, it starts from the campaign's fight as it stands, and changes nothing.
    """
    *files, typed = words
    start = _start(files, typed, name, viewer).under(rule_files)
    prepared = start.open()
    opening = opening_of(prepared)
    fighter = _coached(opening, typed)
    seed = output.seed_or_fresh(prepared.seed if seed is None else seed)
    work, hidden = USUAL_WORK * effort // 100, not sys.stderr.isatty()
    with click.progressbar(length=work, label="Searching", file=sys.stderr, hidden=hidden) as bar:
        jobs = min(jobs or every_core(), MOST_JOBS)
        advice = coach(start, prepared, opening, fighter.name, seed, work, jobs, bar.update)
        if advice.measured:
            bar.update(work)
    click.echo(tactics_as_yaml(advice.plan), nl=False)
    _tell_of(advice, fighter)
    if not advice.measured:
        sys.exit(INTERRUPTED)


def _start(files: list[str], fighter: str, name: str | None, viewer: str) -> Start:
    if len(files) > 1:
        raise click.UsageError("Give one FILE and one FIGHTER. Put a name of several words in quotes.")
    if files and name:
        raise click.UsageError("Give FILE or --fight, not both.")
    if files:
        return FromFile(read_text(Path(files[0])), files[0])
    if Path(fighter).is_file():
        raise click.UsageError("Name the FIGHTER to coach, after the FILE.")
    if Path(CAMPAIGN_FILE).is_file() and fold(viewer) != MODERATOR:
        raise Refusal(
            "Coaching in a campaign's fight learns from techniques and tactics that may still be secret.",
            "Add --view moderator, and keep it from the players.",
        )
    return campaign_start(name, viewer)


def _coached(fight: Fight, typed: str) -> Fighter:
    fighter: Fighter = fight.fighters[choose_name(typed, [*fight.fighters])]
    if fighter.owner:
        raise Refusal(f"{fighter.name} takes orders in {fighter.owner}'s post.", f"Coach {fighter.owner}.")
    if fighter.out or fight.over:
        raise Refusal(f"{fighter.name} has no post left to make in this fight.", "Coach one who has.")
    return fighter


def _tell_of(advice: Advice, fighter: Fighter) -> None:
    if advice.failure:
        output.say("Some tactics were left out, because a fight with them could not be finished. The first:")
        output.warn([advice.failure])
    if not advice.measured:
        output.say("Stopped early. These are the best so far: 'kumite simulate' can measure them.")
        return
    before, after = advice.measured
    output.say(f"Tried {advice.tried:,} lists of tactics for {fighter.name}.")
    if before.plan == after.plan:
        kept = "those on the sheet" if after.plan else "the default tactics"
        output.say(f"None did clearly better than {kept}.")
    elif not after.plan:
        output.say("The default tactics did best, so the list is empty.")
    output.say(*coaching_figures(fighter.team, before, after))
    if advice.written:
        output.say(*written_out(fighter.team, advice.written, after))
