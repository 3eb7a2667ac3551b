"""A number's working as one line of arithmetic."""

from collections.abc import Sequence

from kumite import Amount, show_number
from kumite.hosting.reports import SeenEvent, Sum, Term


def event_working(event: SeenEvent) -> str:
    """All of an event's sums, and any house rule that shaped it and isn't named in them."""
    # A bare total that the sentence already gives would only repeat it.
    sums = [each for each in event.working if each.terms or show_number(each.total) not in event.text]
    named = {term.source for each in sums for term in each.terms}
    ruled = [f"house rule {rule}" for rule in event.house_rules if rule not in named]
    return "; ".join([*(f"{each.title} {arithmetic(each)}" for each in sums), *ruled])


def has_dice(event: SeenEvent) -> bool:
    return any(term.faces for each in event.working for term in each.terms)


def totals(events: Sequence[SeenEvent]) -> str:
    """The rolls' totals alone, such as `accuracy 20 vs dodge 15, 9 vs 24`, and any house rule."""
    shown, titles = [], set()
    for event in events:
        # Odds, damage and other amounts are in the sentence already.
        told = event.kind in ("chance", "pool") or "amount" in event.facts
        sums = [each for each in event.working if not told and each.name != "damage"]
        words = [f"{'' if each.title in titles else each.title} {show_number(each.total)}" for each in sums]
        opposed = len(sums) == 2 and sums[0].owner != sums[1].owner
        shown.append((" vs " if opposed else ", ").join(map(str.strip, words)))
        titles |= {each.title for each in sums}
    rules = [t.source for event in events for each in event.working for t in each.terms if t.house_rule]
    rules += [rule for event in events for rule in event.house_rules]
    return ", ".join(filter(None, [*shown, *(f"house rule {rule}" for rule in dict.fromkeys(rules))]))


def arithmetic(worked: Sum) -> str:
    """Such as `(1d8 (3) + 1 STR) × 2 critical = 8`."""
    terms = [term for term in worked.terms if term.counts]
    if not any(term.stage in ("die", "base", "add") and not term.house_rule for term in terms):
        return _total_with(worked.total, terms)
    flat = [term for term in terms if term.stage in ("die", "base", "add")]
    factors = []
    if percents := [term for term in terms if term.stage == "percent"]:
        factors.append(f"(100% {_signed(percents, '%')})")
    factors += [
        _labelled(term, "%" * (term.stage == "share")) for term in terms if term.stage in ("times", "share")
    ]
    if reductions := [term for term in terms if term.stage == "reduce"]:
        factors.append(f"(100% {_signed(reductions, '%', -1)})")
    text = _signed(flat).removeprefix("+ ")
    if factors:
        text = " × ".join([f"({text})" if len(flat) > 1 else text, *factors])
    text = f"{text} {_signed([term for term in terms if term.stage == 'after'])}".strip()
    total = show_number(worked.total)
    if len(terms) > 1 or terms[0].value != worked.total or (terms[0].faces and f"({total})" not in text):
        text = f"{text} = {total}"
    losers = [_labelled(term) for term in worked.terms if not term.counts]
    return f"{text} (outranked: {', '.join(losers)})" if losers else text


def _total_with(total: Amount, terms: Sequence[Term]) -> str:
    """A total without its working, for a number that is secret or comes only from house rules."""
    units = {"percent": "%", "share": "% share", "reduce": "% reduction", "times": "×"}
    parts = [_labelled(term, units.get(term.stage, "")) for term in terms]
    return f"{show_number(total)} (includes {', '.join(parts)})" if parts else show_number(total)


def _signed(terms: Sequence[Term], unit: str = "", sign: int = 1) -> str:
    return " ".join(
        f"+ {_labelled(term)}"
        if term.faces
        else f"{'-' if sign * term.value < 0 else '+'} {_labelled(term, unit).removeprefix('-')}"
        for term in terms
    )


def _labelled(term: Term, unit: str = "") -> str:
    amount = term.faces or f"{show_number(term.value)}{unit} {term.label}".rstrip()
    return f"{amount} ({term.source})" if term.house_rule and term.label != term.source else amount
