"""Resolving a step, and the private preview of one that needs the moderator's look.

A preview's buttons carry the step and the passes that it was made with, so they act only on what was seen.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from discord import app_commands

from kumite import Refusal, fold
from kumite.hosting.posts import ManualLanding, call_line
from kumite_app.bot.commands import Commands
from kumite_app.bot.going_on import go_on, warnings
from kumite_app.bot.replies import MOST_BUTTONS, Box, Button, Field, Line, Reply, Route, bold
from kumite_app.bot.request import Request
from kumite_app.bot.seats import Seats, fight_here, fight_key, key_of
from kumite_app.formats.reminders import lapse_warnings
from kumite_app.store import NeedsReview, Preview, Progress, Stale, StoredFight, moderator_words

commands = Commands()

_PASSING = "Go on without these fighters' posts: names with commas between, or all."


def _passable(request: Request) -> list[str]:
    missing = fight_here(request).progress().missing
    earlier, comma, _ = str(request.options.get("passing") or request.options.get("fighters")).rpartition(",")
    if comma:
        return [f"{earlier}, {name}" for name in missing if name not in map(str.strip, earlier.split(","))]
    return [*missing, *["all"] * (len(missing) > 1)]


def _names_in(typed: str, progress: Progress) -> list[str]:
    if any(fold(name) == fold(typed) for name in progress.players):  # A name may hold a comma.
        return [typed]
    return [name.strip() for name in typed.split(",") if name.strip()]


@commands.slash(
    "fight preview",
    "See the round as it would go, and publish nothing.",
    moderators=True,
    complete={"passing": _passable},
)
@app_commands.describe(passing=_PASSING)
def preview(request: Request, passing: str = "") -> Reply:
    fight = fight_here(request)
    progress = fight.progress()
    return _shown(progress, fight.preview_round(_names_in(passing, progress), expect=progress.step))


@commands.slash("fight resolve", "Play every step that has its posts.", moderators=True)
def resolve(request: Request) -> Reply:
    fight = fight_here(request)
    return _resolve(fight, fight.progress(), ())


@commands.slash(
    "fight pass", "Resolve without a missing post.", moderators=True, complete={"fighters": _passable}
)
@app_commands.describe(fighters=_PASSING)
def pass_(request: Request, fighters: str) -> Reply:
    fight = fight_here(request)
    progress = fight.progress()
    return _resolve(fight, progress, _names_in(fighters, progress))


def _resolve(
    fight: StoredFight, progress: Progress, passing: Collection[str], publish: bool = False
) -> Reply:
    try:
        resolved = fight.resolve(passing, expect=progress.step, publish=publish)
    except NeedsReview as review:
        return _shown(progress, review.preview, review.problems[0].cause)
    problems = [*lapse_warnings([result.step for _, result in resolved.steps]), *resolved.problems]
    done = moderator_words.describe_resolved(resolved)
    return Reply(done, *warnings(problems), *go_on(fight))


def make_call(fight: StoredFight, line: str, expect: int | None = None) -> Reply:
    """Make a call. If a preview is open, it is shown again as the call leaves it."""
    done = fight.call(line, expect)
    lines = moderator_words.describe_call(done, line)
    lines += warnings(moderator_words.advice_warnings(fight, done))
    after = go_on(fight)
    progress = fight.progress()
    if again := fight.open_preview():
        return _shown(progress, again, *lines)
    return Reply(*lines, *after)


def _shown(progress: Progress, preview: Preview, *opening: Line) -> Reply:
    passes = sum(1 << place for place, name in enumerate(progress.players) if name in preview.passed)
    seen = fight_key(progress), progress.step, f"{passes:x}"
    publish = Button("Publish", "publish", *seen, _key_of_preview(preview), primary=True)
    buttons = [publish] * (not preview.unsettled)
    buttons += [
        Button(f"Call {landing.technique} on {landing.target}", "landing", *seen, _key_of_landing(landing))
        for landing, _ in preview.unsettled
    ]
    buttons += [Button(label, "offer", *seen, key_of(call)) for call, label in _ready_calls(preview).items()]
    more = ["Not every call has a button yet: the rest follow as you make these."] * (
        len(buttons) > MOST_BUTTONS
    )
    return Reply(
        *opening,
        bold(f"Preview, not published. {preview.summary}"),
        preview.report,
        *warnings(preview.problems),
        *_ways_to_adjust(preview),
        *more,
        buttons=buttons[:MOST_BUTTONS],
    )


def _ways_to_adjust(preview: Preview) -> Iterator[str]:
    if preview.actions:  # As one part, the list isn't cut between two messages if it fits in one.
        yield "\n".join(moderator_words.action_lines(preview))
    for first in preview.actions[:1]:
        yield f"To change one, use /fight call with, say: adjust {first.fighter} {first.number} +15% damage"


def _ready_calls(preview: Preview) -> dict[str, str]:
    """The calls that need no typing, each with its button's label."""
    accepts = {
        each.accept: each.accept[0].upper() + each.accept[1:] for each in preview.claims if each.accept
    }
    return accepts | {
        each.call: f"{each.change} for {each.fighter}'s action {each.number} ({each.entry})"
        for each in preview.offers
        if not each.taken
    }


