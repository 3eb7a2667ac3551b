"""Ninpocho's own hooks, in the order that a post meets them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kumite import Amount, Audience, Line, Number, Status, declare

if TYPE_CHECKING:
    from kumite_ninpocho.data.equipment import Item, Weapon
    from kumite_ninpocho.data.sheets import Sheet
    from kumite_ninpocho.data.techniques import Technique
    from kumite_ninpocho.engine.actions import TimedAction
    from kumite_ninpocho.engine.jutsu import UseTechnique
    from kumite_ninpocho.engine.options import TechniqueOption
    from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, HitDamage

# Posts


@declare.first
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    """Read words that say how a technique is used, such as an affinity move or a called shot."""


@declare.collect
def move_names(fight: Fight, school: str) -> Sequence[str] | None:
    """A post's notes are being read. Return the names of the moves that this school's jutsu can take."""


@declare.first
def read_item(fight: Fight, line: Line, item: Item, rest: str) -> TimedAction | None:
    """Read the use of an item that has rules of its own, such as a poison."""


@declare.collect
def could_command(fight: Fight, fighter: Fighter) -> Mapping[str, Sheet] | None:
    """The sheets of those whom the fighter could bring in, by what a post calls each."""


@declare.collect
def could_wield(fight: Fight, sheet: Sheet) -> Sequence[Weapon] | None:
    """Weapons that a post for this sheet may mention."""


@declare.each
def arrange_actions(fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> None:
    """Link or rewrite a fighter's orders for the round, before they are checked or played."""


