"""What a user can do in Discord's app. Whatever the app would not let them do fails the test."""

from dataclasses import dataclass

from tests.bot.stand_in.interactions import AUTOCOMPLETE, COMMAND, PRESS, SUBMIT, Interaction
from tests.bot.stand_in.limits import BUTTON, LABEL, ROW, TEXT_INPUT, leaves

STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, ATTACHMENT = 3, 4, 5, 6, 7, 8, 11


@dataclass
class File:
    name: str
    data: bytes


class User:
    """Acts in `channel` unless told `where`. An act waits until it is handled, unless `wait=False`."""

    def __init__(self, stand_in, name, id=None, channel=None):
        self.stand_in, self.name, self.channel = stand_in, name, channel
        self.id = id or stand_in.new_id()
        self.mention = f"<@{self.id}>"

    def payload(self):
        is_bot = self is self.stand_in.bot_user
        return {
            "id": str(self.id),
            "username": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": is_bot,
        }

    def run(self, command, /, *, where=None, wait=True, **options):
        where = where or self.channel
        return Interaction(self, where, COMMAND, self._command(command, options, where)).send(wait)

    def autocomplete(self, command, option, typed="", /, *, where=None, **options):
        """The names of the choices offered."""
        where = where or self.channel
        data = self._command(command, options | {option: typed}, where, focused=option)
        asked = Interaction(self, where, AUTOCOMPLETE, data).send()
        assert asked.choices is not None, "The bot offered no list."
        return [choice["name"] for choice in asked.choices]

    def press(self, message, label, *, wait=True):
        assert message.only_for in (None, self), f"{self.name} can't see {message}."
        button = message.buttons[label]
        assert not button.get("disabled"), f"{label} is disabled."
        data = {"component_type": BUTTON, "custom_id": button["custom_id"]}
        return Interaction(self, message.channel, PRESS, data, message).send(wait)

    def submit(self, opened, *texts, wait=True):
        """Fills the fields of the text box that `opened` showed, in order. The rest stay as they were."""
        assert opened.user is self, "The text box is another user's."
        assert opened.box, f"No text box was opened: {opened.text!r}"
        assert len(texts) <= len(opened.fields), "There are more texts than fields."
        typed = iter(texts)
        filled = [_fill(each, typed) for each in opened.box["components"]]
        data = {"custom_id": opened.box["custom_id"], "components": filled}
        return Interaction(self, opened.channel, SUBMIT, data, opened.source).send(wait)

    def _command(self, command, values, where, focused=None):
        name, *path = command.removeprefix("/").split()
        declared = self.stand_in.wait_until(lambda: self.stand_in.command(name, where.server), f"/{name}")
        data = {key: declared[key] for key in ("id", "name", "type", "guild_id") if key in declared}
        inner = data
        for word in path:
            declared = {each["name"]: each for each in declared["options"]}[word]
            inner["options"] = [{"name": word, "type": declared["type"]}]
            inner = inner["options"][0]
        options = {each["name"]: each for each in declared.get("options", [])}
        assert values.keys() <= options.keys(), f"/{command} takes {list(options)}."
        if focused:
            assert options[focused].get("autocomplete"), f"{focused} has no autocomplete."
        else:
            missing = [key for key, each in options.items() if each.get("required") and key not in values]
            assert not missing, f"/{command} needs {missing}."
        resolved = data["resolved"] = {}
        inner["options"] = [
            {"name": key, "type": options[key]["type"]}
            | ({"value": value, "focused": True} if key == focused else {})
            | ({"value": self._value(options[key], value, where, resolved)} if key != focused else {})
            for key, value in values.items()
        ]
        return data

    def _value(self, option, value, where, resolved):
        kind = option["type"]
        if kind == ATTACHMENT:
            payload = self.stand_in.attach(value.name, value.data)
        elif kind in (USER, CHANNEL, ROLE):
            payload = {"permissions": "0"} | value.payload()
        else:
            _check_value(option, value)
            return value
        table = {ATTACHMENT: "attachments", USER: "users", CHANNEL: "channels", ROLE: "roles"}[kind]
        resolved.setdefault(table, {})[payload["id"]] = payload
        if kind == USER and value.id in where.server.members:
            resolved.setdefault("members", {})[payload["id"]] = where.server.member_payload(value)
        return payload["id"]


def _check_value(option, value):
    name = option["name"]
    kind = {STRING: str, INTEGER: int, BOOLEAN: bool}.get(option["type"], int | float)
    assert isinstance(value, kind), f"{name} takes {kind}."
    if choices := [choice["value"] for choice in option.get("choices", [])]:
        assert value in choices, f"{name} takes one of {choices}."
    if kind is str:
        assert option.get("min_length", 1) <= len(value) <= option.get("max_length", 6000), f"{name}'s length"
        assert "\n" not in value, "An option is one line."
    else:
        assert option.get("min_value", value) <= value <= option.get("max_value", value), f"{name}'s range"


def _fill(component, typed):
    kind = component["type"]
    if kind == ROW:
        return {"type": kind, "components": [_fill(each, typed) for each in leaves([component])]}
    if kind == LABEL:
        return {"type": kind, "component": _fill(component["component"], typed)}
    if kind != TEXT_INPUT:
        return {"type": kind}
    text = next(typed, component.get("value") or "")
    assert text or not component.get("required", True), "A required field is empty."
    assert len(text) <= (component.get("max_length") or 4000), "The text doesn't fit its field."
    return {"type": kind, "custom_id": component["custom_id"], "value": text}
