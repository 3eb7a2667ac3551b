"""What the `fight` commands share: which fight is meant, and how it is spoken of."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec

import click

from kumite import listed
from kumite_app.formats.wording import printable
from kumite_app.store import Progress, Store, StoredFight

P = ParamSpec("P")


def _utf8(text: str) -> str:
    """Click turns the error into one of usage. Bytes that are not text could not be stored."""
    return text.encode().decode()


TEXT = click.types.FuncParamType(_utf8)
TEXT.name = "text"

name_argument = click.argument("name", nargs=-1, required=True, type=TEXT, metavar="NAME")
why_option = click.option("--why", default="", type=TEXT, help="The reason, for the record.")


def on_fight(action: Callable[Concatenate[StoredFight, P], None]) -> Callable[..., None]:
    """Hand a command its fight, which `--fight` may name before the command or after it."""

    @click.option("--fight", "picked", type=TEXT, metavar="NAME", help="Which fight, if several are open.")
    @wraps(action)
    def picking(picked: str | None, *arguments: P.args, **options: P.kwargs) -> None:
        action(Store(Path()).fight(picked or click.get_current_context().obj), *arguments, **options)

    return picking


def echo(line: str) -> None:
    click.echo(printable(line))


def standing(progress: Progress) -> str:
    """Such as `round 3, waiting for Ren`."""
    if progress.state != "ongoing":
        result = f"{progress.winner} won" if progress.winner else "drawn"
        return f"{result}, {'and' if progress.ended else 'but not yet'} ended"
    wait = f"waiting for {listed(progress.missing)}" if progress.missing else "ready to resolve"
    return f"round {progress.round}, {wait}"


def next_move(fight: StoredFight) -> str:
    progress = fight.progress()
    if progress.state != "ongoing":
        return "The fight is over. 'kumite fight end' closes it and reveals the seed."
    return f"Now in {standing(progress)}."
