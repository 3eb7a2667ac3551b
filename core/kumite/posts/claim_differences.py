"""Telling the moderator where a post's claims differ from the working, once it has been played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.secrets import Secret
from kumite.posts.claim_checks import Review, can_accept
from kumite.posts.claims import HITS, Claim
from kumite.posts.costs import stated_totals
from kumite.words import quote, show_number

if TYPE_CHECKING:
    from kumite.posts.posts import Post

_CLAIMS = "{poster}'s action {number} ({action}) claims {claim}, "


def tell_moderator(fight: Fight, kind: str, template: str, **facts: object) -> None:
    """Tell an event that no rule may show to anyone else."""
    event = fight.tell(kind, template, None, None, (), (), None, **facts)
    event.seen_by, event.cover = (), None


def tell_differences(fight: Fight, post: Post) -> None:
    for number, action in enumerate(post.actions, 1):
        review = action.review
        if review and review.action:
            facts = {"poster": post.poster, "number": number, "action": action.describe()}
            for claim in review.claims:
                if claim not in review.taken:
                    _compare(fight, review, claim, facts | {"claim": quote(claim.text)})
    for text in post.totals:
        _compare_totals(fight, post, text)


def _compare(fight: Fight, review: Review, claim: Claim, facts: dict[str, object]) -> None:
    worked = review.worked.get(claim.number)
    if not worked:
        _compare_unworked(fight, review, claim, facts)
        return
    # A number may also be worked out along the way, as AGL is for a range. Those in the record count.
    shown = {number for event in fight.events for number in event.working} & worked.keys()
    for number, before in worked.items():
        if (number in shown or not shown) and (found := review.differs(claim, before)):
            template = _CLAIMS + "but the working has {found}."
            if can_accept(claim, before):
                facts["accept"] = f"accept {facts['poster']} {facts['number']}"
                template += " To take the claim, call: {accept}"
            tell_moderator(fight, "claim", template, found=found, **facts)
            return


def _compare_unworked(fight: Fight, review: Review, claim: Claim, facts: dict[str, object]) -> None:
    assert review.action
    team, targets = fight.fighters[review.action.actor].team, review.action.targets
    if not claim.number:
        tell_moderator(fight, "claim", _CLAIMS + "which can't be checked. Adjust it by hand.", **facts)
    elif claim.number == HITS:
        if claim.value != (hits := review.action.hit_count()):
            tell_moderator(fight, "claim", _CLAIMS + "but it has {hits}.", hits=hits, **facts)
    elif claim.number in [*fight.rules.gauges][1:] and not claim.signed:
        cost = review.costs.get(claim.number, 0)
        if claim.value not in (cost, cost * review.repeats):
            tell_moderator(fight, "claim", _CLAIMS + "but it costs {cost}.", cost=cost, **facts)
    elif not _describes_a_status(fight, review.action, claim):
        # An attack that misses has no damage, and that is nothing to stop a round for.
        attack = any(name in fight.fighters and fight.fighters[name].team != team for name in targets)
        kind = "note" if attack and claim.number not in fight.rules.gauges else "claim"
        tell_moderator(fight, kind, _CLAIMS + "but that number played no part in the action.", **facts)


def _describes_a_status(fight: Fight, action: Action, claim: Claim) -> bool:
    """Whether a claim only describes a buff or penalty that the user or target now has."""
    if not claim.signed:
        return False
    wanted = f"{claim.value:+}{'%' * claim.percent} {claim.number.replace('_', ' ')}"
    bearers = [fight.fighters[name] for name in (action.actor, *action.targets) if name in fight.fighters]
    details = (
        status.detail() for bearer in bearers for status in bearer.statuses if status.source == action.actor
    )
    return any(wanted in (each.text if isinstance(each, Secret) else each) for each in details)


def _compare_totals(fight: Fight, post: Post, text: str) -> None:
    """Check a stated total. It may or may not count conditionals, and may or may not count minions."""
    reviews = [(a.actor, a.line.review) for a in post.actions if a.line and a.line.review]
    for pool, stated in stated_totals(text, [*fight.rules.gauges][1:]).items():
        totals = [
            sum(
                review.costs.get(pool, 0)
                for actor, review in reviews
                if (minions or actor == post.poster) and (conditionals or not review.conditional)
            )
            for minions in (False, True)
            for conditionals in (False, True)
        ]
        if stated not in totals:
            template = "{poster}'s post states a total of {stated} {pool}, but its actions cost {total}."
            label, total = fight.rules.gauges[pool].label, show_number(totals[0])
            tell_moderator(
                fight, "claim", template, poster=post.poster, stated=stated, pool=label, total=total
            )