def _key_of_preview(preview: Preview) -> str:
    return key_of(repr((preview.actions, Reply(preview.report).messages)))


def _key_of_landing(landing: ManualLanding) -> str:
    return key_of(repr(landing.options))


@dataclass(frozen=True)
class _Seen:
    """The fight, step and passes of the preview under which a button was pressed."""

    fight: StoredFight
    progress: Progress
    passing: list[str]

    @classmethod
    def of(cls, request: Request, fight: str, step: str, passes: str) -> "_Seen":
        seats = Seats.of(request, fight)
        if seats.progress.step != int(step):
            raise Stale
        passing = [name for place, name in enumerate(seats.progress.players) if int(passes, 16) >> place & 1]
        return cls(seats.fight, seats.progress, passing)

    def afresh(self) -> Preview:
        return self.fight.preview_round(self.passing, expect=self.progress.step)


_CHANGED = "The round has changed since that preview, so nothing was done."


@commands.action("publish", moderators=True)
def publish(request: Request, fight: str, step: str, passes: str, key: str) -> Reply:
    seen = _Seen.of(request, fight, step, passes)
    # The store checks only against the latest preview, which may be another moderator's.
    if _key_of_preview(now := seen.afresh()) != key:
        return _shown(seen.progress, now, _CHANGED)
    return _resolve(seen.fight, seen.progress, seen.passing, publish=True)


@commands.action("offer", moderators=True)
def take_offer(request: Request, fight: str, step: str, passes: str, key: str) -> Reply:
    seen = _Seen.of(request, fight, step, passes)
    for call in _ready_calls(now := seen.afresh()):
        if key_of(call) == key:
            return make_call(seen.fight, call, seen.progress.step)
    return _shown(seen.progress, now, _CHANGED)


@commands.action("landing", moderators=True, reads_only=True)
def ask_for_landing(request: Request, fight: str, step: str, passes: str, key: str) -> Box:
    landing = _landing(_Seen.of(request, fight, step, passes).fight.open_preview(), key)
    hint = f"Such as 'damage {landing.target} 10', or 'no effect'. End with --secret to hide it."
    field = Field("Its effect", hint=hint, one_line=True)
    return Box(f"{landing.technique} on {landing.target}", Route("called", fight, step, passes, key), [field])


@commands.action("called", moderators=True)
def call_landing(request: Request, fight: str, step: str, passes: str, key: str) -> Reply:
    seen = _Seen.of(request, fight, step, passes)
    line = call_line(request.texts[0], _landing(seen.afresh(), key).options, secret=False)
    return make_call(seen.fight, line, seen.progress.step)


def _landing(preview: Preview | None, key: str) -> ManualLanding:
    for landing, _ in preview.unsettled if preview else ():
        if _key_of_landing(landing) == key:
            return landing
    raise Refusal(_CHANGED, "Look again with /fight preview.")
