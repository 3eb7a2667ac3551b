"""The moderator's page of odds: of a match-up, or of a fight as it stands. It changes nothing."""

from typing import NamedTuple

from flask import request

from kumite import Refusal
from kumite_app.formats.charts import bands, percent
from kumite_app.simulate.noise import wilson
from kumite_app.simulate.starts import FromSaved, Start
from kumite_app.simulate.summary import Summary
from kumite_app.web.guards import private_pages
from kumite_app.web.notices import Notice, worded
from kumite_app.web.odds_run import FromCharacters, Odds, find_odds
from kumite_app.web.pages import hand_back, page
from kumite_app.web.site import open_campaign, site
from kumite_app.web.starting import SIDE_CHOICES, sent_sides

pages = private_pages("odds", "/odds")

_COLOURS = 6
_MOST_LENGTHS = 12
_MOST_BLOWS = 8


class Bar(NamedTuple):
    label: str
    figure: str
    share: float
    colour: str = ""
    interval: tuple[float, float] | None = None


@pages.get("")
def form(notice: Notice | None = None, **found: object) -> str:
    named, unreadable = open_campaign().characters
    fights = [each.name for each in site().store.fights() if each.state == "ongoing" and not each.ended]
    faults = worded(unreadable, files=True)
    return page(
        "odds.html", notice, characters=named, faults=faults, sides=SIDE_CHOICES, fights=fights, found=found
    )


@pages.post("")
def work_out() -> str:
    start: Start
    if name := request.form.get("standing"):
        stored = site().store.fight(name)
        fight = stored.current()
        if fight.over:
            raise Refusal(f"The fight {stored.name} is over.")
        start, title = FromSaved.of(fight), f"{stored.name}, from round {fight.round}"
    else:
        start, title = FromCharacters(sent_sides()), "The match-up"
    odds = find_odds(site().store.folder, start)
    summary = odds.summary
    charts = {"wins": _wins(odds), "lengths": _lengths(summary), "blows": _blows(summary)}
    return form(None, title=title, summary=summary, sides=odds.sides, **charts)


def _wins(odds: Odds) -> list[Bar]:
    totals, bars = odds.summary.totals, []
    for place, team in enumerate((*odds.summary.teams, None)):
        wins = totals.wins[team]
        if team or wins:
            share, colour = wins / totals.fights, f"team-{place % _COLOURS}" if team else ""
            label = odds.sides.get(team, team) if team else "A draw"
            bars.append(Bar(label, percent(share), share, colour, wilson(wins, totals.fights)))
    return bars


def _lengths(summary: Summary) -> list[Bar]:
    chart = bands(summary.totals.lengths, _MOST_LENGTHS)
    tallest = max(count for _, count in chart)
    return [Bar(label, percent(count / summary.totals.fights), count / tallest) for label, count in chart]


def _blows(summary: Summary) -> list[Bar]:
    blows = [each for each in summary.damage[:_MOST_BLOWS] if each.total]
    return [
        Bar(
            ": ".join(filter(None, (each.fighter, each.technique))) or "Other",
            f"{each.total / summary.totals.fights:,.1f} {each.pool}",
            float(each.total / blows[0].total),
        )
        for each in blows
    ]


hand_back(pages, form, "No odds were worked out.")
