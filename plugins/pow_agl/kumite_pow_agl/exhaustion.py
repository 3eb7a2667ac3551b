"""Every attack costs chakra, so a fight in which nobody can pay for another is a draw (ours)."""

from kumite import hook
from kumite_pow_agl import Attack, Fight, Fighter, Incoming, hooks
from kumite_pow_agl.engine.attacks import strike
from kumite_pow_agl.engine.clock import Clock


def _is_spent(fight: Fight, fighter: Fighter) -> bool:
    left = fighter.pools["chakra"].now
    if fighter.hooked["waivers"] and any(
        each.fits("chakra", Attack(fighter.name).occasions()) and each.left_next_turn(fight, fighter)
        for each in hooks.waivers(fight, fighter)
    ):
        return False
    return not fighter.get(Incoming) and all(
        Attack(fighter.name, (), technique).chakra(fight, fighter) > left
        for technique in (strike, *fighter.sheet.techniques)
        if technique.kind != "buff"
    )


@hook(phase="late")
def round_ends(fight: Fight) -> None:
    standing = (fighter for fighter in fight.fighters.values() if not fighter.out)
    if fight.keep(None, Clock).throws and all(_is_spent(fight, f) for f in standing) and not fight.judge():
        fight.tell("limit", "Nobody has the chakra for another attack, so the fight is a draw.")
        fight.finish(None)
