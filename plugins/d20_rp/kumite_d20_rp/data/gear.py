"""The weapons, tools and feats that a sheet may list."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field

from kumite import Model, Name, Refusal, Whole, choose, fold, one_of, reads

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
SIZES: tuple[Size, ...] = get_args(Size)
TOOLS = (
    "kunai",
    "shuriken",
    "windmill shuriken",
    "senbon",
    "explosive tag",
    "explosive tag trap",
    "smoke bomb",
    "poison smoke bomb",
    "caltrops",
    "ration pill",
)
FEATS = (
    "weapon focus",
    "epic weapon focus",
    "two weapon fighting",
    "chakra focus",
    "chakra focus speed",
    "chakra focus strength",
    "master speed",
    "master strength",
)
_OTHER_NAMES = {
    "kunai knife": "kunai",
    "kunai knives": "kunai",
    "windmill": "windmill shuriken",
    "tag": "explosive tag",
    "explosion tag": "explosive tag",
    "trap": "explosive tag trap",
    "tag trap": "explosive tag trap",
    "poison bomb": "poison smoke bomb",
    "caltrop": "caltrops",
    "can trap": "caltrops",
    "pill": "ration pill",
    "military ration pill": "ration pill",
}
_TOOL_NAMES = {
    spelling + plural: tool
    for spelling, tool in [*zip(TOOLS, TOOLS, strict=True), *_OTHER_NAMES.items()]
    for plural in ("", "s")
}
_FOCUS_IN = re.compile(r"((?:epic )?weapon focus) ?\((.+)\)")


def find_tool(typed: str) -> str | None:
    return _TOOL_NAMES.get(fold(typed.replace("_", " ")))


def _read_tools(typed: object) -> object:
    if isinstance(typed, list | tuple):
        names = [find_tool(str(each)) or choose(str(each), TOOLS, "tool") for each in typed]
        return {tool: names.count(tool) for tool in names}
    if not isinstance(typed, Mapping):
        return typed
    tools = {find_tool(str(key)) or choose(str(key), TOOLS, "tool"): count for key, count in typed.items()}
    if len(tools) < len(typed):
        raise Refusal("A tool is listed twice.", "Keep one count for each.")
    return tools


def _read_feat(typed: object) -> str:
    text = fold(str(typed))
    return (
        f"{focus[1]} ({focus[2]})"
        if (focus := _FOCUS_IN.fullmatch(text))
        else choose(text.replace(":", ""), FEATS, "feat")
    )


class Weapon(Model):
    name: Name
    size: Annotated[Size, one_of(*SIZES)] = Field("medium", description="It matters in a grapple.")


def by_name(typed: object) -> object:
    """Lets a bare name stand for `{name: NAME}`."""
    return {"name": typed} if isinstance(typed, str) else typed


Weapons = tuple[Annotated[Weapon, reads(by_name)], ...]
Tools = Annotated[Mapping[str, Annotated[Whole, Field(ge=0)]], reads(_read_tools)]
Feats = tuple[Annotated[str, reads(_read_feat)], ...]
