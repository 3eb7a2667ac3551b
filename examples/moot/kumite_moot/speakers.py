"""A speaker has wit to make points with, and poise to lose. With no poise left, they sit down."""

from typing import Annotated

from pydantic import Field

import kumite as k

BASE_POISE = 10
POISE_PER_STANDING = 2
MAX_POISE = k.Quantity("max_poise", "How much a speaker can bear.", least=1)


class Argument(k.Entry):
    sting: k.Roll = Field(k.read_dice("1d4"), description="The poise that it takes.")
    difficulty: k.Whole = Field(0, description="Added to the bar.")
    breath: k.Whole = Field(1, ge=0, description="What it costs to make.")
    effects: tuple[k.AnyEffect, ...] = ()


class Speaker(k.Sheet):
    wit: k.Whole = Field(ge=0, le=5, description="Added to each roll to make a point.")
    standing: k.Whole = Field(0, ge=0, le=5, description="Good name in the village, which gives poise.")
    arguments: tuple[Annotated[Argument, k.named_in("arguments")], ...] = Field((), description="By name.")
    abilities: k.Abilities = ()


@k.modifies(MAX_POISE)
def from_standing(fighter: k.Fighter[Speaker], number: k.Number) -> None:
    number.add(BASE_POISE, "base", "base")
    number.add(POISE_PER_STANDING * fighter.sheet.standing, "standing")


@k.hook
def pool_changed(fight: k.Fight, fighter: k.Fighter) -> None:
    if fighter.pools["poise"].now > 0:
        fight.revive(fighter, "{actor} stands up again.")
    else:
        fight.put_out(fighter, "{actor} sits down, speechless.")


@k.hook
def joins(fight: k.Fight, fighter: k.Fighter) -> None:
    pool_changed(fight, fighter)
