"""What the `fight` commands share: picking the fight, describing its progress, and asking for dice."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec

import click

from kumite import Refusal, fold
from kumite.hosting.reports import PUBLIC
from kumite_app.cli import output
from kumite_app.cli.mends import fight_command
from kumite_app.formats.wording import printable
from kumite_app.store import Store, StoredFight
from kumite_app.store.moderator_words import describe_next

P = ParamSpec("P")


def _utf8(text: str) -> str:
    """Refuse an argument that is not valid text, since it couldn't be stored. Click words the error."""
    return text.encode().decode()


TEXT = click.types.FuncParamType(_utf8)
TEXT.name = "text"

name_argument = click.argument("name", nargs=-1, required=True, type=TEXT, metavar="NAME")
why_option = click.option("--why", default="", type=TEXT, help="The reason, for the record.")


def on_fight(action: Callable[Concatenate[StoredFight, P], None], final: bool = False) -> Callable[..., None]:
    """Hand a command its fight, which `--fight` may name before the command or after it.

    The fight is never guessed for a command that is `final`, or for any view but the public one.
    """

    @click.option("--fight", "picked", type=TEXT, metavar="NAME", help="Which fight, if there are several.")
    @wraps(action)
    def picking(picked: str | None, *arguments: P.args, **options: P.kwargs) -> None:
        store, name = Store(Path()), picked or click.get_current_context().obj
        public = fold(str(options.get("viewer", PUBLIC))) == PUBLIC
        fight = store.fight(name, guess=public and not final)
        if len(store.fight_names()) > 1:
            output.say(f"Fight: {fight.name}")
        action(fight, *arguments, **options)

    return picking


def on_named_fight(action: Callable[Concatenate[StoredFight, P], None]) -> Callable[..., None]:
    return on_fight(action, final=True)


def command_for(fight: StoredFight) -> str:
    return fight_command(fight.name, fight.one_of_several())


def next_move(fight: StoredFight) -> str:
    command = command_for(fight)
    return describe_next(fight.progress(), f"'{command} resolve'", f"'{command} end'")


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
