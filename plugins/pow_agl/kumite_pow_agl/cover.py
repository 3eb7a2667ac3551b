"""A block that stops an area attack covers neighbours within 2 m. A barrier covers all of its targets."""

from kumite import Action, Line, hook, show_number, verb
from kumite_pow_agl import Block, Fault, Fight, Fighter, Incoming, Technique, hooks
from kumite_pow_agl.engine.actions import why_unseen
from kumite_pow_agl.engine.answers import why_barred
from kumite_pow_agl.engine.incoming import announce, resolve
from kumite_pow_agl.engine.places import NEIGHBOUR_METRES, distance
from kumite_pow_agl.engine.wording import read_whole_answer


@hook
def area_blocked(fight: Fight, fighter: Fighter, incoming: Incoming, technique: Technique | None) -> None:
    if hooks.cannot_be_seen(fight, fighter):
        return  # Sheltering anyone would tell where they are.
    barrier = technique is not None and technique.barrier
    for share in [s for s in fight.all_statuses(Incoming) if s.throw == incoming.throw]:
        other = fight.fighters[share.bearer]
        if barrier or (fighter.at and other.at and distance(fighter.at, other.at) <= NEIGHBOUR_METRES):
            resolve(fight, share)
            template = "{actor} is covered from {attack} by {target}'s {guard}."
            fight.tell(
                "cover", template, other, fighter, attack=share.what, guard="barrier" if barrier else "block"
            )
            announce(fight, other, share, "stopped")


class Cover(Block):
    """A block of a neighbour's attack. Whatever gets through lands on the blocker."""

    while_helpless = False

    def describe(self) -> str:
        return super().describe().replace("block", f"cover {self.targets[0]}", 1)

    def is_overt(self, fight: Fight) -> bool:
        return True

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        reason = why_unseen(fight, self.targets[0]) or super().why_blocked(fight, fighter)
        return reason or why_barred(fight, fighter, "block", self.attacks(fight))

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        other = self.attacked(fight)
        if (gap := distance(fighter.at, other.at)) > NEIGHBOUR_METRES:
            cause = f"A block covers {NEIGHBOUR_METRES} m, and {other.name} is {show_number(gap)} m away."
            return Fault(cause, "Stand next to them a turn earlier.")
        return super().why_illegal(fight, fighter)


@verb("cover {name_attacks_and_technique}")
@verb("block for {name_attacks_and_technique}")
@verb("block {attacks} for {name_attacks_and_technique}")
def read_cover(line: Line, name_attacks_and_technique: str, attacks: str = "") -> Action:
    """`cover NAME [1 and 3|all] [with TECHNIQUE]` blocks what is incoming for a neighbour."""
    name, rest = line.fighter_then(name_attacks_and_technique)
    if name == line.actor:
        raise line.refuse("Cover is for another fighter.", "Did you mean 'block'?")
    cover, usage = Cover(line.actor, (name,)), "cover NAME [1 and 3|all] [with TECHNIQUE]"
    return read_whole_answer(line, f"{attacks} {rest}".strip(), cover, usage)


@hook
def read_line(fighter: Fighter, line: Line) -> Action | None:
    """A barrier's name by itself is a block with it."""
    found = line.opens_with(fighter.sheet.techniques)
    return Block(line.actor, (), found[0]) if found and found[0].barrier and not found[1] else None
