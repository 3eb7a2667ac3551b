"""One line of a post, and the help that verbs need to read it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field, replace
from typing import Protocol, TypeVar

from kumite import hooks, limits
from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.lazy_fields import lazy_dataclass
from kumite.posts.claim_checks import Review
from kumite.posts.claims import Claim, read_claims, without_claims
from kumite.posts.costs import without_costs
from kumite.posts.fighter_names import FighterNames
from kumite.posts.note_targets import aim_of
from kumite.refusals import Problem, Refusal
from kumite.sheets.models import Lasts, read_lasts
from kumite.sheets.sheets import Entry
from kumite.short_fighter_names import refuse_if_shared
from kumite.words import Amount, fold, nearest, quote, show_number, suggest


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)

AIM = re.compile(r"(?:(?:aimed at|at|on|against|to|vs\.?|targeting) |(?:→|->|=>|>|@|\|) ?)", re.IGNORECASE)
_AND = re.compile(r" ?, ?(?:and )?| and | [&+] ", re.IGNORECASE)


@lazy_dataclass(eq=False, repr=False)
class Line:
    """A line of a post or call. `poster` is None for the moderator. After `Toad:`, `actor` is the minion."""

    fight: Fight
    poster: Fighter | None
    actor: str
    text: str
    number: int = 0  # From 0, within the post.
    notes: list[str] = field(default_factory=list)
    stated: dict[str, Amount] = field(default_factory=dict)  # Costs that the line claims, by pool.
    reports: list[Problem] = field(default_factory=list)
    taken: list[str] = field(default_factory=list)  # Those of the notes that are played.
    repeats: int = 1  # How many actions the line stands for, as with `x3`.
    claims: tuple[Claim, ...] = ()  # Modifiers and figures that the line or its notes state.
    review: Review | None = None  # Set once it is read, and shared with its parts, such as after `then`.
    fighter_names: FighterNames | None = None
    trial: bool = False  # Nobody will see a refusal or a report, so no mend is worked out.

    def refuse(self, cause: str, mend: str = "") -> Refusal:
        """A refusal to raise, which points at this line."""
        return Refusal.of([self._problem(cause, mend)])

    def report(self, cause: str, mend: str = "") -> None:
        """Tell the poster of something that doesn't stop the post."""
        if not self.trial:
            self.reports.append(self._problem(cause, mend))

    def take_note(self, note: str) -> None:
        """Say that one of `notes` is played. Any other is a remark, or is refused if it is like an action."""
        self.taken.append(note)

    def on_trial(self) -> Line:
        """A copy whose reading leaves this one's reports and taken notes as they are."""
        return replace(self, reports=[], taken=[*self.taken], trial=True)

    def check_cost(self, what: str, pool: str, cost: Amount) -> None:
        """Report a stated cost that differs from the rule's."""
        stated, label = self.stated.get(pool, cost), self.fight.rules.gauges[pool].label
        if self.review:
            self.review.costs.setdefault(pool, cost)
        if stated not in (cost, cost * self.repeats):
            cause = f"{what} costs {show_number(cost)} {label}, not the {show_number(stated)} stated."
            self.report(cause, "The rule's cost is used. The moderator may accept the stated one.")

    def fighter(self, typed: str) -> str:
        """The name of the fighter meant, who may be a minion that has yet to join."""
        if found := self.find_fighter(typed):
            return found
        try:
            refuse_if_shared(self._unaimed(typed), self._fighter_names.whole_names.values())
        except Refusal as shared:
            raise self.refuse(shared.problems[0].cause, shared.problems[0].mend) from None
        on_field = {name for name, other in self.fight.fighters.items() if not other.gone}
        present = [name for name in self.names.values() if name in on_field]
        close = nearest(typed, self.names)
        mend = f"Did you mean '{self.names[close]}'?" if close else suggest(typed, present)
        raise self.refuse(f"There is no fighter {quote(typed)}.", mend)

    def find_fighter(self, typed: str) -> str | None:
        """Like `fighter`, but None for an unknown name."""
        key = fold(typed)
        if self.actor and key in ("me", "myself", "self"):
            return self.actor
        aim = AIM.match(key)
        keys = [key, key[aim.end() :]] if aim else [key]
        spellings = (each + end for each in keys for end in ("", ".", "!"))
        names = self.names_within(f"{key}. {key}!")
        return next((names[each] for each in spellings if each in names), None)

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
        names = tuple(self.fighter(self._unaimed(part)) for part in _AND.split(typed.strip()))
        if len(set(names)) < len(names):
            raise self.refuse(f"{quote(typed)} names a fighter twice.", "Name each once.")
        return names

    def foes(self, typed: str = "") -> tuple[str, ...]:
        """Like `targets`, for what is hostile: never the actor, and with nobody named, the only enemy."""
        assert self.poster
        if not (targets := self.targets(typed)):
            targets = tuple(enemy.name for enemy in self.fight.enemies(self.poster) if not enemy.owner)
            if len(targets) != 1:
                raise self.refuse(f"'{self.text}' names no target.", "Name one, as in 'at NAME'.")
        if self.actor in targets:
            raise self.refuse(f"{self.actor} can't be their own target.", "Name another fighter.")
        return targets

    def pick(self, typed: str, among: Iterable[N], what: str) -> N:
        """The technique, weapon or the like of that name."""
        known = list(among)
        for wanted in (fold(typed), re.sub(r"^(?:my|the|an?) ", "", fold(typed))):
            for each in known:
                if fold(each.name).rstrip(".!") == wanted.rstrip(".!"):
                    return each
        mend = suggest(typed, [each.name for each in known]) or "Add it to the sheet."
        raise self.refuse(f"{self.actor} has no {what} {quote(typed)}.", mend)

    def opens_with(self, among: Iterable[N], text: str | None = None) -> tuple[N, str] | None:
        """The one whose name opens the line, after any `use` or `cast`, and the rest of the line."""
        text = self.text if text is None else text
        by_name = {fold(each.name).rstrip(".!"): each for each in among}
        longest = 2 * max(map(len, by_name), default=0) + 10  # Accents and a leading word make it longer.
        lead = re.match(r"(?:i )?(?:use|cast|perform)s? ", text, re.IGNORECASE)
        for start in (0, lead.end()) if lead else (0,):
            gaps = [gap.start() for gap in re.finditer(r"[ (\[@→,]|: |$", text)]
            for end in (gap for gap in reversed(gaps) if start < gap <= longest):
                if found := by_name.get(fold(text[start:end]).rstrip(".!")):
                    return found, text[end:].lstrip(",: ")
        return None

    def read(self, text: str) -> Action:
        """Read some text as an action: this whole line, or a part such as what follows `then`."""
        if len(text) > limits.ACTION_CHARACTERS and self.poster:
            raise self.refuse(f"An action is limited to {limits.ACTION_CHARACTERS} characters.")
        refusal = None
        for line in self._readings(text):
            try:
                action = line._match()
            except Refusal as error:
                refusal = error
            else:
                if line.review:
                    line.review.take(line.claims, line.stated, line.repeats)
                return action
        assert refusal
        raise refusal

    @property
    def entries(self) -> Sequence[Entry]:
        """The techniques and the like on the poster's sheet."""
        return self.poster.sheet.entries if self.poster else ()

    @property
    def names(self) -> dict[str, str]:
        """What this poster may call each fighter, folded. Others' secret sheets give nothing away."""
        return self._fighter_names.names

    def names_within(self, text: str) -> dict[str, str]:
        """`names`, or at least those in the text. It asks less of the fight, so a reading is kept longer."""
        return self._fighter_names.within(text)

    @property
    def commanded(self) -> dict[str, str]:
        """The poster's minions, present or to come, by what a post may call them, folded."""
        return self._fighter_names.commanded

    @property
    def _fighter_names(self) -> FighterNames:
        self.fighter_names = self.fighter_names or FighterNames(self.fight, self.poster)
        return self.fighter_names

    def _readings(self, text: str) -> Iterator[Line]:
        if not self.poster:
            yield self
            return
        rules = self.fight.rules
        noted = [claim for note in self.notes for claim in read_claims(note, rules)]
        for rest, claimed in without_claims(text, rules):
            claims = tuple(dict.fromkeys((*self.claims, *claimed, *noted)))
            for shorter, stated in without_costs(rest, rules.gauges):
                review = self.review or Review()
                yield replace(self, text=shorter, stated=stated, claims=claims, review=review)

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
                placed = first.where or first.file
                refusal = refusal or (error if placed else self.refuse(first.cause, first.mend))
                continue
            if action:
                if verb and not isinstance(action, Action):
                    code = verb.read.__code__
                    cause = f"The verb '{verb.usage}' returned {action!r}, not an Action."
                    raise Refusal(cause, file=code.co_filename, line=code.co_firstlineno)
                action.line = action.line or self
                return action
        raise refusal or self.refuse(f"{quote(self.text)} is not understood.", self._likely_meant())

    def near_entry(self, cutoff: float) -> str | None:
        """The poster's technique or item whose name is most like the line's opening, from 0 to 1."""
        head = re.split(r" (?:at|on|against|with) | ?[→@(]", fold(self.text))[0]
        return nearest(head, [entry.name for entry in self.entries], cutoff)

    def _likely_meant(self) -> str:
        if self.trial:
            return ""
        if re.search(r"\[/?s(?:trike)?\]|~~", self.text, re.IGNORECASE):
            return "It is struck through. Delete the line, or take the strike-through off."
        if close := self.near_entry(0.7):
            return f"Did you mean '{close}'?"
        verbs = self.fight.rules.verbs if self.poster else self.fight.rules.calls
        opener = nearest(self.text.partition(" ")[0], [word for verb in verbs for word in verb.openers], 0.7)
        if usages := [f"'{verb.hint}'" for verb in verbs if opener in verb.openers]:
            return f"Did you mean {' or '.join([*dict.fromkeys(usages)][:3])}?"
        openers = sorted({verb.openers[0] for verb in verbs if verb.pattern[0].isalpha()})
        start = "a technique on the sheet, or with " if self.poster else ""
        return f"A line starts with {start}one of: {', '.join(openers)}."

    def _noted_targets(self) -> tuple[str, ...]:
        named: list[str] = []
        for note in self.notes:
            if note in self.taken:
                continue
            aim = aim_of(note, self.names)
            if aim.doubtful:
                cause = f"The note {quote(note)} names fighters, but may not mean them as targets."
                raise self.refuse(cause, "Name the targets on the action's own line.")
            named += [self.actor if name == "me" else name for name in aim.targets]
        return tuple(dict.fromkeys(named))

    def _problem(self, cause: str, mend: str) -> Problem:
        if not self.poster:
            return Problem(cause, mend)
        named = cause if cause.startswith(self.poster.name) else f"{self.poster.name}: {cause}"
        return Problem(named, mend, (self.poster.name, self.number))

    def _unaimed(self, typed: str) -> str:
        aim = AIM.match(typed)
        return typed[aim.end() :] if aim and fold(typed) not in self.names_within(typed) else typed
