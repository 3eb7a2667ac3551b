"""A player sending their sheet or entries to the moderator.

What they paste is read without the campaign's entries, so that no message tells them of another's.
"""

from collections.abc import Sequence

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Refusal, Rulebook, fold
from kumite_app.authoring.proposals import Proposal, review
from kumite_app.authoring.submissions import Submissions, refuse_long
from kumite_app.files.campaign import Campaign
from kumite_app.web.guards import require_link
from kumite_app.web.library_forms import kept, mended, paste_page, pasted, review_page
from kumite_app.web.notices import Notice
from kumite_app.web.pages import hand_back, sent_text
from kumite_app.web.site import site, tell, visitor

pages = Blueprint("submissions", __name__, url_prefix="/play/<token>/send")
require_link(pages, moderators=False)


@pages.get("")
def listing(notice: Notice | None = None) -> str:
    return paste_page("submissions.html", _rules(), notice, sent=_submissions().of(visitor().viewer))


@pages.post("/read")
def read() -> str:
    refuse_long(len(sent_text("pasted")))
    return _review(*pasted(_rules(), None))


@pages.get("/again")
def again() -> str:
    own = (each for each in _submissions().of(visitor().viewer) if each.id == request.args["id"])
    return _review((next(own, None) or abort(404, "You have sent nothing like that.")).proposals)


@pages.post("/save")
def save() -> ResponseReturnValue:
    proposals, player = mended(), visitor().viewer
    if sent_text("do") != "save":
        return _review(proposals)
    chosen = list(kept(proposals).values())
    drafts = [each.draft() for each in chosen]
    if not drafts:
        raise Refusal("Everything was left out.")
    for draft in drafts:
        if not draft.name:
            raise Refusal("One of them has no name.", "Give it one.")
        if draft.what == "sheet" and fold(draft.name) != fold(player):
            raise Refusal(f"This link is for {player}, not {draft.name}.", "Change the name under 'Mend it'.")
    _submissions().send(player, chosen, [each.name for each in drafts])
    return _done("Sent to the moderator.")


@pages.post("/withdraw")
def withdraw() -> ResponseReturnValue:
    _submissions().withdraw(visitor().viewer, request.args["id"])
    return _done("Withdrawn.")


def _review(proposals: Sequence[Proposal], notice: Notice | None = None) -> str:
    reviews = review(_rules(), None, proposals)
    return review_page("library_review.html", notice, reviews=reviews, namesakes={}, submission=None)


def _rules() -> Rulebook:
    return Campaign(site().store.folder).rules


def _submissions() -> Submissions:
    return Submissions(site().store.folder)


def _done(title: str) -> ResponseReturnValue:
    tell(Notice(title))
    return redirect(url_for(".listing"), 303)


def _same_page(notice: Notice) -> str:
    return _review(proposals, notice) if (proposals := mended()) else listing(notice)


hand_back(pages, _same_page, "Nothing was sent.")
