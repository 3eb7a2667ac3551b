"""Checks: opposed rolls of base accuracies, and of stealth against awareness. The acting side wins ties."""

from typing import NamedTuple

from kumite import Amount, Audience, Modifier, ModifierTo, Number, try_chance
from kumite_ninpocho import hooks
from kumite_ninpocho.data.vocabulary import AIMS, AimName
from kumite_ninpocho.engine.numbers import d20, has_modifiers, work
from kumite_ninpocho.engine.records import Fight, Fighter, everyone, player
from kumite_ninpocho.engine.secondaries import OPPOSED, rating
from kumite_ninpocho.quantities import AUTO_DETECT, AWARENESS, CHECK, EXPOSURE, STEALTH


class Side(NamedTuple):
    fighter: Fighter
    aim: AimName
    role: str = ""  # Such as `resisting`, which a check bonus may be only for.
    modifiers: tuple[ModifierTo, ...] = ()


def maintaining(fighter: Fighter, aim: AimName, *modifiers: ModifierTo) -> Side:
    return Side(fighter, aim, f"maintaining {aim}", modifiers)


def resisting(fighter: Fighter, aim: AimName, *modifiers: ModifierTo) -> Side:
    return Side(fighter, aim, "resisting genjutsu" if aim == "genjutsu" else "resisting", modifiers)


def best_aim(fight: Fight, fighter: Fighter) -> AimName:
    """What the fighter would pick for a chosen technique check."""
    return max(AIMS, key=lambda aim: sum(each.value for each in rating(fight, fighter, OPPOSED[aim][1])))


def contest(fight: Fight, acting: Side, other: Side, what: str, seen_by: Audience = None) -> bool:
    """Roll a check for the record, and say whether the acting side wins. `what` is what it is for."""
    ours, theirs = _roll(fight, acting, other.fighter), _roll(fight, other, acting.fighter)
    won = ours.total >= theirs.total
    template = "{actor} checks against {target} {what}, and {result}."
    result = "wins" if won else "loses"
    fight.tell(
        "check", template, acting.fighter, other.fighter, (ours, theirs), seen_by, what=what, result=result
    )
    return won


def _roll(fight: Fight, side: Side, against: Fighter) -> Number:
    fighter, aim = side.fighter, side.aim
    start = (d20(fight, fighter, "check", against), *rating(fight, fighter, OPPOSED[aim][1]))
    tags = (aim, side.role, "taijutsu" if aim in ("melee", "ranged") else aim)
    return work(fight, fighter, CHECK, start, side.modifiers, tags)


def roll_stealth(fight: Fight, hider: Fighter, against: Fighter | None = None) -> Number:
    start = (d20(fight, hider, "check", against or hider), *rating(fight, hider, "stealth"))
    return fight.number(hider, STEALTH, start, tags=("hiding",))


def roll_awareness(fight: Fight, viewer: Fighter, hider: Fighter, *bonuses: Modifier) -> Number:
    """A minion looks with its owner's eyes."""
    eyes = player(fight, viewer)
    start = (d20(fight, viewer, "check", hider), *rating(fight, eyes, "awareness"), *bonuses)
    number = fight.number(eyes, AWARENESS, start)
    fight.consult(hider, EXPOSURE, number)
    return number


def auto_detects(fight: Fight, viewer: Fighter, hider: Fighter) -> bool:
    eyes = player(fight, viewer)
    if not has_modifiers(fight, eyes, AUTO_DETECT):
        return False
    return try_chance(fight, eyes, work(fight, eyes, AUTO_DETECT), "to auto-detect", hider, (eyes.name,))


def fooled_by(fight: Fight, hider: Fighter, stealth: Amount, what: str, overt: bool = True) -> list[str]:
    """Those whose awareness fails against a stealth roll, allies too. The hider is never told who they are.

    Unless the action is `overt`, those who fail aren't told that there was anything to notice.
    """
    fooled = []
    for viewer in everyone(fight):
        if viewer.owner or viewer is player(fight, hider):
            continue
        awareness = roll_awareness(fight, viewer, hider)
        notices = awareness.total > stealth or auto_detects(fight, viewer, hider)
        template = f"{{actor}} {'notices' if notices else 'fails to notice'} {{what}}."
        seen_by = (viewer.name,) if notices or overt else ()
        fight.tell("check", template, viewer, hider, (awareness,), seen_by, what=what)
        if not notices:
            fooled.append(viewer.name)
        hooks.awareness_checked(fight, viewer)
    return fooled


def all_but(fight: Fight, fooled: list[str]) -> tuple[str, ...]:
    """Every player except the fooled."""
    players = [name for name, each in fight.fighters.items() if not each.owner and name not in fooled]
    return tuple(sorted(players))
