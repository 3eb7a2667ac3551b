"""A stand-in for Discord's gateway and REST API on loopback, which tests drive synchronously."""

from tests.bot.stand_in.service import StandIn
from tests.bot.stand_in.users import File

__all__ = ["File", "StandIn"]
