"""The fight, played step by step. It is the one object that rules are handed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self, TypeVar

from kumite import hooks, limits
from kumite.engine.events import Change, Damage, Event, Origin
from kumite.engine.fighters import Fighter, S
from kumite.engine.numbers import Modifier, Number, Quantity
from kumite.engine.roster import Roster
from kumite.engine.secrets import Audience, Secret
from kumite.posts.calls import Agenda
from kumite.posts.claim_differences import tell_adjusted
from kumite.refusals import Problem, Refusal
from kumite.sheets.models import Options
from kumite.words import Amount, exact, simplest

if TYPE_CHECKING:
    from kumite.engine.actions import Action
    from kumite.engine.dice import Dice
    from kumite.posts.reviews import Review
    from kumite.ruleset import Posts, Ruleset
    from kumite.sheets.dice_tree import Expression
    from kumite.sheets.effects import Effect, Use
    from kumite.sheets.setup import Setup

Chosen = TypeVar("Chosen", bound=Options)

_HARM = Quantity("damage", "Damage that no ruleset worked out.", "nearest", least=0)


class Fight(Roster[S]):
    """If a step raises, the fight is part-played and must be dropped: it never copies its state."""

    def __init__(self, setup: Setup, dice: Dice) -> None:
        super().__init__(setup.rules)
        self.ruleset: Ruleset[S] = setup.rules.ruleset
        self.rulings = setup.rulings
        self.scene = setup.scene
        self.dice = dice
        self.round = 1  # The one under way, or else the one to come.
        self.in_round = False
        self.time: Amount | None = None  # The second of the round, which a ruleset with a clock sets.
        self.last_round = 1  # The round that the events not yet written up belong to.
        self.depth = 0
        self.origin: Origin | None = None  # What the events and changes of the moment come of.
        self.agenda = Agenda(self)
        self.review: Review | None = None  # Of the action being worked out, if it has claims or adjustments.
        self.reviewed: list[Review] = []  # Those of the step's actions so far.
        self.tally: defaultdict[str, int] = defaultdict(int)  # Counts for statistics, such as `attacks`.
        # These three pile up until a step is written up.
        self.events: list[Event] = []
        self.changes: list[Change] = []
        self.credits: list[tuple[int, str, Number | None]] = []  # Which house rule shaped which event.
        self._most_events = limits.EVENTS
        self._hearing = 0

    @classmethod
    def begin(cls, setup: Setup, dice: Dice) -> Self:
        fight = cls(setup, dice)
        _for_each_sheet(setup, fight.join)
        fight.ruleset.start(fight)
        _for_each_sheet(setup, lambda sheet: hooks.lined_up(fight, fight.fighters[sheet.name]))
        return fight

    def options(self, kind: type[Chosen]) -> Chosen:
        """The group's rulings, as a rule's own `Options` class sees them."""
        return self.rulings  # type: ignore[return-value]  # The rulings' class inherits from every such kind.

    def waiting(self) -> Sequence[Fighter[S]]:
        """Whose posts the next step needs."""
        return () if self.over else self.ruleset.waiting(self)

    def step(self, posts: Posts) -> None:
        """Play on to the next decision. Anyone awaited who has no post passes."""
        self._most_events = len(self.events) + limits.EVENTS
        if not self.in_round:
            self.in_round = True
            if self.ruleset.seconds:
                self.time = 0
            if self.answers["round_starts"]:
                hooks.round_starts(self)
        self.ruleset.play(self, posts)
        self.time = None

    def end_round(self) -> None:
        """Close the round: its last calls, `round_ends`, durations, and then the next round's number."""
        if not self.over:
            if self.agenda.calls or self.agenda.landed:
                self.agenda.close()
            if self.answers["round_ends"]:
                hooks.round_ends(self)
            self.reach("round_end")
            if not self.judge() and self.round >= limits.ROUNDS:
                self.tell(
                    "limit", "The fight is a draw at the limit of {rounds} rounds.", rounds=limits.ROUNDS
                )
                self.finish(None)
        if not self.over:
            self.round += 1
            self.in_round = False
            self.dice.begin_round(self.round)

    def perform(self, action: Action) -> bool:
        """Carry out an action and the reactions to it, unless a rule stops it. Says whether it happened."""
        fighter = self.fighters[action.actor]
        if self.depth >= limits.TRIGGER_DEPTH:
            raise _endless(self)
        self.depth += 1
        outer, self.origin = self.origin, Origin()
        reason = hooks.forbid_action(self, fighter, action) if fighter.answers["forbid_action"] else None
        reason = reason or hooks.prevent_action(self, fighter, action)
        if reason:
            self.tell("skipped", "{actor} can't act: {reason}.", fighter, reason=reason.rstrip("."))
        else:
            if fighter.answers["before_action"]:
                for reaction in hooks.before_action(self, fighter, action):
                    self.perform(reaction)
            told = len(self.events)
            if action.line or self.review:
                self._perform_reviewed(action, fighter)
            else:
                action.perform(self, fighter)
            if self.rules.house_rules:
                self.credit(action, told)
            if fighter.answers["after_action"]:
                for reaction in hooks.after_action(self, fighter, action):
                    self.perform(reaction)
        self.depth -= 1
        self.origin = outer
        return not reason

    @contextmanager
    def under(self, origin: Origin) -> Iterator[None]:
        """Put what happens in a `with` block down to this origin, as for an effect that ticks."""
        outer, self.origin = self.origin, origin
        yield
        self.origin = outer

    def _perform_reviewed(self, action: Action, fighter: Fighter[S]) -> None:
        told, review = len(self.events), action.review
        if review:
            review.action = action
            self.reviewed.append(review)
        with self.reviewing(action):
            action.perform(self, fighter)
        if review:
            tell_adjusted(self, review, self.events[told:])

    @contextmanager
    def reviewing(self, action: Action) -> Iterator[None]:
        """Within this, the actor's numbers are that action's, for its claims and adjustments alone."""
        outer, self.review = self.review, action.review
        if self.review:
            self.review.actor = action.actor
        try:
            yield
        finally:
            self.review = outer

    def adjust(self, number: Number) -> None:
        """Let the moderator's adjustments into a number. Call it again after adding to a worked one."""
        if self.review and number.owner == self.review.actor:
            self.review.adjust(number, number.quantity.name)

    def apply(self, effect: Effect, use: Use, chance: Number | None = None) -> bool:
        """Roll an effect's chance, or the one given in its place, and apply it. Says whether it happened."""
        if not self.rules.plays(type(effect)):
            return False
        odds = effect.chance if chance is None else chance.total
        if odds is not None:
            face = self.die(use.user, 100, "chance", use.target)
            template = "{name}: {odds}% chance of an effect, d100 ({face}): {result}."
            result = "it takes hold" if face <= odds else "nothing"
            facts = {"name": use.name, "odds": odds, "face": face, "result": result}
            working = [chance] if chance and len(chance.modifiers) > 1 else []
            self.tell("chance", template, use.user, use.target, working, use.seen_by, None, **facts)
            if face > odds:
                return False
        told = len(self.events)
        effect.apply(use)
        self.credit(effect, told)
        return True

    def credit(self, doer: object, told: int) -> None:
        """If an action or effect is a house rule's, name the rule on the first event since `told`."""
        if (rule := self.rules.house_modules.get(type(doer).__module__)) and len(self.events) > told:
            self.credits.append((told, rule, None))

    def tell(
        self,
        kind: str,
        template: str,
        actor: Fighter[S] | None = None,
        target: Fighter[S] | None = None,
        working: Sequence[Number] = (),
        seen_by: Audience = None,
        cover: str | None = None,
        **facts: object,
    ) -> Event:
        """Put an event in the record. A fact is text, a number or a `Secret`."""
        who, whom = actor.name if actor else None, target.name if target else None
        event = Event(kind, template, who, whom, facts, working, self.time, self.depth, seen_by, cover)
        event.origin = self.origin
        self.events.append(event)
        if len(self.events) > self._most_events:
            raise Refusal(f"The round passed the limit of {limits.EVENTS:,} events.")
        if self.answers["event_told"]:
            self._hearing += 1
            if self._hearing > limits.TRIGGER_DEPTH:
                raise _endless(self)
            hooks.event_told(self, event)
            self._hearing -= 1
        return event

    def number(
        self,
        fighter: Fighter[S],
        quantity: Quantity,
        modifiers: Iterable[Modifier] = (),
        about: object = None,
        tags: Container[str] = (),
    ) -> Number:
        """Work a number out: these modifiers, then whatever the rules and the fighter's statuses add."""
        number = Number(quantity, fighter.name, modifiers, about, tags)
        for answer in fighter.answers[self.rules.number_keys[quantity.name]]:
            answer(self, fighter, number)
        if self.review:
            self.adjust(number)
        return number

    def consult(self, fighter: Fighter[S], quantity: Quantity, number: Number) -> None:
        """Let a second fighter's rules add to a number, under another name such as `damage_taken`."""
        number.asked = quantity.name
        for answer in fighter.answers[self.rules.number_keys[quantity.name]]:
            answer(self, fighter, number)
        number.asked = number.quantity.name

    def die(self, fighter: Fighter[S], sides: int, purpose: str, against: Fighter[S] | None = None) -> int:
        """One face. The purpose is one of those that `dice:` may give, or of a module's `PURPOSES`."""
        return self.dice.face(fighter.name, purpose, sides, against.name if against else "")

    def roll(
        self, fighter: Fighter[S], dice: Expression, purpose: str, against: Fighter[S] | None = None
    ) -> Modifier:
        """Roll dice, as a modifier that shows their faces. Its `value` is their total."""
        face, opponent = self.dice.face, against.name if against else ""
        if len(dice.plain) == 1:
            value = face(fighter.name, purpose, dice.plain[0], opponent)
            return Modifier(value, dice.text, "die", (value,))
        if dice.plain:
            faces = tuple([face(fighter.name, purpose, sides, opponent) for sides in dice.plain])
            return Modifier(sum(faces), dice.text, "die", faces)
        return dice.roll(lambda sides: face(fighter.name, purpose, sides, opponent))

    def change(
        self,
        fighter: Fighter[S],
        pool: str,
        amount: Amount | float,
        damage: Damage | None = None,
        label: str | Secret = "",
    ) -> Amount:
        """Move a pool within its bounds, and say how far. It tells no event. `label` is the cause shown."""
        held, gauge = fighter.pools[pool], self.rules.gauges[pool]
        now = held.now + (amount if type(amount) is int else exact(amount))
        floored = now < -held.max and gauge.overdraft and damage is not None
        if now < 0:
            now = max(now, -held.max if gauge.overdraft else 0)
        elif now > held.max and not gauge.counts_up:
            now = held.max
        moved, held.now = now - held.now, now
        if moved:
            change = Change(fighter.name, pool, moved, damage, label, self.origin, floored)
            self.changes.append(change)
            hooks.pool_changed(self, fighter, change)
        return moved

    def refill(self, fighter: Fighter[S], pool: str, allowance: Amount) -> None:
        """Give a fresh allowance for the round or turn, which becomes the pool's maximum."""
        held = fighter.pools[pool]
        held.max = simplest(allowance)
        self.change(fighter, pool, allowance - held.now)

    def damage(self, fighter: Fighter[S], damage: Damage) -> Amount:
        """Deal damage and tell of it. Gives the amount dealt, overkill included."""
        hooks.takes_damage(self, fighter, damage)
        amount = damage.dealt = damage.number.total
        gauge = self.rules.gauges[damage.pool] if damage.pool else self.ruleset.gauges[0]
        by = self.fighters[damage.by] if damage.by else None
        self.tell("damage", damage.template, by, fighter, (damage.number,), amount=amount)
        self.change(fighter, gauge.name, amount if gauge.counts_up else -amount, damage, damage.label)
        return amount

    def hurt(
        self, fighter: Fighter[S], amount: Amount | float, label: str, pool: str | None = None
    ) -> Amount:
        """Deal a flat amount that is nobody's attack. The label is public."""
        number = Number(_HARM, None, [Modifier(exact(amount), label, "base")])
        return self.damage(fighter, Damage(number, None, label, pool, label=label))


def _endless(fight: Fight[Any]) -> Refusal:
    rules = " or ".join(dict.fromkeys(rule for _, rule, _ in fight.credits[-limits.TRIGGER_DEPTH :]))
    mend = f"Look for a loop, perhaps in the rule {rules}." if rules else "Look for a loop."
    return Refusal(f"Reactions passed the limit of {limits.TRIGGER_DEPTH} triggers deep.", mend)


def _for_each_sheet(setup: Setup, act: Callable[[Any], object]) -> None:
    problems: list[Problem] = []
    for place, sheet in enumerate(setup.sheets):
        try:
            act(sheet)
        except Refusal as refusal:
            problems += [problem.under("fighters", place) for problem in refusal.problems]
    if problems:
        raise Refusal.of(problems)
