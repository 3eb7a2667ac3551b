"""`enter NAME` and `leave NAME`, for the abilities that are modes. Entering is a plain action by default."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import field

from kumite import hooks
from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.numbers import Number
from kumite.kit.choosing import make_choices, read_choices
from kumite.kit.costs import CostedAction, CostedRuleset
from kumite.lazy_fields import action_fields
from kumite.posts.lines import Line
from kumite.posts.verbs import verb
from kumite.sheets.modes import Mode, ModeEntry, price_at, why_short
from kumite.words import Amount, fold, quote


def read_stage(line: Line, entry: ModeEntry, rest: str) -> tuple[int | None, str]:
    """The stage that the text after a mode's name asks for, as `3` or `(stage 3)`, and what is left of it."""
    asked = re.match(r"(?i)\(?(?:(?:at |to )?stage )?(\d{1,4})\)?(?: |$)", rest)
    if not asked:
        return None, rest
    if not 1 <= int(asked[1]) <= entry.stages:
        stages = f"stages from 1 to {entry.stages}" if entry.stages > 1 else "no stages"
        raise line.refuse(f"{entry.name} has {stages}.", f"Write 'enter {entry.name}'.")
    return int(asked[1]), rest[asked.end() :]


@action_fields
class EnterMode(Action):
    """Entering a mode, or another stage of it. It pays the pools that the ruleset's actions don't."""

    mode: ModeEntry = field(kw_only=True)
    stage: int | None = field(default=None, kw_only=True)  # By default, the next.
    choices: Mapping[str, str] = field(default_factory=dict, kw_only=True)

    def describe(self) -> str:
        return f"enter {self.mode.name}{f' {self.stage}' if self.stage else ''}"

    def stage_for(self, fighter: Fighter) -> int:
        return self.stage or min(self.mode.stage(fighter) + 1, self.mode.stages)

    def stated_cost(self, fighter: Fighter, pool: str) -> Amount:
        return price_at(self.mode.cost, pool, self.stage_for(fighter), fighter)

    def other_costs(self, fight: Fight, fighter: Fighter) -> dict[str, Amount]:
        charged = fight.ruleset.pools if isinstance(fight.ruleset, CostedRuleset) else ()
        pools = (pool for pool in self.mode.cost if pool in fight.rules.gauges and pool not in charged)
        return {pool: self.stated_cost(fighter, pool) for pool in pools}

    def why_short(self, fight: Fight, fighter: Fighter) -> str | None:
        return why_short(fight, fighter, self.other_costs(fight, fighter))

    def phrase(self) -> str:
        return "enters {mode}, at stage {stage}" if self.mode.stages > 1 else "enters {mode}"

    def take_hold(self, fight: Fight, fighter: Fighter, kind: type[Mode] = Mode) -> Mode:
        """Pay the other costs, make the choices, and put the mode on."""
        status = kind(ability=self.mode.name, level=self.stage_for(fighter))
        for pool, amount in self.other_costs(fight, fighter).items():
            fight.change(fighter, pool, -amount)
        status = status.enter(fight, fighter, self.mode)
        make_choices(fight, fighter, self.mode, self.choices)
        return status

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        if reason := self.why_short(fight, fighter):
            fight.tell("skipped", "{actor} can't act: {reason}.", fighter, reason=reason)
            return
        template = f"{{actor}} {self.phrase()}."
        fight.tell("action", template, fighter, mode=self.mode.name, stage=self.stage_for(fighter))
        self.take_hold(fight, fighter)
        if fighter.hooked["held_entries"]:  # Otherwise the kit takes the action to have used what it holds.
            hooks.entry_used(fight, fighter, self.mode)


@action_fields
class PayToEnter(CostedAction, EnterMode):
    """Entering a mode in a ruleset whose actions have costs."""

    def cost_in(self, fight: Fight, fighter: Fighter, pool: str) -> Amount | Number:
        stated = {each: self.stated_cost(fighter, each) for each in self.mode.cost}
        return CostedRuleset.of(fight).with_plain_time(stated).get(pool, 0)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return self.why_short(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        EnterMode.perform(self, fight, fighter)


@action_fields
class LeaveMode(Action):
    """Leaving a mode."""

    mode: str = field(kw_only=True)

    def describe(self) -> str:
        return f"leave {self.mode}"

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        held = [each for each in fighter.all(Mode) if each.ability == self.mode]
        template = "{actor} leaves {mode}." if held else "{actor} is not in {mode}."
        fight.tell("action" if held else "skipped", template, fighter, mode=self.mode)
        for status in held:
            fight.lift(status)


@action_fields
class LeaveForFree(CostedAction, LeaveMode):
    """Leaving a mode in a ruleset whose actions have costs."""

    def cost_in(self, fight: Fight, fighter: Fighter, pool: str) -> Amount:
        return 0

    def act(self, fight: Fight, fighter: Fighter) -> None:
        LeaveMode.perform(self, fight, fighter)


def _modes(line: Line) -> list[ModeEntry]:
    actor = line.fight.fighters.get(line.actor)
    entries = actor.sheet.entries if actor else ()
    return [each for each in entries if isinstance(each, ModeEntry) and each.mode]


@verb("enter {mode}")
def read_enter(line: Line, mode: str) -> Action | None:
    """Enter a mode, or its next stage. `enter NAME 3` goes to that stage."""
    if not (found := line.opens_with(_modes(line), mode)):
        return None
    stage, rest = read_stage(line, *found)
    if rest and not found[0].choose:
        raise line.refuse(f"{quote(rest)} is no stage of {found[0].name}.", "Take it out.")
    kind = PayToEnter if isinstance(line.fight.ruleset, CostedRuleset) else EnterMode
    choices = read_choices(line, found[0], rest) if found[0].choose else {}
    return kind(line.actor, mode=found[0], stage=stage, choices=choices)


@verb("leave {mode}")
def read_leave(line: Line, mode: str) -> Action | None:
    """Leave a mode, at no cost."""
    known = next((each for each in _modes(line) if fold(each.name) == fold(mode)), None)
    kind = LeaveForFree if isinstance(line.fight.ruleset, CostedRuleset) else LeaveMode
    return kind(line.actor, mode=known.name) if known else None


@hook
def post_options(fighter: Fighter) -> Iterator[str]:
    for entry in fighter.sheet.entries:
        if isinstance(entry, ModeEntry) and entry.mode and not entry.manual:
            yield from (f"enter {entry.name}", f"leave {entry.name}")
            yield from (f"enter {entry.name} {stage}" for stage in range(2, entry.stages + 1))
