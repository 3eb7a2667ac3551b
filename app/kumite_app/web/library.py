"""The moderator's library: pasting, finding and changing entries, and answering what players send."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from flask import abort, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Refusal, fold, listed
from kumite.refusals import Problems
from kumite_app.authoring import library_edits
from kumite_app.authoring.drafts import Draft
from kumite_app.authoring.proposals import Proposal, Review, holders, kind_of, proposal_of, review
from kumite_app.files.campaign import Campaign, FiledEntry
from kumite_app.files.editing import version
from kumite_app.files.rules import starter_entries
from kumite_app.web.guards import private_pages
from kumite_app.web.library_forms import (
    as_filled_in,
    kept,
    mended,
    paste_page,
    pasted,
    sent_values,
    shown_values,
    submissions,
)
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import done, hand_back, page, sent_text
from kumite_app.web.site import open_campaign

pages = private_pages("library", "/library")

_A_PAGE = 40


@pages.get("")
def listing(notice: Notice | None = None) -> str:
    campaign, sent, faults = open_campaign(), submissions(), Problems()
    search = request.args.get("search", "").strip()
    found = []
    with faults.under():
        found = _matching(list(_entries(campaign)), search)
    last = max(-(-len(found) // _A_PAGE), 1)
    number = min(max(request.args.get("page", 1, int), 1), last)
    waiting = [each for each in reversed(sent.all()) if each.state == "waiting"]
    return paste_page(
        "library.html",
        campaign.rules,
        notice,
        sections={section: kind_of(section) for section in campaign.rules.ruleset.sections},
        search=search,
        count=len(found),
        shown=found[(number - 1) * _A_PAGE : number * _A_PAGE],
        number=number,
        last=last,
        waiting=waiting,
        faults=worded([*faults, *campaign.listings["techniques"].misnamed, *sent.faults], files=True),
    )


def _entries(campaign: Campaign) -> Iterator[tuple[Draft, bool]]:
    """Every entry, and whether it is the campaign's own."""
    own = {(each.section, fold(each.name)) for each in campaign.entries}
    for each in campaign.entries:
        yield (
            Draft(kind_of(each.section), each.name, each.fields if isinstance(each.fields, dict) else {}),
            True,
        )
    for section, named in starter_entries(campaign.rules.ruleset).items():
        for name, fields in named.items():
            if (section, fold(name)) not in own:
                yield Draft(kind_of(section), name, fields if isinstance(fields, dict) else {}), False


def _matching(entries: list[tuple[Draft, bool]], search: str) -> list[tuple[Draft, bool]]:
    """Those with every word. Matches by name come first, and the campaign's own before starter ones."""
    words = fold(search).split()

    def has_all(text: str) -> bool:
        return all(map(fold(text).__contains__, words))

    if words:
        entries = [(each, own) for each, own in entries if has_all(f"{each.name} {each.what} {each.fields}")]
    return sorted(entries, key=lambda pair: (not has_all(pair[0].name), not pair[1], fold(pair[0].name)))


@pages.post("/read")
def read() -> str:
    campaign = open_campaign()
    return _review(campaign, *pasted(campaign.rules, campaign))


@pages.get("/submission")
def submission() -> str:
    return _review(open_campaign(), submissions().waiting(request.args["id"]).proposals)


@pages.post("/save")
def save() -> ResponseReturnValue:
    campaign, proposals, id = open_campaign(), mended(), request.args.get("id")
    if id and sent_text("do") == "turn down":
        answered = submissions().answer(id, "turned down", sent_text("answer").strip())
        return done(Notice(f"Turned down what {answered.player} sent."))
    if sent_text("do") != "save":
        return _review(campaign, proposals)
    if id:
        submissions().waiting(id)
    chosen = kept(proposals)
    replacing = {place: sent_text(f"replace.{on_form}") for place, on_form in enumerate(chosen)}
    reviews = review(campaign.rules, campaign, list(chosen.values()))
    said = library_edits.save_reviewed(campaign, reviews, replacing)
    if id:
        as_sent = submissions().waiting(id).proposals
        same = [each.text.split() for each in as_sent] == [each.text.split() for each in chosen.values()]
        changes = "" if same else f"The moderator made changes. {' '.join(said)}"
        submissions().answer(id, "approved", f"{sent_text('answer')} {changes}".strip())
    return done(Notice("Approved." if id else "Saved.", said))


