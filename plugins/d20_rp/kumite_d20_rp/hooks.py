"""The questions that this ruleset's mechanics, and house rules, answer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kumite import Action, Number, Use, declare

if TYPE_CHECKING:
    from kumite_d20_rp.data.gear import Weapon
    from kumite_d20_rp.data.sheets import Fight, Fighter
    from kumite_d20_rp.data.techniques import Technique
    from kumite_d20_rp.engine.actions import Slots, Suggestion, TurnAction
    from kumite_d20_rp.engine.casting import Cast
    from kumite_d20_rp.engine.minions import Recruit
    from kumite_d20_rp.engine.records import Attack, AttackProfile, Defence
    from kumite_d20_rp.engine.tools import Handling

# Turns


@declare.each
def place_reached(fight: Fight, player: str) -> None:
    """The order has come to this player's place, whether or not they are still in the fight."""


@declare.each
def turn_starts(fight: Fight, fighter: Fighter, actions: list[Action]) -> None:
    """A standing fighter is about to do these things. The list may be changed."""


@declare.veto
def forbid_moving(fight: Fight, fighter: Fighter) -> str | None:
    """Why the fighter can't leave the spot."""


@declare.veto
def forbid_hands(fight: Fight, fighter: Fighter) -> str | None:
    """Why the fighter can't form seals or work puppets."""


@declare.each
def interrupted(fight: Fight, fighter: Fighter, why: str) -> None:
    """The fighter has just been held, trapped or stunned."""


@declare.each
def falls(fight: Fight, fighter: Fighter, feet: int) -> None:
    """The fighter has fallen this far. An answer deals out what the fall does."""


# An attack, in order


@declare.each
def attack_begins(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The fighter is about to roll an attack. `attack.blow` may be replaced, to change its stat or dice."""


@declare.first
def defender(fight: Fight, fighter: Fighter, attack: Attack) -> Fighter:
    """Who meets an attack that is aimed at this minion."""
    return fighter


@declare.veto
def forbid_defence(fight: Fight, fighter: Fighter, way: Defence) -> str | None:
    """Why the fighter can't defend in this way."""


@declare.first
def choose_defence(fight: Fight, fighter: Fighter, attack: Attack) -> Defence | None:
    """How the fighter would meet the attack. With no answer, or a forbidden one, the best way is used."""


@declare.each
def attack_rolled(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """Both sides have rolled. The attacker's rules may change `attack.hit` and `attack.critical`."""


@declare.first
def divert_hit(fight: Fight, fighter: Fighter, attack: Attack) -> Fighter | None:
    """Who takes a hit that was meant for the fighter."""


@declare.each
def takes_hit(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The fighter is hit. If this puts them out, no damage or effect follows."""


@declare.each
def damage_rolled(fight: Fight, fighter: Fighter, damage: Number) -> None:
    """The fighter has rolled an attack's damage. Unlike a modifier, an answer may roll dice of its own."""


# Techniques


@declare.first
def technique_attack(
    fight: Fight, fighter: Fighter, technique: Technique, weapons: tuple[Weapon, ...]
) -> AttackProfile | None:
    """How a technique of some kind is rolled, and what it deals."""


@declare.first
def casting_time(fight: Fight, fighter: Fighter, cast: Cast) -> Slots:
    """Which parts of the turn a technique takes."""
    return ("standard action",)


@declare.first
def delay_cast(fight: Fight, fighter: Fighter, cast: Cast) -> Action | None:
    """What the fighter does in place of a technique that can't go off yet."""


@declare.each
def technique_used(fight: Fight, fighter: Fighter, technique: Technique, use: Use) -> None:
    """A technique has gone off. What its effects leave behind will end with `use.parent`, if that is set."""


@declare.first
def provider(fight: Fight, fighter: Fighter) -> Fighter:
    """Whose chakra and tools the fighter spends."""
    return fighter


@declare.collect
def chakra_due(fight: Fight, fighter: Fighter) -> int | None:
    """Chakra that the fighter will gain as their next turn starts, and so may plan to spend."""


# Tools, minions and tactics


@declare.first
def handle_tool(fight: Fight, handling: Handling) -> TurnAction | None:
    """The action that using a tool comes to."""


@declare.collect
def recruits(fight: Fight, fighter: Fighter) -> Iterable[Recruit] | None:
    """The minions that the fighter could bring in."""


@declare.collect
def suggest(fight: Fight, fighter: Fighter, foe: Fighter) -> Iterable[Suggestion] | None:
    """Tactics: things worth doing this turn. The best that are legal and fit the turn are chosen."""
