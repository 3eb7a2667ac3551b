"""The tests that a condition is made of. Each gives None if what it asks about plays no part just now.

None sees a status or a pool that is hidden from its player, since what followed would give it away.
Each also checks its words as a file loads, so that one which could never hold is refused. A rule adds words
by listing them in `CONDITION_WORDS` and answering the hook `condition_word`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from kumite.refusals import Refusal
from kumite.sheets.occasions import LAST_FOES, Deeds, Losses
from kumite.words import Amount, fold, fold_key, listed, nearest, quote, suggest

if TYPE_CHECKING:
    from kumite.engine.fighters import Fighter
    from kumite.loading.rulebook import Rulebook
    from kumite.sheets.catalogue import Catalogue
    from kumite.sheets.occasions import Deployed, Occasion

Compare = Callable[[Amount, Amount], bool]

RANKS = ("e", "d", "c", "b", "a", "s")
ROLES = ("me", "target", "attacker")
TECHNIQUES = ("technique", "incoming")
OF_THE_HIT = ("hits", "damage dealt", "damage taken")
COUNTS = ("round", "enemies", "allies", *OF_THE_HIT)
STANDINGS = ("out", "ally", "enemy", "minion")  # What a fighter can be, besides a status.
DEEDS = {  # Each, and its other spellings.
    "acted": "act",
    "attacked": "attack",
    "hit": "hit someone",
    "dodged": "dodge",
    "was attacked": "been attacked",
    "was hit": "been hit",
    "took damage": "take damage|taken damage",
}
_MOST_LISTED = 12
_SLIP = 0.85  # How alike two names are, if one may be a slip for the other.


class AmountTest(NamedTuple):
    """`my hp is below 50%`, `round at least 3`, `hp lost this round over 12%`."""

    who: str  # Folded: a role, a choice's word or, in tactics, a name.
    what: str  # A pool, one of `COUNTS`, `stacks of NAME`, or a rule's own word.
    compare: Compare
    amount: Amount
    percent: bool = False
    lost: bool = False
    against: AmountTest | None = None  # In `enemies over allies`, what takes the place of `amount`.

    def ask(self, occasion: Occasion) -> bool | None:
        if not (fighter := occasion.who(self.who)):
            return None
        now, line = self._measure(occasion, fighter), self.amount
        if self.against:
            other = occasion.who(self.against.who)
            theirs = self.against._measure(occasion, other) if other else None
            return None if now is None or theirs is None else self.compare(now, theirs)
        if now is not None and self.percent and (pool := fighter.pools.get(self.what)):
            return self.compare(now * 100, line * pool.max)
        return None if now is None else self.compare(now, line)

    def _measure(self, occasion: Occasion, fighter: Fighter) -> Amount | None:
        if not (pool := fighter.pools.get(self.what)):
            count = self._count(occasion, fighter)
            return None if isinstance(count, str) else count
        if not occasion.sees_pools(fighter):
            return None
        return sum(each.lost.get(self.what, 0) for each in fighter.all(Losses)) if self.lost else pool.now

    def check(self, catalogue: Catalogue) -> None:
        if self.against:
            self.against.check(catalogue)
        _check_subject(self.who, catalogue)
        rules = catalogue.rules
        if self.what.startswith("stacks of "):
            _among_mine(
                self.what.removeprefix("stacks of "), [*status_words(rules), *catalogue.names()], "status"
            )
        else:
            counts = () if self.percent or self.lost else (*COUNTS, *rule_words(rules))
            _among(self.what, [*rules.gauges, *counts], "pool")

    def _count(self, occasion: Occasion, fighter: Fighter) -> Amount | str | None:
        fight = occasion.fight
        if self.what == "round":
            return fight.round
        if self.what in ("enemies", "allies"):
            side = fight.enemies(fighter) if self.what == "enemies" else fight.allies(fighter)
            return sum(other is not fighter for other in side)
        if self.what.startswith("stacks of "):
            return _stacks(occasion, fighter, self.what.removeprefix("stacks of "))
        if self.what in OF_THE_HIT:
            return occasion.hits if self.what == "hits" else occasion.damage
        return occasion.meaning(self.what, fighter)


class IsTest(NamedTuple):
    """`target is bleeding`, `attacker is rival`, `technique is fire or water`, `effect is Red Thread`."""

    who: str
    words: tuple[str, ...]  # Any one will do.
    has: bool = False  # `I have a clone` asks a rule's count of `clones`, and `I am a clone` doesn't.

    def ask(self, occasion: Occasion) -> bool | None:
        if self.who in TECHNIQUES:
            if not (used := _deployed(occasion, self.who)):
                return None
            return any(word in used.tags or word == fold(used.name) for word in self.words)
        if fighter := occasion.who(self.who):
            answers = [self._fits(occasion, fighter, word) for word in self.words]
            return any(answers) or (None if None in answers else False)
        option = None if self.who in ROLES else occasion.meaning(self.who)
        return None if option is None else fold(str(option)) in self.words

    def check(self, catalogue: Catalogue) -> None:
        _check_subject(self.who, catalogue, *TECHNIQUES)
        rules, choices, names = catalogue.rules, sorted(catalogue.words("choose")), catalogue.names()
        options = catalogue.words(fold_key(self.who)) - {"enemy", "ally"} if self.who in choices else set()
        for word in self.words:
            if self.who in TECHNIQUES:
                _among(word, [*_tags(catalogue), *names], "kind of technique")
            elif options:
                _among(word, sorted(options), f"option for {self.who}")
            elif self.who not in rule_words(rules):
                _among_mine(word, [*status_words(rules), *ROLES, *choices, *names], "status or choice")

    def _fits(self, occasion: Occasion, fighter: Fighter, word: str) -> bool | None:
        count = occasion.meaning(f"{word.removeprefix('my ')}s", fighter) if self.has else None
        return _is(occasion, fighter, word) if count is None else bool(count)


class FigureTest(NamedTuple):
    """`incoming rank at most C`, `technique cp over 500`. What has no rank is below E."""

    who: str
    what: str  # `rank`, or the pool that it costs.
    compare: Compare
    amount: Amount  # For a rank, its place in `RANKS`.

    def ask(self, occasion: Occasion) -> bool | None:
        if not (used := _deployed(occasion, self.who)):
            return None
        if self.what != "rank":
            return self.compare(used.costs.get(self.what, 0), self.amount)
        rank = fold(used.rank or "")
        return self.compare(RANKS.index(rank) if rank in RANKS else -1, self.amount)

    def check(self, catalogue: Catalogue) -> None:
        _among(self.what, ["rank", *catalogue.rules.gauges], "figure of a technique")


class CarryTest(NamedTuple):
    """`I carry Smoke Bomb`. A ruleset whose things run out answers the word `carried NAME` with a count."""

    who: str
    words: tuple[str, ...]

    def ask(self, occasion: Occasion) -> bool | None:
        fighter = occasion.who(self.who)
        return any(_carries(occasion, fighter, word) for word in self.words) if fighter else None

    def check(self, catalogue: Catalogue) -> None:
        """A technique may need an item that nobody has yet, so only a slip for a known one is refused."""
        _check_subject(self.who, catalogue)
        items = [*catalogue.names(), *sorted(catalogue.words("items"))]
        for word in self.words:
            if nearest(word, items, _SLIP):
                _among(word, items, "item")


class DeedTest(NamedTuple):
    """`I did not attack this round`, `target was hit last round`."""

    who: str
    deed: str  # One of `DEEDS`.
    rounds_ago: int

    def ask(self, occasion: Occasion) -> bool | None:
        fighter, then = occasion.who(self.who), occasion.fight.round - self.rounds_ago
        if not (fighter and then):
            return None
        keys = (self.deed, Deeds.key(self.deed, occasion.asker.name))
        return any(then in each.rounds.get(key, ()) for each in fighter.all(Deeds) for key in keys)

    def check(self, catalogue: Catalogue) -> None:
        _check_subject(self.who, catalogue)
        _among(self.deed, DEEDS, "deed")


Test = AmountTest | IsTest | FigureTest | CarryTest | DeedTest


def _stacks(occasion: Occasion, fighter: Fighter, name: str) -> Amount:
    """A status goes by its name or its title, which for a technique's effect is the technique's name."""
    stacks = occasion.meaning(f"stacks of {name}", fighter)
    if stacks and not isinstance(stacks, str):
        return stacks
    level = 0
    for status in occasion.fight.apparent(fighter):
        if status.shown and status.level > level and occasion.is_named(status, name):
            level = status.level
    return level


def _deployed(occasion: Occasion, which: str) -> Deployed | None:
    return occasion.technique if which == "technique" else occasion.incoming


def _is(occasion: Occasion, fighter: Fighter, word: str) -> bool | None:
    if word in STANDINGS:
        ally = fighter.team == occasion.me.team
        return {"out": fighter.out, "ally": ally, "enemy": not ally, "minion": bool(fighter.owner)}[word]
    if word in ROLES or word in LAST_FOES or occasion.chooser(word):
        other = occasion.who(word)
        return other is fighter if other else None
    if word not in occasion.fight.rules.statuses and (named := occasion.who(word)):
        return named is fighter  # A rule's word for someone, such as `caster`.
    return bool(_stacks(occasion, fighter, word) or occasion.meaning(word, fighter))


def _carries(occasion: Occasion, fighter: Fighter, name: str) -> bool:
    left = occasion.meaning(f"carried {name}", fighter)
    return any(fold(each.name) == name for each in fighter.sheet.entries) if left is None else bool(left)


def rule_words(rules: Rulebook, name: str = "CONDITION_WORDS") -> list[str]:
    return [word for plugin in (*rules.built_in, *rules.house_rules) for word in plugin.names(name)]


def status_words(rules: Rulebook) -> list[str]:
    """What a fighter may be or have, whatever the group's files say."""
    return [*STANDINGS, *(name for name, kind in rules.statuses.items() if kind.shown), *rule_words(rules)]


