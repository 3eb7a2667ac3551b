"""The moderator's commands on a channel's fight, apart from resolving it. Every answer is private."""

from collections.abc import Iterable

from discord import app_commands

from kumite import Refusal, listed
from kumite.hosting.fights import choose_name
from kumite.hosting.posts import call_line
from kumite.hosting.reports import Report
from kumite_app.bot import previewing
from kumite_app.bot.commands import Commands
from kumite_app.bot.going_on import go_on, warnings
from kumite_app.bot.posting import post_box
from kumite_app.bot.replies import MOST_BUTTONS, Box, Button, Line, Reply, bold
from kumite_app.bot.request import Request
from kumite_app.bot.seats import Seats, fight_here, fight_key
from kumite_app.bot.starting import cast, characters
from kumite_app.store import Progress, Stale, StoredFight, moderator_words
from kumite_app.store.progress_words import describe_pace, standing

commands = Commands()

_WHY = "The reason, for the record."


def _fighters(request: Request) -> list[str]:
    return [name for name, player in fight_here(request).progress().players.items() if not player.out]


def _sides(request: Request) -> list[str]:
    return _teams(fight_here(request).progress())


def _teams(progress: Progress) -> list[str]:
    return list(dict.fromkeys(player.team for player in progress.players.values()))


def _npcs(progress: Progress) -> list[str]:
    playing = progress.players if progress.state == "ongoing" else {}
    return [name for name, player in playing.items() if player.npc and not player.out]


@commands.slash("fight status", "See the posts, and what the NPCs mean to do.", moderators=True)
def status(request: Request) -> Reply:
    seats = Seats.of(request)
    fight, progress = seats.fight, seats.progress
    buttons = [Button(f"Post for {name}", "npc", *seats.keys(name)) for name in _npcs(progress)]
    return Reply(
        bold(f"{progress.name}: {standing(progress)}."),
        *filter(None, [describe_pace(progress.pace), moderator_words.why_held(progress, "/fight resolve")]),
        *moderator_words.post_lines(progress, True, fight.npc_posts()),
        *cast(request, progress),
        buttons=buttons[:MOST_BUTTONS],
    )


@commands.slash(
    "fight npc",
    "See an NPC's next post, and replace it.",
    moderators=True,
    reads_only=True,
    complete={"fighter": lambda request: _npcs(fight_here(request).progress())},
)
@app_commands.describe(fighter="Which NPC, if there are several.")
def npc(request: Request, fighter: str = "") -> Box | Reply:
    seats = Seats.of(request)
    return _npc_box(seats, fighter and choose_name(fighter, seats.progress.players))


@commands.action("npc", moderators=True, reads_only=True)
def press_npc(request: Request, fight: str, fighter: str) -> Box | Reply:
    seats = Seats.of(request, fight)
    return _npc_box(seats, *seats.keyed(fighter))


def _npc_box(seats: Seats, name: str) -> Box | Reply:
    npcs = _npcs(seats.progress)
    if not npcs:
        raise Refusal(f"No NPC is fighting in {seats.progress.name}.")
    if not name and len(npcs) > 1:
        return seats.ask_which(npcs, "npc")
    if (name := name or npcs[0]) not in npcs:
        raise Refusal(f"{name} is not an NPC who is still fighting.", f"Pick {listed(npcs, 'or')}.")
    return post_box(seats, name, seats.progress.players[name].post or seats.fight.npc_posts().get(name, ""))


@commands.slash(
    "fight call", "Change the fight by your word.", moderators=True, complete={"before": _fighters}
)
@app_commands.describe(
    call="Such as: damage Ren 50, status Ren stunned for 2 rounds, adjust Ren 1 +2 accuracy, note TEXT",
    why=_WHY,
    secret="Keep it out of the channel and the players' views.",
    at="Make it at this second of the coming round.",
    before="Make it just before this fighter's turn.",
)
def call(
    request: Request, call: str, why: str = "", secret: bool = False, at: str = "", before: str = ""
) -> Reply:
    line = call_line(call, {"at": at, "before": before, "why": why}, secret)
    return previewing.make_call(fight_here(request), line)


