"""What became of a compared entry. One that was never used has not been shown to be worthless."""

from dataclasses import dataclass

from kumite import Fight, hooks
from kumite_app.simulate.leaving_out import LeftOut
from kumite_app.simulate.totals import Results


@dataclass(frozen=True)
class EntryUse:
    owner: str  # The first of those who have it.
    team: str | None  # Theirs, if they share one.
    example: str  # A line that posts it, if the ruleset lists one.
    posted_in: int | None  # In how many fights. None if it works without being posted.
    changed_a_fight: bool
    has_reminders: bool

    @property
    def never_used(self) -> bool:
        """A trigger may use what no post names, and then the fights differ."""
        return self.posted_in == 0 and not self.changed_a_fight


def use_of(left_out: LeftOut, results: Results, opening: Fight) -> EntryUse:
    owner, entry = opening.fighters[left_out.fighters[0]], left_out.as_held(opening)
    team, *others = {opening.fighters[name].team for name in left_out.fighters}
    options = (line for answer in hooks.post_options(opening, owner) for line in answer)
    example = next(filter(left_out.is_named, options), "")
    posted_in = results.sides[0].posted_in
    passive = entry.is_never_used and not (example or posted_in)
    having, lacking = ((side.wins, side.lengths, side.hits, side.damage) for side in results.sides)
    return EntryUse(
        owner.name,
        None if others else team,
        example,
        None if passive else posted_in,
        having != lacking,
        bool(entry.reminders),
    )
