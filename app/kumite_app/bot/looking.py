"""What a player may look at in private: their sheet, what is incoming, and their own view of the fight."""

from collections.abc import Iterator, Sequence

from discord import app_commands

from kumite import Entry, Fight, Refusal, choose
from kumite.hosting.reports import MODERATOR, PUBLIC
from kumite_app.authoring.read_back import ReadBack
from kumite_app.authoring.sheet_panel import BEFORE_BONUSES, SheetPanel, left_to_the_moderator, sheet_panel_of
from kumite_app.bot.commands import Commands
from kumite_app.bot.replies import Button, Line, Reply, bold, bulleted, joined, verbatim
from kumite_app.bot.request import Request
from kumite_app.bot.seats import Seats, fighters_meant, own_fighters
from kumite_app.formats import wording
from kumite_app.store.progress_words import doing, standing

commands = Commands()

_WHICH = "Which fighter, if you have several."


def _entries(request: Request) -> list[str]:
    seats = Seats.of(request)
    return list(_entries_held(seats.fight.current(), fighters_meant(request, seats)))


def _entries_held(fight: Fight, names: Sequence[str]) -> dict[str, list[str]]:
    """Each entry on these fighters' sheets, and which of them have it."""
    held: dict[str, list[str]] = {}
    for name in names:
        for entry in fight.fighters[name].sheet.entries if name in fight.fighters else ():
            held.setdefault(entry.name, []).append(name)
    return held


@commands.slash(
    "sheet", "See your sheet in this fight.", complete={"entry": _entries, "fighter": own_fighters}
)
@app_commands.describe(entry="A technique, ability or item, to see all that it does.", fighter=_WHICH)
def sheet(request: Request, entry: str = "", fighter: str = "") -> Reply:
    seats = Seats.of(request)
    names = seats.named(fighter)
    if not entry:
        return _sheet(seats, names)
    fight = seats.fight.current()
    held = _entries_held(fight, names)
    entry = choose(entry, held, "entry on your sheet named")
    lines: list[Line] = []
    for name in held[entry]:
        own, read = next(each for each in sheet_panel_of(fight, name).entries if each[0].name == entry)
        lines += [bold(f"{name}'s {read.name}"), *_entry_in_full(own, read)]
    return Reply(*lines, BEFORE_BONUSES)


@commands.action("sheet")
def press_sheet(request: Request, fight: str, fighter: str = "") -> Reply:
    seats = Seats.of(request, fight)
    return _sheet(seats, seats.keyed(fighter))


def _sheet(seats: Seats, names: Sequence[str]) -> Reply:
    if len(names) > 1:
        return seats.ask_which(names, "sheet")
    fight = seats.fight.current()
    if names[0] not in fight.fighters:
        raise Refusal(f"{names[0]} is not in this fight.")
    return Reply(bold(f"{names[0]}'s sheet"), *_panel(sheet_panel_of(fight, names[0])))


def _panel(panel: SheetPanel) -> Iterator[Line]:
    yield from (f"{key}: {' · '.join(lines)}" for key, lines in panel.facts.items())
    yield " · ".join(f"{number.name} {number.total}" for number in panel.numbers)
    for _, read in panel.entries:
        yield bulleted(bold(read.name), f": {' · '.join(read.figures)}" if read.figures else "")
    if panel.entries:
        yield "For all that one of these does, give its name to /sheet."


def _entry_in_full(entry: Entry, read: ReadBack) -> Iterator[Line]:
    yield from filter(None, [*read.figures, entry.description])
    if read.rules and not entry.name_only:
        yield bold("What it does")
        yield from read.rules
    yield from left_to_the_moderator(entry, read)


@commands.slash("incoming", "See what your fighter faces, and your post.", complete={"fighter": own_fighters})
@app_commands.describe(fighter=_WHICH)
def incoming(request: Request, fighter: str = "") -> Reply:
    seats = Seats.of(request)
    return _incoming(seats, seats.named(fighter))


@commands.action("incoming")
def press_incoming(request: Request, fight: str, fighter: str = "") -> Reply:
    seats = Seats.of(request, fight)
    return _incoming(seats, seats.keyed(fighter))


def _incoming(seats: Seats, names: Sequence[str]) -> Reply:
    if len(names) > 1:
        return seats.ask_which(names, "incoming")
    [name], progress = names, seats.progress
    player, latest = progress.players.get(name), seats.fight.report(name, -1)
    lines: list[Line] = [f"{progress.name}: {standing(progress)}."]
    buttons = []
    if player and progress.state == "ongoing":
        me = latest.rounds[-1].fighters[name]
        lines.append(joined(bold(name), f": {doing(player, name in progress.missing)}."))
        lines += [event.text for event in wording.latest_advice(latest) if event.actor == name]
        lines.append(f"On {name} now: {wording.notes(me) or 'nothing'}.")
        lines += ["Your post:", verbatim(player.post)] if player.post else []
        buttons = [] if player.out else [Button("Post", "post", *seats.keys(name), primary=True)]
    lines += [line for notice in progress.notices_for(name) for line in notice.lines]
    return Reply(*lines, buttons=buttons)


@commands.slash("view", "See a round with your own secrets in it.", complete={"fighter": own_fighters})
@app_commands.describe(round="By default, the latest.", fighter=_WHICH)
def view(request: Request, round: app_commands.Range[int, 1] | None = None, fighter: str = "") -> Reply:
    seats = Seats.of(request)
    return _view(request, seats, seats.named(fighter) if fighter else seats.own, round or 0)


@commands.action("view")
def press_view(request: Request, fight: str, fighter: str = "", round: str = "0") -> Reply:
    seats = Seats.of(request, fight)
    return _view(request, seats, seats.keyed(fighter) if fighter else seats.own, int(round))


def _view(request: Request, seats: Seats, names: Sequence[str], round: int) -> Reply:
    """Someone with no fighter gets the public view, or the moderator's if they moderate."""
    if len(names) > 1:
        return seats.ask_which(names, "view", str(round))
    viewer = names[0] if names else MODERATOR if request.is_moderator else PUBLIC
    return Reply(seats.fight.report(viewer, round or -1, round or None))
