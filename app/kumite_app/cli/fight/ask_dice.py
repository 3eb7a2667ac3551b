"""`--ask-dice`, for a group that rolls real dice."""

import click

from kumite import Refusal
from kumite_app.cli import output
from kumite_app.formats.wording import printable


def _ask(roller: str, purpose: str, sides: int) -> int | None:
    while True:
        prompt = printable(f"{roller}'s {purpose} d{sides} (Enter leaves it to the seed)")
        try:
            typed = click.prompt(prompt, "", show_default=False, err=True).strip()
        except click.Abort:  # Left to rise through a rule, it would be taken for that rule's crash.
            output.say("")
            raise Refusal("The dice were not all typed in, so nothing was changed.") from None
        if not typed:
            return None
        if typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= sides:
            return int(typed)
        output.say(f"A d{sides} shows 1 to {sides}.")


ask_option = click.option(
    "--ask-dice",
    "ask",
    is_flag=True,
    callback=lambda context, option, given: _ask if given else None,
    help="Ask for each die, to be rolled at a real table.",
)