@declare.veto
def disallows(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    """Why a posted order is illegal on its face. Only its poster hears the reason."""


@declare.each
def check_actions(fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> None:
    """Refuse orders that are each legal, but not all in one round."""


@declare.each
def check_whole_post(fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> None:
    """Refuse orders that pass a limit which a player shares with their clones and summons."""


# The ten-second line


@declare.first
def smart_action(fight: Fight, fighter: Fighter, action: TimedAction | None) -> TimedAction | None:
    """A smart action to take before this order, or with None once the fighter has no orders left."""


@declare.veto
def skips(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    """Why the order is passed over, at no cost in AP or time. Only its poster hears of it."""


@declare.veto
def hinders(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    """Why an order fails as it completes. It is asked before anything of that instant lands, in public."""


@declare.collect
def next_moment(fight: Fight) -> Amount | None:
    """A second of this round at which the clock must stop."""


@declare.collect
def moment_ends(fight: Fight) -> TimedAction | None:
    """The actions of an instant are done. Return a reaction to have it performed, and to be asked again."""


@declare.collect
def moderator_triggers(fight: Fight, fighter: Fighter, words: str) -> TimedAction | None:
    """The moderator triggers something of the fighter's. Return the reaction if these words name it."""


# Questions


@declare.veto
def cannot_move(fight: Fight, fighter: Fighter) -> str | None:
    """Why the fighter can do nothing that needs movement."""


@declare.veto
def cannot_dodge(fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
    """Why the fighter makes no roll against an attack."""


@declare.veto
def cannot_hide(fight: Fight, fighter: Fighter) -> str | None:
    """Why the fighter can neither enter stealth nor stay in it."""


@declare.first
def disabled_augment(fight: Fight, fighter: Fighter, weapon: str) -> str | None:
    """The augment of the fighter's weapon that no longer works."""


@declare.veto
def cannot_retreat(fight: Fight, fighter: Fighter) -> str | None:
    """Why the fighter, though free to move, can't get away."""


@declare.veto
def out_of_reach(fight: Fight, cast: Cast, target: Fighter) -> str | None:
    """Why a technique can't be aimed at this target."""


@declare.veto
def blocks_sight(fight: Fight, viewer: Fighter, target: Fighter) -> str | None:
    """What breaks the line of sight between the two."""


@declare.first
def hidden_from(fight: Fight, fighter: Fighter, viewer: Fighter) -> bool | None:
    """Whether the viewer is unaware of where the fighter is."""
    return False


@declare.first
def who_sees(fight: Fight, fighter: Fighter) -> Audience:
    """Who can see what the fighter does, if not everyone."""


@declare.each
def status_taken_up(fight: Fight, fighter: Fighter, status: Status) -> None:
    """The fighter has taken up a weapon, a style or the like, which only their onlookers can see."""


@declare.first
def seals_needed(fight: Fight, fighter: Fighter, action: UseTechnique) -> int | None:
    """How many hands the fighter must have free for the technique's seals."""
    return action.hands()


@declare.first
def knows_of_genjutsu(fight: Fight, fighter: Fighter) -> bool | None:
    """Whether the fighter is under a Genjutsu and aware of it."""
    return False


@declare.first
def least_bleeding(fight: Fight, fighter: Fighter) -> int | None:
    """The rank below which the fighter's bleeding can't fall."""
    return 0


@declare.first
def beyond_healing(fight: Fight, fighter: Fighter) -> Amount | None:
    """How much of the fighter's lost HP ordinary healing can't give back."""
    return 0


# A technique


@declare.each
def prepare_cast(fight: Fight, fighter: Fighter, cast: Cast) -> None:
    """Settle the cast's weapon, accuracy, targets and secrecy. It may yet be hindered, so change only it."""


@declare.veto
def cast_fails(fight: Fight, fighter: Fighter, cast: Cast) -> str | None:
    """Why the technique fails once its AP is spent, and before its CP is."""


@declare.first
def covers_cost(fight: Fight, fighter: Fighter, cost: Amount, spend: bool) -> Amount | None:
    """How much of a technique's CP another source pays. With `spend`, take it from that source."""
    return 0


@declare.each
def cp_overdrawn(fight: Fight, fighter: Fighter, short: Amount, by: Fighter | None) -> None:
    """A cost, or an attack `by` someone, has taken this much more CP than the fighter had."""


@declare.each
def cast_begins(fight: Fight, fighter: Fighter, cast: Cast) -> None:
    """The technique is paid for, and nobody has reacted yet."""


@declare.first
def redirect_attack(fight: Fight, fighter: Fighter, cast: Cast, taken: list[Fighter]) -> Fighter | None:
    """Whom an attack aimed at this fighter goes to instead."""


@declare.collect
def would_react(fight: Fight, cast: Cast) -> str | None:
    """Name a fighter who will react before this technique lands, so that it matters what comes first."""


@declare.collect
def before_cast_lands(fight: Fight, cast: Cast) -> TimedAction | None:
    """A technique is about to land. Return a reaction to have it performed first."""


@declare.each
def cast_ends(fight: Fight, fighter: Fighter, cast: Cast) -> None:
    """Every target has been dealt with."""


# An attack on one target


@declare.veto
def avoid_attack(fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
    """Why the whole attack misses this fighter without a roll. An answer may instead make it `sure`."""


@declare.each
def intercept_attack(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """Stop the attack short of this fighter, or pass on what is left of it. It may be stopped already."""


@declare.first
def grade_hit(fight: Fight, fighter: Fighter, attack: Attack, share: int) -> int | None:
    """The percent of a hit that lands on this fighter, given the share that the dice earned."""


@declare.each
def hit_lands(fight: Fight, fighter: Fighter, attack: Attack, damage: HitDamage) -> None:
    """One pool of one hit's damage has landed on this fighter."""


@declare.each
def primary_effects(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """This fighter's attack has hit in full: try for suppression, bleeding and the like."""


@declare.each
def delivers(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """This fighter's technique has reached its target with healing, a barrier or a bind."""


@declare.collect
def attack_ends(fight: Fight, fighter: Fighter, attack: Attack) -> TimedAction | None:
    """An attack on this fighter is over, hit or miss. Return a reaction to have it performed next."""


# Consequences


@declare.each
def instant_ends(fight: Fight, fighter: Fighter) -> None:
    """An instant has closed, and has left this fighter with no HP."""


@declare.each
def stops_maintaining(fight: Fight, fighter: Fighter, what: str | None, why: str) -> None:
    """The fighter stops keeping up the thing of this name, or with None everything."""


@declare.each
def undoes(fight: Fight, caster: Fighter, technique: str) -> None:
    """The caster ends a technique by choice, on whomever it lies and whether or not it has upkeep."""


@declare.each
def limb_worsens(fight: Fight, fighter: Fighter) -> None:
    """One of the fighter's limbs has got worse."""


@declare.each
def healed(fight: Fight, fighter: Fighter, attack: Attack, amount: Amount) -> None:
    """A technique or item has healed this fighter by this much, before the limit of their maximum."""


@declare.each
def rested(fight: Fight, fighter: Fighter, ap: Amount) -> None:
    """The fighter has finished a rest of this many AP."""


@declare.each
def awareness_checked(fight: Fight, viewer: Fighter) -> None:
    """The viewer has made an awareness check, and so may notice other hidden things."""


@declare.each
def modify_minion(fight: Fight, fighter: Fighter, number: Number) -> None:
    """Add to a clone's or creation's number whatever it shares with this fighter, its maker."""


@declare.each
def minion_joins(fight: Fight, fighter: Fighter, minion: Fighter) -> None:
    """The fighter's clone, creation or summon has joined."""
