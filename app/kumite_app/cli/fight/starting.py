"""`kumite fight start`."""

from pathlib import Path

import click

from kumite import fold
from kumite.hosting.fights import Ask
from kumite_app.cli import output
from kumite_app.cli.fight.picking import TEXT, ask_option, standing
from kumite_app.store import Store


@click.command()
@click.argument("name", type=TEXT)
@click.argument("fighters", nargs=-1, type=TEXT)
@click.option("--from", "file", type=click.Path(path_type=Path), help="Take an encounter file's set-up.")
@ask_option
def start(name: str, fighters: tuple[str, ...], file: Path | None, ask: Ask | None) -> None:
    """Start a fight, and print its seed's hash.

    Name the sides like this: kumite fight start bridge Aiko Bo vs Ren

    A side may have a name of its own: kumite fight start bridge Leaf: Aiko Bo vs Sand: Ren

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
    if fighters and (not sides[0] or name.endswith(":")):
        raise click.UsageError("Name the fight first, like this: kumite fight start bridge Aiko vs Ren")
    store = Store(Path())
    started = store.start_from(name, file, ask) if file else store.start(name, sides, ask)
    output.warn(started.warnings)
    progress = started.fight.progress()
    output.echo(f"Started {progress.name}: {standing(progress)}.")
    output.echo(f"Seed hash: {progress.seed_hash}")
    output.say("Post the hash now. When the fight ends, it shows that the dice were fixed from the start.")
