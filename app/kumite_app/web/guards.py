"""What every request must pass, what every response carries, and what the log must not.

A private link is the only credential. There is no cookie for another site to ride on.
"""

import logging
import re
from typing import Any

from flask import Blueprint, Response, abort, request

from kumite.hosting.reports import MODERATOR
from kumite_app.web.site import Visitor, admit, site, visitor

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # It never sends a path. With `no-referrer`, our own forms would come with `Origin: null`.
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def check_request() -> None:
    address, host = site().address, request.headers.get("Host", "")
    if not address.answers_to(host):
        abort(400, "This table doesn't answer to that name. Its moderator can add it with --public-url.")
    if request.method == "POST":
        ours = request.headers.get("Origin") in (None, f"http://{host}", address.public)
        if not ours or request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
            abort(403, "That came from another site, so nothing was changed.")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def private_pages(name: str, path: str, moderators: bool = True) -> Blueprint:
    """Pages at a path under a link, which admit only the moderator, or else only players."""
    pages = Blueprint(name, __name__, url_prefix=f"/{'moderate' if moderators else 'play'}/<token>{path}")

    @pages.before_request
    def open_link() -> None:
        assert request.view_args
        token = request.view_args.pop("token")
        holder = site().store.links.holder(token)
        if holder is None or (holder == MODERATOR) != moderators:
            abort(404, "This link doesn't open anything. It may have been revoked: ask for a new one.")
        admit(Visitor(holder, token))

    @pages.url_defaults
    def keep_link(endpoint: str, values: dict[str, Any]) -> None:
        values.setdefault("token", visitor().token)

    return pages


_LINK = re.compile(r"(/(?:moderate|play)/)[\w-]+")


def hide_links(record: logging.LogRecord) -> bool:
    """A logging filter. It takes the token out of any link in a record's message or traceback."""
    # Flask and waitress both log the path of a request that fails.
    text = logging.Formatter().format(record)
    record.msg, record.args = _LINK.sub(r"\1...", text), None
    record.exc_info = record.exc_text = record.stack_info = None
    return True
