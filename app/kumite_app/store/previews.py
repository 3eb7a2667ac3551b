"""A round as it would go, for the moderator alone. Nothing of it enters the record until it is published."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kumite import Refusal, listed
from kumite.hosting.posts import ManualLanding, Unsettled, read_post
from kumite.hosting.reports import MODERATOR, Report, view
from kumite.refusals import Problem
from kumite_app.formats.reminders import is_lapsed_adjustment
from kumite_app.store.fight_log import PendingPosts, Previewed
from kumite_app.store.fight_runner import FightRunner
from kumite_app.store.log_entries import Die
from kumite_app.store.npcs import planned_posts
from kumite_app.store.offers import Offer, offers_for
from kumite_app.store.reports import ruleset_named
from kumite_app.store.resolving import Resolved, play_pending

FOR_REVIEW = ("reminder", "claim", "unsettled")  # The kinds of event that hold a round back.


class NumberedAction(NamedTuple):
    """An action of a post, as the call `adjust` names it."""

    fighter: str
    number: int
    text: str


class OpenClaim(NamedTuple):
    text: str
    accept: str  # The call that accepts it, if one can.


@dataclass(frozen=True)
class Preview:
    report: Report  # The moderator's view of the steps that publishing would add.
    actions: list[NumberedAction]
    claims: list[OpenClaim]
    offers: list[Offer]
    unsettled: list[Unsettled]  # The round can't be published until each has a call.
    passed: list[str]
    problems: list[Problem]  # Warnings, and why the step after these couldn't be played.
    lapsed: int  # How many of the `claims` are the moderator's own adjustments, which lapse.

    @property
    def summary(self) -> str:
        """What needs the moderator's attention, such as `3 reminders and 1 claim.`"""
        kinds = Counter(event.kind for played in self.report.rounds for event in played.events)
        found = {
            "reminder": kinds["reminder"],
            "claim": kinds["claim"] - self.lapsed,
            "lapsed call": self.lapsed,
            "uncalled landing": kinds["unsettled"],
        }
        counts = [f"{count} {noun}{'s' * (count > 1)}" for noun, count in found.items() if count]
        return f"{listed(counts) or 'No reminder or claim'}."


class NeedsReview(Refusal):
    """The round was not published, since the moderator has yet to see this preview of it."""

    def __init__(self, preview: Preview, post_changed: bool) -> None:
        why = "A post has come in since the last preview" if post_changed else "The round needs a look first"
        if preview.unsettled:
            why = "A manual technique awaits your call"
        super().__init__(f"{why}, so nothing was published.")
        self.preview = preview


def _unsettled(resolved: Resolved) -> Iterator[Unsettled]:
    for event in resolved.events("unsettled"):
        facts = {key: fact.text for key, fact in event.facts.items()}
        landing = ManualLanding(facts["technique"], facts["by"], facts["on"], int(facts["landing"]))
        yield Unsettled(landing, facts["what"])


def preview_of(runner: FightRunner, resolved: Resolved) -> Preview:
    fight_log, steps = runner.fight_log, [outcome.step for _, outcome in resolved.steps]
    report = view(ruleset_named(fight_log.ruleset), fight_log.last_result().step.fighters, steps, MODERATOR)
    seen = (event for played in report.rounds for event in played.events if event.kind == "claim")
    claims = [
        OpenClaim(event.text, whole.facts["accept"].text if "accept" in whole.facts else "")
        for whole, event in zip(resolved.events("claim"), seen, strict=True)
    ]
    passed = [name for entry, _ in resolved.steps for name in entry.passed]
    actions, offers = _actions_and_offers(runner, resolved)
    unsettled, lapsed = list(_unsettled(resolved)), sum(map(is_lapsed_adjustment, resolved.events("claim")))
    return Preview(report, actions, claims, offers, unsettled, passed, resolved.problems, lapsed)


def _actions_and_offers(runner: FightRunner, resolved: Resolved) -> tuple[list[NumberedAction], list[Offer]]:
    numbered: list[NumberedAction] = []
    offers: list[Offer] = []
    position, texts = runner.fight_log.position(), runner.fight_log.pending.texts
    had_turn: set[str] = set()  # An NPC may have a second turn, which `adjust` can't reach.
    for entry, outcome in resolved.steps:
        posts = texts | entry.npc_posts
        with runner.playing(position) as fight:
            for name in (name for name in entry.awaited if name not in {*entry.passed, *had_turn}):
                actions = read_post(fight, fight.fighters[name], posts[name]).actions
                numbered += (NumberedAction(name, n, each.describe()) for n, each in enumerate(actions, 1))
                offers += offers_for(fight, resolved, name, actions)
        position = outcome.position
        had_turn.update(entry.awaited)
    return numbered, offers


def previewed_steps(runner: FightRunner) -> Resolved | None:
    """The last preview, with any call made since. None once it is published, or a post has changed."""
    pending, position = runner.fight_log.pending, runner.fight_log.position()
    if not pending.previewed or post_changed(pending) or position.state != "ongoing":
        return None
    try:
        return play_pending(runner, position, pending.previewed.passing, None)
    except Refusal:  # As when someone has joined since. The next resolve says what is wrong.
        return None


def npc_posts_as_shown(runner: FightRunner) -> dict[str, str]:
    """What each NPC means to post. An open preview knows better, having played the turns before theirs."""
    planned = planned_posts(runner)
    if planned and (resolved := previewed_steps(runner)):
        for entry, _ in reversed(resolved.steps):
            planned |= {name: text for name, text in entry.npc_posts.items() if name in planned}
    return planned


def post_changed(pending: PendingPosts) -> bool:
    """Whether there has been a preview, and publishing now would play something that it didn't show."""
    return pending.previewed is not None and pending.previewed.posts != pending.texts


def pending_after_preview(pending: PendingPosts, resolved: Resolved) -> PendingPosts:
    """The pending posts, with what the preview showed and its typed dice, so none is rolled twice."""
    typed = [entry.dice for entry, _ in resolved.steps]
    dice = typed + pending.dice[len(typed) :]
    if pending.previewed:  # A die that a call has made needless may be needed again after an undo.
        dice[: len(pending.dice)] = [
            _with_unused(new, old) for new, old in zip(dice, pending.dice, strict=False)
        ]
    previewed = Previewed(posts=pending.texts, passing=resolved.passing)
    return pending.but(dice=dice if any(dice) else [], previewed=previewed)


def _with_unused(rolled: list[Die], earlier: list[Die]) -> list[Die]:
    unused = list(earlier)
    for die in rolled:
        if die in unused:
            unused.remove(die)
    return rolled + unused
