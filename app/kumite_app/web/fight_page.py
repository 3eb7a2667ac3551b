"""The page from which a player or the moderator acts on a fight."""

from urllib.parse import urlencode

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Fight, Refusal
from kumite_app.store import Preview
from kumite_app.web.errors import hand_back
from kumite_app.web.fight_view import open_fight_view
from kumite_app.web.guards import require_link
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import live, page
from kumite_app.web.posting import check_post, echo_post, send_post
from kumite_app.web.sheet_panel import SheetPanel, sheet_panel_of
from kumite_app.web.site import tell, visitor


def fight_pages(name: str, moderators: bool) -> Blueprint:
    """The live page and its post box, behind one kind of link."""
    pages = Blueprint(name, __name__, url_prefix=f"/{name}/<token>")
    require_link(pages, moderators)
    hand_back(pages, _fight_page, "Nothing was changed.")
    pages.add_url_rule("/", "table", lambda: live(_fight_page))
    pages.add_url_rule("/post", "post", lambda: back_to_fight(send_post()), methods=["POST"])
    pages.add_url_rule("/check", "check", lambda: _fight_page(check_post()), methods=["POST"])
    pages.add_url_rule("/echo", "echo", echo_post, methods=["POST"])
    return pages


def _fight_page(notice: Notice | None = None) -> str:
    """Render the page. If a house rule is broken or edited, the record can still be read and undone."""
    view, moderates = open_fight_view(), visitor().moderates
    fight: Fight | None = None
    panel: SheetPanel | None = None
    faults: list[str] = []
    changed: list[str] = []
    preview: Preview | None = None
    if view and not view.progress.ended:
        try:
            changed = view.fight.changed_rules() if moderates else []
            fight = view.fight.current()
            preview = view.fight.open_preview() if moderates else None
            panel = sheet_panel_of(fight, view.viewer) if view.viewer in fight.fighters else None
        except Refusal as refusal:
            faults = worded(refusal.problems, moderates)
    template = "moderate.html" if moderates else "play.html"
    return page(
        template,
        notice,
        view=view,
        fight=fight,
        panel=panel,
        faults=faults,
        changed=changed,
        preview=preview,
        preview_warnings=worded(preview.problems, files=True) if preview else [],
    )


def back_to_fight(notice: Notice) -> ResponseReturnValue:
    """Redirect to the fight's page, so that reloading doesn't send the form again."""
    tell(notice)
    return redirect(f"{url_for('.table')}?{urlencode(request.args.to_dict())}", 303)
