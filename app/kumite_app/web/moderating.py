"""The moderator's forms. Each sends the step that it saw, and is refused if the fight has moved on."""

from flask import request
from flask.typing import ResponseReturnValue

from kumite import Refusal
from kumite.hosting.posts import call_line
from kumite.hosting.reports import Report
from kumite_app.formats.reminders import lapse_warnings
from kumite_app.store import NeedsReview
from kumite_app.store.moderator_words import describe_resolved, describe_undone, describe_withdrawn
from kumite_app.web.fight_page import back_to_fight, fight_pages
from kumite_app.web.fight_view import asked_fight
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import sent_number, sent_text

pages = fight_pages("moderate", moderators=True)


@pages.post("/resolve")
@pages.post("/publish", endpoint="publish", defaults={"publish": True})
def resolve(publish: bool = False) -> ResponseReturnValue:
    if "preview" in request.form and not publish:
        asked_fight().preview_round(request.form.getlist("pass"), expect=sent_number("step"))
        return back_to_fight(Notice("Here is the preview. Nothing was published."))
    try:
        resolved = asked_fight().resolve(request.form.getlist("pass"), None, sent_number("step"), publish)
    except NeedsReview as review:
        return back_to_fight(Notice(review.problems[0].cause))
    problems = [*lapse_warnings([outcome.step for _, outcome in resolved.steps]), *resolved.problems]
    return back_to_fight(Notice(describe_resolved(resolved), worded(problems, files=True)))


@pages.post("/undo")
def undo() -> ResponseReturnValue:
    undone = asked_fight().undo(sent_text("why").strip(), sent_number("step"))
    title, *lines = describe_undone(undone)
    return back_to_fight(Notice(title, [*lines, *describe_withdrawn(undone)]))


@pages.post("/call")
def call() -> ResponseReturnValue:
    options = {name: request.form.get(name, "").strip() for name in ("for", "by", "on", "landing")}
    options["why"] = sent_text("why").strip()
    line = call_line(sent_text("call"), options, "secret" in request.form)
    done = asked_fight().call(line, sent_number("step"))
    return _report(done, "The call is made." if done.rounds[0].events else "The call is kept for its moment.")


@pages.post("/adjust")
def adjust() -> ResponseReturnValue:
    asked_fight().call(f"adjust {sent_text('which')} {sent_text('change')}", sent_number("step"))
    return back_to_fight(Notice("Adjusted."))


@pages.post("/join")
def join() -> ResponseReturnValue:
    done = asked_fight().join(sent_text("joiner"), sent_text("team").strip(), expect=sent_number("step"))
    return _report(done, "Joined.")


@pages.post("/leave")
def leave() -> ResponseReturnValue:
    done = asked_fight().leave(sent_text("fighter"), sent_text("why").strip(), sent_number("step"))
    return _report(done, "Removed.")


@pages.post("/amend")
def amend() -> ResponseReturnValue:
    done = asked_fight().amend(sent_text("fighter"), sent_text("why").strip(), expect=sent_number("step"))
    return _report(done, "Amended.") if done else back_to_fight(Notice("The file has nothing new."))


@pages.post("/accept")
def accept() -> ResponseReturnValue:
    asked_fight().accept(sent_text("rule"), sent_number("step"))
    return back_to_fight(Notice("The change is accepted, on the record."))


@pages.post("/end")
def end() -> ResponseReturnValue:
    if "sure" not in request.form:
        raise Refusal("Ending a fight can't be undone.", "Tick the box to confirm it.")
    asked_fight().end(sent_text("winner") or None, sent_number("step"))
    return back_to_fight(Notice("The fight has ended, and its seed is public."))


def _report(done: Report, title: str) -> ResponseReturnValue:
    return back_to_fight(Notice(title, [event.text for event in done.rounds[0].events]))
