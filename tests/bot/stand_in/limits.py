"""The lengths and counts that Discord refuses."""

import re

ROW, BUTTON, TEXT_INPUT, LABEL = 1, 2, 4, 18
SUBCOMMAND, GROUP = 1, 2


class Refusal(Exception):
    """An error response. It is a `fault` if a correct bot could never have earned it."""

    def __init__(self, status, code, message, *, fault=False):
        super().__init__(message)
        self.status, self.code, self.fault = status, code, fault


def require(holds, otherwise):
    if not holds:
        raise Refusal(400, 50035, f"Invalid Form Body: {otherwise}", fault=True)


def check_size(holder, key, most, least=0):
    size = len(holder.get(key) or "")
    require(least <= size <= most, f"{key} must be {least} to {most} long, not {size}")


def leaves(components):
    for each in components or []:
        yield from leaves([each["component"]]) if each["type"] == LABEL else []
        yield from leaves(each["components"]) if each["type"] == ROW else []
        if each["type"] not in (ROW, LABEL):
            yield each


def embed_texts(embed):
    """Each text of an embed, with its limit."""
    yield embed.get("title", ""), 256
    yield embed.get("description", ""), 4096
    yield embed.get("author", {}).get("name", ""), 256
    for field in embed.get("fields", []):
        yield field["name"], 256
        yield field["value"], 1024
    yield embed.get("footer", {}).get("text", ""), 2048


def check_message(body):
    for key, most in ("content", 2000), ("embeds", 10), ("components", 5), ("attachments", 10):
        check_size(body, key, most)
    require(len(str(body.get("nonce", ""))) <= 25, "nonce must be at most 25 long")
    embeds = body.get("embeds") or []
    for embed in embeds:
        check_size(embed, "fields", 25)
    texts = [each for embed in embeds for each in embed_texts(embed)]
    require(all(len(text) <= most for text, most in texts), "a text of an embed is too long")
    require(sum(len(text) for text, _ in texts) <= 6000, "embeds must be at most 6000 long in all")
    for row in body.get("components") or []:
        check_size(row, "components", 5, 1)
    for each in leaves(body.get("components")):
        check_size(each, "label", 80)
        check_size(each, "options", 25)
    _check_custom_ids(body.get("components"))
    allowed = body.get("allowed_mentions") or {}
    for kind in "users", "roles":
        check_size(allowed, kind, 100)
        require(not (allowed.get(kind) and kind in allowed.get("parse", [])), f"{kind} parsed and listed")


def _check_custom_ids(components):
    named = [each for each in leaves(components) if "custom_id" in each]
    for each in named:
        check_size(each, "custom_id", 100, 1)
    require(len({each["custom_id"] for each in named}) == len(named), "custom_id is duplicated")


def check_text_box(body):
    for key, most in ("custom_id", 100), ("title", 45), ("components", 5):
        check_size(body, key, most, 1)
    _check_custom_ids(body["components"])
    for each in body["components"]:
        if each["type"] in (ROW, LABEL):
            check_size(each if each["type"] == LABEL else each["components"][0], "label", 45, 1)
            check_size(each, "description", 100)
    for each in leaves(body["components"]):
        most = each.get("max_length") or 4000
        require(most <= 4000, "max_length must be at most 4000")
        check_size(each, "value", most)
        check_size(each, "placeholder", 100)


def check_choices(body):
    check_size(body, "choices", 25)
    for choice in body.get("choices") or []:
        check_size(choice, "name", 100, 1)
        require(len(str(choice["value"])) <= 100, "value must be at most 100 long")


def check_commands(commands, most=100):
    """Checks commands, or the options of one."""
    require(len(commands) <= most, f"at most {most} commands or options")
    require(len({each["name"] for each in commands}) == len(commands), "name is duplicated")
    optional = [not each.get("required") for each in commands]
    require(optional == sorted(optional), "required options must come first")
    for each in commands:
        name = each["name"]
        require(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"{name} is no valid name")
        check_size(each, "description", 100, 1)
        check_choices(each)
        check_commands(each.get("options", []), 25)
