"""The moderator's calls about one action of a post that has yet to be played: `adjust` and `accept`."""

import re
from dataclasses import field, replace

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.lazy_fields import action_fields
from kumite.posts.adjustments import Adjustment, actions_meant
from kumite.posts.call_options import unquoted
from kumite.posts.calls import Call, PostCall
from kumite.posts.claim_differences import tell_moderator
from kumite.posts.claims import Claim, read_claims
from kumite.posts.lines import Line
from kumite.posts.posts import read_post
from kumite.posts.verbs import call
from kumite.refusals import Refusal
from kumite.words import fold, listed, quote, suggest

_FORM = "Write it like: adjust Aiko 2 +15% damage"


@action_fields
class AdjustCall(PostCall):
    """Keeps an adjustment for a post that is waiting, or accepts its claims."""

    kept: list[tuple[Adjustment, str]] = field(default_factory=list)  # Each with what it is for, in words.

    def make(self, fight: Fight, call: Call) -> None:
        for adjustment, subject in self.kept:
            fight.attach(None, replace(adjustment, why=call.why, seen_by=() if call.secret else None))
            what = listed(change.text for change in adjustment.changes) or "the claims are accepted"
            tell_moderator(fight, "note", "Moderator: for {subject}, {what}.", subject=subject, what=what)


@call("adjust {name_and_action_and_change}")
def read_adjust(line: Line, name_and_action_and_change: str) -> Action:
    """Change a number or a cost of one action: `adjust Aiko 2 +2 accuracy`, `adjust Aiko Ember cp 300`."""
    poster, rest = _poster_then(line, name_and_action_and_change)
    which, changes = _which_and_changes(line, rest)
    # A post that costs too much is refused, so a cost may be adjusted before its post is in.
    early = all(change.number in line.fight.rules.gauges for change in changes)
    return AdjustCall(poster, kept=[_adjustment(line, poster, which, changes, early)])


@call("accept {name_and_action}")
def read_accept(line: Line, name_and_action: str) -> Action:
    """Take a poster's word where the working differs: `accept Aiko 2`, `accept Aiko` or `accept all`."""
    if fold(name_and_action) != "all":
        poster, which = _poster_then(line, name_and_action)
        return AdjustCall(poster, kept=[_adjustment(line, poster, _which(which))])
    posters = [name for name, due in line.fight.agenda.posts.items() if due.text is not None]
    if not posters:
        raise line.refuse("No post is waiting to be played.", "To change one that has been, undo it first.")
    return AdjustCall("", kept=[_adjustment(line, poster, "") for poster in sorted(posters)])


def _poster_then(line: Line, typed: str) -> tuple[str, str]:
    name, rest = line.fighter_then(re.sub(r"'s(?= |$)", "", typed, count=1) if _owns(line, typed) else typed)
    fighter = line.fight.fighters.get(name)
    if not fighter or fighter.owner:
        raise line.refuse(
            f"{name} has no post of their own.", "Name whoever commands them, and the action's number."
        )
    return name, rest


def _owns(line: Line, typed: str) -> bool:
    """Whether it opens like `Aiko's Ember`."""
    return "'s " in typed and bool(line.find_fighter(typed.partition("'s ")[0]))


def _which(typed: str) -> str:
    return re.sub(r"^(?:action )?#?(\d+)\.?$", r"\1", unquoted(typed.strip(" :,")), flags=re.IGNORECASE)


def _which_and_changes(line: Line, typed: str) -> tuple[str, tuple[Claim, ...]]:
    rules = line.fight.rules
    words = typed.split()
    # The change starts at the first signed amount or, for a figure, is the last two words.
    signed = next((place for place, word in enumerate(words) if re.match(r"[+–-][\d.]", word)), len(words))
    for place in (signed - (signed == len(words) - 1), len(words) - 2, len(words) - 1, *range(1, len(words))):
        which, changes = _which(" ".join(words[:place])), read_claims(" ".join(words[place:]), rules)
        if (
            place > 0
            and changes
            and all(change.number for change in changes)
            and not re.search(r"[+,]| -\d", which)
        ):
            if any(change.number == rules.ruleset.gauges[0].name for change in changes):
                raise line.refuse(
                    f"No action costs {rules.ruleset.gauges[0].label}.", "Adjust its damage or healing."
                )
            return which, tuple(changes)
    if 0 < signed < len(words) - 1:
        named = " ".join(words[signed + 1 :])
        mend = suggest(named, [*rules.gauges, *rules.quantities])
        raise line.refuse(f"{quote(' '.join(words[signed:]))} is no change to a number or a cost.", mend)
    raise line.refuse("An adjustment names a fighter, one of their actions, and the change.", _FORM)


def _adjustment(
    line: Line, poster: str, which: str, changes: tuple[Claim, ...] = (), early: bool = False
) -> tuple[Adjustment, str]:
    fight = line.fight
    due = fight.agenda.posts.get(poster)
    if due is None or (due.text is None and not early):
        mend = "Take the post first. To change one that has been played, undo it first."
        raise line.refuse(f"{poster} has no post waiting to be played.", mend)
    adjustment = Adjustment(
        call=line.text, poster=poster, round=due.round, post=due.text, which=which, changes=changes
    )
    if due.text is None:
        return adjustment, f"action {which} of the post that {poster} has yet to make for round {due.round}"
    if not which:
        return adjustment, f"{poster}'s post"
    try:
        post = read_post(fight, fight.fighters[poster], due.text)
    except Refusal:
        raise line.refuse(f"{poster}'s post can't be read.", "Mend it first.") from None
    (action,) = actions_meant(post, which)
    number = next(number for number, each in enumerate(post.actions, 1) if each is action)
    return adjustment, f"{poster}'s action {number} ({action.describe()})"
