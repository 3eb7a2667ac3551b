"""At 0 HP a fighter is knocked out, and at -100% removed. They rise again on reaching 20% of their maximum.

A fallen fighter doesn't dodge, and is healed by half. A clone, creation or summon is simply gone.
"""

from __future__ import annotations

from kumite import Change, hook
from kumite_ninpocho.engine.instants import put_off_fall
from kumite_ninpocho.engine.records import RISES_AT, Fight, Fighter


@hook
def pool_changed(fight: Fight, fighter: Fighter, change: Change) -> None:
    if change.pool != "hp":
        return
    if fighter.pools["hp"].now > 0:
        if fighter.out:
            _judge(fight, fighter)
    elif fight.time is None:  # Between rounds, each call stands alone.
        _judge(fight, fighter)
    else:
        put_off_fall(fight)


@hook(phase="late")
def joins(fight: Fight, fighter: Fighter) -> None:
    _judge(fight, fighter)


@hook("out_of_hp")
def _judge(fight: Fight, fighter: Fighter) -> None:
    hp = fighter.pools["hp"]
    if hp.now > 0:
        if hp.now * 100 >= hp.max * RISES_AT:
            fight.revive(fighter, "{actor} is back on their feet.")
    else:
        if fighter.owner:
            fight.remove(fighter, "{actor} is destroyed.")
        fight.put_out(fighter, "{actor} is knocked out.")
        if hp.now <= -hp.max:
            fight.remove(fighter, "{actor} is removed from the battle.")
