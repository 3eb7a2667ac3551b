"""The weapons, tools and feats that a sheet may list."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field

from kumite import Model, Name, Refusal, Whole, choose, fold, one_of, reads

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
SIZES: tuple[Size, ...] = get_args(Size)
_OTHER_NAMES = {
    "kunai": ("kunai knife", "kunai knives"),
    "shuriken": (),
    "windmill shuriken": ("windmill",),
    "senbon": (),
    "explosive tag": ("tag", "explosion tag"),
    "explosive tag trap": ("trap", "tag trap"),
    "smoke bomb": (),
    "poison smoke bomb": ("poison bomb",),
    "caltrops": ("caltrop", "can trap"),
    "ration pill": ("pill", "military ration pill"),
}
TOOLS = tuple(_OTHER_NAMES)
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
_TOOL_NAMES = {
    name + plural: tool for tool in TOOLS for name in (tool, *_OTHER_NAMES[tool]) for plural in ("", "s")
}
_FOCUS_IN = re.compile(r"((?:epic )?weapon focus) ?\((.+)\)")


def find_tool(typed: str) -> str | None:
    return _TOOL_NAMES.get(fold(typed.replace("_", " ")))


def _read_tools(typed: object) -> object:
    if not isinstance(typed, list | tuple | Mapping):
        return typed
    names = [find_tool(str(each)) or choose(str(each), TOOLS, "tool") for each in typed]
    if not isinstance(typed, Mapping):
        return {tool: names.count(tool) for tool in names}
    if len(set(names)) < len(names):
        raise Refusal("A tool is listed twice.", "Keep one count for each.")
    return dict(zip(names, typed.values(), strict=True))


def _read_feat(typed: object) -> str:
    text = fold(str(typed))
    focus = _FOCUS_IN.fullmatch(text)
    return f"{focus[1]} ({focus[2]})" if focus else choose(text.replace(":", ""), FEATS, "feat")


class Weapon(Model):
    name: Name
    size: Annotated[Size, one_of(*SIZES)] = Field("medium", description="It matters in a grapple.")


def by_name(typed: object) -> object:
    """Lets a bare name stand for `{name: NAME}`."""
    return {"name": typed} if isinstance(typed, str) else typed


Weapons = tuple[Annotated[Weapon, reads(by_name)], ...]
Tools = Annotated[Mapping[str, Annotated[Whole, Field(ge=0)]], reads(_read_tools)]
Feats = tuple[Annotated[str, reads(_read_feat)], ...]
