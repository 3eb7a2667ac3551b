"""One line of a post, and the help that verbs need to read it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Protocol, TypeVar

from kumite import hooks, limits
from kumite.actions import Action
from kumite.models import Lasts, read_lasts
from kumite.refusals import Problem, Refusal
from kumite.words import NUMBER, Amount, fold, nearest, quote, read_number, show_number, suggest

if TYPE_CHECKING:
    from kumite.fight import Fight
    from kumite.fighters import Fighter


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)

AIM = re.compile(r"(?:(?:aimed at|at|on|against|to|vs\.?|targeting) |(?:→|->|=>|>|@) ?)", re.IGNORECASE)
_AND = re.compile(r" ?, ?(?:and )?| and | & ", re.IGNORECASE)
_NEGATION = re.compile(r"\b(?:not|never|except|but|unless|if|or|instead|without|avoid\w*)\b|n't\b")


@dataclass(eq=False, repr=False)
class Line:
    """`poster` is None for the moderator. `actor` differs from the poster's name after `Toad:`."""

    fight: Fight
    poster: Fighter | None
    actor: str
    text: str
    number: int = 0  # From 0, within the post.
    notes: list[str] = field(default_factory=list)
    stated: dict[str, Amount] = field(default_factory=dict)  # Costs that the line claims, by pool.
    reports: list[Problem] = field(default_factory=list)

    def refuse(self, cause: str, mend: str = "") -> Refusal:
        """A refusal to raise, which points at this line."""
        return Refusal.of([self._problem(cause, mend)])

    def report(self, cause: str, mend: str = "") -> None:
        """Tell the poster of something that doesn't stop the post."""
        self.reports.append(self._problem(cause, mend))

    def check_cost(self, what: str, pool: str, cost: Amount) -> None:
        """Report a stated cost that differs from the rule's."""
        stated, label = self.stated.get(pool, cost), self.fight.rules.gauges[pool].label
        if stated != cost:
            cause = f"{what} costs {show_number(cost)} {label}, not the {show_number(stated)} stated."
            self.report(cause, "The rule's cost is used.")

    def fighter(self, typed: str) -> str:
        """The name of the fighter meant, who may be a minion that has yet to join."""
        if found := self.find_fighter(typed):
            return found
        raise self.refuse(f"There is no fighter {quote(typed)}.", suggest(typed, self.names.values()))

    def find_fighter(self, typed: str) -> str | None:
        """Like `fighter`, but None for an unknown name."""
        key = fold(typed)
        if self.actor and key in ("me", "myself", "self"):
            return self.actor
        aim = AIM.match(key)
        keys = [key, key[aim.end() :]] if aim else [key]
        return next(
            (self.names[k + end] for k in keys for end in ("", ".", "!") if k + end in self.names), None
        )

    def fighter_then(self, typed: str) -> tuple[str, str]:
        """The fighter whose name opens the text, and the rest of it."""
        words = typed.split()
        for count in range(len(words), 0, -1):
            if found := self.find_fighter(" ".join(words[:count]).strip("\"'")):
                return found, " ".join(words[count:])
        return self.fighter(" ".join(words[:-1]) or typed), ""

    def duration(self, typed: str) -> Lasts | None:
        """A duration in a unit that the ruleset counts in, or None for no text."""
        if not typed:
            return None
        lasts = read_lasts(typed)
        self.fight.ruleset.check_duration(lasts)
        return lasts

    def targets(self, typed: str = "") -> tuple[str, ...]:
        """Those named by text like `at Ren and Bo`. With no text, those whom the line's notes name."""
        if not typed.strip():
            return self._noted_targets()
        names = tuple(self.fighter(_unaimed(part, self)) for part in _AND.split(typed.strip()))
        if len(set(names)) < len(names):
            raise self.refuse(f"{quote(typed)} names a fighter twice.", "Name each once.")
        return names

    def pick(self, typed: str, among: Iterable[N], what: str) -> N:
        """The technique, weapon or the like of that name."""
        known = list(among)
        for each in known:
            if fold(each.name).rstrip(".!") == fold(typed).rstrip(".!"):
                return each
        mend = suggest(typed, [each.name for each in known]) or "Add it to the sheet."
        raise self.refuse(f"{self.actor} has no {what} {quote(typed)}.", mend)

    def opens_with(self, among: Iterable[N], text: str | None = None) -> tuple[N, str] | None:
        """The one whose name opens the line, after any `use` or `cast`, and the rest of the line."""
        text = self.text if text is None else text
        by_name = {fold(each.name).rstrip(".!"): each for each in among}
        longest = 2 * max(map(len, by_name), default=0) + 10  # Accents and a leading word make it longer.
        lead = re.match(r"(?:i )?(?:use|cast|perform) ", text, re.IGNORECASE)
        for start in (0, lead.end()) if lead else (0,):
            ends = [
                gap.start() for gap in re.finditer(r"[ (\[@→,]|$", text) if start < gap.start() <= longest
            ]
            for end in reversed(ends):
                if found := by_name.get(fold(text[start:end]).rstrip(".!")):
                    return found, text[end:].lstrip(", ")
        return None

    def read(self, text: str) -> Action:
        """Read some text as an action: this whole line, or a part such as what follows `then`."""
        if len(text) > limits.ACTION_CHARACTERS and self.poster:
            raise self.refuse(f"An action is limited to {limits.ACTION_CHARACTERS} characters.")
        refusal = None
        for line in self._readings(text):
            try:
                return line._match()
            except Refusal as error:
                refusal = error
        assert refusal
        raise refusal

    @cached_property
    def names(self) -> dict[str, str]:
        """What this poster may call each fighter, folded. Others' secret sheets give nothing away."""
        fight = self.fight
        names: dict[str, str] = {}
        for other in fight.fighters.values():
            if not other.owner and not (fight.ruleset.private_sheets and self.poster):
                names |= {fold(name): name for name in fight.ruleset.minions(fight, other).values()}
        names |= {fold(name): name for name in fight.fighters}
        return self.commanded | names

    @cached_property
    def commanded(self) -> dict[str, str]:
        """The poster's minions, present or to come, by what a post may call them, folded."""
        if not self.poster:
            return {}
        coming = self.fight.ruleset.minions(self.fight, self.poster)
        present = [minion.name for minion in self.fight.minions(self.poster)]
        spoken = {**{name: name for name in (*present, *coming.values())}, **coming}
        return {fold(said): name for said, name in spoken.items()}

    def _readings(self, text: str) -> Iterator[Line]:
        """The text less its bracketed and leading costs; then less any, in case `5 AP` was no argument."""
        if not self.poster:
            yield self
            return
        pools = {word: name for name in self.fight.rules.gauges for word in (name, name.removesuffix("s"))}
        cost = rf"({NUMBER}) ?({'|'.join(pools)})\b"
        stated: dict[str, Amount] = {}

        def take(match: re.Match[str]) -> str:
            for amount, pool in re.findall(cost, match[0], re.IGNORECASE):
                stated[pools.get(fold(pool), pool)] = read_number(amount)
            return " "

        costs = rf"{cost}(?:(?: ?[,/+|] ?| ){cost})*+"
        for pattern in (
            rf"[\[(] ?(?:costs?:? )?{costs} ?[\])]:?|^{costs} ?[:–—-]?",
            rf"(?:[,–—-] )?(?<![\w.,]){costs}(?![^(\[]*[)\]])",
        ):
            shorter = " ".join(re.sub(pattern, take, text, flags=re.IGNORECASE).split()).rstrip(",")
            if shorter != text or pattern.startswith(r"[\["):
                text = shorter
                yield replace(self, text=text, stated=dict(stated))

    def _match(self) -> Action:
        refusal = None
        verbs = self.fight.rules.verbs if self.poster else self.fight.rules.calls
        for verb in (None, *verbs):
            try:
                if verb is None:
                    action = self.poster and hooks.read_line(self.fight, self.poster, self)
                else:
                    slots = verb.match(self.text)
                    action = None if slots is None else verb.read(self, **slots)
            except Refusal as error:
                first = error.problems[0]
                refusal = refusal or (
                    error if first.where or first.file else self.refuse(first.cause, first.mend)
                )
                continue
            if action:
                if verb and not isinstance(action, Action):
                    code = verb.read.__code__
                    cause = f"The verb '{verb.usage}' returned {action!r}, not an Action."
                    raise Refusal(cause, file=code.co_filename, line=code.co_firstlineno)
                action.line = action.line or self
                return action
        raise refusal or self.refuse(f"{quote(self.text)} is not understood.", self._likely_meant())

    def resembles_action(self) -> bool:
        """Whether a line that can't be read opens with a cost, or with something like a technique's name."""
        cost = rf"[\[(]?{NUMBER} ?(?:{'|'.join(self.fight.rules.gauges)})[\])]? ?:"
        return bool(re.match(cost, self.text, re.IGNORECASE) or self._near_entry(0.8))

    def _near_entry(self, cutoff: float) -> str | None:
        head = re.split(r" (?:at|on|against|with) | ?[→@(]", fold(self.text))[0]
        return (
            nearest(head, [entry.name for entry in self.poster.sheet.entries], cutoff)
            if self.poster
            else None
        )

    def _likely_meant(self) -> str:
        if close := self._near_entry(0.7):
            return f"Did you mean '{close}'?"
        verbs = self.fight.rules.verbs if self.poster else self.fight.rules.calls
        opener = nearest(self.text.partition(" ")[0], [word for verb in verbs for word in verb.openers], 0.7)
        if usages := [f"'{verb.usage}'" for verb in verbs if opener in verb.openers]:
            return f"Did you mean {' or '.join(usages[:3])}?"
        openers = sorted({verb.openers[0] for verb in verbs if verb.pattern[0].isalpha()})
        start = "a technique on the sheet, or with " if self.poster else ""
        return f"A line starts with {start}one of: {', '.join(openers)}."

    def _noted_targets(self) -> tuple[str, ...]:
        named: list[str] = []
        anyone = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        for note in self.notes:
            found = [self.names[key] for key in re.findall(rf"(?<!\w)(?:{anyone})(?![\w'])", fold(note))]
            found = [name for name in found if name != self.actor]
            if found and _NEGATION.search(fold(note)):
                cause = f"The note {quote(note)} names fighters, but may not mean them as targets."
                raise self.refuse(cause, "Name the targets on the action's own line.")
            named += found
        return tuple(dict.fromkeys(named))

    def _problem(self, cause: str, mend: str) -> Problem:
        if not self.poster:
            return Problem(cause, mend)
        named = cause if cause.startswith(self.poster.name) else f"{self.poster.name}: {cause}"
        return Problem(named, mend, (self.poster.name, self.number))


def _unaimed(part: str, line: Line) -> str:
    aim = AIM.match(part)
    return part[aim.end() :] if aim and fold(part) not in line.names else part