def technique_words(rules: Rulebook) -> list[str]:
    """All that a modifier's `only` could name, and the rules' own `TAGS`. `<key>` is a file's word."""
    tags = dict.fromkeys(tag for each in rules.quantities.values() for tag in each.tags or ())
    return [*tags, *rule_words(rules, "TAGS")]


def _tags(catalogue: Catalogue) -> Iterator[str]:
    for tag in technique_words(catalogue.rules):
        yield from sorted(catalogue.words(tag.strip("<>"))) if tag.startswith("<") else [tag]


def _check_subject(who: str, catalogue: Catalogue, *others: str) -> None:
    subjects = [*ROLES, *sorted(catalogue.words("choose")), *rule_words(catalogue.rules), *others]
    _among(who, subjects, "fighter or choice")


def _among_mine(word: str, known: list[str], what: str) -> None:
    _among(word if word in known else word.removeprefix("my "), known, what)


def _among(word: str, known: Iterable[str], what: str) -> None:
    words = [*dict.fromkeys(known)]
    if fold_key(word) in map(fold_key, words):
        return
    some = "Choose from" if len(words) <= _MOST_LISTED else "Write one like"
    mend = suggest(word, words, f"{some} {listed(words[:_MOST_LISTED], 'or')}.")
    raise Refusal(f"There is no {what} {quote(word)}.", mend if words else "Define it first.")
