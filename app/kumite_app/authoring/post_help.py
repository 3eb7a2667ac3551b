"""What the post box offers one fighter: chips, examples, and the halves of a conditional."""

from collections.abc import Mapping
from dataclasses import dataclass

from kumite import Fight
from kumite.hosting.reports import SeenFighter
from kumite_app.authoring.phrasebook import filled, load_phrasebook
from kumite_app.authoring.sheet_panel import everyday_words, techniques_of

_MOST_ENEMIES = 4  # In the builder's actions, which are listed for each technique and each enemy.


@dataclass(frozen=True)
class PostHelp:
    chips: list[str]
    minions: list[str]
    examples: dict[str, str]
    triggers: list[str]
    actions: list[str]
    place: str  # Empty if the fighter can't move on a map.


def post_help(seen: Mapping[str, SeenFighter], fight: Fight, name: str) -> PostHelp:
    """Other fighters are named from those that the viewer has `seen`, so none that is hidden shows."""
    book, me = load_phrasebook(fight.ruleset.phrasebook), fight.fighters[name]
    techniques = [entry.name for entry in techniques_of(fight, me.sheet)]
    standing = {other: each for other, each in seen.items() if not each.out}
    enemies = [other for other, each in standing.items() if each.team != me.team]
    halves = book.conditional
    return PostHelp(
        chips=[*everyday_words(fight), *book.chips, *(book.map_chips if me.at else ())],
        minions=[each.name for each in fight.minions(me) if each.name in standing],
        examples={
            line: meaning
            for example, meaning in book.examples.items()
            for line in filled([example], enemies[:1], techniques[:1])
        },
        triggers=filled(halves.triggers, enemies, techniques) if halves else [],
        actions=filled(halves.actions, enemies[:_MOST_ENEMIES], techniques) if halves else [],
        place=book.place if me.at else "",
    )
