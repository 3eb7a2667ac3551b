"""A Genjutsu can't be blocked or dodged. If its SOL beats its target's, it holds for two actions."""

from kumite import Lasts, Use, hook, show_number, status_fields
from kumite_pow_agl.data.sheets import Fight, Fighter
from kumite_pow_agl.engine.incoming import Incoming, announce
from kumite_pow_agl.engine.stats import SOL, TechniqueStatus, rate

USUAL_LENGTH = Lasts(2, "action")


class Illusion(TechniqueStatus):
    """A Genjutsu that has taken hold. What its effects leave ends with it."""

    name = "genjutsu"


@status_fields
class IncomingGenjutsu(Incoming):
    """A Genjutsu that waits for its target's turn, so that its hand seals can be cancelled."""

    name = "incoming genjutsu"
    can_be_met = False
    sol: int

    def detail(self) -> str:
        return f"{self.number}: {self.what}, SOL {show_number(self.sol)}"

    @hook
    def cannot_defend(self, incoming: Incoming) -> str | None:
        return "it is a Genjutsu" if incoming is self else None

    def reach(self, fight: Fight, fighter: Fighter) -> None:
        will, caster = rate(fight, fighter, SOL, "resist"), fight.fighters[self.thrower]
        holds = self.sol > will.total
        template = (
            "{name} (SOL {sol}) takes hold of {actor}." if holds else "{actor} resists {name} (SOL {sol})."
        )
        fight.tell("status", template, fighter, None, (will,), name=self.technique.name, sol=self.sol)
        if holds:
            self._take_hold(fight, caster, fighter)
        announce(fight, fighter, self, "hit" if holds else "stopped")

    def _take_hold(self, fight: Fight, caster: Fighter, victim: Fighter) -> None:
        technique = self.technique
        illusion = Illusion(technique=technique)
        illusion.replace_earlier(fight, caster, victim, technique.lasts or USUAL_LENGTH)
        if technique.manual:
            fight.settle(caster, technique.name, victim)
        for effect in technique.effects:
            if effect.lands_on == "target" and not victim.out:
                fight.apply(effect, Use(fight, caster, victim, technique.name, parent=illusion))
