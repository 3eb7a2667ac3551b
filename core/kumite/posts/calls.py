"""The moderator's calls: made at once, or kept for a second, a turn or a manual technique."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kumite import limits
from kumite.engine.actions import Action
from kumite.engine.events import Origin
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.posts.call_options import split_options
from kumite.posts.lines import Line
from kumite.posts.manual_techniques import LandingFilter, ManualLanding, Unsettled
from kumite.refusals import AwaitingCall, Refusal
from kumite.words import Amount, choose, fold, read_number, show_number, tidy

LAPSED = "This call was never needed: {call}"


class Call(NamedTuple):
    text: str
    action: Action
    why: str = ""
    secret: bool = False
    at: Amount | None = None  # A second of the round.
    before: str | None = None  # A fighter's turn.
    settles: LandingFilter | None = None  # A landing of a manual technique.


class PostDue(NamedTuple):
    """A fighter's next post."""

    round: int
    text: str | None  # None until it is in.


class PublicCall(Action):
    """A call whose whole effect is for everyone to see, so that it can't be secret."""


class PostCall(Action):
    """A call about a post that has yet to be played. It is as secret as the post, and settles nothing."""

    def make(self, fight: Fight, call: Call) -> None:
        raise NotImplementedError


def read_call(fight: Fight, typed: str) -> Call:
    """Read a line such as `damage Ren 50 --why "fell off the roof" --at 4`."""
    if len(typed) > limits.POST_CHARACTERS:
        raise Refusal(f"A call is limited to {limits.POST_CHARACTERS:,} characters.")
    text = tidy(typed)
    words, options = split_options(text)
    line = Line(fight, None, "", "note No effect." if fold(words).rstrip(".") == "no effect" else words)
    if len(line.text) > limits.ACTION_CHARACTERS and not fold(line.text).startswith("note "):
        raise Refusal(f"A call other than a note is limited to {limits.ACTION_CHARACTERS} characters.")
    at = read_number(options["at"].removesuffix("s")) if "at" in options else None
    name, seconds = fight.ruleset.name, fight.ruleset.seconds
    if seconds is None:
        if at is not None:
            raise Refusal(f"{name} has turns, not seconds.", "Use --before NAME in place of --at.")
    elif at is not None and not 0 <= at <= seconds:
        raise Refusal(f"--at is a second of the round, from 0 to {seconds}.")
    elif "before" in options:
        raise Refusal(f"{name} has seconds, not turns.", "Use --at SECONDS in place of --before.")
    if len(moments := options.keys() & {"at", "before", "for"}) > 1:
        raise Refusal("A call has one moment.", "Keep one of --at, --before and --for.")
    before = line.fighter(options["before"]) if "before" in options else None
    settles = _kept_for(fight, line, options)
    action = line.read(line.text)
    if isinstance(action, PostCall) and moments:
        raise Refusal("This call takes effect with its action.", "Leave out --at, --before and --for.")
    if isinstance(action, PublicCall) and "secret" in options:
        raise Refusal("Everyone sees what this call does, so it can't be secret.", "Leave out --secret.")
    return Call(text, action, options.get("why", ""), "secret" in options, at, before, settles)


def _kept_for(fight: Fight, line: Line, options: dict[str, str]) -> LandingFilter | None:
    if "for" not in options:
        if options.keys() & {"by", "on", "landing"}:
            raise Refusal(
                "--by, --on and --landing pick a manual technique's landing.", "Add --for TECHNIQUE."
            )
        return None
    manual = [e.name for fighter in fight.fighters.values() for e in fighter.sheet.entries if e.manual]
    technique = choose(options["for"], manual, "manual technique")
    user, target = (line.fighter(options[key]) if key in options else None for key in ("by", "on"))
    number = options.get("landing", "1")
    if not re.fullmatch(r"[1-9]\d?", number):
        raise Refusal("--landing is a count, such as 2 for the second landing on the same target.")
    return LandingFilter(technique, user, target, int(number))


