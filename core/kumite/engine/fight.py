"""The fight, played step by step. It is the one object that rules are handed."""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar

from kumite import hooks, limits
from kumite.engine import joining
from kumite.engine.dice import Die, roll_offered
from kumite.engine.events import Change, Damage, Event, Origin
from kumite.engine.fighters import Fighter, Look, S
from kumite.engine.numbers import Modifier, Number, Quantity
from kumite.engine.secrets import Audience, Secret
from kumite.engine.status_tracker import StatusTracker
from kumite.engine.statuses import Bearer, Status, Until
from kumite.refusals import Refusal
from kumite.words import Amount, exact, simplest

if TYPE_CHECKING:
    from kumite.engine.actions import Action
    from kumite.engine.dice import Dice
    from kumite.posts.calls import Call
    from kumite.posts.claim_checks import Review
    from kumite.ruleset import Posts, Ruleset
    from kumite.sheets.dice_expressions import Expression
    from kumite.sheets.effect_use import Use
    from kumite.sheets.effects import Effect
    from kumite.sheets.fight_setup import Setup
    from kumite.sheets.models import Options

Chosen = TypeVar("Chosen", bound="Options")
T = TypeVar("T", bound=Status)
State = Literal["ongoing", "won", "drawn"]

_HARM = Quantity("damage", "Damage that no ruleset worked out.", "nearest", least=0)


