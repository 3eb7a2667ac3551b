"""One posted action under review: what its poster claims, what the moderator adjusts, and its working."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import field
from decimal import ROUND_UP, Decimal
from typing import NamedTuple

from kumite.engine.actions import Action
from kumite.engine.events import Event
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.numbers import Modifier, Number, Quantity, Stage
from kumite.engine.secrets import Audience
from kumite.lazy_fields import lazy_dataclass
from kumite.posts.claims import Claim
from kumite.words import Amount, fold, show_number, simplest

SOURCE = "kumite.posts.adjustments"  # The mechanic that the working names.

_COST = Quantity("cost", "A cost that no ruleset worked out.", least=0)
_FILLER = frozenset({"a", "an", "the", "my", "his", "her", "their", "bonus", "move", "ability", "affinity"})


class ModeratorChange(NamedTuple):
    """One number that the moderator has adjusted."""

    claim: Claim
    why: str = ""
    seen_by: Audience = None


@lazy_dataclass(eq=False, repr=False)
class Review:
    """The claims and adjustments on one action. It is made as the post is read, and is never saved."""

    claims: list[Claim] = field(default_factory=list)
    changes: list[ModeratorChange] = field(default_factory=list)
    accepted: bool = False  # The moderator takes the poster's word wherever the working differs.
    seen_by: Audience = None  # Who may know that, if it was a secret call.
    audience: Audience = None  # Who may read the poster's working.
    conditional: bool = False  # It may never be needed, so a stated total may leave it out.
    repeats: int = 1
    actor: str = ""
    action: Action | None = None  # Set as it is performed.
    taken: dict[Claim, None] = field(default_factory=dict)  # The claims that were accepted, in order.
    costs: dict[str, Amount] = field(default_factory=dict)  # By pool, as last worked out.
    # By quantity or pool: each number, and a copy from before the target's side or a claim was counted.
    worked: dict[str, dict[Number, Number]] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        """Whether there is anything to compare or to change."""
        return bool(self.claims or self.changes)

    def concerns(self, name: str) -> bool:
        """Whether a claim or a change is about the number of this name."""
        return any(each.number == name for each in (*self.claims, *(change.claim for change in self.changes)))

    def take(self, claims: Iterable[Claim], costs: Mapping[str, Amount], repeats: int) -> None:
        """Keep what a line, or a part of one, states."""
        stated = [Claim(f"{show_number(cost)} {pool}", pool, cost) for pool, cost in costs.items()]
        self.claims, self.repeats = [*dict.fromkeys((*self.claims, *claims, *stated))], repeats

    def perform(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        """Carry out the action with the moderator's adjustments, and tell of them."""
        told, self.action = len(fight.events), action
        fight.reviewed.append(self)
        with fight.reviewing(action):
            action.perform(fight, fighter)
        self._tell_adjusted(fight, fight.events[told:])

    def _tell_adjusted(self, fight: Fight, told: Sequence[Event]) -> None:
        """Under an action's events, say what the moderator changed, to those who may read its working."""
        hidden = any(event.seen_by is not None for event in told if event.kind == "action")
        lines = [("adjusts this action", change.claim, change.why, change.seen_by) for change in self.changes]
        # Any other claim that was accepted is labelled in the working.
        costs = [claim for claim in self.taken if claim.number in fight.rules.gauges]
        lines += [("accepts the stated cost", claim, "", self.seen_by) for claim in costs]
        for does, claim, why, secret in lines:
            seen_by = () if hidden or secret is not None else self.audience
            template = f"The moderator {does}: {{what}}{' ({why})' if why else ''}."
            event = fight.tell("adjustment", template, seen_by=seen_by, what=claim.text, why=why)
            if seen_by is not None:
                event.seen_by, event.cover = seen_by, None

    def price(self, pool: str, cost: Number | Amount) -> Amount:
        """The cost in a pool, as adjusted."""
        if self.is_open:
            if not isinstance(cost, Number):
                cost = Number(_COST, None, [Modifier(cost, "base", "base")])
            self.worked.pop(pool, None)
            self.adjust(cost, pool)
        total = self.costs[pool] = cost.total if isinstance(cost, Number) else cost
        return total

    def adjust(self, number: Number, name: str) -> None:
        """Put the moderator's changes into a number. Asked again, it works them out afresh."""
        claims = [claim for claim in self.claims if claim.number == name]
        changes = [change for change in self.changes if change.claim.number == name]
        if not (claims or changes):
            return
        number.modifiers = [each for each in number.modifiers if each.source != SOURCE]
        self.taken = {claim: None for claim in self.taken if claim.number != name}
        for change in changes:
            _put(number, change.claim, "moderator", change.seen_by)
        before = self.worked.setdefault(name, {})[number] = _with(number)
        if self.accepted:
            for claim in sorted(claims, key=lambda claim: not claim.signed):
                if self.differs(claim, before if claim.signed else number) and can_accept(claim, number):
                    label = f"{claim.source or 'claim'} (accepted)"
                    _put(number, self._lacking(claim, before), label, self.seen_by)
                    self.taken[claim] = None

    def readjust(self, *numbers: Number) -> None:
        """Adjust these numbers again, now that more has been added to them."""
        for number in numbers:
            if number in self.worked.get(number.quantity.name, ()):
                self.adjust(number, number.quantity.name)

    def differs(self, claim: Claim, number: Number) -> str | None:
        """What the working has in place of the claim, or None if it bears the claim out."""
        if not claim.signed:
            fixed = sum(each.value for each in number.modifiers if each.stage == "die")
            total = number.total
            if claim.value in (total, total - fixed, total * self._parts(claim)):
                return None
            return show_number(total)
        terms = [each for each in number.modifiers if each.stage != "die"]
        named = _from_source(claim, number)
        ruled = [each.value for each in terms if each.source == SOURCE and each.stage == _stage(claim)]
        if claim.value in (sum(each.value for each in named), *(each.value for each in named), *ruled):
            return None
        if not claim.source or (self.action and fold(claim.source) in fold(self.action.describe())):
            alike = [each.value for each in terms if (each.stage == "percent") == claim.percent]
            if claim.value in (*alike, sum(alike)):
                return None
        return ", ".join(map(_shown, named)) or (f"nothing from {claim.source}" if claim.source else "none")

    def _parts(self, claim: Claim) -> int:
        """How many hits or repeats a figure may be the sum of."""
        return self.action.hit_count() if self.action and claim.number == "damage" else self.repeats

    def _lacking(self, claim: Claim, number: Number) -> Claim:
        """What must be put into the number to bear the claim out."""
        if claim.signed:
            return claim._replace(value=claim.value - sum(m.value for m in _from_source(claim, number)))
        each = simplest(round(Decimal(claim.value) / self._parts(claim), 2))
        nearer = (each - number.total) ** 2 < (claim.value - number.total) ** 2
        return claim._replace(value=each) if nearer else claim


