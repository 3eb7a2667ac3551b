"""The battlefield's cover and lighting, which an encounter sets under `scene`. Both add to stealth."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from kumite import Model, Number, modifies, one_of
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.quantities import STEALTH

COVER = {"open": -3, "light": -1, "little": 0, "moderate": 1, "heavy": 2}
LIGHTING = {"bright": -2, "average": 0, "dim": 1, "dark": 2, "pitch black": 3}


class Scene(Model):
    spellings: ClassVar[Mapping[str, str]] = {
        "terrain": "cover",
        "visibility": "lighting",
        "light": "lighting",
    }

    cover: Annotated[str, one_of(*COVER, **{f"{name}_cover": name for name in COVER})] = Field(
        "little", description="How much there is to hide behind."
    )
    lighting: Annotated[str, one_of(*LIGHTING)] = Field("average", description="How well lit it is.")


@modifies(STEALTH)
def surroundings(fight: Fight, fighter: Fighter, number: Number) -> None:
    scene = fight.scene
    if isinstance(scene, Scene) and "hiding" in number.tags:
        for value, label in ((COVER[scene.cover], "cover"), (LIGHTING[scene.lighting], "lighting")):
            if value:
                number.add(value, label)
