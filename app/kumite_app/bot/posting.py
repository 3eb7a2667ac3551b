"""Posting from a text box. A box carries the round that it was opened for, so a late post is refused."""

from collections.abc import Sequence
from contextlib import suppress

from discord import app_commands

from kumite import Fight, Refusal, fold
from kumite.hosting.reports import SeenFighter
from kumite_app.authoring.post_help import post_help
from kumite_app.authoring.sheet_panel import everyday_words, techniques_of
from kumite_app.bot.answering import refusal_lines
from kumite_app.bot.commands import Commands
from kumite_app.bot.drafts import draft, keep_draft
from kumite_app.bot.replies import BOX_CHARACTERS, Box, Button, Field, Line, Reply, Route, bold, verbatim
from kumite_app.bot.request import Request
from kumite_app.bot.seats import Seats, fighters_meant, own_fighters
from kumite_app.formats.echoes import NOT_YET_SENT, REPLACES, echo_lines, echo_title, post_is_in
from kumite_app.store import Echo
from kumite_app.store.progress_words import standing

commands = Commands()

# The actions that take what is typed in a box.
_SEND, _CHECK = "send-post", "check-post"


def _seen_by(seats: Seats, name: str) -> dict[str, SeenFighter]:
    fighters = seats.fight.report(name, -1).rounds[-1].fighters
    return {other: each for other, each in fighters.items() if not each.out}


def _actions(request: Request) -> list[str]:
    seats, offered = Seats.of(request), []
    fight = seats.fight.current()
    for name in fighters_meant(request, seats):
        help = post_help(_seen_by(seats, name), fight, name)
        offered += [*_techniques(fight, name), *help.chips]
        for minion in help.minions:
            offered += [
                f"{minion}: {words}" for words in (*_techniques(fight, minion), *everyday_words(fight))
            ]
    return offered


def _techniques(fight: Fight, name: str) -> list[str]:
    return [entry.name for entry in techniques_of(fight, fight.fighters[name].sheet)]


def _targets(request: Request) -> list[str]:
    """Those whom the poster can see, with enemies first."""
    seats, offered = Seats.of(request), []
    for name in fighters_meant(request, seats):
        seen, team = _seen_by(seats, name), seats.progress.players[name].team
        offered += sorted(seen, key=lambda other: (other == name, seen[other].team == team))
    return offered


_COMPLETE = {"action": _actions, "target": _targets, "fighter": own_fighters}
_describe = app_commands.describe(
    action="A technique or an action, to begin a line of the post.",
    target="Whom that action is aimed at.",
    fighter="Which fighter, if you have several.",
)


@commands.slash("post", "Write your post, or replace it.", reads_only=True, complete=_COMPLETE)
@_describe
def post(request: Request, action: str = "", target: str = "", fighter: str = "") -> Box | Reply:
    return _open_with_line(request, _SEND, action, target, fighter)


@commands.slash(
    "check", "See how a post is understood before you send it.", reads_only=True, complete=_COMPLETE
)
@_describe
def check(request: Request, action: str = "", target: str = "", fighter: str = "") -> Box | Reply:
    return _open_with_line(request, _CHECK, action, target, fighter)


def _open_with_line(request: Request, then: str, action: str, target: str, fighter: str) -> Box | Reply:
    seats = Seats.of(request)
    names = _able_to_post(seats, seats.named(fighter))
    if not (action or target):
        return _open(seats, names, then)
    if len(names) > 1:
        raise Refusal("You can post for more than one fighter here.", "Pick one with the fighter option.")
    if not action:
        raise Refusal(f"Nothing is aimed at {target}.", "Pick an action too.")
    line = action
    if target:
        chips = post_help(_seen_by(seats, names[0]), seats.fight.current(), names[0]).chips
        line += f"{' ' if fold(action.rpartition(': ')[2]) in chips else ' at '}{target}"
    text = f"{_earlier_text(seats, names[0])}\n{line}".strip()
    if len(text) > BOX_CHARACTERS:
        raise Refusal(f"That makes the post longer than a text box's {BOX_CHARACTERS:,} characters.")
    return post_box(seats, names[0], text, then)


@commands.action("post", reads_only=True)
def press_post(request: Request, fight: str, fighter: str = "", then: str = _SEND) -> Box | Reply:
    seats = Seats.of(request, fight)
    return _open(seats, _able_to_post(seats, seats.keyed(fighter)), then)


