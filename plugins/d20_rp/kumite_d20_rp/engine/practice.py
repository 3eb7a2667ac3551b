"""Playing one line in a practice fight, and counting what comes of it.

Nothing is left to the dice. An attack is made to hit or to miss, and every change to a pool is counted and
then undone, so that nobody falls or runs dry.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kumite import Action, EvenDice, Practice, Status, actions_for
from kumite_d20_rp.data.sheets import Fighter, Sheet
from kumite_d20_rp.engine.casting import TechniqueStatus
from kumite_d20_rp.engine.records import Attack
from kumite_d20_rp.engine.scoring import Scoring
from kumite_d20_rp.engine.tools import Bag

FACE = 14  # Of every attack and defence die: about what an attack that hits has rolled.
ROUNDS = 4  # For which a lasting effect is followed.
HURT = 0.4  # The share of HP that the learner starts with, so that healing shows.
_MOST_TURNS = 4  # Of forming seals.
_ROOM = 20  # For chakra to be regained in.


def aimed(line: str, role: str, names: str) -> str:
    """The line with names for its role. That is the last such word: a technique's name may hold one too."""
    start, found, end = line.rpartition(f" {role}")
    return f"{start} {names}{end}" if found else line


class Mark(NamedTuple):
    """A status that a line leaves, by which to tell that it is in force."""

    on_foe: bool
    name: str
    title: str


class Moved(NamedTuple):
    """How far the pools moved, from the learner's side."""

    dealt: float = 0
    healed: float = 0  # Less what was suffered.
    spent: float = 0  # Chakra, less what was regained.
    drained: float = 0  # Of the stand-in's chakra.


class _PracticeDice(EvenDice):
    """Dice fall either side of their middle in turn. Only the learner's chances and checks follow `luck`."""

    def __init__(self, luck: float) -> None:
        super().__init__(luck)
        self.learner, self.luck_counted = "", False
        self.rolled: Counter[tuple[str, str]] = Counter()

    def face(self, roller: str, purpose: str, sides: int, against: str = "") -> int:
        if purpose in ("attack", "defence"):
            return min(FACE, sides)
        if purpose in ("chance", "check") and roller == self.learner:
            self.luck_counted = True
            return min(sides, 1 + int(sides * (1 - self.luck if purpose == "chance" else self.luck)))
        self.rolled[roller, purpose] += 1
        return max(1, (sides + 2 - self.rolled[roller, purpose] % 2) // 2)


class Bout:
    """One practice fight. `health` is the share of HP that the learner has, and then the stand-in."""

    def __init__(
        self,
        practice: Practice[Sheet],
        hits: bool = True,
        luck: float = 0.5,
        health: Sequence[float] = (HURT, 1),
    ) -> None:
        self.dice = _PracticeDice(luck)
        self.fight, self.learner, self.stand_in = practice.begin(self.dice)
        self.scoring = self.fight.attach(None, Scoring(hits=hits))
        self.dice.learner = self.learner.name
        for fighter, share in zip((self.learner, self.stand_in), health, strict=True):
            fighter.pools["hp"].now = max(1, int(float(fighter.pools["hp"].max) * share))
        self.learner.pools["chakra"].max += _ROOM
        self.turns = 0  # That the line took.
        self._since = 0  # The last status before it.
        self.attack: Attack | None = None  # The first that it made.
        self.lasted = 0  # For how many of the learner's later turns something that it left was in force.

    @property
    def bonus(self) -> int | None:
        """What the line's attack added to its d20."""
        return int(self.attack.total) - FACE if self.attack else None

    def play(self, line: str, first: Sequence[str] = ()) -> Action | None:
        """Play a line as the learner's turn, after any others. Gives its action, if it could be done."""
        fight = self.fight
        if self.stand_in in fight.waiting():
            self._turn(self.stand_in, ())
        luck, self.dice.luck = self.dice.luck, 1
        for each in first:
            for action in actions_for(fight, self.learner, each) or ():
                fight.perform(action)
        self.dice.luck, self.dice.luck_counted = luck, False
        for_learner = aimed(line, "me", self.learner.name) if line.endswith(" at me") else line
        actions = actions_for(fight, self.learner, for_learner)
        if not actions:
            return None
        self.take_moved()
        self._since, told = fight.last_id, len(fight.events)
        self.dice.learner = actions[0].actor
        while not self.turns or (self._is_sealing() and self.turns < _MOST_TURNS):
            self._turn(self.learner, actions)
            self.turns += 1
        events = fight.events[told:]
        about = (number.about for event in events for number in event.working)
        self.attack = next((each for each in about if isinstance(each, Attack)), None)
        return None if any(event.kind == "skipped" for event in events) else actions[0]

    def marks(self) -> frozenset[Mark]:
        """The statuses that the line left."""
        return frozenset(
            Mark(each.bearer == self.stand_in.name, each.name, str(each.title())) for each in self._left()
        )

    def _left(self) -> list[Status]:
        """Bookkeeping counts only if there is nothing else."""
        new = (each for each in self.fight.all_statuses(Status) if each.id > self._since)
        left = [each for each in new if not isinstance(each, Bag)]
        return [each for each in left if each.shown] or left

    def take_moved(self) -> Moved:
        """What has moved since this was last asked."""
        moved, self.scoring.moved = self.scoring.moved, {}
        ours, theirs = self.learner.team, self.stand_in.team
        dealt = -moved.get((theirs, "hp"), 0)
        if dealt > 0 and not self.scoring.trading:  # An odd die out fell just below its mean.
            dealt += self.dice.rolled[self.dice.learner, "damage"] % 2 / 2
        chakra = -moved.get((ours, "chakra"), 0), -moved.get((theirs, "chakra"), 0)
        return Moved(dealt, moved.get((ours, "hp"), 0), *chakra)

    def trade_blows(self, blow: str, hits: bool, share: float) -> list[Moved]:
        """Let both fighters attack with this line, the stand-in first, and count each round."""
        scoring, fight = self.scoring, self.fight
        scoring.trading, scoring.hits, scoring.usual, scoring.weight = True, hits, share, share
        self.dice.luck = 0.25
        rounds, reply = [], aimed(blow, "enemy", self.learner.name)
        left = self._left()
        for _ in range(ROUNDS):
            # What can't be done is skipped, and takes none of the turn.
            self._turn(self.stand_in, self._legal(self.stand_in, ("stand up", reply, "attack", "escape")))
            self.lasted += any(each.id for each in left)
            self._turn(self.learner, self._legal(self.learner, ("stand up", blow, "attack")))
            rounds.append(self.take_moved())
            fight.events.clear()
        return rounds

    def _legal(self, fighter: Fighter, lines: Sequence[str]) -> list[Action]:
        return [action for line in lines for action in actions_for(self.fight, fighter, line) or ()]

    def _is_sealing(self) -> bool:
        return any(each.name == "forming seals" for each in self.fight.all_statuses(TechniqueStatus))

    def _turn(self, fighter: Fighter, actions: Sequence[Action]) -> None:
        """Play on to the end of the fighter's next turn. The other passes, if theirs comes first."""
        for _ in range(2):
            if not self.fight.over:
                self.dice.rolled.clear()
                awaited = fighter in self.fight.waiting()
                self.fight.step({fighter.name: actions})
                if awaited:
                    return
