"""A sheet's own tactics. The first whose conditions hold and whose post is legal is played."""

import copy
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache, partial
from typing import Annotated

from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.posts.kept_readings import kept_actions, legal_actions
from kumite.posts.posts import read_post
from kumite.refusals import Problems, Refusal
from kumite.sheets.condition_tests import (
    DEEDS,
    AmountTest,
    DeedTest,
    FigureTest,
    Test,
    rule_words,
    status_words,
)
from kumite.sheets.models import as_typed
from kumite.sheets.occasions import Occasion
from kumite.sheets.tactics import Tactic
from kumite.words import Amount, choose, fold, quote, suggest, tidy

# Roles are words such as `weakest enemy`, by which tactics point at a fighter without naming one.
_ONE = [f"{rank}{side}" for rank in ("", "weakest ", "strongest ", "nearest ") for side in ("enemy", "ally")]
ROLES = (*_ONE, "all enemies", "all allies")
# `an enemy` is left alone: in a trigger, it means any of them.
_ROLE = rf"(?<!\ban )(?<!\bany )(?:the |my )?(?P<role>{'|'.join(ROLES)})"
_ROLE_WORDS = {"the", "my", *" ".join(ROLES).split()}
_SUBJECTS = ("me", *(role for role in ROLES if not role.startswith("all ")))


def tally_key(name: str, place: int) -> str:
    """Where `fight.tally` counts a tactic. The place after the last counts the ruleset's own."""
    return f"tactic {place} of {name}"


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.tactics and not fighter.owner:
        fight.attach(fighter, Planning())


@status_fields
class Planning(Status):
    """The fighter's sheet has tactics, which are tried before the ruleset's own."""

    name = "sheet tactics"
    shown = False
    vetted: bool = False

    def tactics(self, fighter: Fighter) -> Sequence[Tactic]:
        tactics: Sequence[Tactic] = fighter.sheet.tactics
        return tactics

    @hook
    def lined_up(self, fight: Fight, fighter: Fighter) -> None:
        lineup = (fight.rules, *fight.fighters)
        tactics = self.tactics(fighter)
        problems = Problems()
        for place, tactic in enumerate(tactics):
            if lineup in tactic.sound_for:
                continue
            with problems.under("tactics", place, "if"):
                for test in tactic.condition.tests:
                    _vet_test(fight, fighter, test)
            if not fight.rules.has_dormant_rule:  # Its verbs are gone, so a post of one is just passed over.
                with problems.under("tactics", place, "post"):
                    _vet_post(fight, fighter, tactic)
        problems.refuse()
        for tactic in tactics:
            tactic.sound_for.add(lineup)
        self.vetted = True

    @hook(phase="early")
    def choose_post(self, fight: Fight, fighter: Fighter) -> Sequence[Action] | None:
        if not self.vetted:  # The fighter joined late, or the sheet was amended.
            self.lined_up(fight, fighter)
        tactics = self.tactics(fighter)
        deciding = None
        for place, tactic in enumerate(tactics):
            if tactic.when and not tactic.condition.holds(deciding := deciding or _Deciding(fight, fighter)):
                continue
            if (actions := actions_for(fight, fighter, tactic.post)) is not None:
                fight.tally[tally_key(fighter.name, place)] += 1
                return actions
        fight.tally[tally_key(fighter.name, len(tactics))] += 1
        return None


@status_fields
class TryingTactics(Planning):
    """Other tactics are played in place of the sheet's."""

    name = "tactics on trial"
    instead: tuple[Annotated[Tactic, as_typed(Tactic.read, Tactic.written)], ...]

    def tactics(self, fighter: Fighter) -> Sequence[Tactic]:
        return self.instead


def try_tactics(fight: Fight, fighter: Fighter, tactics: tuple[Tactic, ...]) -> None:
    """Play these in place of the sheet's, or refuse them. The sheet stays, with all that is cached on it."""
    for planning in fighter.all(Planning):
        fight.lift(planning)
    fight.attach(fighter, TryingTactics(instead=tactics)).lined_up(fight, fighter)


def holds(fight: Fight, fighter: Fighter, tactic: Tactic) -> bool:
    """Whether the tactic's conditions hold."""
    return not tactic.when or tactic.condition.holds(_Deciding(fight, fighter))


def tactic_actions(fight: Fight, fighter: Fighter, tactic: Tactic) -> Sequence[Action] | None:
    """The actions of the tactic's post, or None if it is illegal just now."""
    return actions_for(fight, fighter, tactic.post)


def actions_for(fight: Fight, fighter: Fighter, post: str) -> list[Action] | None:
    """The actions of a post that may name roles, such as `attack enemy`, or None if it is illegal just now.

    The text is read once, so this is cheap to ask on every turn.
    """
    template, roles = _with_gaps(post, fighter.sheet.entry_names, *fight.fighters)
    names = []
    for role in roles:
        if not (meant := _filling(fight, fighter, role)):
            return None
        names.append(_names(meant) if len(meant) > 1 else meant[0].name)
    return legal_actions(fight, fighter, template.format(*names))


class _Deciding(Occasion):
    """A fighter is choosing what to post, so a condition may name any fighter, or one of the roles."""

    def who(self, word: str) -> Fighter | None:
        fight, me = self.fight, self.me
        if word == "me":
            return me
        if word in ROLES and word not in map(fold, fight.fighters):
            meant = _filling(fight, me, word)
            return meant[0] if meant else None
        known = {name: name for name in fight.fighters}
        if fight.minions(me):
            known |= fight.ruleset.minions(fight, me)
        for spoken, name in known.items():
            if fold(spoken) == word:
                return fight.fighters.get(name)
        return super().who(word)