@commands.slash("fight undo", "Take back the last step, call, join, leave or amendment.", moderators=True)
@app_commands.describe(why=_WHY)
def undo(request: Request, why: str = "") -> Reply:
    fight = fight_here(request)
    undone = fight.undo(why)
    lines = [*moderator_words.describe_undone(undone), *moderator_words.describe_withdrawn(undone)]
    return Reply(*lines, *go_on(fight))


@commands.slash(
    "fight join",
    "Bring a character into the fight.",
    moderators=True,
    complete={"character": characters, "team": _sides},
)
@app_commands.describe(
    character="A character, or numbered copies of one: Bandit x2",
    team="A team, or a fighter whose side to take. By default, the sheet's.",
)
def join(request: Request, character: str, team: str = "") -> Reply:
    fight = fight_here(request)
    done = fight.join(character, team)
    return _told(fight, done, cast(request, fight.progress()))


@commands.slash(
    "fight leave", "Take a fighter off the field.", moderators=True, complete={"fighter": _fighters}
)
@app_commands.describe(fighter="Who leaves.", why=_WHY)
def leave(request: Request, fighter: str, why: str = "") -> Reply:
    fight = fight_here(request)
    return _told(fight, fight.leave(fighter, why))


@commands.slash(
    "fight amend",
    "Reload a sheet or a technique from its file.",
    moderators=True,
    complete={"name": _fighters},
)
@app_commands.describe(name="A fighter, or a technique.", why=_WHY)
def amend(request: Request, name: str, why: str = "") -> Reply:
    fight = fight_here(request)
    done = fight.amend(name, why)
    return _told(fight, done) if done else Reply(moderator_words.describe_unamended(name))


def _told(fight: StoredFight, done: Report, more: Iterable[Line] = ()) -> Reply:
    advice = warnings(moderator_words.advice_warnings(fight, done))
    return Reply(*moderator_words.describe_done(done), *advice, *more, *go_on(fight))


@commands.slash(
    "fight accept",
    "Play on by a house rule that has changed.",
    moderators=True,
    complete={"rule": lambda request: fight_here(request).changed_rules()},
)
@app_commands.describe(rule="The house rule.")
def accept(request: Request, rule: str) -> Reply:
    fight = fight_here(request)
    fight.accept(rule)
    return Reply(moderator_words.describe_accepted(rule), *go_on(fight))


@commands.slash(
    "fight end",
    "Close the fight for good, and reveal its seed.",
    moderators=True,
    complete={"winner": _sides},
)
@app_commands.describe(winner="A team or a fighter. Without one, an unfinished fight is a draw.")
def end(request: Request, winner: str = "") -> Reply:
    """A fight that has no result yet is ended only once the moderator confirms it."""
    fight = fight_here(request)
    progress = fight.progress()
    if progress.state != "ongoing":
        return _end(fight, winner, progress.step)
    teams = _teams(progress)
    sides = {name: player.team for name, player in progress.players.items()} | {each: each for each in teams}
    side = winner and sides[choose_name(winner, sides, "team")]
    button = Button(
        "End the fight", "end", fight_key(progress), progress.step, teams.index(side) if side else ""
    )
    result = f"{side} wins" if side else "it is a draw"
    return Reply(
        f"{progress.name} is unfinished. If you end it, {result}, and that is final.", buttons=[button]
    )


@commands.action("end", moderators=True)
def press_end(request: Request, fight: str, step: str, side: str) -> Reply:
    seats = Seats.of(request, fight)
    if seats.progress.step != int(step):
        raise Stale
    return _end(seats.fight, side and _teams(seats.progress)[int(side)], int(step))


def _end(fight: StoredFight, winner: str, step: int) -> Reply:
    progress = fight.end(winner or None, step)
    unplayed = [line for notice in progress.latest_notices for line in notice.lines]
    return Reply(f"{progress.name}: {standing(progress)}.", *unplayed)
