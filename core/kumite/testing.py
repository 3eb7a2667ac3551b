"""The testing kit, for house rules and rulesets alike.

table = Table("d20_rp", house_rules=[my_rule], dice={"Aiko": {"attack": 20}})
table.play(Aiko="attack Ren")
assert table.lost("Ren", "hp") > 0
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.loading.installed import load_house_rule, load_ruleset, run_rule
from kumite.loading.plugins import Plugin
from kumite.loading.rulebook import Rulebook
from kumite.refusals import Problem
from kumite.reports.record import Step, write_opening, write_up
from kumite.reports.views import MODERATOR, Report, SeenEvent, view
from kumite.round_from_posts import OpenRound, play_by_tactics
from kumite.ruleset import Ruleset
from kumite.saving import restore, save
from kumite.sheets.fight_setup import read_setup
from kumite.sheets.given_dice import Faces, GivenDice, used_key
from kumite.words import Amount, choose, fold

__all__ = ["Table"]


def _plugin(rule: ModuleType | Path | str) -> Plugin:
    if isinstance(rule, Path):
        return run_rule(rule.resolve(), rule.read_text(encoding="utf-8-sig"))
    return load_house_rule(rule) if isinstance(rule, str) else Plugin(rule.__name__.rpartition(".")[2], rule)


@cache
def _rulebook(
    ruleset: str | type[Ruleset], house_rules: tuple[Plugin, ...], without: tuple[str, ...]
) -> Rulebook:
    rules = Rulebook(load_ruleset(ruleset) if isinstance(ruleset, str) else ruleset(), house_rules, without)
    for name in without:
        choose(name, [mechanic.name for mechanic in rules.mechanics], "mechanic")
    return rules


class Table:
    """A fight between Aiko and Ren, or whoever `fighters` names, set up from data as a file would be.

    A house rule is a module, a file's `Path` or an installed rule's name. `without` switches off
    mechanics, as `REPLACES` would.

    Each sheet is laid over the ruleset's sample one. `dice` gives faces by fighter and purpose, with `"*"`
    for everyone. Other keywords are sections, such as `techniques`. Unless `reload` is off, the fight is
    saved and reloaded after every step, so every test also shows that its rule's state survives.
    """

    def __init__(
        self,
        ruleset: str | type[Ruleset],
        fighters: Mapping[str, Mapping[str, object]] | None = None,
        *,
        house_rules: Sequence[ModuleType | Path | str] = (),
        without: str | Sequence[str] = (),
        rulings: Mapping[str, object] | None = None,
        scene: Mapping[str, object] | None = None,
        dice: Faces | None = None,
        seed: object = 1,
        reload: bool = True,
        **sections: Mapping[str, Any],
    ) -> None:
        off = [without] if isinstance(without, str) else without
        self.rules = _rulebook(ruleset, tuple(map(_plugin, house_rules)), tuple(map(fold, off)))
        sheets = fighters or {"Aiko": {}, "Ren": {}}
        typed = [{"name": name, **self.rules.ruleset.sample, **sheet} for name, sheet in sheets.items()]
        self._dice = _RiggedDice(str(seed))
        self._reload = reload
        self.rig(dice or {})
        self.fight: Fight = Fight.begin(read_setup(self.rules, typed, sections, rulings, scene), self._dice)
        self.opening = write_opening(self.fight)
        self.steps: list[Step] = [self.opening]
        self.reports: list[Problem] = []

    def rig(self, dice: Faces) -> Self:
        """Give faces from now on, in place of earlier ones for the same fighter and purpose."""
        for roller, purposes in dice.items():
            for typed, faces in purposes.items():
                purpose = choose(typed, self.rules.purposes, "purpose")
                self._dice.rigged.setdefault(roller, {})[purpose] = faces
                self._dice.used.pop(used_key(roller, purpose), None)
        return self

    def play(
        self, posts: Mapping[str, str | Sequence[str]] | None = None, /, **named: str | Sequence[str]
    ) -> Self:
        """Play a round. A post is text or a list of lines, and `moderator` may post calls."""
        typed = {**(posts or {}), **named}
        texts = {name: post if isinstance(post, str) else "\n".join(post) for name, post in typed.items()}
        opened = OpenRound(self.fight, texts)
        while not opened.done:
            opened.step(self.fight)
            self.keep_step()
        self.reports += opened.reports
        return self

    def finish(self, rounds: int | None = None) -> Self:
        """Play on by tactics, to the end or for some rounds."""
        last = None if rounds is None else self.fight.round + rounds
        while not self.fight.over and self.fight.round != last:
            play_by_tactics(self.fight)
            self.keep_step()
        return self

    def __getitem__(self, name: str) -> Fighter:
        return self.fight.fighters[name]

    def pool(self, name: str, pool: str) -> Amount:
        """What a fighter's pool now holds."""
        return self[name].pools[pool].now

    def lost(self, name: str, pool: str) -> Amount:
        """How far a pool has fallen since the fighter joined."""
        first = next(step.fighters[name] for step in self.steps if name in step.fighters)
        start = first.pools[pool].max if first.owner else first.pools[pool].now
        return start - self.pool(name, pool)

    def level(self, name: str, status: str) -> int:
        """The level of a fighter's status, or 0 if they don't bear it."""
        borne = self.steps[-1].fighters[name].statuses
        return max((each.level for each in borne if each.title.text == status), default=0)

    def report(self, viewer: str = MODERATOR) -> Report:
        """The whole fight so far, as a viewer may see it."""
        return view(self.rules.ruleset, self.opening.fighters, self.steps, viewer)

    def events(self, kind: str | None = None, viewer: str = MODERATOR) -> list[SeenEvent]:
        """The last round's events."""
        return [event for event in self.report(viewer).rounds[-1].events if kind in (None, event.kind)]

    def text(self, viewer: str = MODERATOR) -> str:
        """Every event so far, one a line."""
        return "\n".join(event.text for each in self.report(viewer).rounds for event in each.events)

    def total(self, number: str, name: str | None = None) -> list[Amount]:
        """Each total of a number, or of one fighter's, in the last round's working."""
        sums = [each for event in self.events() for each in event.working]
        return [each.total for each in sums if each.name == number and name in (None, each.owner)]

    def keep_step(self) -> None:
        """Write up, and reload after, a step that the test played on `table.fight` by itself."""
        self.steps.append(write_up(self.fight))
        if self._reload:
            self.fight = restore(self.rules, json.loads(json.dumps(save(self.fight))), self._dice)


class _RiggedDice(GivenDice):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.rigged: dict[str, dict[str, int | Sequence[int]]] = {}

    def face(self, roller: str, purpose: str, sides: int, against: str = "") -> int:
        self.given = {roller: self.rigged.get("*", {}) | self.rigged.get(roller, {})}
        return super().face(roller, purpose, sides, against)
