"""`kumite roll` and `kumite odds`."""

import secrets

import click

from kumite import Refusal, read_whole
from kumite.hosting.dice import Dice, read_chat_dice
from kumite_app.cli import output
from kumite_app.formats.data import dumps
from kumite_app.formats.wording import printable


@click.command("roll", cls=output.TakesWords)
@click.argument("expression", nargs=-1, required=True)
@output.seed_option
@click.option("--times", type=click.IntRange(1, 100_000), default=1, help="How many times to roll it.")
@output.text_or_json_option
def roll_command(expression: tuple[str, ...], seed: str | None, times: int, form: str) -> None:
    """Roll dice, such as 2d6 + 1, 4d6kh3, d20ro1 or 3d6! [fire]."""
    dice = read_chat_dice(" ".join(expression))
    source = Dice(secrets.token_hex(16) if seed is None else printable(seed))
    rolls = [dice.roll(lambda sides: source.face("", "roll", sides)) for _ in range(times)]
    if form == "json":
        click.echo(dumps({"expression": dice.text, "totals": [roll.value for roll in rolls]}))
    else:
        lines = (f"{printable(str(roll.faces))} = {click.style(roll.value, bold=True)}" for roll in rolls)
        click.echo("\n".join(lines))


@click.command("odds", cls=output.TakesWords)
@click.argument("expression", nargs=-1, required=True)
@click.option("--at-least", "least", metavar="N", help="Also give the chance of this total or more.")
@output.text_or_json_option
def odds_command(expression: tuple[str, ...], least: str | None, form: str) -> None:
    """Chart the odds of dice, such as 4d6kh3.

    They are exact, unless the result says otherwise.
    """
    # Here, so that listing the commands doesn't import icepool.
    from kumite_app.formats.odds import odds_as_json, odds_as_text
    from kumite_app.odds import odds_of

    try:
        threshold = None if least is None else read_whole(least)
    except Refusal as refusal:
        raise click.BadParameter(str(refusal), param_hint="--at-least") from None
    odds = odds_of(read_chat_dice(" ".join(expression)))
    click.echo(odds_as_json(odds, threshold) if form == "json" else odds_as_text(odds, threshold))
