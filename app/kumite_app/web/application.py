"""The table put together as a WSGI application."""

from pathlib import Path

from flask import Flask, request
from jinja2 import StrictUndefined
from markupsafe import Markup

from kumite import limits, show_number
from kumite_app.authoring import sheet_panel
from kumite_app.authoring.post_help import post_help
from kumite_app.files.campaign import Campaign
from kumite_app.formats import wording
from kumite_app.formats.reminders import itemised
from kumite_app.formats.working import event_working
from kumite_app.store import Store
from kumite_app.web import (
    characters,
    downloads,
    guards,
    library,
    links,
    moderating,
    odds,
    sheets,
    starting,
    submissions,
    watching,
)
from kumite_app.web.address import Address
from kumite_app.web.drawings import draw_arena, draw_bar, draw_timeline
from kumite_app.web.fight_address import carry_fight
from kumite_app.web.fight_page import fight_pages
from kumite_app.web.fight_view import ROUNDS_A_PAGE
from kumite_app.web.library_forms import in_words
from kumite_app.web.notices import worded
from kumite_app.web.pages import apologise
from kumite_app.web.presses import Presses
from kumite_app.web.site import Site


def make_application(folder: Path, address: Address) -> Flask:
    application = Flask(__name__)
    application.logger.addFilter(guards.hide_links)
    application.extensions["kumite"] = Site(Store(folder), address, Campaign(folder).name)
    application.config.update(MAX_CONTENT_LENGTH=limits.FILE_BYTES, MAX_FORM_MEMORY_SIZE=limits.FILE_BYTES)
    application.jinja_options = {
        "undefined": StrictUndefined,
        "finalize": _printable,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    application.jinja_env.globals.update(
        request=request,
        wording=wording,
        sheets=sheet_panel,
        show_number=show_number,
        event_working=event_working,
        itemised=itemised,
        worded=worded,
        in_words=in_words,
        post_help=post_help,
        draw_arena=draw_arena,
        draw_bar=draw_bar,
        draw_timeline=draw_timeline,
        rounds_a_page=ROUNDS_A_PAGE,
    )
    application.before_request(guards.check_request)
    application.after_request(guards.add_headers)
    application.url_defaults(carry_fight)
    Presses(application)
    application.register_blueprint(fight_pages("play", moderators=False))
    for module in (
        watching,
        moderating,
        characters,
        library,
        submissions,
        sheets,
        links,
        starting,
        odds,
        downloads,
    ):
        application.register_blueprint(module.pages)
    application.register_error_handler(Exception, apologise)
    return application


def _printable(value: object) -> object:
    """Spell out control characters. Escaped text passes as it is, to keep a text box's line breaks."""
    return wording.printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
