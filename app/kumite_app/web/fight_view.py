"""One fight as a page shows it to one viewer: how it stands, and a few of its rounds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from flask import request

from kumite import Refusal, TurnOrder, TurnRuleset, fold, listed
from kumite.hosting.reports import MODERATOR, PUBLIC, Report, SeenEvent, SeenFighter, SeenRound
from kumite_app.formats.by_name import MARKUPS
from kumite_app.formats.wording import latest_advice, wins
from kumite_app.store import Progress, StoredFight, deadlines
from kumite_app.web.fight_address import pick_fight
from kumite_app.web.site import site, this_minute, visitor

ROUNDS_A_PAGE = 3
_MOST_ROUNDS = 12  # A page that is left open keeps the rounds that it has shown, up to this many.
_COLOURS = 6


@dataclass(frozen=True)
class FightView:
    fight: StoredFight
    progress: Progress
    others: list[Progress]  # Every fight, this one too.
    viewer: str  # A player who isn't in this fight watches it as the public does.
    latest: Report
    first: int  # The rounds to show.
    last: int

    @cached_property
    def shown(self) -> Report:
        """The report without advice, which is stale once anyone has acted on it."""
        report = self.fight.report(
            self.viewer, self.first, None if self.last == self.now.number else self.last
        )
        told = [
            replace(each, events=[e for e in each.events if e.kind != "advice"]) for each in report.rounds
        ]
        return replace(report, rounds=told)

    def drawn_once(self, caller: Callable[[], str]) -> str:
        """The rounds as `caller` renders them, cached, since posts are frequent and don't change them."""
        key = f"{visitor().token} {self.fight.id} {self.progress.step} {self.first} {self.last}"
        drawn = site().records.get(key) or caller()
        site().records.put(key, drawn)
        return drawn

    @property
    def now(self) -> SeenRound:
        return self.latest.rounds[-1]

    @property
    def playing(self) -> bool:
        return self.progress.state == "ongoing" and not self.progress.ended

    @cached_property
    def fighters(self) -> dict[str, SeenFighter]:
        """Those on the field, with each team together."""
        teams = list(self._colours)
        present = [(name, each) for name, each in self.now.fighters.items() if not each.gone]
        return dict(sorted(present, key=lambda pair: teams.index(pair[1].team)))

    @property
    def before(self) -> dict[str, SeenFighter]:
        """How everyone stood as the latest round began."""
        return self.latest.rounds[-2].fighters if len(self.latest.rounds) > 1 else self.latest.start

    @property
    def missing(self) -> list[str]:
        return [name for name in self.progress.missing if name in self.fighters]

    @property
    def turn_order(self) -> list[str]:
        """The players whom the viewer can see, in order. It is empty unless turns are being taken."""
        if self.latest.seconds or not self.playing:
            return []
        try:
            fight = self.fight.current()
        except Refusal:  # A house rule is broken, and the record can still be read.
            return []
        if not isinstance(fight.ruleset, TurnRuleset):
            return []
        seated = (fight.get(TurnOrder) or TurnOrder()).players or fight.fighters
        return [name for name in seated if name in self.fighters and name in self.progress.players]

    @property
    def headline(self) -> str:
        if self.progress.state != "ongoing":
            return wins(self.progress.winner, self.fighters) if self.progress.winner else "A draw"
        if self.progress.held:
            return "Waiting for the moderator"
        if not self.progress.missing:
            return "Ready to resolve"
        count = len(self.missing)
        return f"Waiting for {f'{count} posts' if count > 3 else listed(self.missing) or 'a post'}"

    @property
    def time_left(self) -> str:
        """Until the deadline, counted from the end of this minute so that a page changes only once in it."""
        if self.progress.due is None:
            return ""
        minutes = (self.progress.due - (this_minute() + 1) * 60) // 60
        return deadlines.show_span(minutes * 60) if minutes > 1 else "Under 3 minutes"

    @property
    def advice(self) -> list[SeenEvent]:
        return latest_advice(self.latest) if self.playing else []

    def colour(self, name: str | None) -> str:
        """The style class of a fighter's team."""
        fighter = self.now.fighters.get(name or "")
        return f"team-{self._colours[fighter.team]}" if fighter else ""

    @cached_property
    def _colours(self) -> dict[str, int]:
        teams = dict.fromkeys(each.team for each in self.now.fighters.values())
        return {team: place % _COLOURS for place, team in enumerate(teams)}

    @property
    def query(self) -> dict[str, str | int]:
        """The URL's query that keeps a page on this fight and these rounds."""
        paged = {"until": request.args["until"]} if "until" in request.args else {}
        return {"fight": self.progress.name, "since": self.first, **paged}

    @property
    def elsewhere(self) -> Progress | None:
        """Another fight in play to tell the visitor of: one of their own, or any once this one is over."""
        rest = [each for each in reversed(self.others) if each.name != self.progress.name]
        running = [each for each in rest if each.state == "ongoing" and not each.ended]
        own = [each for each in running if self.seat_in(each)]
        awaited = [each for each in own if self.seat_in(each) in each.missing]
        return next(iter(awaited or own or ([] if self.playing else running)), None)

    def seat_in(self, progress: Progress) -> str | None:
        return seat_of(progress, visitor().viewer)

    def messages(self, number: int) -> dict[str, int]:
        """How many messages a round's public view takes in each markup. A secret round takes none."""
        try:
            report = self.fight.report(PUBLIC, number, number)
        except Refusal:
            return {}
        return {form: len(markup.posts(report)) for form, markup in MARKUPS.items()}


def asked_fight() -> StoredFight:
    """The fight that the request names. A form always names one, so that it can't act on another."""
    return site().store.fight(request.args["fight"])


def open_fight_view() -> FightView | None:
    """The fight asked for, or else the visitor's latest that has not ended. None before any has started."""
    fights, viewer = site().store.fights(), visitor().viewer
    if not fights:
        return None
    progress = pick_fight(fights)
    fight = site().store.fight(progress.name)
    if viewer not in (PUBLIC, MODERATOR):
        viewer = seat_of(progress, viewer) or PUBLIC
    latest = fight.report(viewer, -1)
    newest = latest.rounds[-1].number
    last = max(min(request.args.get("until", newest, int), newest), 1)
    usual = last - ROUNDS_A_PAGE + 1
    first = max(min(request.args.get("since", usual, int), usual), last - _MOST_ROUNDS + 1, 1)
    return FightView(fight, progress, fights, viewer, latest, first, last)


def seat_of(progress: Progress, holder: str) -> str | None:
    return next((name for name in progress.players if fold(name) == fold(holder)), None)
