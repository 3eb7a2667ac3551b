"""A fighter stays hidden until they attack, spend more chakra in a turn than their SOL, or are found."""

from dataclasses import field

from kumite import Action, Amount, EndsWhenOut, Event, Line, Look, hook, show_number, status_fields, verb
from kumite_pow_agl import Fight, Fighter, Plan, TurnAction, hooks
from kumite_pow_agl.engine.stats import SOL, rate

_ABOUT_THEIR_TARGET = ("damage", "call", "chance", "duration")
_ALWAYS_PUBLIC = ("out", "revived", "spam", "npc")


@status_fields
class Hidden(EndsWhenOut):
    """Only the bearer and the moderator see the bearer's place, pools, other statuses and actions."""

    name = "stealth"
    inflictable = True
    spent: Amount = 0  # Chakra, this turn.
    veiled: list[int] = field(default_factory=list)  # The statuses that become public again when it ends.

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if hidden := fighter.get(Hidden):
            self.spent = hidden.spent
            fight.overlay(fighter, self)
            fighter.all(Hidden)[0]._hide_statuses(fight, fighter)
        else:
            fight.tell("status", "{actor} is hidden.", fighter, seen_by=self.seen_by)
            self.begin(fight, fighter)

    def begin(self, fight: Fight, fighter: Fighter) -> None:
        fight.attach(fighter, self)
        self._hide_statuses(fight, fighter)

    def ends(self, fight: Fight, why: str) -> None:
        if heir := fight.fighters[self.bearer].get(Hidden):
            heir.veiled += self.veiled
            heir.spent = heir.spent if self.covered else self.spent
            return
        for key in self.veiled:
            if (status := fight.status(key)) and status.seen_by == (self.bearer,):
                status.seen_by = None
        if why:
            fight.tell("status", "{actor} is revealed ({why}).", fight.fighters[self.bearer], why=why)

    def _hide_statuses(self, fight: Fight, fighter: Fighter) -> None:
        for status in fight.apparent(fighter):
            if status.shown and status.seen_by is None and not isinstance(status, Hidden):
                status.seen_by = (fighter.name,)
                self.veiled.append(status.id)

    @hook
    def event_told(self, fight: Fight, event: Event) -> None:
        subject = event.target if event.kind in _ABOUT_THEIR_TARGET else event.actor
        if subject == self.bearer and event.kind not in _ALWAYS_PUBLIC:
            if event.seen_by is None:
                event.seen_by = (self.bearer,)
            # Whatever puts a status on a fighter tells of it, so none is missed.
            self._hide_statuses(fight, fight.fighters[self.bearer])

    @hook
    def conceal(self, fight: Fight, fighter: Fighter, look: Look) -> None:
        look.place = look.pools = (fighter.name,)

    @hook
    def cannot_be_seen(self, fight: Fight, fighter: Fighter) -> str:
        return f"{fighter.name} is hidden"

    @hook
    def turn_starts(self, fight: Fight, fighter: Fighter) -> None:
        self.spent = 0
        template = "{actor} begins the turn hidden."
        fight.tell("status", template, fighter, seen_by=(fighter.name,), cover=template)

    @hook
    def chakra_spent(self, fight: Fight, fighter: Fighter, chakra: Amount) -> None:
        self.spent += chakra
        if self.spent > (most := rate(fight, fighter, SOL, "hide").total):
            fight.lift(self, f"more than {show_number(most)} chakra spent in a turn")

    @hook
    def before_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        if (
            isinstance(action, TurnAction)
            and action.is_overt(fight)
            and not action.why_illegal(fight, fighter)
        ):
            fight.lift(self, "acting in the open")


@verb("hide|stealth")
@verb("enter|move [to|into] stealth")
class Hide(TurnAction):
    """Spend an action to hide."""

    purpose = "hide"

    def describe(self) -> str:
        return "hide"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return "already hidden" if fighter.get(Hidden) else hooks.cannot_move(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell(
            "action", "{actor} slips into stealth.", fighter, None, [rate(fight, fighter, SOL, "hide")]
        )
        Hidden().begin(fight, fighter)


class Search(TurnAction):
    purpose = "search"
    probes = True

    def describe(self) -> str:
        return " for ".join(("search", *self.targets))

    def act(self, fight: Fight, fighter: Fighter) -> None:
        sense = rate(fight, fighter, SOL, "search")
        sought = [fight.fighters[name] for name in self.targets] or fight.enemies(fighter)
        found = [
            hidden
            for other in sought
            if (hidden := other.get(Hidden)) and sense.total > rate(fight, other, SOL, "hide").total
        ]
        template = "{actor} searches." if found else "{actor} searches, and finds nobody."
        fight.tell("action", template, fighter, None, (sense,))
        for hidden in found:
            fight.lift(hidden, "found by a search")


@verb("search|sense [for] [{names}]")
def read_search(line: Line, names: str = "") -> Action:
    """Spend an action to reveal each hidden enemy whose SOL yours beats."""
    return Search(line.actor, line.targets(names) if names else ())


@hook
def plan_turn(fighter: Fighter, plan: Plan) -> None:
    if plan.actions and not plan.target:
        plan.add(Search(fighter.name))