def _review(campaign: Campaign, proposals: Sequence[Proposal], notice: Notice | None = None) -> str:
    reviews, id = review(campaign.rules, campaign, proposals), request.args.get("id")
    namesakes = {
        place: found
        for place, each in enumerate(reviews)
        if each.draft and (found := each.draft.namesake(campaign))
    }
    sent = submissions().waiting(id) if id else None
    return page("library_review.html", notice, reviews=reviews, namesakes=namesakes, submission=sent)


@pages.get("/entry")
def entry(notice: Notice | None = None) -> str:
    """An entry's page. With no name in the address, it is a new entry's."""
    campaign, section, name = open_campaign(), request.args["section"], request.args.get("name")
    if section not in campaign.rules.ruleset.sections:
        abort(404, "The library has no such section.")
    filed = campaign.find_entry(section, name) if name else None
    typed, values = mended()[:1], sent_values(campaign, section)
    (proposal,) = typed or [_asked_for(campaign) if name else Proposal(kind_of(section), "name:\n")]
    faults = Problems()
    if values:
        with faults.under():
            proposal = as_filled_in(proposal, values)
    (reviewed,) = review(campaign.rules, campaign, [proposal])
    if faults:
        reviewed = Review(proposal, reviewed.draft, faults=faults)
    if values:
        values.blame(reviewed.faults)
    return page(
        "library_entry.html",
        notice,
        section=section,
        name=name,
        review=reviewed,
        values=values or shown_values(campaign, section, reviewed),
        held=listed(holders(campaign, name)) if name else "",
        # What was typed stays tied to the version that it was typed over.
        version=sent_text("version") if typed else filed and version(filed.document.text),
    )


@pages.post("/edit")
def edit() -> ResponseReturnValue:
    campaign, section = open_campaign(), request.args["section"]
    if sent_text("do") != "save" or section not in campaign.rules.ruleset.sections:
        return entry()
    (proposal,) = mended()[:1] or abort(400)
    if values := sent_values(campaign, section):
        proposal = as_filled_in(proposal, values)
    (changed,) = review(campaign.rules, campaign, [proposal])
    (draft,) = library_edits.sound_drafts([changed])
    if "name" not in request.args:
        if draft.namesake(campaign):
            raise Refusal(f"The campaign already has {draft.name}.", "Choose another name.")
        library_edits.save_reviewed(campaign, [changed], {})
    elif proposal.text != library_edits.as_proposal(filed := _filed(campaign)).text:
        library_edits.change_entry(campaign, filed, changed, sent_text("version"))
    return done(Notice(f"Saved {draft.name}."), url_for(".entry", section=draft.section, name=draft.name))


@pages.get("/copy")
def copy() -> str:
    campaign = open_campaign()
    original = _asked_for(campaign)
    draft = original.draft().named(f"{request.args['name']} Copy")
    return _review(campaign, [replace(original, text=draft.text)])


@pages.post("/delete")
def delete() -> ResponseReturnValue:
    campaign = open_campaign()
    filed = _filed(campaign)
    if (held := holders(campaign, filed.name)) and "sure" not in request.form:
        raise Refusal(f"{filed.name} is held by {listed(held)}.", "Tick the box to delete it all the same.")
    library_edits.delete_entry(campaign, filed, sent_text("version"))
    return done(Notice(f"Deleted {filed.name}.", [f"{name}'s sheet still names it." for name in held]))


def _asked_for(campaign: Campaign) -> Proposal:
    section, name = request.args["section"], request.args["name"]
    if filed := campaign.find_entry(section, name):
        return library_edits.as_proposal(filed)
    starter = starter_entries(campaign.rules.ruleset).get(section, {})
    if name not in starter:
        abort(404, "The library has no such entry. It may have been renamed or deleted.")
    return proposal_of(section, name, starter[name])


def _filed(campaign: Campaign) -> FiledEntry:
    if filed := campaign.find_entry(request.args["section"], request.args["name"]):
        return filed
    raise Refusal("The entry was renamed or deleted after this page was opened.")


def _same_page(notice: Notice) -> str:
    if "section" in request.args:
        return entry(notice)
    return _review(open_campaign(), proposals, notice) if (proposals := mended()) else listing(notice)


hand_back(pages, _same_page, "Nothing was changed.")
