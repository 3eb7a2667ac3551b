"""What a fighter's entries do by being held: their lasting effects, and their reminders."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from kumite import Effect, HeldEntry, Status, hook
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.engine.maintained import Maintained
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Cast, Fight, Fighter
from kumite_ninpocho.engine.weapons import in_hand


def attach_traits(
    fight: Fight,
    fighter: Fighter,
    label: str,
    effects: Iterable[Effect],
    parent: Status | None = None,
    scope: tuple[str, ...] = (),
) -> None:
    """Quietly put on the effects that are more than a modifier."""
    for effect in effects:
        if (
            isinstance(effect, NinpochoEffect)
            and not effect.when
            and not effect.as_modifier(label)
            and (status := effect.within(scope).trait(label))
        ):
            status.source, status.seen_by = fighter.name, (fighter.name,)
            status.parent = parent.id if parent else None
            if fight.rules.plays(type(status)):
                fight.attach(fighter, status)


@hook(phase="late")
def held_entries(fight: Fight, fighter: Fighter) -> Iterator[HeldEntry]:
    sheet = fighter.sheet
    for weapon in in_hand(fight, fighter):
        yield from (HeldEntry(augment, in_force=True) for augment in weapon.augments)
    maintained = {each.technique for each in fighter.all(Maintained)}
    for technique in (each.best for each in (*sheet.techniques, *sheet.items) if not each.passive):
        if technique.maintain is None or technique.name in maintained:
            # An item known only by name may be gear, which nobody would ever use.
            maybe_gear = technique.name_only and isinstance(technique, Item) and fight.round == 1
            yield HeldEntry(technique, maybe_gear or technique.name in maintained, technique.harmful)


class NameOnly(Status):
    """The fighter has entries known only by name. Each use is announced, and the moderator plays the rest.

    Nothing is rolled, and nobody else reads its name or targets, since it may be a Genjutsu or a poison.
    """

    name = "name-only entries"
    shown = False

    @hook
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if cast.technique.name_only:
            cast.negated = True
            cast.seen_by, cast.action.private = (fighter.name,), True
            cast.cover = "an item" if isinstance(cast.technique, Item) else "a technique"


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if any(entry.name_only for entry in fighter.sheet.entries):
        fight.attach(fighter, NameOnly())
