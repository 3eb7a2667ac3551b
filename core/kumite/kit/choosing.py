"""`choose Ren for Grudge` makes an entry's choice, for free. It is as secret as the chooser's sheet.

A choice that is yet to be made is never guessed: its owner is told of it while the entry is in force.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field

from kumite import hooks
from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.secrets import Audience
from kumite.engine.statuses import Status
from kumite.kit.costs import CostedAction
from kumite.lazy_fields import action_fields
from kumite.posts.lines import Line
from kumite.posts.verbs import verb
from kumite.refusals import Refusal
from kumite.sheets.choices import Choice, chosen, find_option, find_technique, in_words, side_of
from kumite.sheets.modes import ModeEntry
from kumite.sheets.sheets import Entry
from kumite.words import Amount, fold, listed, quote

_DENIAL = r"\b(?:no|not|never|without|instead|next|later|if|unless)\b|n't\b"


def make_choices(fight: Fight, fighter: Fighter, entry: Entry, made: Mapping[str, str]) -> None:
    """Give words of the fighter's entry these meanings, in place of any earlier ones, and tell of it."""
    for word, value in made.items():
        for earlier in fighter.all(Choice):
            if (earlier.entry, earlier.word) == (entry.name, word):
                fight.lift(earlier)
        seen_by = _audience(fight, fighter)
        fight.attach(fighter, Choice(entry=entry.name, word=word, value=value, seen_by=seen_by))
        kind = "action" if isinstance(fight.action, Choose) else "status"
        template = "{actor} chooses {value} for {entry}."
        fight.tell(kind, template, fighter, seen_by=seen_by, value=value, entry=entry.name)


def _why_final(fight: Fight, fighter: Fighter, entry: Entry, word: str, value: str) -> str | None:
    earlier = chosen(fight, fighter, entry.name, word)
    if earlier is None or earlier == value:
        return None
    if entry.choose[word] not in ("enemy", "ally"):
        return f"{earlier} is chosen for {entry.name} already"
    other = fight.fighters.get(earlier)
    return f"the {word} is {earlier} until they are out" if other and not other.out else None


def _audience(fight: Fight, fighter: Fighter) -> Audience:
    return (fighter.owner or fighter.name,) if fight.ruleset.private_sheets else None


@action_fields
class Choose(CostedAction):
    """Making a choice. It costs nothing in any ruleset."""

    entry: str = field(kw_only=True)  # By name, since choosing is no use of it.
    word: str = field(kw_only=True)
    value: str = field(kw_only=True)

    def describe(self) -> str:
        return f"choose {self.value} for {self.entry}"

    def cost_in(self, fight: Fight, fighter: Fighter, pool: str) -> Amount:
        return 0

    def why_unaffordable(self, fight: Fight, fighter: Fighter) -> None:
        return None

    def pay(self, fight: Fight, fighter: Fighter) -> None:
        pass

    def held(self, fighter: Fighter) -> Entry:
        entries: Sequence[Entry] = fighter.sheet.entries
        return next(each for each in entries if each.name == self.entry)

    def why_final(self, fight: Fight, fighter: Fighter) -> str | None:
        """Why an earlier choice must stand. A mode's is changed only by entering it again."""
        entry = self.held(fighter)
        stands = entry.final_choice or (isinstance(entry, ModeEntry) and entry.is_mode)
        return _why_final(fight, fighter, entry, self.word, self.value) if stands else None

    def act(self, fight: Fight, fighter: Fighter) -> None:
        if fight.origin:
            fight.origin.seen_by = _audience(fight, fighter)
        if reason := self.why_final(fight, fighter):
            template, seen_by = "{actor} can't choose again: {reason}.", _audience(fight, fighter)
            fight.tell("skipped", template, fighter, seen_by=seen_by, reason=reason)
        else:
            make_choices(fight, fighter, self.held(fighter), {self.word: self.value})


@verb("choose {choice} for {entry}")
@verb("choose {choice} as [my|the] {entry}")
@verb("choose {choice}")
def read_choose(line: Line, choice: str, entry: str = "") -> Action | None:
    """Make an entry's choice, for free: `choose Ren for Grudge`."""
    assert line.poster
    entries = line.fight.fighters.get(line.actor, line.poster).sheet.entries
    if not any(each.choose or fold(each.name) == fold(entry) for each in entries):
        return None
    if not entry and re.search(r"(?i) (?:for|as) ", choice):
        return None
    meant = [each for each in entries if each.choose and (not entry or fold(entry) in each.choose)]
    if len(meant) > 1:
        names = listed((each.name for each in meant), "or")
        raise line.refuse(f"This may be for {names}.", f"Write it like: choose {choice} for {meant[0].name}")
    held = meant[0] if meant else line.pick(entry, entries, "entry")
    if not held.choose:
        raise line.refuse(f"{held.name} has nothing to choose.", "Give its entry a 'choose'.")
    word, value = _read_choice(line, held, choice, fold(entry) if fold(entry) in held.choose else "")
    return Choose(line.actor, entry=held.name, word=word, value=value)


