"""What a poster may call each fighter. It is worked out once for all the lines of a post."""

from collections.abc import Callable
from functools import cached_property

from kumite import hooks
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.lazy_fields import lazy_dataclass
from kumite.short_fighter_names import short_names
from kumite.words import fold


@lazy_dataclass(eq=False, repr=False)
class FighterNames:
    """Each mapping goes from a folded name, as typed, to the fighter's own."""

    fight: Fight
    poster: Fighter | None

    @cached_property
    def names(self) -> dict[str, str]:
        """Whole names, and the short forms that can mean only one fighter."""
        return self._with_short_forms(self.whole_names)

    def within(self, text: str) -> dict[str, str]:
        """`names`, or at least those in this text. Who can see whom is asked only if it bears on that."""
        folded = fold(text)
        return self.names if any(form in folded for form in self._doubtful) else self._sure_names

    @cached_property
    def _sure_names(self) -> dict[str, str]:
        return self._with_short_forms(self._whole(self._is_plain))

    @cached_property
    def _doubtful(self) -> list[str]:
        """Each way to name one whom the poster might not see."""
        fighters = self.fight.fighters
        doubtful = {name for name, other in fighters.items() if not self._is_plain(other)}
        forms = short_names((*fighters,)).items() if doubtful else ()
        return [*map(fold, doubtful), *(form for form, meant in forms if not doubtful.isdisjoint(meant))]

    def _with_short_forms(self, whole: dict[str, str]) -> dict[str, str]:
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
        return self._whole(self._sees)

    def _whole(self, knows: Callable[[Fighter], bool]) -> dict[str, str]:
        fight = self.fight
        names: dict[str, str] = {}
        for other in fight.fighters.values():
            if not other.owner and not (fight.ruleset.private_sheets and self.poster):
                names |= {fold(name): name for name in fight.ruleset.minions(fight, other).values()}
        names |= {fold(name): name for name, other in fight.fighters.items() if knows(other)}
        return self.commanded | names

    @cached_property
    def commanded(self) -> dict[str, str]:
        if not self.poster:
            return {}
        coming = self.fight.ruleset.minions(self.fight, self.poster)
        present = [minion.name for minion in self.fight.minions(self.poster)]
        spoken = {**{name: name for name in (*present, *coming.values())}, **coming}
        return {fold(said): name for said, name in spoken.items()}

    def _is_plain(self, other: Fighter) -> bool:
        """Whether the poster is sure to know of them: a player, or their own minion."""
        return not self.poster or other.owner in (None, self.poster.name)

    def _sees(self, other: Fighter) -> bool:
        if not self.poster or self._is_plain(other):
            return True
        look = self.fight.look(other)
        if look.whole is None or self.poster.name in look.whole:
            return True
        return bool(hooks.can_be_named(self.fight, other, self.poster))
