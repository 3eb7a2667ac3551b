"""Issuing and revoking private links."""

from flask import request
from flask.typing import ResponseReturnValue

from kumite import Refusal, fold, listed
from kumite.hosting.reports import MODERATOR, PUBLIC
from kumite.words import quote
from kumite_app.store.service import Named
from kumite_app.web.guards import private_pages
from kumite_app.web.notices import Notice
from kumite_app.web.pages import done, hand_back, page, sent_text
from kumite_app.web.site import Visitor, admit, link_path, open_campaign, site

pages = private_pages("links", "/links")


@pages.get("")
def listing(notice: Notice | None = None) -> str:
    links = site().store.links.all()
    issued = {
        name: [link.issued for link in links if fold(link.holder) == fold(name)]
        for name in (*_players(), MODERATOR)
    }
    moderators, public = issued.pop(MODERATOR), f"{_origin()}/"
    return page("links.html", notice, moderators=moderators, issued=issued, npcs=_npcs(), public=public)


@pages.post("/issue")
def issue() -> ResponseReturnValue:
    players = _players()
    holders = [_named(name, players) for name in request.form.getlist("holder")]
    if not holders:
        raise Refusal("Nobody was named, so no link was made.")
    return _issue(holders)


@pages.post("/invite")
def invite() -> ResponseReturnValue:
    """Make a link for someone who has no sheet yet, so that they can send one."""
    name = Named.read({"name": sent_text("name")}).name
    if fold(name) in map(fold, (MODERATOR, PUBLIC, *_players())):
        raise Refusal(f"The name {name} is taken.", "Choose another, or press New link beside it.")
    return _issue([name])


def _issue(holders: list[str]) -> ResponseReturnValue:
    links = {name: _origin() + link_path(name, site().store.links.issue(name)) for name in holders}
    return done(Notice(f"Made a link for {listed(holders)}.", links=links))


@pages.post("/revoke")
def revoke() -> ResponseReturnValue:
    holder = _named(sent_text("holder"), _players())
    site().store.links.revoke(holder)
    return done(Notice(f"No link opens {holder}'s page now."))


@pages.post("/renew")
def renew() -> ResponseReturnValue:
    """Revoke every moderator's link, the one in use too, and carry on with a new one."""
    site().store.links.revoke(MODERATOR)
    token = site().store.links.issue(MODERATOR)
    links = {MODERATOR: _origin() + link_path(MODERATOR, token)}
    admit(Visitor(MODERATOR, token))
    return done(Notice("Every earlier moderator's link is revoked.", links=links))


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
        *open_campaign().characters[0],
    ]
    by_fold = {fold(name): name for name in names}
    return [name for key, name in sorted(by_fold.items()) if key not in (MODERATOR, PUBLIC)]


def _npcs() -> set[str]:
    fights = (fight for fight in site().store.fights() if not fight.ended)
    sheets = open_campaign().characters[0]
    return {name for fight in fights for name, player in fight.players.items() if player.npc} | {
        name for name, (sheet, *_) in sheets.items() if sheet.mapping("a sheet").get("npc") is True
    }


def _origin() -> str:
    return site().address.public or request.host_url.rstrip("/")