class Agenda:
    """Makes the calls. It keeps no reference to its fight, so that a dropped fight is freed at once."""

    def __init__(self) -> None:
        self.landed: list[ManualLanding] = []  # In this round.
        self.unsettled: list[Unsettled] = []  # Whoever plays the fight must not publish it with any.
        self.posts: dict[str, PostDue] = {}  # Set by whoever holds the posts, before it reads a call.
        self.by_tactics: Sequence[str] = ()  # The NPCs whose posts in this step are their tactics'.

    def add(self, fight: Fight, call: Call) -> None:
        if isinstance(call.action, PostCall):
            call.action.make(fight, call)
        elif call.at is None and not call.before and not call.settles:
            self._make(fight, call)
            self.require_settled()
            fight.judge()
        else:
            fight.calls.append(call)

    def settle(self, fight: Fight, user: Fighter, technique: str, target: Fighter | None) -> None:
        """A manual technique has landed: make the calls kept for this landing, or note that it has none."""
        which = (technique, user.name, (target or user).name)
        landing = ManualLanding(*which, 1 + sum(earlier[:3] == which for earlier in self.landed))
        self.landed.append(landing)
        others = (each for each in fight.fighters.values() if each is not user)
        sole_user = not any(e.name == technique for each in others for e in each.sheet.entries)

        def fits(call: Call) -> bool:
            return bool(call.settles and call.settles.fits(landing, call.action.actor, sole_user))

        if self.make_where(fight, fits):
            return
        again = " again" if landing.number > 1 else ""
        on = f" on {target.name}" if target else ""
        when = "" if fight.time is None else f" at {show_number(fight.time, 2)} s"
        text = f"{user.name}'s {technique} is manual, and it lands{again}{on}{when} in round {fight.round}."
        self.unsettled.append(Unsettled(landing, text))
        fight.tell(
            "unsettled",
            "{what} It has no call.",
            seen_by=(),
            what=text,
            technique=technique,
            by=user.name,
            on=landing.target,
            landing=str(landing.number),
        )

    def require_settled(self) -> None:
        if self.unsettled:
            raise AwaitingCall.of(each.problem for each in self.unsettled)

    def close(self, fight: Fight) -> None:
        """The round is ending. A call for a landing that never came lapses; any other is made now."""
        self.make_where(fight, lambda call: not call.settles)
        self.lapse(fight)
        self.landed = []

    def lapse(self, fight: Fight) -> None:
        for call in fight.calls:
            fight.tell("call", LAPSED, seen_by=(), call=call.text)
        fight.calls = []

    def make_where(self, fight: Fight, due: Callable[[Call], bool]) -> bool:
        """Make the waiting calls that are due, and say whether there were any."""
        ready, fight.calls = [c for c in fight.calls if due(c)], [c for c in fight.calls if not due(c)]
        for call in ready:
            self._make(fight, call)
        return bool(ready)

    def _make(self, fight: Fight, call: Call) -> None:
        told, attached = len(fight.events), fight.last_id
        outer, fight.origin = fight.origin, Origin("moderator")
        subject = fight.fighters.get(call.action.actor)
        template = "Moderator: {what} ({why})" if call.why else "Moderator: {what}"
        fight.tell("call", template, None, subject, what=call.action.describe(), why=call.why)
        fight.depth += 1
        was_secret, fight.in_secret_call = fight.in_secret_call, call.secret
        if (subject and not subject.gone) or not call.action.actor:
            call.action.perform(fight, subject)  # type: ignore[arg-type]  # A note is about nobody.
        else:
            fight.tell("skipped", "{name} is not on the field.", name=call.action.actor)
        fight.depth -= 1
        fight.origin, fight.in_secret_call = outer, was_secret
        fight.credit(call.action, told)
        if call.secret:
            for event in fight.events[told:]:
                if event.kind not in ("out", "revived"):
                    event.seen_by, event.cover = (), None
            for status in fight.all_statuses(Status):
                if status.id > attached:
                    status.seen_by = ()
