"""The kit's modifier effect, with this game's stacking trees and the two sides of a restraint."""

from kumite import ModifierEffect, Use
from kumite_pow_agl import hooks


class TreeModifier(ModifierEffect):
    """`{modifier: pow, value: 5}`. A value may be `10%` or `x1.5`. A bonus to a stat is in a tree."""

    key = "modifier"

    def apply(self, use: Use) -> None:
        boost, bearer = self.boost(use.name), self.bearer(use)
        more = not self.harms(frozenset())
        sheet = use.user.sheet
        entry = next((each for each in (*sheet.techniques, *sheet.abilities) if each.name == use.name), None)
        if entry and more and boost.number in sheet.bases and self.stacks == 1:
            boost.group = hooks.stacking_tree(use.fight, bearer, entry.tree)
        if boost.number == "hold" and not boost.only:  # It works for the side that gave it.
            boost.only = "restraining" if more == (bearer.team == use.user.team) else "restrained"
        self.leave(use, boost)