def _from_source(claim: Claim, number: Number) -> list[Modifier]:
    source = _words(claim.source)
    terms = (each for each in number.modifiers if source and each.stage in ("add", "percent", "after"))
    return [each for each in terms if (label := _words(each.label)) and (source <= label or label <= source)]


def can_accept(claim: Claim, number: Number) -> bool:
    """Whether a claim can be accepted. A stated total can't replace a number that has dice in it."""
    return claim.signed or not any(each.stage == "die" for each in number.modifiers)


def _words(text: str) -> set[str]:
    return {word.strip("():,") for word in fold(text).split()} - _FILLER


def _stage(claim: Claim) -> Stage:
    return "percent" if claim.percent else "add"


def _shown(modifier: Modifier) -> str:
    amount = f"{'+' * (modifier.value >= 0)}{show_number(modifier.value)}"
    return f"{amount}{'%' * (modifier.stage == 'percent')} from {modifier.label}"


def _with(number: Number, *more: Modifier) -> Number:
    twin = copy(number)
    twin.modifiers = [*number.modifiers, *more]
    return twin


def _put(number: Number, claim: Claim, label: str, seen_by: Audience) -> None:
    if claim.signed:
        modifier = Modifier(claim.value, label, _stage(claim))
    else:
        modifier = Modifier(_gap(number, claim.value), label, "base")
        if _with(number, modifier).total != claim.value:  # Nothing is rounded away after the percentages.
            modifier = Modifier(claim.value - number.total, label, "after")
    modifier.source, modifier.seen_by = SOURCE, seen_by
    number.modifiers.append(modifier)


def _gap(number: Number, figure: Amount) -> Amount:
    """What to add to the base for the number to come to a figure, given the percentages on it."""
    step = 1_000_000
    gain = _with(number, Modifier(step, "", "base")).total - number.total
    gap = Decimal((figure - number.total) * step) / (gain or step)
    return simplest(gap.quantize(Decimal("0.01"), ROUND_UP))
