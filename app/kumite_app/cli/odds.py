"""`kumite odds`."""

import click

from kumite import Refusal, read_whole
from kumite.hosting.dice import read_chat_dice
from kumite_app.cli import output


# Unknown options are let through so that `-3d6` is read as dice.
@click.command("odds", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("expression", nargs=-1, required=True)
@click.option("--at-least", "least", metavar="N", help="Also give the chance of this total or more.")
@output.text_or_json_option
def command(expression: tuple[str, ...], least: str | None, form: str) -> None:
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
