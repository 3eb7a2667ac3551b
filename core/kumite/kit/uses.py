"""An entry's `uses` and `cooldown`. A post that breaks one is refused, and any other use is skipped."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate

from kumite import hooks
from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status, Until
from kumite.kit.costs import CostedRuleset
from kumite.refusals import Refusal
from kumite.sheets.sheets import Entry, entries_in
from kumite.sheets.usage import Limit, times_used, wait_in_words
from kumite.words import Amount


class Limiting(Status):
    """Borne by the field once any sheet has a limited entry, so that other fights pay nothing."""

    name = "use limits"
    shown = False

    @hook
    def check_post(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        post = _Post(fight, next_round=fight.in_round and hooks.place_passed(fight, fighter))
        for action, spent in zip(actions, _actions_spent(fight, fighter, actions), strict=True):
            post.add(fight.fighters.get(action.actor, fighter), action, spent)

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        reason = why_not_yet(fight, fighter, action)
        return "what they try can't be used again yet" if reason and fight.ruleset.private_sheets else reason

    @hook(phase="early")
    def entry_used(self, fight: Fight, fighter: Fighter, entry: Entry) -> None:
        if entry.limit:
            entry.limit.spend(
                fight, fighter, fight.ruleset.targets_of(fight, fight.action) if fight.action else ()
            )

    @hook(phase="early")
    def after_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        """Where the ruleset announces no use, an action uses the entries that it holds."""
        if not fighter.hooked["held_entries"]:
            for limit in _limits(action):
                limit.spend(fight, fighter, fight.ruleset.targets_of(fight, action))


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.has_limits:
        fight.keep(None, Limiting)


def why_not_yet(fight: Fight, fighter: Fighter, action: Action, seconds: Amount = 0) -> str | None:
    """Why a limit on use stops the action, if it happens now or so many seconds from now."""
    for limit in _limits(action):
        if reason := limit.why_not(fight, fighter, fight.ruleset.targets_of(fight, action), seconds):
            return reason
    return None


def _limits(action: Action) -> Iterable[Limit]:
    """Each limit once, though an action may hold its technique both with and without a special action."""
    limits = {}
    for entry in entries_in(action):
        if entry.limit:
            limits[entry.limit.key] = entry.limit
    return limits.values()


def _actions_spent(fight: Fight, poster: Fighter, actions: Sequence[Action]) -> list[tuple[Amount, Amount]]:
    """How many of the turn's actions the post has spent before and after each line."""
    ruleset = fight.ruleset
    prices: list[Amount] = [0] * len(actions)
    if isinstance(ruleset, CostedRuleset) and "actions" in ruleset.pools:
        prices = ruleset.prices(fight, poster, actions, "actions")
    return [(total - price, total) for price, total in zip(prices, accumulate(prices), strict=True)]


class _Post:
    """The limited things that one post uses. What only the round can show is left until their time comes."""

    def __init__(self, fight: Fight, next_round: bool) -> None:
        self.fight, self.round = fight, fight.round + next_round
        self.used: list[tuple[str, str, tuple[str, ...]]] = []  # Whose, which key, and on whom.
        self.started: dict[tuple[str, str], tuple[Limit, Amount]] = {}  # With the actions spent by then.

    def add(self, fighter: Fighter, action: Action, spent: tuple[Amount, Amount]) -> None:
        name = self.fight.ruleset.shares_limits_with(self.fight, fighter).name
        for limit in _limits(action):
            if wait := self._wait(fighter, name, limit, spent[0]):
                cause = f"'{action.describe()}' is too soon: {limit.cooldown_label} is on cooldown {wait}."
                raise action.refuse(cause, "Take it out, or post it later.")
            self.used.append((name, limit.key, self.fight.ruleset.targets_of(self.fight, action)))
            if refusal := self._too_many(fighter, limit, action):
                raise refusal
            if limit.cooldown:
                self.started[name, limit.cooldown_key] = limit, spent[1]

    def _wait(self, fighter: Fighter, name: str, limit: Limit, spent: Amount) -> str | None:
        fight, seconds = self.fight, self.fight.ruleset.seconds or 0
        if (name, limit.cooldown_key) in self.started:
            earlier, since = self.started[name, limit.cooldown_key]
            lasts, spent = earlier.cooldown, spent - since
            assert lasts
            if lasts.dice:
                return f"for {lasts}" if lasts.unit in ("round", "turn") else None
            if lasts.unit == "round":
                return f"until round {self.round + int(lasts.count) + 1}"
            if lasts.unit == "second":
                return f"for {lasts}" if lasts.count >= seconds else None
            until: Until | None = Until(f"{lasts.unit}_end", lasts.count)
        else:
            until = limit.cooling(fight, fighter)
        if not until:
            return None
        if until.boundary == "action_end":
            until = until._replace(left=until.left - spent)
        passes = {"round_end": self.round - fight.round}.get(until.boundary, 0)
        over = until.left <= seconds if until.boundary == "second" else until.left <= passes
        return None if over else wait_in_words(fight, until)

    def _too_many(self, fighter: Fighter, limit: Limit, action: Action) -> Refusal | None:
        if not (uses := limit.uses):
            return None
        *latest, targets = self.used[-1]
        counts_past = uses.per == "battle" or (uses.per == "round" and self.round == self.fight.round)
        for target in targets if uses.each_target else ("",):
            count = sum([name, key] == latest and target in ("", *on) for name, key, on in self.used)
            count += times_used(self.fight, fighter, limit.key, uses.per, target) if counts_past else 0
            if count > uses.most:
                cause = f"{fighter.name} may use {limit.label} only {uses.often()}."
                return action.refuse(cause, "Take one out.")
        return None
