"""Plays a ruleset's scenes, and says what came of them."""

import sys
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from kumite import Refusal, hooks, modifies
from kumite.testing import Table

worked_out = []


class Refused(NamedTuple):
    """A value that must be refused as it is read."""

    value: object


class Scene(NamedTuple):
    """A few rounds. Aiko and Ren have the ruleset's sheet, and each technique that a post names."""

    rounds: list
    sheets: dict = {}  # noqa: RUF012
    dice: dict = {}  # noqa: RUF012
    entries: dict = {}  # noqa: RUF012


def scene(*rounds, dice=None, entries=None, **sheets):
    return Scene(
        [each if isinstance(each, dict) else {"Aiko": each} for each in rounds],
        sheets,
        dice or {},
        entries or {},
    )


@modifies()
def watch(fight, fighter, number):
    worked_out.append((number.asked, fighter.name, number.tags))


def table_for(game, scene, entries=None, sheet=None, house_rules=()):
    techniques = game.TECHNIQUES | scene.entries | (entries or {})
    known = [{"name": name, **fields} for name, fields in techniques.items() if name in str(scene.rounds)]
    sheets = {
        name: game.SHEET | {"techniques": known} | scene.sheets.get(name, {})
        for name in ("Aiko", "Ren", *scene.sheets)
    }
    sheets["Aiko"] |= sheet or {}
    table = Table(game.NAME, sheets, house_rules=house_rules, dice={"*": game.DICE}, reload=False)
    return table.rig(scene.dice)


def outcome(table, rounds):
    """All that happened. The lines that only announce the moderator's modifier are left out."""
    faults = [
        [*each]
        for fighter in table.fight.fighters.values()
        for each in hooks.review_sheet(table.fight, fighter)
    ]
    try:
        for posts in rounds:
            if not table.fight.over:
                table.play(posts)
    except Refusal as refusal:
        return f"refused: {refusal}"
    report = table.report()
    events = [
        (event.text, event.time, [each.total for each in event.working])
        for each in report.rounds
        for event in each.events
        if "modifier" not in event.text
    ]
    fighters = table.fight.fighters.values()
    minions = [(each.sheet.written(), each.statuses) for each in fighters if each.owner]
    return faults, events, repr(minions), [(each.pools, each.at, each.team) for each in fighters]


def all_scenes(game):
    """Those that are played, then those whose posts are refused unless some key allows them."""
    return (*game.SCENES, *game.REFUSED_SCENES)


@cache
def numbers_seen(game):
    """For each number: the scenes and fighters that it is worked out for, and every tag that it has."""
    places, tags = defaultdict(dict), defaultdict(set)
    for place, each in enumerate((*game.SCENES, *game.TAG_SCENES)):
        worked_out.clear()
        played = outcome(table_for(game, each, house_rules=[sys.modules[__name__]]), each.rounds)
        assert not isinstance(played, str), (each.rounds, played)
        for number, name, held in worked_out:
            tags[number].update(held)
            if name in ("Aiko", "Ren") and place < len(game.SCENES):
                places[number][place, name] = None
    return places, tags
