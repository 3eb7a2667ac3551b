"""A clone has its maker's stats and is dispelled by any hit. Only a solid one can act.

The maker meets an attack on any of the look-alikes, and if it connects a d6 says whom it hits, unless the
attacker has the Sharingan. A clone spends its maker's chakra and tools.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kumite import Action, Line, Status, action_fields, hook, read_whole, set_off, status_fields, verb
from kumite_d20_rp import Attack, Fight, Fighter, Recruit, Suggestion, TurnAction
from kumite_d20_rp.engine.actions import takes_effort
from kumite_d20_rp.engine.casting import flat_cost
from kumite_d20_rp.engine.minions import DependentMinion, minions_of, owned_name, owner_of, why_cannot_join

if TYPE_CHECKING:
    from kumite_d20_rp.engine.outlook import Outlook

MOST_CLONES = {"academy": 0, "genin": 0, "chuunin": 1, "jounin": 2, "kage": 2}
CLONE_CHAKRA = {"solid": 8, "illusory": 4}
STAYING = 0.75  # For tactics: the share of what a clone promises that it lives to give.


def _is_a_guess(attack: Attack, maker: Fighter) -> bool:
    """Whether the attacker must choose among a maker and their clones, and can't tell them apart."""
    attacker = attack.attacker
    knows = attacker.sheet.sharingan or maker.name in (attacker.name, attacker.owner)
    return not (knows or "area" in attack.profile.tags)


@status_fields
class Clone(DependentMinion):
    """A copy of its maker."""

    name = "clone"
    solid: bool = False

    def detail(self) -> str:
        return "solid" if self.solid else "illusory"

    @hook
    def forbid_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        return "only a solid clone can act" if not self.solid and takes_effort(action) else None

    @hook
    def redirect_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> Fighter | None:
        maker = owner_of(fight, fighter)
        return maker if _is_a_guess(attack, maker) else None

    @hook
    def hit_lands(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        fight.remove(fighter, "{actor} is dispelled.")
        set_off(fight, owner_of(fight, fighter), "my clone is destroyed", attacker=attack.attacker)


class HasClones(Status):
    """Has made clones."""

    name = "mirrored"
    shown = False

    @hook
    def redirect_hit(self, fight: Fight, fighter: Fighter, attack: Attack) -> Fighter | None:
        figures = [fighter, *minions_of(fight, fighter, "clone")]
        if len(figures) == 1 or not _is_a_guess(attack, fighter):
            return None
        face = fight.die(attack.attacker, 6, "pick", fighter)
        struck = figures[(face - 1) * len(figures) // 6]
        template = "Among the look-alikes, d6 ({face}): it is {target}."
        fight.tell("pick", template, attack.attacker, struck, face=face)
        return struck


@hook
def could_command(fight: Fight, fighter: Fighter) -> Iterator[Recruit]:
    techniques = tuple(technique for technique in fighter.sheet.techniques if not technique.passive)
    for number in range(1, MOST_CLONES[fighter.sheet.rank] + 1):
        called = (f"Clone {number}", *(["Clone"] if number == 1 else []))
        fields = {"max": {"hp": 1, "chakra": 0}, "techniques": techniques}
        yield Recruit(owned_name(fighter, f" Clone {number}"), called, fields)


@action_fields
class MakeClones(TurnAction):
    """Makes clones, which take the lowest free numbers."""

    paid_for = "clones"
    quantity: int = 1
    solid: bool = False

    @property
    def _kind(self) -> str:
        return "solid" if self.solid else "illusory"

    def describe(self) -> str:
        return f"clone {self.quantity}{' solid' * self.solid}"

    def chakra(self, fight: Fight, fighter: Fighter) -> int:
        return self.quantity * flat_cost(fight, fighter, CLONE_CHAKRA[self._kind], "clone")

    def _vacancies(self, fight: Fight, fighter: Fighter) -> list[Recruit]:
        present = [clone.name for clone in minions_of(fight, fighter, "clone")]
        return [each for each in could_command(fight, fighter) if each.name not in present][: self.quantity]

    def brings(self, fight: Fight, fighter: Fighter) -> tuple[str, ...]:
        return tuple(recruit.name for recruit in self._vacancies(fight, fighter))

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        most = MOST_CLONES[fighter.sheet.rank]
        if self.quantity > most:
            return f"the most clones at the rank of {fighter.sheet.rank} is {most}"
        return why_cannot_join(fight, fighter, self.brings(fight, fighter))

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        crowded = len(self._vacancies(fight, fighter)) < self.quantity
        return self.why_illegal(fight, fighter) or ("they have too many clones out" if crowded else None)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        made = f"{self.quantity} {self._kind} clone{'s' * (self.quantity > 1)}"
        fight.tell("action", "{actor} makes {made} ({cost} chakra).", fighter, made=made, cost=self.paid)
        fight.keep(fighter, HasClones)
        for recruit in self._vacancies(fight, fighter):
            recruit.join(fight, fighter, Clone(solid=self.solid))


@verb("clone [{#count}] [solid|illusory]")
@verb("make|create [{#count}] [a|an] [solid|illusory] clone|clones")
def read_clone(line: Line, count: str = "1") -> Action:
    """Make clones, illusory unless they are called solid. They take orders as `Clone 1: attack Ren`."""
    if read_whole(count) < 1:
        raise line.refuse("The least is one clone.", "Write 'clone 1'.")
    return MakeClones(line.actor, (), read_whole(count), "solid" in line.text.lower())


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter, outlook: Outlook) -> Iterator[Suggestion]:
    if fighter.owner or outlook.brawl:
        return
    room = MOST_CLONES[fighter.sheet.rank] - len(minions_of(fight, fighter, "clone"))
    hits = (outlook.turns - 1) * outlook.foe_chance  # That the foe can be expected to land.
    for count in range(1, room + 1):
        decoys = 0 if foe.sheet.sharingan else min(count, hits * count / (count + 1))
        cover = decoys * outlook.pace / outlook.foe_chance  # Each hit that a clone takes buys turns.
        turns = min(outlook.turns, (count + 1) / outlook.foe_chance) * STAYING
        yield Suggestion(cover * STAYING, MakeClones(fighter.name, (), count))
        blows = count * turns * outlook.free_blow
        yield Suggestion(cover * STAYING + blows, MakeClones(fighter.name, (), count, solid=True))
