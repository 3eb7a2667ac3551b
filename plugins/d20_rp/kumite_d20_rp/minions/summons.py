"""Summoning is a C-rank technique, once a battle, for the one creature on the sheet.

It has its own HP, chakra, stats and moves. It goes home at 5 HP or less, or when its rounds are up.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kumite import Action, Change, Line, Status, Until, fold, hook, read_dice, verb
from kumite_d20_rp import Fight, Fighter, Recruit, Suggestion, TurnAction
from kumite_d20_rp.data.sheets import RANKS
from kumite_d20_rp.engine.casting import RANK_COST, flat_cost
from kumite_d20_rp.engine.checks import figure
from kumite_d20_rp.engine.minions import creature, sheet_of, why_cannot_join

if TYPE_CHECKING:
    from kumite_d20_rp.engine.outlook import Outlook

SUMMON_ROUNDS = {"academy": "1d4", "genin": "1d4", "chuunin": "1d6", "jounin": "1d8", "kage": "1d10"}
LEAVES_AT_HP = 5


class Summoned(Status):
    """Here for a few turns."""

    name = "summoned"

    def ends(self, fight: Fight, why: str) -> None:
        fight.remove(fight.fighters[self.bearer], "{actor}'s time is up, and it goes home.")

    @hook(phase="early")
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        if fighter.pools["hp"].now <= LEAVES_AT_HP:
            fight.remove(fighter, "{actor} is too hurt to stay, and goes home.")


class HasSummoned(Status):
    name = "has summoned"
    stays = True
    shown = False


@hook
def could_command(fight: Fight, fighter: Fighter) -> Iterator[Recruit]:
    if summon := fighter.sheet.summon:
        yield creature(
            fight,
            fighter,
            summon.name,
            level=summon.level or fighter.sheet.level,
            rank=RANKS[summon.tier - 1] if summon.tier else summon.rank or fighter.sheet.rank,
            mods=summon.mods,
            weapons=summon.weapons,
            feats=summon.feats,
            techniques=summon.techniques,
            max={"hp": summon.hp} | ({} if summon.chakra is None else {"chakra": summon.chakra}),
        )


class Summon(TurnAction):
    paid_for = "summoning"

    def chakra(self, fight: Fight, fighter: Fighter) -> int:
        return flat_cost(fight, fighter, RANK_COST["C"], "summon")

    def brings(self, fight: Fight, fighter: Fighter) -> tuple[str, ...]:
        return tuple(recruit.name for recruit in could_command(fight, fighter))

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        if not fighter.sheet.summon:
            return "the sheet has no summon"
        if fighter.get(HasSummoned):
            return "a fighter can summon only once a battle"
        return why_cannot_join(fight, fighter, self.brings(fight, fighter))

    def act(self, fight: Fight, fighter: Fighter) -> None:
        recruit = next(could_command(fight, fighter))
        rounds = fight.roll(fighter, read_dice(SUMMON_ROUNDS[fighter.sheet.rank]), "duration")
        working = (figure("rounds", fighter, rounds),)
        template = "{actor} summons {name} ({cost} chakra)."
        fight.tell("action", template, fighter, None, working, name=recruit.name, cost=self.paid)
        fight.keep(fighter, HasSummoned)
        recruit.join(fight, fighter, Summoned(until=Until("turn_end", rounds.value, recruit.name)))


@verb("summon [{name}]")
def read_summon(line: Line, name: str = "") -> Action | None:
    """Call the creature on the sheet."""
    sheet = sheet_of(line)
    if sheet.summon and fold(name) in ("", fold(sheet.summon.name)):
        return Summon(line.actor)
    if sheet.puppets:
        return None
    mend = f"Their contract is with {sheet.summon.name}." if sheet.summon else "Add 'summon' to the sheet."
    raise line.refuse(f"{line.actor} can't summon '{name or 'anything'}'.", mend)


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter, outlook: Outlook) -> Iterator[Suggestion]:
    if (summon := fighter.sheet.summon) and not fighter.get(HasSummoned):
        most = read_dice(SUMMON_ROUNDS[fighter.sheet.rank]).plain[0]
        turns = sum(min(face, outlook.turns) for face in range(1, most + 1)) / most
        yield Suggestion(outlook.blow_of(summon.name) * turns, Summon(fighter.name))
