"""An area attack catches everyone within its radius but its thrower: friend or foe, seen or hidden."""

from kumite import hook
from kumite_pow_agl import Attack, Fight, Fighter
from kumite_pow_agl.engine.places import Place, distance


@hook
def caught_in_area(fight: Fight, fighter: Fighter, attack: Attack, centre: Place) -> list[Fighter]:
    radius = attack.technique.area or 0
    return [
        other
        for other in fight.fighters.values()
        if other is not fighter and not other.out
        if other.name in attack.targets or (other.at and distance(centre, other.at) <= radius)
    ]
