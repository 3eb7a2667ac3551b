"""Chakra focus adds 1d4 to DEX or STR for 1d4 rounds, and a master's adds 1d6. Each is a feat to be learned.

It is a swift action for 3 chakra (ours).
"""

from collections.abc import Iterator

from kumite import (
    Action,
    Lasts,
    Line,
    Modifier,
    Number,
    Status,
    action_fields,
    choose,
    hook,
    modifies,
    read_dice,
    status_fields,
    verb,
)
from kumite_d20_rp import Fight, Fighter, TurnAction
from kumite_d20_rp.data.sheets import Stat
from kumite_d20_rp.engine.actions import SWIFT
from kumite_d20_rp.engine.casting import flat_cost
from kumite_d20_rp.engine.checks import DEX, STR, figure

FOCUS_CHAKRA = 3
FOCUS_DICE = {"basic": "1d4", "master": "1d6"}
FOCUS_ROUNDS = "1d4"

_STATS: dict[str, Stat] = {"speed": "dex", "strength": "str"}


@status_fields
class Focused(Status):
    """A second focus on the same stat replaces the first."""

    name = "chakra focus"
    stat: str
    bonus: int

    def detail(self) -> str:
        return f"+{self.bonus} {self.stat.upper()}"

    @modifies(STR, DEX)
    def add_bonus(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if number.asked == self.stat:
            number.add(self.bonus, "chakra focus")


@action_fields
class Focus(TurnAction):
    """Focuses chakra on `speed` or `strength`."""

    costs = SWIFT
    paid_for = "chakra focus"
    aspect: str = "speed"
    master: bool = False  # Asked for by name. Otherwise the best that the sheet allows is used.

    def describe(self) -> str:
        return f"focus {self.aspect}"

    def chakra(self, fight: Fight, fighter: Fighter) -> int:
        return flat_cost(fight, fighter, FOCUS_CHAKRA, "focus")

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        basic, master = f"chakra focus {self.aspect}", f"master {self.aspect}"
        learned = basic in fighter.sheet.feats or "chakra focus" in fighter.sheet.feats
        if self._mastered(fighter) or (learned and not self.master):
            return None
        if master in fighter.sheet.feats:
            return f"{master} needs 'widget: true' on the sheet"
        return f"the sheet's feats lack '{master if self.master else basic}'"

    def _mastered(self, fighter: Fighter) -> bool:
        return f"master {self.aspect}" in fighter.sheet.feats and fighter.sheet.widget

    def act(self, fight: Fight, fighter: Fighter) -> None:
        stat = _STATS[self.aspect]
        dice = FOCUS_DICE["master" if self._mastered(fighter) else "basic"]
        bonus = fight.roll(fighter, read_dice(dice), "damage")
        rounds = fight.roll(fighter, read_dice(FOCUS_ROUNDS), "duration")
        for earlier in fighter.all(Focused):
            if earlier.stat == stat:
                fight.lift(earlier)
        until = fight.ruleset.until(fight, fighter, Lasts(rounds.value, "round"))
        fight.attach(fighter, Focused(stat=stat, bonus=int(bonus.value), until=until))
        working = (figure(stat.upper(), fighter, bonus), figure("rounds", fighter, rounds))
        template = "{actor} focuses chakra for {aspect} ({cost} chakra)."
        fight.tell("action", template, fighter, None, working, aspect=self.aspect, cost=self.paid)


@verb("focus [chakra] [on|for] {aspect}")
@verb("chakra focus|focus: {aspect}")
@verb("master {aspect}")
def read_focus(line: Line, aspect: str) -> Action:
    """Focus chakra for `speed` or `strength`."""
    master = "master" in line.text.lower()
    return Focus(line.actor, (), choose(aspect.lower().removeprefix("master "), _STATS, "focus"), master)


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    for feat in fighter.sheet.feats:
        if feat.startswith("master") and not fighter.sheet.widget:
            yield f"{fighter.name} can't use {feat} without 'widget: true'."


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    if any(feat.startswith(("chakra focus", "master")) for feat in fighter.sheet.feats):
        yield figure("chakra focus cost", fighter, Modifier(FOCUS_CHAKRA, "(ours)"))
