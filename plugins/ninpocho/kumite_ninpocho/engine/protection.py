"""The kit's immunities and covering, with Ninpocho's durations and its passive damage."""

from __future__ import annotations

from kumite import CoverEffect, ImmuneEffect, Status
from kumite_ninpocho.engine.damage import PASSIVE
from kumite_ninpocho.engine.options import NinpochoEffect


class Immune(ImmuneEffect, NinpochoEffect):
    """`{immune: stunned}` keeps off a status, `fire damage`, `passive damage`, `healing` or `cp recovery`."""

    key = "immune"
    more_types = (PASSIVE,)

    def hostile(self) -> bool:
        return self.lands_on == "target" and all(
            each.endswith(("healing", "recovery")) for each in self.immune
        )

    def trait(self, label: str) -> Status:
        return self.immunity(label, always_on=True)


class Cover(CoverEffect, NinpochoEffect):
    """`{cover: 50%, lasts: 1 round}` has the user take that share of the attacks' damage to the target."""

    key = "cover"
