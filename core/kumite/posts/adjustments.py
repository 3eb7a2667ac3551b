"""The moderator's adjustments, each kept for one action of one post, and what becomes of them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.posts.claim_checks import ModeratorChange, Review
from kumite.posts.claim_differences import tell_differences, tell_moderator
from kumite.posts.claims import Claim
from kumite.posts.costs import stated_totals
from kumite.refusals import Refusal
from kumite.words import fold, listed, mentions, quote

if TYPE_CHECKING:
    from kumite.posts.posts import Post


@status_fields
class Adjustment(Status):
    """An `adjust` or `accept` call, kept until its post is played. With no changes, it accepts the claims."""

    name = "adjustment"
    shown = False
    call: str
    poster: str
    round: int
    post: str | None  # The text that it was made for. None stands for the first to come.
    which: str = ""  # An action's number or a technique's name. Empty is every action.
    changes: tuple[Claim, ...] = ()
    why: str = ""


def actions_meant(post: Post, which: str) -> list[Action]:
    """The one action that a number or a technique's name picks out, or all for no text."""
    if not which:
        return post.actions
    found = {
        number: action
        for number, action in enumerate(post.actions, 1)
        if (which == str(number) if which.isdigit() else mentions(fold(action.describe()), which))
    }
    if len(found) == 1:
        return [*found.values()]
    if found:
        cause = f"{post.poster}'s actions {listed(map(str, found))} all fit {quote(which)}."
        raise Refusal(cause, "Give a number.")
    numbered = "; ".join(f"{number}. {action.describe()}" for number, action in enumerate(post.actions, 1))
    raise Refusal(f"{post.poster}'s post has no action {quote(which)}.", f"It has: {numbered or 'none'}.")


def review_post(fight: Fight, post: Post) -> None:
    """Put the moderator's adjustments on a post's actions."""
    for review in _reviews(post.actions):
        review.audience = (post.poster,) if fight.ruleset.private_sheets else None
    for adjustment in fight.all(Adjustment):
        for review in _adjusted(adjustment, post):
            review.changes += [
                ModeratorChange(each, adjustment.why, adjustment.seen_by) for each in adjustment.changes
            ]
            if not adjustment.changes:
                review.accepted, review.seen_by = True, adjustment.seen_by


def claims_echoed(fight: Fight, post: Post) -> Iterator[str]:
    """A line for each action that states more than its plain cost, and for each total."""
    goes = "(any difference goes to the moderator)"
    for number, action in enumerate(post.actions, 1):
        claims = action.review.claims if action.review else []
        if said := [each.text for each in claims if each.signed or each.number not in fight.rules.gauges]:
            yield f"claim for {number}: {', '.join(said)} {goes}"
    for text in post.totals:
        if stated_totals(text, [*fight.rules.gauges][1:]):
            yield f"claim: {text} {goes}"
        else:
            yield f"not played, since the rules work it out: {quote(text)}"


def open_reviews(fight: Fight, posts: Collection[Post]) -> None:
    """Reset the reviews of posts that are about to be played, in case they were rehearsed."""
    fight.reviewed = []
    for post in posts:
        for review in _reviews(post.actions):
            review.action, review.worked, review.taken = None, {}, {}


def close_reviews(fight: Fight, posts: Mapping[str, Post], awaited: Collection[str]) -> None:
    """A step has been played. Tell the moderator of claims that differ, and of adjustments that lapse."""
    for _, post in sorted(posts.items()):
        tell_differences(fight, post)
    for adjustment in fight.all(Adjustment):
        if adjustment.poster in awaited or adjustment.round < fight.round or fight.over:
            fight.lift(adjustment)
            if why := _why_lapsed(fight, adjustment, posts.get(adjustment.poster)):
                tell_moderator(
                    fight, "claim", "The call {call} lapses: {why}.", call=quote(adjustment.call), why=why
                )
    fight.agenda.by_tactics = ()


def _why_lapsed(fight: Fight, adjustment: Adjustment, post: Post | None) -> str | None:
    if post is None:
        return f"no post of {adjustment.poster}'s was played"
    if adjustment.post not in (None, post.text):
        by_tactics = adjustment.poster in fight.agenda.by_tactics
        return f"{adjustment.poster}'s {'tactics chose another post' if by_tactics else 'post was replaced'}"
    if not adjustment.which:
        return None
    reviews = [review for review in _adjusted(adjustment, post) if review.action]
    if not reviews:
        return "that action never happened"
    unused = [change.text for change in adjustment.changes if change.number not in reviews[0].worked]
    return f"that action worked out no number for {listed(unused)}" if unused else None


def _adjusted(adjustment: Adjustment, post: Post) -> list[Review]:
    if adjustment.poster != post.poster or adjustment.post not in (None, post.text):
        return []
    try:
        return _reviews(actions_meant(post, adjustment.which))
    except Refusal:  # It was made before the post came, which turns out to have no such action.
        return []


def _reviews(actions: Collection[Action]) -> list[Review]:
    return [action.line.review for action in actions if action.line and action.line.review]
