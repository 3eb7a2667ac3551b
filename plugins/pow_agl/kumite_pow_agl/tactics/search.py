"""With no post to play, a fighter tries many in the fight as they know it, and posts the one that ends best.

In a trial everyone else plays by rule of thumb, and the fighter keeps to what they intended. The search is
bounded by turns played and rolls no die, so the same knowledge always gives the same post.
"""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2s

from kumite import Action, CostedRuleset, Refusal, hooks, save
from kumite_pow_agl import Fight, Fighter
from kumite_pow_agl.engine.stats import TechniqueStatus
from kumite_pow_agl.tactics.alternatives import Alternatives
from kumite_pow_agl.tactics.intents import HABIT, Intent
from kumite_pow_agl.tactics.knowing import Imagined
from kumite_pow_agl.tactics.planning import choose_target, draw_up

MOST_TURNS = 200  # Played in the first trials of one post.
FINALISTS = 4  # The best posts, whose trials are then played on.
FINAL_TURNS = 24  # How much further each is played.
FEW, MANY = 4, 16  # Fighters. Among few, a trial is two rounds long. Among more than many, there is none.
LAST_ROUND = 50  # A fight that is still going has settled into a pattern.
MOST_KEPT = 16_384  # Positions, at about 1 kB each. Fights that roll dice come back to the same ones.

# What things are worth, where a fighter's whole health is 1.
_WIN, _KNOCKOUT, _CHAKRA = 10.0, 0.5, 0.004
_HASTE, _TURN = 0.05, 0.0001  # For each turn that a win takes, and that anything else does.
_LINE = 0.03  # What a buff, a heal or the like must gain, so that none is posted for show.
_SOONER = 0.3  # What an early lead adds to a trial's end, which is less sure.

# The intent, its post if that can be kept, and the turns imagined, by the rules and all that is known.
_decided: dict[tuple[object, bytes], tuple[Intent, list[Action] | None, int]] = {}


def best_post(fight: Fight, fighter: Fighter) -> Sequence[Action]:
    if fighter.out or fight.over:
        return ()
    known = Imagined.by(fight, fighter) if _is_worth_searching(fight) else _at_a_glance(fight, fighter)
    me = known.fighters[fighter.name]
    if not _is_worth_searching(known):
        return draw_up(known, me, HABIT)
    key = fight.rules, blake2s(repr((me.name, save(known))).encode()).digest()
    if key not in _decided:
        if len(_decided) >= MOST_KEPT:
            _decided.clear()
        search = Search(known, me)
        intent = search.best()
        # An action read from a line belongs to one fight, and a house rule's may hold anything.
        keeps = not (intent.lines or fight.rules.house_rules)
        _decided[key] = intent, draw_up(known, me, intent) if keeps else None, search.turns
    intent, post, turns = _decided[key]
    fight.tally["turns imagined"] += turns
    return draw_up(known, me, intent) if post is None else [*map(copy.copy, post)]


def _at_a_glance(fight: Fight, fighter: Fighter) -> Imagined:
    """All that the rules of thumb look at: the fighter, their target, their buffs and the hidden."""
    if fight.rules.house_rules or fighter.sheet.has_conditions:  # These may ask about anyone.
        return Imagined.by(fight, fighter)
    names = {each.name for each in fight.fighters.values() if each is fighter or each.hooked["conceal"]}
    if fighter.sheet.techniques:
        names |= {each.bearer for each in fight.all_statuses(TechniqueStatus) if each.source == fighter.name}
    if likely := choose_target(fight, fighter):
        names.add(likely.name)
    known = Imagined.by(fight, fighter, names)
    target = choose_target(known, known.fighters[fighter.name])  # A secret may have misled the first choice.
    return known if not target or target.name in names else Imagined.by(fight, fighter)


def _is_worth_searching(known: Fight) -> bool:
    """Among plain sheets under the plain rules, a search seldom ends better than the rules of thumb."""
    if known.round > LAST_ROUND or len(known.fighters) > MANY:
        return False
    return bool(known.rules.house_rules) or any(each.sheet.entries for each in known.fighters.values())


@dataclass(eq=False)
class Trial:
    intent: Intent
    fight: Imagined
    spent: bool  # The post cost chakra, which brings the fight nearer to its end.
    turns: int = 1
    worth: float = 0
    stuck: bool = False

    def lead(self, team: str) -> float:
        return _lead(self.fight, team, self.turns) - _LINE * len(self.intent.lines)


