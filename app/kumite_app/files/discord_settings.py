"""The `discord` key of `campaign.yaml`: the campaign's server, and who moderates there."""

import re
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from kumite import Model

HOW_TO_COPY = "Turn on Developer Mode in Discord's settings, then right-click it and copy its ID."


def _read_id(typed: object) -> int:
    # A name is no proof of who someone is, since others can take it. What was typed might be the token.
    found = re.fullmatch(r"([0-9]{1,20})|<@[!&]?([0-9]{1,20})>", str(typed).strip())
    if found and (id := int(found[1] or found[2])) < 2**64:
        return id
    raise ValueError(f"expected an ID, which is a long number. {HOW_TO_COPY}")


def _as_list(typed: object) -> object:
    if isinstance(typed, str):
        return typed.replace(",", " ").split()
    return [typed] if isinstance(typed, int) else typed


DiscordId = Annotated[int, BeforeValidator(_read_id), WithJsonSchema({"type": ["integer", "string"]})]


class DiscordSettings(Model):
    """The bot's server and moderators."""

    spellings: ClassVar = {"guild": "server", "server_id": "server", "moderator": "moderators"}

    server: DiscordId = Field(description="The ID of the only server in which the bot answers.")
    moderators: Annotated[list[DiscordId], BeforeValidator(_as_list)] = Field(
        [], description="The IDs of the roles and users who moderate, and so see every secret."
    )

    @model_validator(mode="before")
    @classmethod
    def _no_token(cls, typed: object) -> object:
        if isinstance(typed, dict) and any("token" in str(key).lower() for key in typed):
            raise ValueError("the token doesn't belong in a file. Take it out, and put it in DISCORD_TOKEN.")
        return typed

    @model_validator(mode="after")
    def _not_everyone(self) -> Self:
        if self.server in self.moderators:  # It is also the ID of the role @everyone.
            raise ValueError("the server's ID is among the moderators. List only roles and users there.")
        return self
