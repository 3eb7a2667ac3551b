"""`kumite roll`."""

import secrets

import click

from kumite.hosting.dice import read_chat_dice
from kumite.hosting.fights import Dice
from kumite_app.cli import output
from kumite_app.formats.data import dumps
from kumite_app.formats.wording import printable


# Unknown options are let through so that `-3d6` is read as dice.
@click.command("roll", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("expression", nargs=-1, required=True)
@output.seed_option
@click.option("--times", type=click.IntRange(1, 100_000), default=1, help="How many times to roll it.")
@output.text_or_json_option
def command(expression: tuple[str, ...], seed: str | None, times: int, form: str) -> None:
    """Roll dice, such as 2d6 + 1, 4d6kh3, d20ro1 or 3d6! [fire]."""
    dice = read_chat_dice(" ".join(expression))
    source = Dice(secrets.token_hex(16) if seed is None else printable(seed))
    rolls = [dice.roll(lambda sides: source.face("", "roll", sides)) for _ in range(times)]
    if form == "json":
        click.echo(dumps({"expression": dice.text, "totals": [roll.value for roll in rolls]}))
    else:
        lines = (f"{printable(str(roll.faces))} = {click.style(roll.value, bold=True)}" for roll in rolls)
        click.echo("\n".join(lines))
