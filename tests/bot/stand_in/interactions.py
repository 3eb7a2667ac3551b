"""One act of a user's, and Discord's rules for replying to it."""

from tests.bot.stand_in.limits import TEXT_INPUT, Refusal, check_choices, check_text_box, leaves, require
from tests.bot.stand_in.messages import EPHEMERAL, Message

COMMAND, PRESS, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
MESSAGE, DEFERRAL, DEFERRED_UPDATE, UPDATE, CHOICES, TEXT_BOX = 4, 5, 6, 7, 8, 9
FIRST_REPLIES = {
    COMMAND: {MESSAGE, DEFERRAL, TEXT_BOX},
    PRESS: {MESSAGE, DEFERRAL, DEFERRED_UPDATE, UPDATE, TEXT_BOX},
    AUTOCOMPLETE: {CHOICES},
    SUBMIT: {MESSAGE, DEFERRAL, DEFERRED_UPDATE, UPDATE},
}
FIRST_REPLY_SECONDS, TOKEN_SECONDS = 3, 15 * 60


class Interaction:
    def __init__(self, user, channel, kind, data, source=None):
        self.user, self.channel, self.kind, self.data, self.source = user, channel, kind, data, source
        self.stand_in = user.stand_in
        self.id = self.stand_in.new_id()
        self.token = f"reply-token-{self.id}"
        self.began = self.stand_in.now
        self.times_sent = self.times_handled = 0
        self.first_reply = self.original = self.box = self.choices = None
        self.messages = []
        self.stand_in.interactions[self.token] = self

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages if not message.deleted)

    @property
    def private(self):
        """Whether there is a reply, and only the user sees any of it."""
        return bool(self.messages) and all(message.private for message in self.messages)

    @property
    def fields(self):
        return [each for each in leaves(self.box["components"]) if each["type"] == TEXT_INPUT]

    def send(self, wait=True):
        """Calling this again delivers the same interaction twice."""
        self.times_sent += 1
        self.stand_in.gateway.dispatch("INTERACTION_CREATE", self._payload())
        return self.handled() if wait else self

    def acknowledged(self):
        self.stand_in.wait_until(lambda: self.first_reply, "a first reply")
        return self

    def handled(self):
        self.stand_in.wait_until(lambda: self.times_handled >= self.times_sent, f"handling of {self.data}")
        return self

    def reply(self, body, files):
        if self.first_reply:
            raise Refusal(400, 40060, "Interaction has already been acknowledged", fault=self.times_sent == 1)
        if self.stand_in.now - self.began > FIRST_REPLY_SECONDS:
            raise Refusal(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        require(kind in FIRST_REPLIES[self.kind], f"type {kind} can't answer this interaction")
        if kind in (MESSAGE, DEFERRAL):
            self.original = self._say(data, files, thinking=kind == DEFERRAL)
        elif kind in (UPDATE, DEFERRED_UPDATE):
            require(self.source, "there is no message to update")
            if kind == UPDATE:
                self.source.edit(data, files)
            self.original = self.source
        elif kind == CHOICES:
            check_choices(data)
            self.choices = data["choices"]
        else:
            check_text_box(data)
            self.box = data
        self.first_reply = kind
        return self._receipt()

    def follow_up(self, body, files):
        self._require_token()
        waiting = self.original
        if not (waiting and waiting.thinking and not waiting.deleted):
            return self._say(body, files)
        # Discord puts this in the deferral's place, and silently keeps the deferral's privacy.
        if _is_private(body) and not waiting.private:
            self.stand_in.faults.append("A private reply followed a public deferral, so everyone saw it")
        waiting.edit(body, files)
        return waiting

    def message(self, id):
        self._require_token()
        found = self.original if id == "@original" else {str(each.id): each for each in self.messages}.get(id)
        if not found or found.deleted:
            raise Refusal(404, 10008, "Unknown Message")
        return found

    def _require_token(self):
        if not self.first_reply:
            raise Refusal(404, 10015, "Unknown Webhook")
        if self.stand_in.now - self.began > TOKEN_SECONDS:
            raise Refusal(401, 50027, "Invalid Webhook Token")

    def _say(self, body, files, thinking=False):
        only_for = self.user if _is_private(body) else None
        self.messages.append(Message(self.channel, body, files, only_for=only_for, thinking=thinking))
        return self.messages[-1]

    def _receipt(self):
        about, resource = {"id": str(self.id), "type": self.kind}, {"type": self.first_reply}
        if self.original:
            about["response_message_id"] = str(self.original.id)
            about["response_message_loading"] = self.original.thinking
            about["response_message_ephemeral"] = self.original.private
        if self.first_reply in (MESSAGE, UPDATE):
            resource["message"] = self.original.payload()
        return {"interaction": about, "resource": resource}

    def _origin(self):
        server = self.channel.server
        if self.channel.direct:
            channel = {"id": str(self.channel.id), "type": 1, "recipients": [self.user.payload()]}
            return {"context": 1, "channel": channel, "user": self.user.payload()}
        member, channel = server.member_payload(self.user), self.channel.payload()
        return {"context": 0, "guild_id": str(server.id), "channel": channel, "member": member}

    def _payload(self):
        return {
            "id": str(self.id),
            "application_id": str(self.stand_in.bot_user.id),
            "type": self.kind,
            "data": self.data,
            "token": self.token,
            "version": 1,
            "channel_id": str(self.channel.id),
            **self._origin(),
            "app_permissions": str(self.channel.permissions.value),
            "attachment_size_limit": 10 * 2**20,
        } | ({"message": self.source.payload()} if self.source else {})


def _is_private(body):
    return bool((body.get("flags") or 0) & EPHEMERAL)
