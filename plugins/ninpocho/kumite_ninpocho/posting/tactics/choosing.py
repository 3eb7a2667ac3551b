"""Puts together the default post of a player and their minions."""

from __future__ import annotations

from collections.abc import Sequence

from kumite import Action, actions_for
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.actions import as_timed
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.posting.tactics.plain_attacks import chakra_of, plain_attacks
from kumite_ninpocho.posting.tactics.planning import Plan
from kumite_ninpocho.posting.tactics.playbook import playbook_of
from kumite_ninpocho.posting.tactics.plays import Playbook
from kumite_ninpocho.posting.tactics.sizing_up import knows_of_a_genjutsu, targets_of


def default_post(fight: Fight, fighter: Fighter) -> list[Action]:
    if not (targets := targets_of(fight, fighter)):
        return []
    planned, plain = [], []
    for each in (fighter, *(fight.minions(fighter) if fighter.sheet.has_allies else ())):
        sheet = _written_sheet(fighter, each)
        if playbook := sheet and playbook_of(fight, sheet):
            planned.append((each, playbook))
        else:
            plain += _plain_post(fight, each, [target.name for target in targets])
    return [*_planned_post(fight, fighter, planned, targets), *plain] if planned else plain


def _written_sheet(player: Fighter, fighter: Fighter) -> Sheet | None:
    """A clone or creation has none: its sheet is made with it."""
    if fighter is player:
        return player.sheet
    summons = filter(None, (*player.sheet.contracts, player.sheet.companion))
    return next((each for each in summons if fighter.name == f"{player.name}'s {each.name}"), None)


def _plain_post(fight: Fight, fighter: Fighter, targets: Sequence[str]) -> list[Action]:
    aware = not fighter.owner and knows_of_a_genjutsu(fighter)
    if cancel := aware and actions_for(fight, fighter, "cancel"):
        ap = coming_ap(fight, fighter) - as_timed(cancel[0]).ap_and_timing(fight, fighter)[0]
        return [*cancel, *plain_attacks(fight, fighter, targets, chakra_of(fight, fighter), ap)]
    return plain_attacks(fight, fighter, targets, chakra_of(fight, fighter))


def _planned_post(
    fight: Fight, poster: Fighter, planned: Sequence[tuple[Fighter, Playbook]], targets: Sequence[Fighter]
) -> list[Action]:
    """Most posts are legal as first planned. If not, each line is checked, and any excess is cut off."""
    for careful in (False, True):
        plans = (Plan(fight, poster, each, playbook, targets, careful) for each, playbook in planned)
        lines = [line for plan in plans for line in plan.lines()]
        if lines and (actions := actions_for(fight, poster, "\n".join(lines))) is not None:
            return actions
    while lines := lines[:-1]:
        if (actions := actions_for(fight, poster, "\n".join(lines))) is not None:
            return actions
    return []
