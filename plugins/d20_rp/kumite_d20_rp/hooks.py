"""The hooks of d20_rp, which its mechanics and house rules answer."""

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
    from kumite_d20_rp.engine.outlook import Outlook
    from kumite_d20_rp.engine.records import Attack, AttackProfile, Defence
    from kumite_d20_rp.engine.tools import ToolLine

# Turns


@declare.first
def roll_initiative(fight: Fight, fighter: Fighter) -> tuple[int, ...]:
    """A player is taking a place in the turn order. Answer `(total, DEX)`: the highest acts first, and
    then whoever joined first. To give a bonus, use `@modifies("initiative")` instead.
    """
    return ()


@declare.each
def place_reached(fight: Fight, player: str) -> None:
    """The turn order has reached this player's place, even if they are out. Poison ticks here."""


@declare.each
def turn_starts(fight: Fight, fighter: Fighter, actions: list[Action]) -> None:
    """The fighter's turn is starting. Change the list to change what they do in it."""


@declare.veto
def cannot_move(fight: Fight, fighter: Fighter) -> str | None:
    """Asked before the fighter leaves the spot. A reason stops the move."""


@declare.veto
def cannot_use_hands(fight: Fight, fighter: Fighter) -> str | None:
    """Asked before the fighter forms seals or works a puppet. A reason stops that."""


@declare.each
def interrupted(fight: Fight, fighter: Fighter, why: str) -> None:
    """The fighter has just been `held`, `trapped` or `stunned`. End here whatever that breaks off."""


@declare.each
def falls(fight: Fight, fighter: Fighter, feet: int) -> None:
    """The fighter has fallen this far. Deal the damage and effects of the fall here."""


# An attack, in order


@declare.each
def attack_begins(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The fighter is about to roll an attack. Replace `attack.profile` to change its stat or dice."""


@declare.first
def redirect_attack(fight: Fight, fighter: Fighter, attack: Attack) -> Fighter:
    """An attack is aimed at this minion. The answer is the fighter who defends against it."""
    return fighter


@declare.veto
def cannot_defend(fight: Fight, fighter: Fighter, way: Defence) -> str | None:
    """Asked for each way that the fighter might defend. A reason rules that way out."""


@declare.first
def choose_defence(fight: Fight, fighter: Fighter, attack: Attack) -> Defence | None:
    """The fighter is attacked. The answer is the defence that they roll, in place of their best."""


@declare.each
def attack_rolled(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The fighter's attack and its defence are rolled. Set `attack.hit` or `attack.critical` to overrule."""


@declare.first
def redirect_hit(fight: Fight, fighter: Fighter, attack: Attack) -> Fighter | None:
    """An attack has hit the fighter. The answer is another fighter, who takes the hit instead."""


@declare.each
def hit_lands(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The fighter is hit, before any damage. If an answer puts them out, no damage or effect follows."""


@declare.each
def damage_rolled(fight: Fight, fighter: Fighter, damage: Number) -> None:
    """The fighter has rolled an attack's damage. An answer may roll dice of its own, and add to `damage`."""


# Techniques


@declare.first
def technique_attack(
    fight: Fight, fighter: Fighter, technique: Technique, weapons: tuple[Weapon, ...]
) -> AttackProfile | None:
    """Asked when a technique is checked or used. The answer is its attack: its stat, dice and defences."""


@declare.first
def casting_time(fight: Fight, fighter: Fighter, cast: Cast) -> Slots:
    """Asked when a technique is fitted into a turn. The answer is the parts of the turn that it takes."""
    return ("standard action",)


@declare.first
def delay_cast(fight: Fight, fighter: Fighter, cast: Cast) -> Action | None:
    """A technique is about to be paid for. The answer is done in its place, such as forming more seals."""


@declare.each
def cast_ends(fight: Fight, fighter: Fighter, technique: Technique, use: Use) -> None:
    """A technique's attack, if any, is over. Set `use.parent` to a status, and its effects end with that."""


@declare.first
def provider(fight: Fight, fighter: Fighter) -> Fighter:
    """Asked when the fighter needs chakra or a tool. The answer is the fighter who supplies it."""
    return fighter


@declare.collect
def chakra_due(fight: Fight, fighter: Fighter) -> int | None:
    """Asked when a post is checked. An answer is chakra that comes as the turn starts, and may be spent."""


# Tools, minions and tactics


@declare.first
def tool_action(fight: Fight, tool_line: ToolLine) -> TurnAction | None:
    """A line of a post uses a tool. The answer is the action that the line stands for."""


@declare.collect
def could_command(fight: Fight, fighter: Fighter) -> Iterable[Recruit] | None:
    """Asked when a post is read. An answer is minions that the fighter could bring in and give orders to."""


@declare.collect
def suggest_actions(
    fight: Fight, fighter: Fighter, foe: Fighter, outlook: Outlook
) -> Iterable[Suggestion] | None:
    """Tactics are planning a turn. An answer offers actions whose worth depends on how the fight stands.
    The best that fit the turn are played. A line from `post_options` needs none: it is valued by trying.
    """
