"""How a module declares its slash commands, and the actions behind its buttons and text boxes.

A handler is a plain function, which runs in a worker thread and so may wait for the store. It takes a
`Request`, and returns a `Reply` or a `Box`, or raises a `Refusal`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from kumite_app.bot.replies import Box, Reply
from kumite_app.bot.request import Request

Function = TypeVar("Function", bound=Callable[..., Reply | Box])
Completer = Callable[[Request], Iterable[str]]  # All that this user may be offered.


@dataclass(frozen=True)
class Handler:
    """One that `reads_only` is run before the first reply, which can then be a text box or be public."""

    name: str
    function: Callable[..., Reply | Box]
    moderators: bool = False
    reads_only: bool = False


@dataclass(frozen=True)
class SlashCommand:
    handler: Handler
    description: str
    complete: Mapping[str, Completer]


@dataclass
class Commands:
    slash_commands: list[SlashCommand] = field(default_factory=list)
    actions: list[Handler] = field(default_factory=list)

    def slash(
        self,
        name: str,
        description: str,
        *,
        moderators: bool = False,
        reads_only: bool = False,
        complete: Mapping[str, Completer] | None = None,
    ) -> Callable[[Function], Function]:
        """A command such as `roll` or `fight start`. discord.py reads its options from the signature."""

        def declare(function: Function) -> Function:
            handler = Handler(name, function, moderators, reads_only)
            self.slash_commands.append(SlashCommand(handler, description, complete or {}))
            return function

        return declare

    def action(
        self, name: str, *, moderators: bool = False, reads_only: bool = False
    ) -> Callable[[Function], Function]:
        """What a `Button` or a `Route` of this name does. It gets their arguments, as strings."""

        def declare(function: Function) -> Function:
            self.actions.append(Handler(name, function, moderators, reads_only))
            return function

        return declare
