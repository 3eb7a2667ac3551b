"""What a comparison shows of a technique, ability or item, and what it doesn't, in plain sentences."""

from collections.abc import Iterator

from kumite.words import quote
from kumite_app.formats.charts import percent
from kumite_app.simulate.entry_use import EntryUse
from kumite_app.simulate.summary import Comparison
from kumite_app.simulate.totals import Totals

_ONE_SIDED = 0.95  # A side that wins or loses this often either way leaves an entry nothing to change.


def describe_worth(totals: Totals, comparison: Comparison, use: EntryUse) -> Iterator[str]:
    if use.never_used:
        example = f", such as {quote(use.example)}" if use.example else ""
        yield "Unknown: the tactics never used it, so these fights don't tell."
        yield f"To try it, give {use.owner}'s sheet a tactic with a line that posts it{example}."
    elif not use.changed_a_fight:
        yield "It changed nothing in this match-up. What it is for may never have come up."
    elif use.team:
        yield from _to_its_side(totals, comparison, use.team, bool(use.posted_in))
    else:
        yield "Rivals have it too, so this is what it does to the fight, and not one side's gain."
    if use.posted_in and not totals.no_dice:
        yield f"It was posted in {percent(use.posted_in / totals.fights)} of the fights."
    if use.has_reminders:
        yield "Its reminders are not played, so judge those yourself."


def _to_its_side(totals: Totals, comparison: Comparison, team: str, posted: bool) -> Iterator[str]:
    shift, exact = comparison.wins[team], totals.no_dice and comparison.without.no_dice
    gain, margin = shift.difference * 100, shift.margin * 100
    rates = [side.wins[team] / side.fights for side in (totals, comparison.without)]
    if exact and gain:
        yield f"It {'wins' if gain > 0 else 'costs'} {team} this fight."
    elif exact:
        yield "It changes the fight, but not whether its side wins. With no dice, try several opponents."
    elif shift.beyond_noise:
        more = "more" if gain > 0 else "fewer"
        yield f"For {team}, {abs(gain):.1f} {more} wins in 100 fights, give or take {margin:.1f}."
    elif min(rates) >= _ONE_SIDED or max(rates) <= 1 - _ONE_SIDED:
        yield "Unknown: this match-up is one-sided with it and without. Try an even opponent."
    else:
        yield f"For {team}, anything from {gain - margin:+.1f} to {gain + margin:+.1f} wins in 100 fights."
        yield "That may be nothing. More fights would narrow it."
    if posted and gain < 0 and (exact or shift.beyond_noise):
        yield "Nobody has to use it, so a loss means that the tactics use it badly."
