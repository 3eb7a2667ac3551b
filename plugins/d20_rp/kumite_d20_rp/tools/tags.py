"""An explosive tag rolls the higher of INT and WIS for 2d10, once a battle. Only a dodge or a jutsu stops it.

The post names everyone near it: up to 3 enemies, and any allies. On a map, it also catches each ally who is
within 2 metres (ours) of one of those.
"""

from kumite import Status, hook, limits, read_dice
from kumite_d20_rp import AttackProfile, Fight, Fighter, ToolLine, ToolUse, TurnAction, hooks
from kumite_d20_rp.engine.actions import is_within
from kumite_d20_rp.engine.attacks import strike_all
from kumite_d20_rp.engine.records import dodging

TAG_DICE = "2d10"
MOST_ENEMIES = 3
NEARBY_METRES = 2

_TAG = "explosive tag"
_BLAST = AttackProfile(
    _TAG,
    frozenset({"tool", "area", _TAG}),
    ("int", "wis"),
    (read_dice(TAG_DICE),),
    ways=(dodging,),
    opening="{actor} drops an explosive tag near {target}",
)


class TagSpent(Status):
    name = "tag spent"
    stays = True
    shown = False


class DropTag(ToolUse):
    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        if hooks.provider(fight, fighter).get(TagSpent):
            return "an explosive tag can be used only once a battle"
        if sum(target.team != fighter.team for target in self.standing_targets(fight)) > MOST_ENEMIES:
            return f"an explosive tag reaches at most {MOST_ENEMIES} enemies"
        return super().why_illegal(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.spend(fight, fighter)
        fight.keep(hooks.provider(fight, fighter), TagSpent)
        named = self.standing_targets(fight)
        beside = [
            ally
            for ally in fight.allies(fighter)
            if ally is not fighter and ally not in named
            if any(is_within(NEARBY_METRES, ally, each) for each in named)
        ]
        strike_all(fight, fighter, [*named, *beside], _BLAST, self)


@hook
def tool_action(fight: Fight, tool_line: ToolLine) -> TurnAction | None:
    return tool_line.at_foes(DropTag, limits.FIGHTERS) if tool_line.tool == _TAG else None