class Fight(Bearer, Generic[S]):
    """If a step raises, the fight is part-played and must be dropped: it never copies its state."""

    # CPython reads every attribute more slowly once an object's dict has over 30, so these stay out of it.
    __slots__ = ("__dict__", "__weakref__", "depth", "dice", "events", "fighters", "hooked", "over", "rules")

    def __init__(self, setup: Setup, dice: Dice) -> None:
        self.rules = setup.rules
        self.ruleset: Ruleset[S] = setup.rules.ruleset
        self.rulings = setup.rulings
        self.scene = setup.scene
        self.dice = dice
        self.fighters: dict[str, Fighter[S]] = {}
        self.statuses = []  # Those on the field itself.
        self.last_id = 0  # Of a status.
        self.state: State = "ongoing"
        self.over = False
        self.winner: str | None = None
        self.round = 1  # The one under way, or else the one to come.
        self.in_round = False
        self.time: Amount | None = None  # The second of the round, which a ruleset with a clock sets.
        self.action: Action | None = None  # The one under way.
        self.depth = 0  # How many actions are under way.
        self.origin: Origin | None = None  # What causes the events and changes of the moment.
        self.calls: list[Call] = []  # The moderator's, waiting for their moment in this round.
        self.in_secret_call = False
        self.agenda = setup.rules.new_agenda()  # Makes the calls. It is for whoever runs the fight.
        self.review: Review | None = None  # Of the action being worked out, if it has claims or adjustments.
        self.reviewed: list[Review] = []  # Those of the step's actions so far.
        self.tally: defaultdict[str, int] = defaultdict(int)  # Counts for statistics, such as `attacks`.
        self.narrated = True  # If not, nobody will read the record, and events may be left out of it.
        # These three pile up until a step is written up.
        self.events: list[Event] = []
        self.changes: list[Change] = []
        self.credits: list[tuple[int, str, Number | None]] = []  # Which house rule shaped which event.
        self.last_round = 1  # The round that they belong to.
        self.hooked = setup.rules.board.always  # As `Fighter.hooked`, for hooks about nobody.
        self._tracker = StatusTracker()
        self._standing: set[str] | None = None
        self._sides: dict[tuple[str, bool], Sequence[Fighter[S]]] = {}
        self._most_events = limits.EVENTS
        self._hearing = 0
        self._reactions: list[Action] = []  # Waiting for the action under way to end.

    @classmethod
    def begin(cls, setup: Setup, dice: Dice) -> Self:
        fight = cls(setup, dice)
        joining.line_up(fight, setup.sheets)
        return fight

    def options(self, kind: type[Chosen]) -> Chosen:
        """The group's rulings, as a rule's own `Options` class sees them."""
        return self.rulings  # type: ignore[return-value]  # The rulings' class inherits from every such kind.

    # Rounds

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
            if self.hooked["round_starts"]:
                hooks.round_starts(self)
        self.ruleset.play(self, posts)
        self.time = None

    def end_round(self) -> None:
        """Close the round: its last calls, `round_ends`, durations, and then the next round's number."""
        if not self.over:
            if self.calls or self.agenda.landed:
                self.agenda.close(self)
            if self.hooked["round_ends"]:
                hooks.round_ends(self)
            self.reach("round_end")
            if not self.judge() and self.round >= limits.ROUNDS:
                template = "The fight is a draw at the limit of {rounds} rounds."
                self.tell("limit", template, rounds=limits.ROUNDS)
                self.finish(None)
        if not self.over:
            self.round += 1
            self.in_round = False
            self.dice.begin_round(self.round)

    def judge(self) -> bool:
        """End the fight if at most one team has anyone standing, minions aside. Says whether it is over."""
        if self._standing is None and not self.over:
            self._standing = {each.team for each in self.fighters.values() if not (each.out or each.owner)}
            if len(self._standing) <= 1:
                self.finish(next(iter(self._standing), None))
        return self.over

    def finish(self, winner: str | None) -> None:
        """End the fight with this team as the winner, or with None as a draw."""
        if winner is not None and not any(each.team == winner for each in self.fighters.values()):
            raise ValueError(f"no team is called {winner!r}")
        self.over, self.winner = True, winner
        self.state = "drawn" if winner is None else "won"

    # Fighters

    def join(self, sheet: S, owner: Fighter[S] | None = None) -> Fighter[S]:
        """Bring a fighter in. One with an owner is on the owner's team, and leaves when the owner is out."""
        return joining.join(self, sheet, owner)

    def amend(self, fighter: Fighter[S], sheet: S) -> None:
        """Swap in a corrected sheet. What the fighter has spent or suffered stays spent."""
        joining.amend(self, fighter, sheet)

    def enrol(self, fighter: Fighter[S]) -> None:
        """Add a ready-made fighter, running no hook."""
        known, self.fighters[fighter.name] = fighter.name in self.fighters, fighter
        for status in self._tracker.by_id.values() if known else ():  # It may read the new sheet.
            self._tracker.connect(self, self.fighters.get(status.bearer), status)
        for status in self.statuses:
            self._tracker.reconnect(self, fighter, status)
        self._recount()

    def rename_team(self, team: str, name: str) -> None:
        """Give a team another name, which no other team has."""
        for fighter in self.fighters.values():
            if fighter.team == team:
                fighter.team, fighter.sheet = name, fighter.sheet.but(team=name)
        self._recount()

    def put_out(self, fighter: Fighter[S], template: str = "{actor} is out.") -> None:
        """Knock a fighter out. Their minions leave."""
        if not fighter.out:
            fighter.out = True
            self._recount()
            self.tell("out", template, fighter)
            hooks.goes_out(self, fighter)
            for minion in self.minions(fighter):
                self.remove(minion, "{actor} is gone, with nobody to command it.")

    def remove(self, fighter: Fighter[S], template: str = "{actor} leaves the fight.") -> None:
        """Take a fighter off the field, with all their statuses but those that stay."""
        if fighter.gone:
            return
        fighter.gone = True
        if fighter.out:
            self.tell("out", template, fighter)
        self.put_out(fighter, template)
        for status in [*fighter.statuses]:
            if fighter.owner or not status.stays:
                self.lift(status)

    def revive(self, fighter: Fighter[S], template: str = "{actor} is back in the fight.") -> None:
        """Bring back one who is out but still on the field."""
        if fighter.out and not fighter.gone:
            fighter.out = False
            self._recount()
            self.tell("revived", template, fighter)

    def enemies(self, fighter: Fighter[S]) -> Sequence[Fighter[S]]:
        """Those standing on other teams, in order of name."""
        return self._sides.get((fighter.team, False)) or self._side(fighter.team, False)

    def allies(self, fighter: Fighter[S]) -> Sequence[Fighter[S]]:
        """Those standing on the fighter's team, the fighter too, in order of name."""
        return self._sides.get((fighter.team, True)) or self._side(fighter.team, True)

    def minions(self, fighter: Fighter[S]) -> list[Fighter[S]]:
        """Those on the field whom the fighter owns."""
        return [other for other in self.fighters.values() if other.owner == fighter.name and not other.gone]

    def look(self, fighter: Fighter[S]) -> Look:
        """Who may see which parts of the fighter just now."""
        look = Look()
        hooks.conceal(self, fighter, look)
        return look

    def _side(self, team: str, same: bool) -> Sequence[Fighter[S]]:
        named = sorted(self.fighters.items())
        side = self._sides[team, same] = [f for _, f in named if not f.out and (f.team == team) == same]
        return side

    def _recount(self) -> None:
        self._standing = None
        self._sides = {}

    # Statuses

    def attach(self, fighter: Fighter[S] | None, status: T) -> T:
        """Put a status on a fighter, or with None on the field. It tells no event."""
        if isinstance(status, type):
            raise TypeError(f"attach takes a status, not its class: write {status.__name__}()")
        self._tracker.add(self, fighter, status)
        return status

    def admits(self, fighter: Fighter[S], status: Status) -> bool:
        """Whether `forbid_status` lets a status be inflicted. If not, the record says why."""
        reason = fighter.hooked["forbid_status"] and hooks.forbid_status(self, fighter, status)
        if reason:
            template, why = "{actor}: {status} is prevented ({reason}).", reason.rstrip(".")
            seen_by = () if self.in_secret_call else status.seen_by
            self.tell("spared", template, fighter, seen_by=seen_by, status=status.title(), reason=why)
        return not reason

    def keep(self, fighter: Fighter[S] | None, kind: type[T]) -> T:
        """The fighter's or the field's status of this kind, attached with its defaults if there is none."""
        return (fighter or self).get(kind) or self.attach(fighter, kind())

    def overlay(self, fighter: Fighter[S], status: Status) -> None:
        """Attach a status beside any like it. Each runs its own time, and only the strongest is in force."""
        if self.in_secret_call:
            status.seen_by = ()
        self._tracker.overlay(self, fighter, status)

    def lift(self, status: Status, why: str = "") -> None:
        """End a status, any weaker ones like it, and its children. With a reason, the record tells of it."""
        for covered in self._tracker.covered_by(status) if self._tracker.layered else ():
            self._tracker.expire(self, covered)
        self._tracker.expire(self, status, why)

    def expire(self, status: Status, why: str = "") -> None:
        """End a status and its children. The next strongest like it comes into force."""
        self._tracker.expire(self, status, why)

    def status(self, id: int | None) -> Status | None:
        """The status with this id, such as another's `parent`, or None if it has ended."""
        return self._tracker.by_id.get(id or 0)

    def all_statuses(self, kind: type[T]) -> list[T]:
        """Every status of this kind, on anyone or on the field, in force or not, oldest first."""
        return [status for status in self._tracker.by_id.values() if isinstance(status, kind)]

    def layers(self, fighter: Fighter[S], status: Status) -> list[Status]:
        """The fighter's statuses that are like this one, in force or not."""
        everyones = self._tracker.by_id.values()
        return [each for each in everyones if each.bearer == fighter.name and status.is_like(each)]

    def apparent(self, fighter: Fighter[S]) -> list[Status]:
        """The fighter's statuses in force, and those that would be but for the moderator's secret ones."""
        return self._tracker.apparent(fighter)

    def retime(self, status: Status, until: Until | None) -> None:
        """Give an attached status a new duration."""
        if status.until:
            self._tracker.timed[status.until.boundary, status.until.whose].remove(status)
        status.until = until
        if until:
            timed = self._tracker.timed.setdefault((until.boundary, until.whose), [])
            insort(timed, status, key=attrgetter("id"))

    def reach(self, boundary: str, whose: str = "", passed: Amount = 1) -> bool:
        """Announce a boundary, such as the end of a turn or some seconds gone by. Says if any counts it."""
        if not (self._tracker.timed and (timed := self._tracker.timed.get((boundary, whose)))):
            return False
        due = False
        for status in timed:
            if until := status.until:
                status.until = Until(until.boundary, until.left - passed, until.whose)
                due |= until.left <= passed
        for status in sorted(timed, key=attrgetter("bearer")) if due else ():
            if status.until and status.until.left <= 0:
                self._tracker.expire(self, status, "time is up")
        return True

    def soonest(self, boundary: str, whose: str = "") -> Amount | None:
        """How much of a boundary must pass before the next status ends."""
        timed = self._tracker.timed.get((boundary, whose))
        return min(status.until.left for status in timed if status.until) if timed else None

    # Actions and the record

    def perform(self, action: Action) -> bool:
        """Carry out an action and the reactions to it, unless a rule stops it. Says whether it happened."""
        fighter = self.fighters[action.actor]
        if self.depth >= limits.TRIGGER_DEPTH:
            raise _endless(self)
        self.depth += 1
        outer = self.origin, self.action, self._reactions
        self.origin, self.action, self._reactions = Origin(), action, []
        reason = hooks.forbid_action(self, fighter, action) if fighter.hooked["forbid_action"] else None
        reason = reason or hooks.prevent_action(self, fighter, action)
        if reason:
            self.tell("skipped", "{actor} can't act: {reason}.", fighter, reason=reason.rstrip("."))
        else:
            if fighter.hooked["before_action"]:
                for reaction in hooks.before_action(self, fighter, action):
                    self.perform(reaction)
            told = len(self.events)
            if action.line and (review := action.review):
                review.perform(self, fighter, action)
            elif self.review:  # A reaction gets none of the adjustments of the action that set it off.
                with self.reviewing(action):
                    action.perform(self, fighter)
            else:
                action.perform(self, fighter)
            if self.rules.house_rules:
                self.credit(action, told)
            if fighter.hooked["after_action"]:
                for reaction in hooks.after_action(self, fighter, action):
                    self.perform(reaction)
        while self._reactions:
            self.perform(self._reactions.pop(0))
        self.depth -= 1
        self.origin, self.action, self._reactions = outer
        return not reason

    def react(self, reactions: Iterable[Action]) -> None:
        """Perform these once the action under way is over, or now if there is none."""
        self._reactions += reactions
        while self._reactions and not self.action:
            self.perform(self._reactions.pop(0))

    @contextmanager
    def under(self, origin: Origin) -> Iterator[None]:
        """Give this origin as the cause of all that happens in a `with` block, such as an effect's tick."""
        outer, self.origin = self.origin, origin
        yield
        self.origin = outer

    def apply(self, effect: Effect, use: Use, chance: Number | None = None) -> bool:
        """Roll an effect's chance, or the one given in its place, and apply it. Says whether it happened."""
        return effect.play(use, chance)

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
        if self.hooked["event_told"]:
            self._hearing += 1
            if self._hearing > limits.TRIGGER_DEPTH:
                raise _endless(self)
            hooks.event_told(self, event)
            self._hearing -= 1
        return event

    # The moderator's calls and adjustments

    def settle(self, user: Fighter[S], entry: str, target: Fighter[S] | None) -> None:
        """A manual entry has landed: make the moderator's calls for it, or note that it awaits one."""
        self.agenda.settle(self, user, entry, target)

    def make_calls_before(self, name: str) -> None:
        """Make the calls kept for this fighter's turn. A ruleset with turns does so as each one starts."""
        if self.calls and self.agenda.make_where(self, lambda call: call.before == name):
            self.judge()

    def make_calls_due(self, second: Amount) -> None:
        """Make the calls timed for this second or earlier. A ruleset with a clock does so as it moves."""
        if self.calls:
            self.agenda.make_where(self, lambda call: call.at is not None and call.at <= second)

    def next_call_time(self) -> Amount | None:
        """The second at which the next timed call is due, where a ruleset's clock must stop."""
        return min((call.at for call in self.calls if call.at is not None), default=None)

    @contextmanager
    def reviewing(self, action: Action) -> Iterator[None]:
        """In a `with` block, this action's claims and adjustments apply to its actor's numbers."""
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

    # Numbers, dice and pools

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
        for answer in fighter.hooked[self.rules.number_keys[quantity.name]]:
            answer(self, fighter, number)
        if self.review:
            self.adjust(number)
        return number

    def consult(self, fighter: Fighter[S], quantity: Quantity, number: Number) -> None:
        """Let a second fighter's rules add to a number, under another name such as `damage_taken`."""
        number.asked = quantity.name
        for answer in fighter.hooked[self.rules.number_keys[quantity.name]]:
            answer(self, fighter, number)
        number.asked = number.quantity.name

    def die(self, fighter: Fighter[S], sides: int, purpose: str, against: Fighter[S] | None = None) -> int:
        """One face. The purpose is one of those that `dice:` may give, or of a module's `PURPOSES`."""
        if not fighter.hooked["die_rolled"]:
            return self.dice.face(fighter.name, purpose, sides, against.name if against else "")
        die = self._offer(fighter, sides, purpose, against)
        if die.changed:
            rolled = f"d{sides} ({die})"
            self.tell("die", "{actor} rolls {die}.", fighter, seen_by=(fighter.name,), die=rolled)
        return die.face

    def roll(
        self, fighter: Fighter[S], dice: Expression, purpose: str, against: Fighter[S] | None = None
    ) -> Modifier:
        """Roll dice, as a modifier that shows their faces. Its `value` is their total."""
        if fighter.hooked["die_rolled"]:
            return roll_offered(dice, lambda sides: self._offer(fighter, sides, purpose, against))
        face, opponent = self.dice.face, against.name if against else ""
        if len(dice.plain) == 1:
            value = face(fighter.name, purpose, dice.plain[0], opponent)
            return Modifier(value, dice.text, "die", (value,))
        if dice.plain:
            faces = tuple([face(fighter.name, purpose, sides, opponent) for sides in dice.plain])
            return Modifier(sum(faces), dice.text, "die", faces)
        return dice.roll(lambda sides: face(fighter.name, purpose, sides, opponent))

    def _offer(self, fighter: Fighter[S], sides: int, purpose: str, against: Fighter[S] | None) -> Die:
        draw = partial(self.dice.face, fighter.name, purpose, sides, against.name if against else "")
        die = Die(sides, purpose, against, draw)
        hooks.die_rolled(self, fighter, die)
        if die.face not in range(1, sides + 1):
            cause = f"A rule turned {fighter.name}'s d{sides} to {die.face!r}, which is not one of its faces."
            raise Refusal(cause)
        return die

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
        floored = False
        if now < 0:
            floored = now < -held.max and gauge.overdraft and damage is not None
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
        if fighter.hooked["takes_damage"]:
            hooks.takes_damage(self, fighter, damage)
        amount = damage.dealt = damage.number.total
        gauge = self.rules.gauges[damage.pool] if damage.pool else self.ruleset.gauges[0]
        if self.narrated or self.hooked["event_told"]:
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
