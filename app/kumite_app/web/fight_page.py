"""The page from which a player or the moderator acts on a fight."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Refusal
from kumite_app.authoring.sheet_panel import sheet_panel_of
from kumite_app.formats.echoes import NOT_YET_SENT, post_is_in
from kumite_app.formats.reminders import unpreviewed_warnings
from kumite_app.store import Echo, Resolved
from kumite_app.web.fight_view import asked_fight, open_fight_view, seat_of
from kumite_app.web.guards import private_pages
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import done, hand_back, live, page, sent_number, sent_text
from kumite_app.web.site import visitor


def fight_pages(name: str, moderators: bool) -> Blueprint:
    """The live page and its post box, behind one kind of link."""
    pages = private_pages(name, "", moderators)
    hand_back(pages, _fight_page, "Nothing was changed.")
    pages.add_url_rule("/", "table", lambda: live(_fight_page))
    pages.add_url_rule("/post", "post", send_post, methods=["POST"])
    pages.add_url_rule("/check", "check", check_post, methods=["POST"])
    pages.add_url_rule("/echo", "echo", echo_post, methods=["POST"])
    return pages


def _fight_page(notice: Notice | None = None) -> str:
    """Render the page. If a house rule is broken or edited, the record can still be read and undone."""
    view, moderates = open_fight_view(), visitor().moderates
    fight = panel = preview = None
    faults: list[str] = []
    npc_posts: dict[str, str] = {}
    changed: list[str] = []
    if view and not view.progress.ended:
        try:
            changed = view.fight.changed_rules() if moderates else []
            fight = view.fight.current()
            preview = view.fight.open_preview() if moderates else None
            npc_posts = view.fight.npc_posts() if moderates else {}
            panel = sheet_panel_of(fight, view.viewer) if view.viewer in fight.fighters else None
        except Refusal as refusal:
            faults = worded(refusal.problems, moderates)
    return page(
        "moderate.html" if moderates else "play.html",
        notice,
        view=view,
        fight=fight,
        panel=panel,
        faults=faults,
        changed=changed,
        preview=preview,
        npc_posts=npc_posts,
    )


def back_to_fight(notice: Notice) -> ResponseReturnValue:
    """Go back to the page after a change, and play any step that the change has made ready."""
    played = asked_fight().play_due()
    if played.steps:
        notice = replace(notice, title=f"{notice.title} {_played(played)}")
    if visitor().moderates:
        steps = [outcome.step for _, outcome in played.steps]
        problems = [*unpreviewed_warnings(steps), *played.problems]
        notice = replace(notice, lines=[*notice.lines, *worded(problems, files=True)])
    return done(notice, f"{url_for('.table', fight=None)}?{urlencode(request.args.to_dict())}")


def _played(played: Resolved) -> str:
    first, last = played.rounds[0], played.rounds[-1]
    if last > first:
        return f"Play went on to round {last}."
    return f"Round {last} is played." if played.steps[-1][1].position.round > last else "Play went on."


def send_post() -> ResponseReturnValue:
    asked_fight().play_due()  # A post after the deadline is late, even if no page was open to notice it.
    echo = asked_fight().post(_poster(), sent_text("text"), sent_number("round"))
    return back_to_fight(Notice(post_is_in(echo), worded(echo.warnings)))


def check_post() -> str:
    """The echo, for a browser that runs no script."""
    echo = _preview()
    lines = [*(echo.actions or ["pass"]), *echo.remarks, echo.summary]
    return _fight_page(Notice(NOT_YET_SENT, [*filter(None, lines), *worded(echo.warnings)]))


def echo_post() -> str:
    """The echo, as a piece of the page."""
    try:
        echo = _preview()
    except Refusal as refusal:
        return render_template("echo.html", echo=None, faults=worded(refusal.problems, visitor().moderates))
    return render_template("echo.html", echo=echo, faults=worded(echo.warnings))


def _preview() -> Echo:
    return asked_fight().preview(_poster(), sent_text("text"), sent_number("round"))


def _poster() -> str:
    """Who is posting. A player is named by their link alone, which must match a fighter exactly."""
    if visitor().moderates:
        return sent_text("fighter")
    if seat := seat_of(asked_fight().progress(), visitor().viewer):
        return seat
    raise Refusal(f"{visitor().viewer} is not in this fight.")
