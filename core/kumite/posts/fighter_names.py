"""What a poster may call each fighter. It is worked out once for all the lines of a post."""

from dataclasses import dataclass
from functools import cached_property

from kumite import hooks
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.short_fighter_names import short_names
from kumite.words import fold


@dataclass(eq=False, repr=False)
class FighterNames:
    """Each mapping goes from a folded name, as typed, to the fighter's own."""

    fight: Fight
    poster: Fighter | None

    @cached_property
    def names(self) -> dict[str, str]:
        """Whole names, and the short forms that can mean only one fighter."""
        whole = self.whole_names
        short = {
            form: meant[0] for form, meant in short_names(tuple(whole.values())).items() if not meant[1:]
        }
        if short and self.poster:
            for entry in self.poster.sheet.entries:
                short.pop(fold(entry.name), None)
        return short | whole

    @cached_property
    def whole_names(self) -> dict[str, str]:
        """The full names that the poster may know. Secret sheets and hidden minions are left out."""
        fight = self.fight
        names: dict[str, str] = {}
        for other in fight.fighters.values():
            if not other.owner and not (fight.ruleset.private_sheets and self.poster):
                names |= {fold(name): name for name in fight.ruleset.minions(fight, other).values()}
        names |= {fold(name): name for name, other in fight.fighters.items() if self._sees(other)}
        return self.commanded | names

    @cached_property
    def commanded(self) -> dict[str, str]:
        if not self.poster:
            return {}
        coming = self.fight.ruleset.minions(self.fight, self.poster)
        present = [minion.name for minion in self.fight.minions(self.poster)]
        spoken = {**{name: name for name in (*present, *coming.values())}, **coming}
        return {fold(said): name for said, name in spoken.items()}

    def _sees(self, other: Fighter) -> bool:
        if not (self.poster and other.owner):
            return True
        look = self.fight.look(other)
        if look.whole is None or self.poster.name in (*look.whole, other.owner):
            return True
        return bool(hooks.can_be_named(self.fight, other, self.poster))
