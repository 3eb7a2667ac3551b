"""Issuing and revoking private links."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Model, Name, Refusal, fold, listed
from kumite.hosting.reports import MODERATOR, PUBLIC
from kumite.words import quote
from kumite_app.files.campaign import Campaign
from kumite_app.web.guards import require_link
from kumite_app.web.notices import Notice
from kumite_app.web.pages import hand_back, page, sent_text
from kumite_app.web.site import Visitor, admit, link_path, site, tell

pages = Blueprint("links", __name__, url_prefix="/moderate/<token>/links")
require_link(pages, moderators=True)


@pages.get("")
def listing(notice: Notice | None = None) -> str:
    links = site().store.links.all()
    issued = {
        name: [link.issued for link in links if fold(link.holder) == fold(name)]
        for name in (*_players(), MODERATOR)
    }
    return page("links.html", notice, moderators=issued.pop(MODERATOR), issued=issued, public=f"{_origin()}/")


@pages.post("/issue")
def issue() -> ResponseReturnValue:
    players = _players()
    holders = [_named(name, players) for name in request.form.getlist("holder")]
    if not holders:
        raise Refusal("Nobody was named, so no link was made.")
    return _issue(holders)


class _Newcomer(Model):
    name: Name


@pages.post("/invite")
def invite() -> ResponseReturnValue:
    """Make a link for someone who has no sheet yet, so that they can send one."""
    name = _Newcomer.read({"name": sent_text("name")}).name
    if fold(name) in map(fold, (MODERATOR, PUBLIC, *_players())):
        raise Refusal(f"The name {name} is taken.", "Choose another, or press New link beside it.")
    return _issue([name])


def _issue(holders: list[str]) -> ResponseReturnValue:
    links = {name: _origin() + link_path(name, site().store.links.issue(name)) for name in holders}
    tell(Notice(f"Made a link for {listed(holders)}.", links=links))
    return redirect(url_for(".listing"), 303)


@pages.post("/revoke")
def revoke() -> ResponseReturnValue:
    holder = _named(sent_text("holder"), _players())
    site().store.links.revoke(holder)
    tell(Notice(f"No link opens {holder}'s page now."))
    return redirect(url_for(".listing"), 303)


@pages.post("/renew")
def renew() -> ResponseReturnValue:
    """Revoke every moderator's link, the one in use too, and carry on with a new one."""
    site().store.links.revoke(MODERATOR)
    token = site().store.links.issue(MODERATOR)
    links = {MODERATOR: _origin() + link_path(MODERATOR, token)}
    admit(Visitor(MODERATOR, token))
    tell(Notice("Every earlier moderator's link is revoked.", links=links))
    return redirect(url_for(".listing"), 303)


hand_back(pages, listing, "No link was changed.")


def _named(name: str, players: list[str]) -> str:
    """The player of exactly this name. A near match, as Jin Woo is for Jin-Woo, would open another's page."""
    if name not in players:
        raise Refusal(f"There is no character named {quote(name)}.", "Reload the page.")
    return name


def _players() -> list[str]:
    """The names that may have a player's link. A name that no fighter could have would open too much."""
    store = site().store
    names = [
        *(link.holder for link in store.links.all()),
        *(name for fight in store.fights() if not fight.ended for name in fight.players),
        *Campaign(store.folder).characters[0],
    ]
    by_fold = {fold(name): name for name in names}
    return [name for key, name in sorted(by_fold.items()) if key not in (MODERATOR, PUBLIC)]


def _origin() -> str:
    return site().address.public or request.host_url.rstrip("/")
