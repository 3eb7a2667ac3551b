"""Servers, with their roles, channels and threads, and what the bot may do in them."""

from dataclasses import dataclass

from discord import Permissions

from tests.bot.stand_in.limits import Refusal
from tests.bot.stand_in.users import User

LONG_AGO = "2020-01-01T00:00:00+00:00"
TEXT_CHANNEL, PUBLIC_THREAD, PRIVATE_THREAD = 0, 11, 12


@dataclass
class Role:
    id: int
    name: str
    permissions: int = 0

    def payload(self):
        return {"id": str(self.id), "name": self.name, "permissions": str(self.permissions), "position": 0}


class Server:
    """`permissions` are the bot's, as an invite link gives them."""

    def __init__(self, stand_in, name, id, permissions):
        self.stand_in, self.name, self.id = stand_in, name, id
        self.roles = [Role(id, "@everyone"), Role(stand_in.new_id(), "Bot", permissions)]
        self.members = {stand_in.bot_user.id: [self.roles[1]]}
        self.general = Channel(self, "general")

    def role(self, name, *, id=None):
        role = Role(id or self.stand_in.new_id(), name)
        self.roles.append(role)
        self.dispatch("GUILD_ROLE_CREATE", {"guild_id": str(self.id), "role": role.payload()})
        return role

    def user(self, name, *roles, id=None):
        return self.join(User(self.stand_in, name, id, self.general), *roles)

    def join(self, user, *roles):
        """Makes the user a member with just these roles."""
        self.members[user.id] = list(roles)
        return user

    def channel(self, name):
        channel = Channel(self, name)
        self.dispatch("CHANNEL_CREATE", channel.payload())
        return channel

    def direct_messages(self):
        """A chat with the bot, outside any server, that is offered this server's commands by mistake."""
        channel = Channel(self, "direct")
        channel.direct = True
        return channel

    def dispatch(self, event, data):
        self.stand_in.gateway.dispatch(event, data, intent="guilds")

    def member_payload(self, user):
        roles = [str(role.id) for role in self.members[user.id]]
        return {"user": user.payload(), "roles": roles, "joined_at": LONG_AGO, "flags": 0, "permissions": "0"}

    def payload(self):
        live = [each for each in self.stand_in.channels.values() if each.server is self and not each.deleted]
        live = [each for each in live if not each.direct and (each.has_bot or not each.private)]
        return {
            "id": str(self.id),
            "name": self.name,
            "unavailable": False,
            "owner_id": "1",
            "member_count": len(self.members),
            "roles": [role.payload() for role in self.roles],
            "members": [self.member_payload(self.stand_in.bot_user)],
            "channels": [each.payload() for each in live if not each.parent],
            "threads": [each.payload() for each in live if each.parent and not each.archived],
        }


class Channel:
    """A text channel, or a thread if it has a parent."""

    def __init__(self, server, name, parent=None):
        self.server, self.name, self.parent = server, name, parent
        self.stand_in = server.stand_in
        self.id = self.stand_in.new_id()
        self.history = []
        self.denied = 0
        self.deleted = self.archived = self.private = self.has_bot = self.direct = False
        self.stand_in.channels[self.id] = self

    @property
    def messages(self):
        """What everyone sees now."""
        return self.seen_by(None)

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    def seen_by(self, user):
        return [each for each in self.history if not each.deleted and each.only_for in (None, user)]

    def wait_for(self, text):
        """The first public message that holds the text, once there is one."""
        return self.stand_in.wait_until(
            lambda: next((each for each in self.messages if text in each.text), None),
            lambda: f"{text!r} in {self.messages}",
        )

    def thread(self, name, *, private=False):
        """A private one is closed to the bot until `has_bot` is set."""
        thread = Channel(self.server, name, self)
        thread.private = private
        if not private:
            self.server.dispatch("THREAD_CREATE", thread.payload())
        return thread

    def archive(self, archived=True):
        self.archived = archived
        self.server.dispatch("THREAD_UPDATE", self.payload())

    def delete(self):
        self.deleted = True
        self.server.dispatch("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.payload())

    def deny(self, *permissions):
        """Takes just these from the bot, here and in this channel's threads. `deny()` gives all back."""
        assert not self.parent, "A thread has its channel's permissions."
        self.denied = Permissions(**dict.fromkeys(permissions, True)).value
        self.server.dispatch("CHANNEL_UPDATE", self.payload())

    @property
    def permissions(self):
        return Permissions(self.server.roles[1].permissions & ~(self.parent or self).denied)

    def require(self, *permissions):
        if self.deleted or (self.parent and self.parent.deleted):
            raise Refusal(404, 10003, "Unknown Channel")
        if not self.permissions.view_channel or (self.private and not self.has_bot):
            raise Refusal(403, 50001, "Missing Access")
        if not all(getattr(self.permissions, name) for name in permissions):
            raise Refusal(403, 50013, "Missing Permissions")

    def payload(self):
        common = {"id": str(self.id), "guild_id": str(self.server.id), "name": self.name}
        if not self.parent:
            denial = {"id": str(self.stand_in.bot_user.id), "type": 1, "allow": "0", "deny": str(self.denied)}
            return common | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": [denial]}
        state = {"archived": self.archived, "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO}
        return common | {
            "type": PRIVATE_THREAD if self.private else PUBLIC_THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": "1",
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": state,
        }
