"""A player sending their sheet or entries to the moderator.

What they paste is read without the campaign's entries, so that no message tells them of another's.
"""

from collections.abc import Sequence

from flask import abort, request
from flask.typing import ResponseReturnValue

from kumite import Refusal, fold
from kumite_app.authoring.proposals import Proposal, review
from kumite_app.authoring.submissions import refuse_long
from kumite_app.web.guards import private_pages
from kumite_app.web.library_forms import kept, mended, paste_page, pasted, submissions
from kumite_app.web.notices import Notice
from kumite_app.web.pages import done, hand_back, page, sent_text
from kumite_app.web.site import open_campaign, visitor

pages = private_pages("submissions", "/send", moderators=False)


@pages.get("")
def listing(notice: Notice | None = None) -> str:
    return paste_page(
        "submissions.html", open_campaign().rules, notice, sent=submissions().of(visitor().viewer)
    )


@pages.post("/read")
def read() -> str:
    refuse_long(len(sent_text("pasted")))
    return _review(*pasted(open_campaign().rules, None))


@pages.get("/again")
def again() -> str:
    own = (each for each in submissions().of(visitor().viewer) if each.id == request.args["id"])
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
    submissions().send(player, chosen, [each.name for each in drafts])
    return done(Notice("Sent to the moderator."))


@pages.post("/withdraw")
def withdraw() -> ResponseReturnValue:
    submissions().withdraw(visitor().viewer, request.args["id"])
    return done(Notice("Withdrawn."))


def _review(proposals: Sequence[Proposal], notice: Notice | None = None) -> str:
    reviews = review(open_campaign().rules, None, proposals)
    return page("library_review.html", notice, reviews=reviews, namesakes={}, submission=None)


def _same_page(notice: Notice) -> str:
    return _review(proposals, notice) if (proposals := mended()) else listing(notice)


hand_back(pages, _same_page, "Nothing was sent.")
