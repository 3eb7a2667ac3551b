"""Starting a fight in a channel, and giving its characters to users."""

import re
from collections.abc import Iterable, Iterator
from threading import Lock

import discord
from discord import app_commands

from kumite import Refusal, fold, listed
from kumite.hosting.fights import choose_name
from kumite_app.bot.commands import Commands
from kumite_app.bot.going_on import warnings
from kumite_app.bot.replies import Line, Reply, joined, mention
from kumite_app.bot.request import Request
from kumite_app.store import Pace, Player, Progress, deadlines
from kumite_app.store.progress_words import describe_pace, standing
from kumite_app.store.typed_sides import read_sides, split_line

commands = Commands()

_placing = Lock()  # Of two starts at once in one channel, the second must leave no fight behind.


def characters(request: Request) -> list[str]:
    return list(request.campaign.characters[0])


def _sides_so_far(request: Request) -> Iterator[str]:
    """What has been typed, with each name that could finish it."""
    typed, names = str(request.options.get("fighters", "")), characters(request)
    for start in [0, *(gap.end() for gap in re.finditer(" +", typed[:100]))]:
        yield from (typed[:start] + name for name in names if fold(name).startswith(fold(typed[start:])))


@commands.slash(
    "fight start", "Start a fight in this channel.", moderators=True, complete={"fighters": _sides_so_far}
)
@app_commands.describe(
    name="A name for the fight.",
    fighters="The sides, like: Aiko and Bo vs Bandit x3",
    auto="Play each step as soon as its posts are in.",
    deadline="Pass whoever has not posted after this long, such as 48h.",
)
def start(request: Request, name: str, fighters: str, auto: bool = False, deadline: str = "") -> Reply:
    request.require_permissions()
    store, pace = request.store, Pace(auto, deadlines.read_deadline(deadline) if deadline else None)
    sides = read_sides(split_line(fighters, characters(request)))
    with _placing:
        store.channels.require_free(request.channel_id)
        started = store.start(name, sides, pace=pace)
        store.channels.place(started.fight.id, request.channel_id, request.user_id)
    problems = started.warnings + started.fight.play_due().problems
    progress = started.fight.progress()
    return Reply(
        f"Started {progress.name}: {standing(progress)}. {describe_pace(pace)}".rstrip(),
        *cast(request, progress),
        *warnings(problems),
    )


def _open_fights(request: Request) -> list[str]:
    return [each.name for each in request.store.fights() if not each.ended]


@commands.slash(
    "fight here", "Bring a fight into this channel.", moderators=True, complete={"name": _open_fights}
)
@app_commands.describe(
    name="A fight from another channel, the command line or the web table.",
    from_start="For a fight that has had no channel: post its earlier rounds too.",
)
def here(request: Request, name: str, from_start: bool = False) -> Reply:
    request.require_permissions()
    fight = request.store.fight(name)
    with _placing:
        request.store.channels.place(fight.id, request.channel_id, request.user_id, from_start)
    progress = fight.progress()
    return Reply(f"{fight.name} is now in this channel: {standing(progress)}.", *cast(request, progress))


def cast(request: Request, progress: Progress) -> Iterator[Line]:
    """Who plays each fighter, and which of them still need a user."""
    users = request.store.players.users(progress.players)
    for name, user in users.items():
        yield joined(f"{name} is played by ", mention(user), ".")
    needed = (name for name, player in progress.players.items() if not (player.npc or player.out))
    if lacking := [name for name in needed if name not in users]:
        yield f"Nobody plays {listed(lacking, 'or')} yet. Use /fight give."


def _fighters_here(request: Request) -> dict[str, Player]:
    name = request.store.channels.fight_in(request.channel_id)
    return request.store.fight(name).progress().players if name else {}


def _playable(request: Request) -> Iterable[str]:
    """A fighter may have no file of its own: it can be a numbered copy, or come from an encounter."""
    return {fold(name): name for name in (*_fighters_here(request), *characters(request))}.values()


@commands.slash(
    "fight give", "Give a character to a user.", moderators=True, complete={"character": _playable}
)
@app_commands.describe(
    character="The character.", user="Who posts for it, and sees its secrets, in every fight."
)
def give(request: Request, character: str, user: discord.User) -> Reply:
    if user.bot:
        raise Refusal(
            "A bot can't play a character.", "For one that plays itself, put 'npc: true' on its sheet."
        )
    name = choose_name(character, _playable(request), "character")
    former = request.store.players.give(name, user.id)
    lines: list[Line] = [joined(f"{name} is now played by ", mention(user.id), ".")]
    if former and former != user.id:
        lines.append(joined(mention(former), " can no longer post for them, or see their secrets."))
    if (fighter := _fighters_here(request).get(name)) and fighter.npc:
        lines.append(
            f"{name} is an NPC, so nobody waits for their post. Take 'npc' off the sheet to change that."
        )
    return Reply(*lines)


def _given(request: Request) -> list[str]:
    return list(request.store.players.all())


@commands.slash(
    "fight take", "Take a character back from its user.", moderators=True, complete={"character": _given}
)
@app_commands.describe(character="The character.")
def take(request: Request, character: str) -> Reply:
    known = {fold(name): name for name in (*_playable(request), *_given(request))}
    name = choose_name(character, known.values(), "character")
    if former := request.store.players.give(name, None):
        return Reply(joined(f"{name} is no longer played by ", mention(former), "."))
    return Reply(f"Nobody was playing {name}.")
