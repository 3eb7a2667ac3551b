"""What commands share: results go to standard output, and messages to standard error."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from kumite.hosting.remedies import reworded
from kumite.hosting.reports import PUBLIC, Report
from kumite.refusals import Problem
from kumite_app.cli.mends import WORDING
from kumite_app.formats import FORMAT_NAMES
from kumite_app.formats.text import as_text
from kumite_app.formats.wording import printable

_MOST_PROBLEMS = 100
_FULL = "kumite.full"  # Where `--full` is kept in click's context, so that no command has to hand it on.

Command = TypeVar("Command", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)

_form_option = click.option(
    "--format",
    "form",
    type=click.Choice(FORMAT_NAMES, case_sensitive=False),
    default="text",
    help="bbcode is for XenForo, and discord is Markdown cut into messages.",
)
_full_option = click.option(
    "--full",
    is_flag=True,
    expose_value=False,
    callback=lambda context, _, full: context.meta.update({_FULL: full}),
    help="In a forum or chat format, give every hit a line of its own, with all of its working.",
)
text_or_json_option = click.option(
    "--format", "form", type=click.Choice(["text", "json"], case_sensitive=False), default="text"
)
view_option = click.option(
    "--view", "viewer", default=PUBLIC, metavar="public|moderator|NAME", help="Whose secrets to show."
)
seed_option = click.option("--seed", help="Any text. The same seed gives the same dice.")
house_rule_option = click.option(
    "--house-rule",
    "rule_files",
    multiple=True,
    metavar="FILE",
    type=PATH,
    help="Play with this Python file's rule too. May be given more than once.",
)


class TakesWords(click.Command):
    """A command whose words may open with a minus sign, as `-2` and `-3d6kh1` do."""

    ignore_unknown_options = True

    def get_help_option_names(self, ctx: click.Context) -> list[str]:
        return ["--help"]  # As an option, `-h` would be found inside such a word.

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, ["--help"] if args == ["-h"] else args)


def format_option(command: Command) -> Command:
    return _form_option(_full_option(command))


def show(report: Report, form: str) -> None:
    if form == "text":
        click.echo(as_text(report, terminal=sys.stdout.isatty()))
        return
    from kumite_app.formats.by_name import FORMATS, MARKUPS  # Text needs none of the other writers.

    if form in MARKUPS:
        posts = MARKUPS[form].posts(report, click.get_current_context().meta.get(_FULL, False))
        click.echo("\n\n".join(posts))
        if len(posts) > 1:
            say(f"That is {len(posts)} posts, each under its number. Paste them one at a time.")
        return
    click.echo(FORMATS[form](report))


def echo(*lines: str) -> None:
    """Print lines of the result."""
    for line in lines:
        click.echo(printable(line))


def section(title: str, lines: Iterable[str]) -> None:
    """Print lines of the result under a heading."""
    click.secho(printable(title), bold=True)
    echo(*(f"  {line}" for line in lines))


def say(*messages: str) -> None:
    """Print messages to standard error, apart from the command's result."""
    for message in messages:
        click.echo(printable(message), err=True)


def warn(problems: Iterable[Problem], level: str = "warning") -> None:
    # Copies of one sheet have the same faults, on the same lines.
    found = [*dict.fromkeys(printable(str(reworded(problem, WORDING))) for problem in problems)]
    label = click.style(f"{level}:", "red" if level == "error" else "yellow", bold=True)
    for problem in found[:_MOST_PROBLEMS]:
        click.echo(f"{label} {problem}", err=True)
    if len(found) > _MOST_PROBLEMS:
        say(f"... and {len(found) - _MOST_PROBLEMS:,} more.")


def seed_or_fresh(seed: str | None) -> str:
    """The seed given, or a new one, which is told so that the run can be repeated."""
    if seed is None:
        seed = os.urandom(6).hex()
        say(f"Seed: {seed}")
    return printable(seed)
