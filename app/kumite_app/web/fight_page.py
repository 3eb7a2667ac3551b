"""The page from which a player or the moderator acts on a fight."""

from urllib.parse import urlencode

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Fight, Refusal
from kumite_app.store import Preview
from kumite_app.web.board import open_board
from kumite_app.web.errors import hand_back
from kumite_app.web.guards import require_link
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import live, page
from kumite_app.web.posting import check_post, echo_post, send_post
from kumite_app.web.sheet_panel import SheetPanel, dossier_of
from kumite_app.web.site import tell, visitor


def desk_pages(name: str, moderators: bool) -> Blueprint:
    """The live page and its post box, behind one kind of link."""
    pages = Blueprint(name, __name__, url_prefix=f"/{name}/<token>")
    require_link(pages, moderators)
    hand_back(pages, _desk, "Nothing was changed.")
    pages.add_url_rule("/", "table", lambda: live(_desk))
    pages.add_url_rule("/post", "post", lambda: back_to_desk(send_post()), methods=["POST"])
    pages.add_url_rule("/check", "check", lambda: _desk(check_post()), methods=["POST"])
    pages.add_url_rule("/echo", "echo", echo_post, methods=["POST"])
    return pages


def _desk(notice: Notice | None = None) -> str:
    """A broken or edited house rule stops play, but the record can still be read and undone."""
    board, moderates = open_board(), visitor().moderates
    fight: Fight | None = None
    dossier: SheetPanel | None = None
    faults: list[str] = []
    changed: list[str] = []
    preview: Preview | None = None
    if board and not board.progress.ended:
        try:
            changed = board.fight.changed_rules() if moderates else []
            fight = board.fight.current()
            preview = board.fight.open_preview() if moderates else None
            dossier = dossier_of(fight, board.viewer) if board.viewer in fight.fighters else None
        except Refusal as refusal:
            faults = worded(refusal.problems, moderates)
    template = "moderate.html" if moderates else "play.html"
    return page(
        template,
        notice,
        board=board,
        fight=fight,
        dossier=dossier,
        faults=faults,
        changed=changed,
        preview=preview,
        preview_warnings=worded(preview.problems, files=True) if preview else [],
    )


def back_to_desk(notice: Notice) -> ResponseReturnValue:
    """By a redirect, so that reloading doesn't send the form again."""
    tell(notice)
    return redirect(f"{url_for('.table')}?{urlencode(request.args.to_dict())}", 303)
