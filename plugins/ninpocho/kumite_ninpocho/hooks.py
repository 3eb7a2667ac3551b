"""Ninpocho's own hooks, in the order that a post meets them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from kumite import Amount, Audience, Line, Number, Status, declare
from kumite_ninpocho.engine.seals import may_shorten_seals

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
    """A post has extra words on a technique, such as `(overcharge)`. Return the option that they mean."""


@declare.collect
def move_names(fight: Fight, school: str) -> Sequence[str] | None:
    """A post's notes are being read. Return the names of the moves that this school's jutsu can take."""


@declare.first
def read_item(fight: Fight, line: Line, item: Item, rest: str) -> TimedAction | None:
    """A post uses an item. Return an action to play it by rules of its own, as a poison is."""


@declare.collect
def could_command(fight: Fight, fighter: Fighter) -> Mapping[str, Sheet] | None:
    """A post is being read. Return the sheets of minions that it may command, by the name typed for each."""


@declare.collect
def could_wield(fight: Fight, sheet: Sheet) -> Sequence[Weapon] | None:
    """A post is being read. Return weapons that it may name, such as one that a technique would make."""


@declare.each
def arrange_actions(fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> None:
    """A fighter's actions are about to be checked or played. Edit the list to link or replace them."""


@declare.veto
def why_illegal(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    """A post is being checked. Return a reason to refuse this action. Only the poster reads it."""


@declare.each
def check_actions(
    fight: Fight, fighter: Fighter, actions: list[TimedAction], post: list[TimedAction]
) -> None:
    """Each of a fighter's `actions` is legal. Raise a `Refusal` if they are not legal together.

    `post` has every action of the post, including those of the poster's minions.
    """


# The ten-second line


@declare.first
def smart_action(fight: Fight, fighter: Fighter, action: TimedAction | None) -> TimedAction | None:
    """An action is about to start, or with None the fighter has none left. Return one to take first."""


@declare.veto
def why_skipped(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    """An action starts or completes. Return a reason to skip it at no AP cost. Only its poster reads it."""


@declare.veto
def why_blocked(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    """An action is due, and nothing of its instant has landed. Return a public reason for it to fail."""


@declare.collect
def next_clock_stop(fight: Fight) -> Amount | None:
    """The clock is about to move on. Return a second of this round at which it must stop."""


@declare.collect
def moment_ends(fight: Fight) -> TimedAction | None:
    """The actions of an instant are done. Return a reaction to have it performed, and be asked again."""


@declare.collect
def moderator_triggers(fight: Fight, fighter: Fighter, words: str) -> TimedAction | None:
    """The moderator triggers a conditional or a trap. Return its reaction if the words name yours."""


# Questions


@declare.veto
def cannot_move(fight: Fight, fighter: Fighter) -> str | None:
    """The fighter is retreating. Return a reason why they can't move, and the retreat is held up."""


@declare.veto
def cannot_defend(fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
    """A hit is about to be rolled against the fighter. Return a reason, and it lands in full unopposed."""


@declare.veto
def cannot_get_away(fight: Fight, fighter: Fighter, how: Literal["hide", "retreat"]) -> str | None:
    """The fighter hides, stays hidden or retreats. Return a reason to stop them."""


@declare.first
def disabled_augment(fight: Fight, fighter: Fighter, weapon: str) -> str | None:
    """A weapon's augments are being counted. Return the name of one that no longer works."""


@declare.veto
def cannot_target(fight: Fight, cast: Cast, target: Fighter) -> str | None:
    """A cast's targets are being settled. Return a reason to take this one out."""


@declare.veto
def cannot_see(fight: Fight, viewer: Fighter, target: Fighter) -> str | None:
    """An attack at a hidden fighter strays. Return what hides this target, and it may go to them instead."""


@declare.first
def who_sees(fight: Fight, fighter: Fighter) -> Audience:
    """Asked when it matters whether the fighter is hidden. Return the players who can see them."""


@declare.each
def conceal_status(fight: Fight, fighter: Fighter, status: Status) -> None:
    """The fighter has taken up a weapon, a style or the like. Set the status's `seen_by` to hide it."""


@declare.first
def seals_needed(fight: Fight, fighter: Fighter, action: UseTechnique) -> int | None:
    """A technique's hand seals are being checked. Return how many hands must be free for them."""
    hands = action.hands()
    if action.options and not hands and not may_shorten_seals(fight, fighter, action, "no seals"):
        return action.technique.hands
    return hands


@declare.first
def beyond_healing(fight: Fight, fighter: Fighter, what: Literal["hp", "bleeding"]) -> Amount | None:
    """The fighter is being healed. Return the lost HP, or the ranks of bleeding, that must remain."""
    return 0


# A technique


@declare.each
def prepare_cast(fight: Fight, fighter: Fighter, cast: Cast) -> None:
    """A technique is due. Set the cast's weapon, targets or secrecy, but nothing else: it may yet fail."""


@declare.veto
def prevent_cast(fight: Fight, fighter: Fighter, cast: Cast) -> str | None:
    """The technique's AP is spent, and its CP is not. Return a reason to make it fail."""


@declare.first
def cover_cp_cost(fight: Fight, fighter: Fighter, cost: Amount, spend: bool) -> Amount | None:
    """A CP cost is due. Return how much of it another source pays, and with `spend` take that from it."""
    return 0


@declare.each
def cp_overdrawn(fight: Fight, fighter: Fighter, short: Amount, by: Fighter | None) -> None:
    """A cost, or an attack `by` someone, has taken `short` more CP than the fighter had."""


@declare.each
def cast_begins(fight: Fight, fighter: Fighter, cast: Cast) -> None:
    """The technique is paid for, and nobody has reacted yet."""


@declare.first
def redirect_attack(fight: Fight, fighter: Fighter, cast: Cast, taken: list[Fighter]) -> Fighter | None:
    """An attack is aimed at the fighter. Return whom it goes to instead.

    `taken` are the targets that the cast has so far. Nobody is a target twice.
    """


@declare.collect
def would_react(fight: Fight, cast: Cast) -> str | None:
    """Two casts tie for first. Return the name of a fighter who would react to this one, to draw lots."""


@declare.collect
def before_cast_lands(fight: Fight, cast: Cast) -> TimedAction | None:
    """A technique is about to land. Return a reaction to have it performed first."""


@declare.each
def cast_ends(fight: Fight, fighter: Fighter, cast: Cast) -> None:
    """The fighter's technique has dealt with every target, or has been negated."""


# An attack on one target


@declare.veto
def avoid_attack(fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
    """An attack is aimed at the fighter. Return why it misses, or set `attack.no_defence` for a hit."""


@declare.each
def intercept_attack(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The attack was not avoided. Set its `stopped` to block it, or its `past_barrier` to weaken it."""


@declare.first
def grade_hit(fight: Fight, fighter: Fighter, attack: Attack, share: int) -> int | None:
    """A hit on the fighter has been rolled, and earned `share` percent. Return another percent to land."""


@declare.each
def hit_lands(fight: Fight, fighter: Fighter, attack: Attack, damage: HitDamage) -> None:
    """A hit has damaged the fighter. It fires once for each part of the damage, such as HP and CP."""


@declare.each
def hits_in_full(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The fighter's attack has hit in full. Try for primary effects here, such as bleeding."""


@declare.each
def technique_lands(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The fighter's technique has reached a target with healing, a barrier or a bind. Apply that here."""


@declare.collect
def attack_ends(fight: Fight, fighter: Fighter, attack: Attack) -> TimedAction | None:
    """An attack on this fighter is over, hit or miss. Return a reaction to have it performed next."""


# Consequences


@declare.each
def out_of_hp(fight: Fight, fighter: Fighter) -> None:
    """An instant has ended with the fighter at 0 HP or less. Knock them out here."""


@declare.each
def stops_maintaining(fight: Fight, user: Fighter, what: str | None, why: str) -> None:
    """The user lets go of the technique named `what`, or with None of all that they maintain."""


@declare.each
def limb_worsens(fight: Fight, fighter: Fighter) -> None:
    """One of the fighter's limbs has just been hurt, or hurt further."""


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
    """A number of the fighter's clone or creation is being worked out. Add what it shares with them."""


@declare.each
def minion_joins(fight: Fight, fighter: Fighter, minion: Fighter) -> None:
    """The fighter's clone, creation or summon has just joined the fight."""
