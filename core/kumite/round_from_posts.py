"""Driving a fight from text or by tactics. Files, the store, the simulator and tests all come this way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kumite import hooks
from kumite.engine.dice import Dice
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.fight_copies import copy_fight
from kumite.posts.adjustments import close_reviews, open_reviews
from kumite.posts.call_options import refuse_stray_options
from kumite.posts.calls import PostDue, read_call
from kumite.posts.manual_techniques import Unsettled
from kumite.posts.npc_posts import post_by_tactics, tell_by_tactics
from kumite.posts.posts import Post, check_post
from kumite.posts.yielding import only_yields
from kumite.refusals import AwaitingCall, Problem, Problems, Refusal
from kumite.reports.views import MODERATOR
from kumite.ruleset import Posts
from kumite.saving import restore, save
from kumite.short_fighter_names import choose_name
from kumite.words import fold


def play_step(fight: Fight, posts: Mapping[str, Post]) -> list[str]:
    """Play one step from the posts at hand, and name those whom it waited for. The others' posts keep."""
    for name, post in posts.items():
        fight.ruleset.foresee(fight, fight.fighters[name], post.actions)
    awaited = fight.waiting()
    if _turn_called_off(fight, awaited):
        return [fighter.name for fighter in awaited]
    played = {fighter.name: posts[fighter.name] for fighter in awaited if fighter.name in posts}
    for name, post in sorted(played.items()):
        for note in post.notes:
            fight.tell("note", "{actor} notes: {note}", fight.fighters[name], seen_by=(name,), note=note)
        for each in post.unplayed:
            words = "In {actor}'s post, {unplayed}"
            fight.tell("note", words, fight.fighters[name], seen_by=(name,), unplayed=each.shown)
    if yielding := [name for name, post in played.items() if only_yields(name, post.actions)]:
        for name in yielding:
            played.pop(name).actions[0].perform(fight, fight.fighters[name])
        if fight.judge() or len(yielding) == len(awaited):
            return yielding
    open_reviews(fight, played.values())
    fight.step({name: post.actions for name, post in played.items()})
    if fight.over:
        fight.agenda.lapse(fight)
    close_reviews(fight, played, [fighter.name for fighter in awaited])
    return [fighter.name for fighter in awaited]


def play_by_tactics(fight: Fight) -> Posts:
    """Play one step in which everyone awaited follows their tactics, and give what they posted."""
    awaited, posts = fight.waiting(), {}
    if not (fight.calls and _turn_called_off(fight, awaited)):
        for fighter in awaited:
            posts[fighter.name] = hooks.choose_post(fight, fighter)
        fight.step(posts)
    if fight.agenda.unsettled:
        fight.agenda.require_settled()
    return posts


def rehearse(fight: Fight, posts: Posts) -> Fight:
    """Play the next step on a copy, to meet its refusals early. The copy's dice are not the fight's."""
    copy = copy_fight(fight, Dice("rehearsal"))
    copy.calls = [call for call in copy.calls if not call.secret]  # The poster hears of this.
    if not _turn_called_off(copy, copy.waiting()):
        copy.step(posts)
    return copy


def known_to(fight: Fight, name: str) -> Fight:
    """A copy to try things on, without the calls, statuses and others' abilities that a player can't see."""
    saved = save(fight)
    own = {each.name for each in fight.fighters.values() if name in (each.name, each.owner)}
    saved["calls"] = [call.text for call in fight.calls if not call.secret]
    saved["statuses"] = [
        plain
        for status, plain in zip(fight.all_statuses(Status), saved["statuses"], strict=True)
        if (status.seen_by is None or not own.isdisjoint(status.seen_by))
        and not (status.innate and status.bearer and status.bearer not in own)
    ]
    return restore(fight.rules, saved, Dice("rehearsal"))


def _turn_called_off(fight: Fight, awaited: Sequence[Fighter]) -> bool:
    """Make the calls kept for this turn, and say whether they leave it someone else's, or nobody's."""
    for fighter in awaited:
        fight.make_calls_before(fighter.name)
    return fight.over or list(fight.waiting()) != list(awaited)


class OpenRound:
    """A round whose posts all come at once, as in a file.

    The moderator's calls come first, then every post is checked, and only then are dice rolled.
    """

    def __init__(self, fight: Fight, typed: Mapping[str, str]) -> None:
        self.number = fight.round
        self.posts: dict[str, Post] = {}
        self.reports: list[Problem] = []  # What is worth a warning.
        self.done = False
        self._unsettled: list[Unsettled] = []
        texts = _by_poster(fight, typed)
        problems = Problems()
        fight.agenda.posts = {
            name: PostDue(fight.round, text) for name, text in texts.items() if name != MODERATOR
        }
        for number, text in enumerate(texts.pop(MODERATOR, "").splitlines()):
            if text.strip():
                with problems.under(MODERATOR, number):
                    refuse_stray_options(text)
                    fight.agenda.add(fight, read_call(fight, text))
        for name, text in texts.items():
            with problems.under():
                self.posts[name] = check_post(fight, fight.fighters[name], text)
                self.reports += [*self.posts[name].reports, *self.posts[name].unplayed_warnings()]
        problems.refuse()

    def step(self, fight: Fight) -> None:
        self._post_for_npcs(fight)
        for name in play_step(fight, self.posts):
            self.posts.pop(name, None)
        self.done = fight.over or fight.round != self.number
        self._unsettled += fight.agenda.unsettled
        fight.agenda.unsettled = []
        if self.done and self._unsettled:  # Only now, so that the whole round's are listed at once.
            raise AwaitingCall.of(each.problem for each in self._unsettled)
        if self.done and not fight.over:
            unplayed = [name for name, post in self.posts.items() if post.actions]
            self.reports += [
                Problem(f"{name} had no turn, so this post was not played.", "", (name,)) for name in unplayed
            ]

    def _post_for_npcs(self, fight: Fight) -> None:
        awaited = fight.waiting()
        npcs = [each for each in awaited if each.sheet.npc and each.name not in self.posts]
        if npcs and not _turn_called_off(fight, awaited):
            for each in npcs:
                self.posts[each.name] = check_post(fight, each, post_by_tactics(fight, each))
            tell_by_tactics(fight, [each.name for each in npcs])


def _by_poster(fight: Fight, typed: Mapping[str, str]) -> dict[str, str]:
    posters = [name for name, fighter in fight.fighters.items() if not fighter.owner]
    minions = {fold(name): fighter for name, fighter in fight.fighters.items() if fighter.owner}
    texts: dict[str, str] = {}
    problems = Problems()
    for key, text in typed.items():
        with problems.under(key):
            if minion := minions.get(fold(key)):
                mend = f"Write '{minion.name}: ...' as a line of that post."
                raise Refusal(f"{minion.name} is commanded in {minion.owner}'s post.", mend)
            name = choose_name(key, [*posters, MODERATOR])
            if name in texts:
                raise Refusal(f"{name} has two posts in this round.", "Make them one.")
            texts[name] = text
    problems.refuse()
    return texts
