"""The moderator's downloads: a fight's exports, and a backup of every fight."""

import re
from datetime import date
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Response, request, send_file

from kumite_app.store.backups import back_up
from kumite_app.web.guards import private_pages
from kumite_app.web.pages import page
from kumite_app.web.site import site

pages = private_pages("downloads", "/downloads")


@pages.get("")
def listing() -> str:
    return page("downloads.html", names=site().store.fight_names()[::-1])


@pages.get("/export")
def export() -> Response:
    fight, viewer = site().store.fight(request.args["fight"]), request.args["view"]
    return _attachment(f"{fight.export(viewer)}\n".encode(), f"{fight.name} {viewer}", ".yaml")


@pages.get("/backup")
def backup() -> Response:
    with TemporaryDirectory() as folder:
        back_up(site().store.folder, file := Path(folder, "backup.db"))
        return _attachment(file.read_bytes(), f"{site().title} {date.today()}", ".db")


def _attachment(content: bytes, title: str, suffix: str) -> Response:
    name = "-".join(re.findall(r"\w+", title.lower())) + suffix
    return send_file(BytesIO(content), "application/octet-stream", as_attachment=True, download_name=name)
