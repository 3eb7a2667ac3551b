"""The other things that a fighter might intend, one choice at a time, from all that is on their sheet."""

import re
from collections.abc import Callable, Iterator

from kumite import hooks, kept_actions
from kumite_pow_agl import Answer, Attack, Fight, Fighter, Incoming, Move, Technique
from kumite_pow_agl.engine.attacks import grab, strike, throw
from kumite_pow_agl.engine.places import square_distance
from kumite_pow_agl.tactics.intents import Intent
from kumite_pow_agl.tactics.planning import choose_target

MOST_TARGETS = 3
MOST_ALLIES = 2
# The rules of thumb see to these. Whether there is anywhere to hide is the moderator's to say.
_NOT_TRIED = ("wait", "hide", "search")
_ROLE = r"\b(?:(?:weakest|strongest|nearest|all) )?(?<!\ban )(enemy|enemies|ally|allies)$"


class Alternatives:
    def __init__(self, fight: Fight, fighter: Fighter, far_sighted: bool) -> None:
        self._fight, self._me = fight, fighter
        self._far_sighted = far_sighted  # A trial is long enough to show what a buff is worth.
        self._own = [each for each in fighter.sheet.techniques if not each.manual]

    def stages(self) -> list[Callable[[Intent], Iterator[Intent]]]:
        """Those that matter most come first, since the search may not get to the last."""
        return [
            self._targets,
            self._volleys,
            self._lines,
            self._repeats,
            self._leads,
            self._counts,
            self._guards,
            self._moves,
            self._lines,
            self._volleys,
        ]

    def _targets(self, intent: Intent) -> Iterator[Intent]:
        here = self._me.at

        def promise(enemy: Fighter) -> tuple[object, ...]:
            gap = square_distance(here, enemy.at) if here and enemy.at else 0
            return -len(enemy.all(Incoming)), -enemy.pools["injury"].now, gap

        for enemy in sorted(self._fight.enemies(self._me), key=promise)[:MOST_TARGETS]:
            yield intent._replace(target=enemy.name)

    def _volleys(self, intent: Intent) -> Iterator[Intent]:
        for technique in (strike, *([throw] if self._me.at else []), *self._own):
            if technique.kind not in ("buff", "genjutsu") and not technique.is_utility:
                yield intent._replace(main=technique)

    def _leads(self, intent: Intent) -> Iterator[Intent]:
        """One attack of another kind: a Genjutsu, a restrain, or one with an effect or a cooldown."""
        for each in self._own:
            special = each.kind == "genjutsu" or each.effects or each.limit or each.restrain or each.area
            if special and each.kind != "buff" and not each.is_utility:
                yield intent._replace(lead=each)
        yield intent._replace(lead=grab)
        convertible = [each for each in self._own if _may_restrain(each)]
        if convertible:
            yield intent._replace(lead=max(convertible, key=lambda each: each.agl).variant("restrain"))

    def _counts(self, intent: Intent) -> Iterator[Intent]:
        return (intent._replace(thrown=count) for count in (1, 2, 3, 4, 6, 0))

    def _guards(self, intent: Intent) -> Iterator[Intent]:
        if incoming := len(self._me.all(Incoming)):
            yield intent._replace(thrifty=True)
            yield from (intent._replace(unanswered=count) for count in {1, incoming})
        if self._far_sighted:
            yield intent._replace(prepares=False)

    def _moves(self, intent: Intent) -> Iterator[Intent]:
        if self._me.at:
            yield intent._replace(retreats=True)
            yield from (intent._replace(stride=each) for each in self._own if each.move)

    def _lines(self, intent: Intent) -> Iterator[Intent]:
        """Whatever else `post_options` offers, a house rule's verbs too, that isn't planned another way."""
        fight, me = self._fight, self._me
        for answer in hooks.post_options(fight, me):
            for option in answer:
                for line in self._with_names(option, intent):
                    if line not in (*intent.lines, *_NOT_TRIED) and self._is_a_line_to_try(line):
                        yield intent._replace(lines=(*intent.lines, line))

    def _repeats(self, intent: Intent) -> Iterator[Intent]:
        """The last line again, ahead of the volley or in its place."""
        for more in (1, 2, 5) if intent.lines else ():
            yield intent._replace(lines=(*intent.lines, *intent.lines[-1:] * more))

    def _with_names(self, option: str, intent: Intent) -> list[str]:
        fight, me = self._fight, self._me
        role = re.search(_ROLE, option)
        if not role or option in me.sheet.entry_names:
            return [option]
        if role[1].startswith("enem"):
            meant = [*filter(None, [choose_target(fight, me, intent.target)])]
        else:
            allies = (each for each in fight.allies(me) if each is not me)
            meant = sorted(allies, key=lambda each: -each.pools["injury"].now)[:MOST_ALLIES]
        return [option[: role.start()] + each.name for each in meant]

    def _is_a_line_to_try(self, line: str) -> bool:
        fight, me = self._fight, self._me
        if line.startswith("release ") and 2 * me.pools["chakra"].now > me.pools["chakra"].max:
            return False  # A buff that someone chose is given up only as chakra runs short.
        for action in (actions := kept_actions(fight, me, line)) or ():
            friendly = any(fight.fighters[name].team == me.team for name in action.targets)
            if isinstance(action, Move) or (isinstance(action, Answer | Attack) and not friendly):
                return False
            if hooks.prevent_action(fight, me, action):
                return False
        return bool(actions)


def _may_restrain(technique: Technique) -> bool:
    thrown = technique.kind not in ("buff", "genjutsu") and not technique.is_utility
    return thrown and technique.convertible and not technique.restrain