def _vet_test(fight: Fight, fighter: Fighter, test: Test) -> None:
    choices = {word: among for entry in fighter.sheet.entries for word, among in entry.choose.items()}
    subjects = [*_SUBJECTS, *fight.fighters, *fight.ruleset.minions(fight, fighter), *choices]
    if isinstance(test, FigureTest) or test.who not in map(fold, subjects):
        raise Refusal(f"There is no fighter or role {quote(test.who)}.", suggest(test.who, subjects))
    entries = [entry.name for each in fight.fighters.values() for entry in each.sheet.entries]
    known = [*status_words(fight.rules), *entries, *choices]
    if isinstance(test, AmountTest) and test.against:
        _vet_test(fight, fighter, test.against)
    if isinstance(test, DeedTest):
        choose(test.deed, DEEDS, "deed")
    elif not isinstance(test, AmountTest):
        options = choices.get(test.who)
        for word in test.words:
            choose(
                word if word in map(fold, known) else word.removeprefix("my "),
                options if isinstance(options, tuple) else known,
                "status",
            )
    elif test.what.startswith("stacks of "):
        choose(test.what.removeprefix("stacks of "), known, "status")
    else:
        counts = () if test.percent or test.lost else ("round", "enemies", "allies", *rule_words(fight.rules))
        choose(test.what, fight.rules.gauges if test.what not in counts else counts, "pool")


def _vet_post(fight: Fight, fighter: Fighter, tactic: Tactic) -> None:
    """Read the post without judging it. A role that nobody fills is taken by a stand-in."""
    rehearsal = fight if fight.enemies(fighter) else _with_stand_in(fight, fighter, "enemy")
    template, roles = _with_gaps(tactic.post, fighter.sheet.entry_names, *fight.fighters)
    names = []
    for role in roles:
        if not _filling(rehearsal, fighter, role):
            rehearsal = _with_stand_in(rehearsal, fighter, "enemy" if "enem" in role else "ally")
        names.append(_names(_filling(rehearsal, fighter, role)))
    text = template.format(*names)
    if kept_actions(rehearsal, fighter, text):
        return
    try:
        blank = read_post(rehearsal, fighter, text).blank
    except Refusal as refusal:
        raise Refusal.of(replace(p, where=p.where[1:]) for p in refusal.problems) from None
    if blank:
        raise Refusal(f"{fighter.name}: this tactic posts nothing.", "To do nothing, post 'pass'.")


def _with_stand_in(fight: Fight, fighter: Fighter, side: str) -> Fight:
    """A copy of the fight to read a post in, with the fighter's double as an `enemy` or an `ally`."""
    rehearsal = copy.copy(fight)
    rehearsal.fighters = dict(fight.fighters)
    team = fighter.team if side == "ally" else f"against {fighter.team}"
    rehearsal.enrol(replace(fighter, name=side, team=team, out=False))
    return rehearsal


def _names(fighters: Sequence[Fighter]) -> str:
    return " and ".join([fighter.name for fighter in fighters])


def _filling(fight: Fight, fighter: Fighter, role: str) -> list[Fighter]:
    """Whoever fills the role just now. Minions fill `all enemies` and `all allies`, and no other."""
    side = fight.enemies(fighter) if "enem" in role else fight.allies(fighter)
    if side and role == "enemy" and not side[0].owner:  # By far the commonest.
        return [side[0]]
    rank = role.rpartition(" ")[0]
    players = [other for other in side if other is not fighter and (rank == "all" or not other.owner)]
    if rank == "all":
        return players
    if not rank or len(players) < 2:
        return players[:1]
    keys: dict[str, Callable[[Fighter], Amount]] = {
        "weakest": partial(_health, fight),
        "strongest": lambda other: -_health(fight, other),
        "nearest": partial(_square_distance, fight, fighter),
    }
    return [min(players, key=keys[rank])]


def _health(fight: Fight, fighter: Fighter) -> Amount:
    gauge = fight.ruleset.gauges[0]
    pool = fighter.pools[gauge.name]
    return pool.max - pool.now if gauge.counts_up else pool.now


def _square_distance(fight: Fight, one: Fighter, other: Fighter) -> Amount:
    look = fight.look(other)
    if look.place is not None and one.name not in look.place:
        return Decimal("Infinity")
    return sum((a - b) ** 2 for a, b in zip(one.at or (0, 0), other.at or (0, 0), strict=True))


@lru_cache(maxsize=1024)
def _with_gaps(post: str, entries: tuple[str, ...], *fighters: str) -> tuple[str, tuple[str, ...]]:
    """The post as a template with a numbered gap for each role, and those roles. Names are left whole."""
    # Only a name with a word of a role can be taken for one. Without the rest, most sheets share a pattern.
    names = [name for name in (*fighters, *entries) if _ROLE_WORDS & {*re.findall(r"\w+", name.casefold())}]
    whole = "|".join((*map(re.escape, sorted(names, key=len, reverse=True)), _ROLE))
    roles: dict[str, int] = {}

    def gap(match: re.Match[str]) -> str:
        if match["role"]:
            return f"{{{roles.setdefault(fold(match['role']), len(roles))}}}"
        return match[0].replace("{", "{{").replace("}", "}}")

    text = "\n".join(map(_tidy_line, post.splitlines()))
    return re.sub(rf"(?i)(?<!\w)(?:{whole})(?!\w)|[{{}}]", gap, text), tuple(roles)


def _tidy_line(line: str) -> str:
    """The indent stays, since it can make a line a note."""
    return line[: len(line) - len(line.lstrip())] + tidy(line)