class Search:
    def __init__(self, known: Imagined, me: Fighter) -> None:
        self._known, self._me = known, me
        self._standing = sum(not each.out for each in known.fighters.values())
        self._trials: list[Trial] = []
        self._tried: set[tuple[str, ...]] = set()
        self.turns = 0

    def best(self) -> Intent:
        """Vary each choice of the best intent so far in turn, and then play the best few on."""
        self._try_each([HABIT])
        habit = self._trials[:1]
        for vary in Alternatives(self._known, self._me, self._standing <= FEW).stages():
            self._try_each(vary(self._ranked()[0].intent if self._trials else HABIT))
        if not self._trials:
            return Intent(thrifty=True, prepares=False, thrown=0)
        finalists = [*dict.fromkeys([*habit, *self._ranked()[: FINALISTS - 1]])]
        leader = self._ranked()[0]
        if len(finalists) == 1 or self._standing > FEW or leader.fight.winner == self._me.team:
            return leader.intent
        return max(finalists, key=self._worth_in_the_end).intent

    def _worth_in_the_end(self, trial: Trial) -> float:
        """Chakra that is left over counts for nothing now, and of two equal ends the sooner is better."""
        sooner = trial.lead(self._me.team)
        self._play_on(trial, FINAL_TURNS)
        return trial.lead(self._me.team) + _SOONER * sooner - _TURN * trial.turns

    def _ranked(self) -> list[Trial]:
        """A post that spends nothing comes last, or two fighters could wait for each other for ever."""
        spending = [each for each in self._trials if each.spent] if self._trials[0].spent else self._trials
        return sorted(spending, key=lambda trial: -trial.worth)

    def _try_each(self, intents: Iterable[Intent]) -> None:
        for intent in intents:
            if self.turns >= MOST_TURNS:
                return
            post = draw_up(self._known, self._me, intent)
            words = tuple(action.line.text if action.line else action.describe() for action in post)
            if words not in self._tried:
                self._tried.add(words)
                if trial := self._begin(intent, post):
                    self._play_on(trial, self._standing * (2 if self._standing <= FEW else 1))
                    team = self._me.team
                    trial.worth = trial.lead(team) + _CHAKRA * _chakra_lead(trial.fight, team)
                    self._trials.append(trial)
                elif intent.lines and intent.thrown != 0:  # The lines alone may have put the target out.
                    self._try_each([intent._replace(thrown=0)])

    def _begin(self, intent: Intent, post: Sequence[Action]) -> Trial | None:
        """The trial after the post's own turn, unless any of the post would be refused or skipped."""
        fight, name = self._known.fork(), self._me.name
        me = fight.fighters[name]
        self.turns += 1
        try:
            hooks.check_post(fight, me, post)
            CostedRuleset.of(fight).summarise(fight, me, post)
            fight.step({name: post})
        except Refusal:
            return None
        if any(event.kind == "skipped" and event.actor == name for event in fight.events):
            return None
        paid = (each for each in fight.changes if each.fighter == name and each.pool == "chakra")
        return Trial(intent, fight, any(each.amount < 0 for each in paid))

    def _play_on(self, trial: Trial, turns: int) -> None:
        fight, intent = trial.fight, trial.intent._replace(lines=(), unanswered=0, stride=None)
        for _ in range(turns):
            if fight.over or trial.stuck:
                return
            trial.turns += 1
            self.turns += 1
            intents = {each: intent if each.name == self._me.name else HABIT for each in fight.waiting()}
            try:
                fight.step({each.name: draw_up(fight, each, intents[each]) for each in intents})
            except Refusal:  # Such as a limit on triggers, which the real fight may never meet.
                trial.stuck = True


def _lead(fight: Fight, team: str, turns: int) -> float:
    """How far the team is ahead in injuries, or how well it has won. A win is better soon, a loss late."""
    lead = 0.0
    for fighter in fight.fighters.values():
        injury = fighter.pools["injury"]
        harm = 1 + _KNOCKOUT if fighter.out else float(injury.now / injury.max)
        lead += -harm if fighter.team == team else harm
    if fight.winner is None:
        return lead
    return lead + (_WIN - _HASTE * turns) * (1 if fight.winner == team else -1)


def _chakra_lead(fight: Fight, team: str) -> float:
    """It counts in a win too, since the enemy may prove stronger than they seem."""
    standing = (each for each in fight.fighters.values() if not each.out and fight.state != "drawn")
    return sum(float(each.pools["chakra"].now) * (1 if each.team == team else -1) for each in standing)
