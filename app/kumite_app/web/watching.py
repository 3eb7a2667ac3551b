"""The public pages."""

from flask import Blueprint, Response, abort, request

from kumite import Refusal
from kumite.hosting.reports import PUBLIC
from kumite_app.formats import FORMATS
from kumite_app.web.fight_view import open_fight_view
from kumite_app.web.pages import live, page
from kumite_app.web.site import site

pages = Blueprint("watch", __name__)


@pages.get("/")
def table() -> Response:
    return live(lambda: page("watch.html", view=open_fight_view()))


@pages.get(f"/round/<int:number>.<any({', '.join(FORMATS)}):form>")
def round_text(number: int, form: str) -> Response:
    """A round's text to copy. It is always the public view, so that it is safe to paste."""
    try:
        report = site().store.fight(request.args.get("fight")).report(PUBLIC, number, number)
    except Refusal as refusal:
        abort(404, refusal.problems[0].cause)
    return Response(FORMATS[form](report), mimetype="text/plain")
