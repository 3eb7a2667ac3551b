"""Making up a post that is legal at one moment of a fight, by a small random change to another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from kumite import Action, Fight, Fighter, hooks
from kumite.hosting.rulebooks import tactic_actions
from kumite_app.coach.plans import Choice, Lines, as_tactic, spliced

MOST_REPEATS = 12  # A line that may come this often costs nothing, so once is enough.
_MOST_DIFFERENT_LINES = 8
_TRIES_TO_FILL = 6
_TRIES_TO_LEAD_IN = 24


@dataclass
class PostMaker:
    fight: Fight
    fighter: Fighter
    options: Mapping[str, float]  # How promising each line is.
    random: Random
    work: int = 0

    def is_legal(self, lines: Lines) -> bool:
        return 0 < len(set(lines)) <= _MOST_DIFFERENT_LINES and self._actions(lines) is not None

    def _actions(self, lines: Lines) -> Sequence[Action] | None:
        self.work += 2 + len(lines)
        return tactic_actions(self.fight, self.fighter, as_tactic(Choice("", lines)))

    def default_post(self) -> Lines:
        """What the ruleset's own tactics would post just now, as far as the options can say it."""
        said = {}
        for line in self.options:
            if actions := self._actions((line,)):
                said[actions[0].actor, actions[0].describe()] = line
        lines: Lines = ()
        for action in hooks.choose_post(self.fight, self.fighter):
            if (option := said.get((action.actor, action.describe()))) and self.is_legal((*lines, option)):
                lines = (*lines, option)
        return lines

    def any_option(self) -> str:
        return self.random.choices([*self.options], [*self.options.values()])[0]

    def with_line(self, lines: Lines, line: str) -> Lines:
        """The post with this line in it, and others taken out to make room. Empty if that can't be done."""
        roll = self.random.random()
        if lines and roll < 0.3:
            unwanted = self.random.choice(lines)
            place, lines = lines.index(unwanted), tuple(each for each in lines if each != unwanted)
        elif line in lines:
            place = lines.index(line)
        else:
            place = 0 if roll < 0.65 else self.random.choice(_breaks(lines)[1:] or [0])
        before, after = lines[:place], lines[place:]
        new = (line,) if self.is_legal((line,)) or self.is_legal((*before, line)) else self._led_in(line)
        if not new:
            return ()
        while not self.is_legal((*before, *new, *after)):
            if not (before or after):
                return ()
            dropped = self.random.randrange(len(before) + len(after))
            if dropped < len(before):
                before = spliced(before, dropped)
            else:
                after = spliced(after, dropped - len(before))
        lines = self._restored((*before, *new, *after), lines)
        return self.filled(self.repeated(lines, line) if self.random.random() < 0.6 else lines)

    def _led_in(self, line: str) -> Lines:
        """The line after another that makes it legal, as an order to a summon comes after the summoning."""
        firsts = self.random.sample([*self.options], min(len(self.options), _TRIES_TO_LEAD_IN))
        return next(((first, line) for first in firsts if self.is_legal((first, line))), ())

    def _restored(self, lines: Lines, earlier: Lines) -> Lines:
        """Put back the lines that were taken out to no purpose."""
        for line in dict.fromkeys(earlier):
            if line not in lines and self.is_legal((*lines, line)):
                lines = (*lines, line)
        return lines

    def without_one(self, lines: Lines) -> Lines:
        """The post with one line less, and the room given to the others."""
        place = self.random.randrange(len(lines))
        rest = spliced(lines, place)
        return self.filled(rest, but=lines[place]) if self.is_legal(rest) else ()

    def reordered(self, lines: Lines) -> Lines:
        place = self.random.randrange(len(lines))
        rest = spliced(lines, place)
        to = self.random.choice(_breaks(rest))
        moved = (*rest[:to], lines[place], *rest[to:])
        return moved if self.is_legal(moved) else ()

    def repeated(self, lines: Lines, line: str) -> Lines:
        """The post with this line as often as it is legal."""
        place = lines.index(line)
        for more in range(1, MOST_REPEATS):
            longer = (*lines[:place], *[line] * more, *lines[place:])
            if lines.count(line) + more >= MOST_REPEATS:
                break
            if not self.is_legal(longer):
                return spliced(longer, place)
        return lines

    def filled(self, lines: Lines, but: str = "") -> Lines:
        """The post with what is left of the turn spent on its own lines, and sometimes on others."""
        own = [*dict.fromkeys(lines)]
        self.random.shuffle(own)
        for line in sorted(own, key=lines.count, reverse=True):
            if line != but:
                lines = self.repeated(lines, line)
        for _ in range(_TRIES_TO_FILL if self.random.random() < 0.5 else 0):
            if (line := self.any_option()) not in lines and self.is_legal((*lines, line)):
                return self.repeated((*lines, line), line)
        return lines


def _breaks(lines: Lines) -> list[int]:
    """The places where a line can go without parting another's repeats."""
    return [
        0,
        *(place for place in range(1, len(lines) + 1) if lines[place : place + 1] != (lines[place - 1],)),
    ]