@commands.action("edit-draft", reads_only=True)
def edit_draft(request: Request, fight: str, fighter: str, then: str, key: str) -> Box:
    seats = Seats.of(request, fight)
    [name] = _able_to_post(seats, seats.keyed(fighter))
    return post_box(seats, name, draft(request, key), then)


def _able_to_post(seats: Seats, names: Sequence[str]) -> list[str]:
    progress = seats.progress
    if progress.state != "ongoing":
        raise Refusal(f"The fight {progress.name} is over.")
    if able := [name for name in names if name in progress.players and not progress.players[name].out]:
        return able
    raise Refusal(f"{names[0]} is out, and has no turn to post for.")


def _open(seats: Seats, names: Sequence[str], then: str) -> Box | Reply:
    if len(names) > 1:
        return seats.ask_which(names, "post", then)
    return post_box(seats, names[0], _earlier_text(seats, names[0]), then)


def _earlier_text(seats: Seats, name: str) -> str:
    """The post that is waiting, or else one that was handed back unplayed."""
    dropped = [each.post.text for each in seats.progress.notices_for(name) if each.dropped]
    return seats.progress.players[name].post or (dropped[-1] if dropped else "")


def post_box(seats: Seats, name: str, text: str, then: str = _SEND) -> Box:
    round = seats.progress.players[name].round
    # The round comes first, since Discord cuts a long title short.
    title = f"Round {round}: {name}" if then == _SEND else f"Check for round {round}: {name}"
    field = Field("Actions, one a line", text, "To do nothing, write: pass")
    return Box(title, Route(then, *seats.keys(name), round), [field])


@commands.action(_SEND)
def send_post(request: Request, fight: str, fighter: str, round: str, key: str = "") -> Reply:
    """Post what is in the box, or the draft that was checked."""
    text = draft(request, key) if key else request.texts[0]
    try:
        seats = Seats.of(request, fight)
        [name] = seats.keyed(fighter)
        seats.fight.play_due()  # A post after the deadline is late, even if the timer has yet to notice.
        echo = seats.fight.post(name, text, int(round))
    except Refusal as refusal:
        return _handed_back(request, refusal, text, fight, fighter, _SEND)
    lines: list[Line] = [
        bold(f"{post_is_in(echo)} {REPLACES * echo.replaces}".rstrip()),
        *_echoed(request, echo),
    ]
    button = Button("Change it", "post", fight, fighter)
    with suppress(Refusal):  # The post is kept, so a busy store must not report it as refused.
        seats.fight.play_due()
        progress = seats.fight.progress()
        lines += [each.cause for each in progress.notices_for(name)]
        lines.append(f"{progress.name}: {standing(progress)}.")
        if name not in progress.players or progress.players[name].post is None:
            button = Button("My view", "view", fight, fighter)
    return Reply(*lines, buttons=[button])


@commands.action(_CHECK)
def check_post(request: Request, fight: str, fighter: str, round: str) -> Reply:
    [text] = request.texts
    try:
        seats = Seats.of(request, fight)
        [name] = seats.keyed(fighter)
        echo = seats.fight.preview(name, text, int(round))
    except Refusal as refusal:
        return _handed_back(request, refusal, text, fight, fighter, _CHECK)
    key = keep_draft(request, text)
    buttons = [
        Button("Send it", _SEND, fight, fighter, round, key, primary=True),
        Button("Edit", "edit-draft", fight, fighter, _CHECK, key),
    ]
    return Reply(bold(NOT_YET_SENT), *_echoed(request, echo), buttons=buttons)


def _echoed(request: Request, echo: Echo) -> list[Line]:
    warnings = refusal_lines(Refusal.of(echo.warnings), request)
    return [echo_title(echo), *echo_lines(echo), *(f"Warning: {line}" for line in warnings)]


def _handed_back(request: Request, refusal: Refusal, text: str, fight: str, fighter: str, then: str) -> Reply:
    edit = Button("Edit", "edit-draft", fight, fighter, then, keep_draft(request, text), primary=True)
    return Reply(
        bold("This post was not sent."),
        *refusal_lines(refusal, request),
        "You wrote:",
        verbatim(text),
        buttons=[edit],
    )