def _read_choice(line: Line, entry: Entry, typed: str, word: str = "") -> tuple[str, str]:
    """Which of the entry's words the text is for, and what it names. It may end in `as WORD`."""
    named, _, said = fold(typed).rpartition(" as ")
    typed, word = (named, said) if named and said in entry.choose else (typed, word)
    asked = entry.but(choose={word: entry.choose[word]}) if word else entry
    if found := find_option(asked, typed):
        return found
    if all(isinstance(among, tuple) for among in asked.choose.values()):
        options = "; ".join(map(in_words, asked.choose.values()))
        raise line.refuse(f"{entry.name} has no option {quote(typed)}.", f"Choose {options}.")
    assert line.poster
    if word := next((each for each, among in asked.choose.items() if among == "technique"), ""):
        actor = line.fight.fighters.get(line.actor, line.poster)
        if known := find_technique(actor, typed):
            return word, known
        if not line.find_fighter(typed):
            return word, line.pick(typed, actor.sheet.entries, "technique").name
    name = line.fighter(typed)
    side = side_of(line.poster, line.fight.fighters.get(name, line.poster))
    words = [each for each, among in asked.choose.items() if among == side]
    if not words:
        wanted = listed(map(in_words, asked.choose.values()), "or")
        raise line.refuse(f"{name} is an {side}.", f"For {entry.name}, choose {wanted}.")
    if len(words) > 1:
        mend = f"Write it like: choose {name} as {words[0]}"
        raise line.refuse(f"{name} may be the {listed(words, 'or')} of {entry.name}.", mend)
    return words[0], name


def read_choices(line: Line, entry: Entry, typed: str = "") -> dict[str, str]:
    """The choices made as an entry is entered: in text like `(Frost)` after its name, or in a note."""
    typed = typed.strip(" -–—:").removeprefix("with ").removeprefix("(").removesuffix(")")
    parts = [typed] if find_option(entry, typed) else typed.split(",")
    made = dict(_read_choice(line, entry, part.strip()) for part in parts if part.strip())
    for note in line.notes:
        for word, among in entry.choose.items():
            named = _options_in(note, among) if isinstance(among, tuple) else []
            if (
                len(named) == 1
                and made.get(word, named[0]) == named[0]
                and not re.search(_DENIAL, fold(note))
            ):
                made[word] = named[0]
                line.take_note(note)
            elif named:
                cause = f"The note {quote(note)} names {listed(named)}, but doesn't plainly choose."
                line.report(cause, f"To choose, write '{entry.name} ({named[0]})'.")
    actor = line.fight.fighters.get(line.actor)
    for word, value in made.items() if entry.final_choice else ():
        if actor and (reason := _why_final(line.fight, actor, entry, word, value)):
            raise line.refuse(f"{value} can't be chosen: {reason}.")
    return made


def _options_in(note: str, options: Sequence[str]) -> list[str]:
    text, named = fold(note), []
    for option in sorted(options, key=len, reverse=True):  # `Red Thread` doesn't also name `Red`.
        text, found = re.subn(rf"(?<!\w){re.escape(fold(option))}(?!\w)", " ", text)
        named += [option] if found else []
    return named


class Choosing(Status):
    """Borne by the field once any sheet has a choice, so that other fights pay nothing."""

    name = "choices"
    shown = False

    @hook
    def check_post(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        # After other actions, the fighter who was chosen may be out by then.
        for action in actions[:1]:
            actor = fight.fighters.get(action.actor)
            if isinstance(action, Choose) and actor and (reason := action.why_final(fight, actor)):
                raise action.refuse(f"'{action.describe()}' is not allowed: {reason}.")

    @hook
    def post_options(self, fighter: Fighter) -> Iterator[str]:
        for entry in fighter.sheet.entries:
            entered = getattr(entry, "is_mode", False)
            for word, among in entry.choose.items():
                techniques = [each.name for each in getattr(fighter.sheet, "techniques", ())]
                options = (
                    among if isinstance(among, tuple) else techniques if among == "technique" else [among]
                )
                for option in () if word in entry.chosen else options:
                    yield f"enter {entry.name} ({option})" if entered else f"choose {option} for {entry.name}"

    @hook(phase="late")
    def entry_used(self, fight: Fight, fighter: Fighter, entry: Entry) -> None:
        _tell_unmade(fight, fighter, entry)

    @hook(phase="late")
    def round_ends(self, fight: Fight) -> None:
        for _, fighter in sorted(fight.fighters.items()):
            if not (fighter.out or fighter.owner):
                for entry in _in_force(fight, fighter):
                    _tell_unmade(fight, fighter, entry)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.has_choices:
        fight.keep(None, Choosing)
        names = [entry.name for entry in fighter.sheet.entries if entry.choose]
        if twice := next((name for name in names if names.count(name) > 1), None):
            cause = f"{fighter.name} has {twice} twice, and its choice is made once."
            raise Refusal(cause, "Copy the entry under a second name.")


def _in_force(fight: Fight, fighter: Fighter) -> list[Entry]:
    if not fighter.hooked["held_entries"]:
        return [*fighter.sheet.entries]
    return [held.entry for answer in hooks.held_entries(fight, fighter) for held in answer if held.in_force]


def _tell_unmade(fight: Fight, fighter: Fighter, entry: Entry) -> None:
    for word, among in entry.choose.items():
        facts = {"word": word, "entry": entry.name, "among": in_words(among), "round": fight.round}
        told = any(event.actor == fighter.name and event.facts == facts for event in fight.events)
        if not (told or chosen(fight, fighter, entry.name, word)):
            template = (
                "{actor} has chosen no {word} for {entry}, so what depends on it is not played. "
                "To choose {among}, post 'choose ... for {entry}'."
            )
            fight.tell("note", template, fighter, None, (), _audience(fight, fighter), None, **facts)
