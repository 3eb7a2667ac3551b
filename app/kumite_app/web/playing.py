"""A player's pages. The link alone says whose they are."""

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from kumite_app.web.apologies import hand_back
from kumite_app.web.desk import back_to_desk, desk_page
from kumite_app.web.guards import require_link
from kumite_app.web.pages import live
from kumite_app.web.posting import check_post, echo_post, send_post
from kumite_app.web.site import visitor

pages = Blueprint("play", __name__, url_prefix="/play/<token>")
require_link(pages, moderators=False)
hand_back(pages, desk_page, "Nothing was changed.")


@pages.get("/")
def table() -> Response:
    return live(desk_page)


@pages.post("/post")
def post() -> ResponseReturnValue:
    return back_to_desk(send_post(visitor().viewer))


@pages.post("/check")
def check() -> str:
    return desk_page(check_post(visitor().viewer))


@pages.post("/echo")
def echo() -> str:
    return echo_post(visitor().viewer)
