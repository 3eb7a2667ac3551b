"""A fighter keeps up one style, and one ongoing buff of each rank. A combat jutsu ends the buff of its rank.

Only a technique that states its `type` is under these rules.
"""

from kumite import Entry, Status, hook
from kumite_pow_agl import Fight, Fighter, Plan, Technique
from kumite_pow_agl.engine.stats import TechniqueStatus


class Ranked(Status):
    """The bearer's sheet has a technique with a type, or a limit on its use."""

    name = "ranked"
    shown = False

    @hook
    def cannot_use(self, fight: Fight, fighter: Fighter, technique: Technique) -> str | None:
        return technique.limit.why_not(fight, fighter) if technique.limit else None

    @hook
    def plan_turn(self, fight: Fight, fighter: Fighter, plan: Plan) -> None:
        buffs = fight.all_statuses(TechniqueStatus)
        plan.kept_up += [each.technique for each in buffs if each.source == fighter.name]

    @hook
    def entry_used(self, fight: Fight, fighter: Fighter, entry: Entry) -> None:
        if not isinstance(entry, Technique):
            return
        for buff in fight.all_statuses(TechniqueStatus):
            if buff.source == fighter.name and (why := entry.why_it_ends(buff.technique)):
                fight.lift(buff, why)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if [each for each in fighter.sheet.techniques if each.type or each.limit]:
        fight.attach(fighter, Ranked())
