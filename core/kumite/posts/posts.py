"""A player's post, from text to checked actions. Nothing in it is skipped without being understood."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kumite import hooks, limits
from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.posts.adjustments import review_post
from kumite.posts.line_sorting import PostLayout
from kumite.posts.note_targets import aim_of
from kumite.posts.passing import Pass
from kumite.posts.quotes import Unplayed
from kumite.posts.yielding import only_yields
from kumite.refusals import Problem, Refusal
from kumite.words import listed, quote


class Post(NamedTuple):
    poster: str
    actions: list[Action]
    notes: list[str]
    reports: list[Problem]  # Wrong stated costs and the like, which don't stop it.
    blank: bool  # It held no action, not even `pass`.
    text: str  # As typed.
    totals: list[str]
    headings: dict[int, str]  # By line.
    played_notes: list[str]
    unplayed: list[Unplayed]

    def unplayed_warnings(self) -> Iterator[Problem]:
        """A warning for each line that is not played, for a reader who gets no echo."""
        for each in self.unplayed:
            yield Problem(f"{self.poster}: {each.shown}", "", (self.poster, each.number))


def read_post(fight: Fight, poster: Fighter, text: str) -> Post:
    """Read a post, changing nothing. A problem's `where` is the poster, then the line counted from 0."""
    if len(text) > limits.POST_CHARACTERS:
        cause = f"{poster.name}'s post is past the limit of {limits.POST_CHARACTERS:,} characters."
        raise Refusal(cause, where=(poster.name,))
    layout = PostLayout(fight, poster, text)
    if layout.unplayed and not layout.read:
        raise _all_unplayed(poster.name, layout.unplayed)
    layout.warn_of_retelling()
    layout.warn_of_story()
    post = Post(
        poster.name,
        [action for each in layout.read for action in each.actions if not isinstance(action, Pass)],
        layout.notes,
        layout.reports,
        not layout.read,
        text,
        layout.totals,
        layout.headings,
        [note for each in layout.read for note in each.line.taken],
        layout.unplayed,
    )
    review_post(fight, post)
    return post


def played_words(fight: Fight, poster: Fighter, text: str) -> str:
    """The post with nothing but its actions: no tags, notes, quotes or story."""
    lines = []
    for line, actions, *_ in PostLayout(fight, poster, text).read:
        lines.append(line.text if line.actor == poster.name else f"{line.actor}: {line.text}")
        if actions[0].targets and any(aim_of(note, line.names).targets for note in line.taken):
            lines.append(f"Target: {listed(actions[0].targets)}")
    return "\n".join(lines)


def _all_unplayed(poster: str, unplayed: list[Unplayed]) -> Refusal:
    if quoted := [each for each in unplayed if each.kind == "quoted"]:
        cause = f"{poster}'s post holds no action outside a quote, and quoted text is never played."
        return Refusal(cause, "Take off the [QUOTE] tags or the '>' marks.", (poster, quoted[0].number))
    cause = f"{poster}'s post holds no action: {quote(unplayed[0].text)} is taken as story."
    mend = "Give each action a line of its own, or write 'pass'."
    return Refusal(cause, mend, (poster, unplayed[0].number))


def check_post(fight: Fight, poster: Fighter, text: str) -> Post:
    """Read a post, and refuse it if it is illegal on its face."""
    post = read_post(fight, poster, text)
    try:
        check_actions(fight, poster, post.actions)
    except Refusal as refusal:
        raise Refusal.of(p if p.where else p.under(poster.name) for p in refusal.problems) from None
    return post._replace(reports=list(dict.fromkeys(post.reports)))


def check_actions(fight: Fight, poster: Fighter, actions: Sequence[Action]) -> None:
    """Refuse a post's actions if they are illegal on their face."""
    if only_yields(poster.name, actions):
        return
    for action in actions:
        actor = fight.fighters.get(action.actor)
        if actor and actor.hooked["forbid_action"] and (reason := hooks.forbid_action(fight, actor, action)):
            raise action.refuse(f"{quote(action.describe())} is not allowed: {reason.rstrip('.')}.")
    if poster.hooked["check_post"]:
        hooks.check_post(fight, poster, actions)
    fight.ruleset.check(fight, poster, actions)
