"""Tactics try each technique on the sheet, in each way that it can be used."""

from collections.abc import Iterator

from kumite import hook
from kumite_d20_rp import Fight, Fighter
from kumite_d20_rp.data.sheets import Sheet
from kumite_d20_rp.engine.minions import recruits_of


@hook
def post_options(fight: Fight, fighter: Fighter) -> Iterator[str]:
    yield from _uses(fighter.sheet)
    for technique in fighter.sheet.techniques:
        if technique.kind == "ninjutsu" and technique.effects and not (technique.manual or technique.passive):
            yield f"defend by {technique.name}"
    for recruit in recruits_of(fight, fighter):
        yield from (f"{recruit.called[0]}: {line}" for line in _uses(recruit.sheet(fighter)))


def _uses(sheet: Sheet) -> Iterator[str]:
    for technique in sheet.techniques:
        name = technique.name
        if technique.manual:
            continue
        if not technique.always_attacks and (technique.passive or not technique.afflicts):
            yield name
            if not technique.passive and technique.landing_on["target"]:
                yield from (f"{name} at me", f"{name} at weakest ally")
        if technique.always_attacks or (technique.landing_on["target"] and not technique.passive):
            yield f"{name} at enemy"
        if technique.targets > 1:
            yield f"{name} at all enemies"
        if technique.kind == "taijutsu" and not technique.harmless:
            yield from (f"{name} at enemy with {weapon.name}" for weapon in sheet.weapons)
