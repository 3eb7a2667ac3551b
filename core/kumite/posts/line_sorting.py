"""Sorting a post's lines into actions, notes, headings, totals and story.

Where a post marks its actions, an unmarked line that is nothing like one is story. Any other line is
understood or refused.
"""

import re
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.posts.bullets_and_bold import ActionMark, is_pools, take_mark
from kumite.posts.costs import is_totals
from kumite.posts.fighter_names import FighterNames
from kumite.posts.forum_tags import PlainLine, undress
from kumite.posts.headings import LISTS_ACTIONS, heading_for, split_label
from kumite.posts.line_to_actions import AGAIN, as_choice, is_readable
from kumite.posts.lines import Line
from kumite.posts.notes import TARGET, as_note, check_note, continues, read_aimed, read_with_notes
from kumite.posts.quotes import Unplayed, take_asides
from kumite.posts.typos import CONDITION, nearly_reads
from kumite.refusals import Problem, Problems, Refusal
from kumite.words import fold, listed, mentions, quote

MOST_PROBLEMS = 20

_NOTHING = re.compile(r"none|n/a|nothing|no conditionals?(?: this \w+)?|(?:https?://\S+)?", re.IGNORECASE)
_LINK = re.compile(r" ?\(?https?://[^\s()]+\)?")
_SAME = re.compile(r"(?:(?:and|same|do it|do that) )?again", re.IGNORECASE)


class PlayedLine(NamedTuple):
    """A line that is played."""

    line: Line
    actions: list[Action]
    mark: ActionMark
    speech: bool  # It stands in quotation marks, and is no conditional.


class PostLayout:
    """A post's lines, sorted. Making one refuses the post if any line is at fault."""

    def __init__(self, fight: Fight, poster: Fighter, text: str) -> None:
        self.read: list[PlayedLine] = []
        self.notes: list[str] = []
        self.totals: list[str] = []
        self.headings: dict[int, str] = {}
        self.reports: list[Problem] = []
        self._story: list[Unplayed] = []
        self._problems = Problems()
        self._empty_line = Line(fight, poster, poster.name, "", reports=self.reports)
        self._empty_line.fighter_names = FighterNames(fight, poster)
        self._poster = poster
        self._unread = Problems()  # Why each line of story is no action.
        self._actor = poster.name  # As the last heading left it.
        self._conditionals = False
        self._listing = False  # Whether the next line stands in the paragraph under `Actions:`.
        self._marks_actions = bool(re.search(r"(?i)\[spoiler=[^\[\]]{0,50}actions", text))
        self._target: Line | None = None  # A `Target:` line that stands above the actions.
        own, self.unplayed = take_asides(text, poster.name)
        names = [*fight.fighters, *(entry.name for entry in poster.sheet.entries)]
        self._rows = deque(undress(own, names))
        while self._rows and len(self._problems) < MOST_PROBLEMS:
            with self._problems.under():
                self._sort(self._rows.popleft())
        self._settle_story()
        self._problems.refuse()

    def _line(self, bare: PlainLine, text: str) -> Line:
        text = text.rstrip(".!;") or text
        return replace(self._empty_line, actor=self._actor, text=text, number=bare.number, notes=[])

    def _sort(self, bare: PlainLine) -> None:
        if note := as_note(bare, None):
            self._take_lone_note(self._line(bare, note))
            return
        line, mark = take_mark(self._line(bare, _LINK.sub("", bare.text)), bare)
        if re.search(r"\d", line.text) and is_totals(line.text, line.fight.rules.gauges):
            self.totals.append(line.text)
            return
        if is_pools(line):
            self.unplayed.append(Unplayed(bare.number, bare.text, "story"))
            return
        label, rest = split_label(line)
        if label:
            line, mark = self._under_label(line, label, rest), ActionMark.STRONG
        if re.search(r"\bround \w+$", fold(label)) and not is_readable(line):  # `Round 2: The Bridge`.
            self.headings[line.number], mark = label, ActionMark.NONE
        if (_NOTHING.fullmatch(line.text) and not is_readable(line)) or self._take_heading(line):
            return
        self._listing &= mark is ActionMark.NONE and not bare.after_gap
        conditional = self._conditionals or "conditional" in fold(label)
        self._take_action(bare, line, ActionMark.STRONG if self._listing else mark, conditional)

    def _under_label(self, line: Line, label: str, rest: str) -> Line:
        if LISTS_ACTIONS.search(label):
            self._conditionals = False
        if fold(self._poster.name) in fold(label):
            self._actor = self._poster.name
        labelled = replace(line, actor=self._actor, text=rest)
        as_verb = replace(labelled, text=f"{label} {rest}")  # `Move: 5 m toward Ren`.
        return as_verb if not is_readable(labelled) and is_readable(as_verb) else labelled

    def _take_heading(self, line: Line) -> bool:
        if not (actor := heading_for(line)):
            return False
        self.headings[line.number] = line.text
        self._actor, self._conditionals = actor, "conditional" in fold(line.text)
        self._open_list(bool(LISTS_ACTIONS.search(line.text)))
        return True

    def _open_list(self, lists_actions: bool) -> None:
        self._listing = lists_actions
        self._marks_actions |= lists_actions
        if self._rows:
            self._rows[0] = self._rows[0]._replace(after_gap=False)

    def _take_lone_note(self, note: Line) -> None:
        if not TARGET.match(note.text):
            check_note(note)
            self.notes.append(note.text)
        elif self.read or self._target:
            cause = f"{quote(note.text)} stands apart from any action."
            raise note.refuse(cause, "Put it right under the action that it is for.")
        else:
            note.targets(TARGET.sub("", note.text, 1))
            self._target = note

    def _take_action(self, bare: PlainLine, line: Line, mark: ActionMark, conditional: bool) -> None:
        under: list[PlainLine] = []
        while self._rows and (as_note(self._rows[0], bare) or self._continues(self._rows[0])):
            under.append(self._rows.popleft())
        notes = [self._line(each, as_note(each, bare) or each.text) for each in under]
        try:
            line, actions = self._read(line, notes)
        except Refusal as refusal:
            if mark is ActionMark.STRONG or (notes and is_readable(line)) or nearly_reads(line):
                self._marks_actions |= mark is ActionMark.STRONG
                raise
            self._rows.extendleft(reversed(under))
            if not self._part_from_choice(bare):
                self._take_story(bare, refusal)
            return
        has_condition = bool(CONDITION.search(line.text))
        if conditional and not has_condition:
            cause = f"{quote(line.text)} stands under Conditionals, but has no condition."
            raise line.refuse(cause, "Start it with 'if', or move it above that heading.")
        self.notes += line.notes
        self.read.append(PlayedLine(line, actions, mark, bare.speech and not has_condition))
        self._marks_actions |= mark is not ActionMark.NONE

    def _continues(self, bare: PlainLine) -> bool:
        return not bare.after_gap and continues(self._line(bare, bare.text))

    def _read(self, line: Line, notes: list[Line]) -> tuple[Line, list[Action]]:
        if self.read and _SAME.fullmatch(line.text):
            last = self.read[-1].line
            line = replace(line, actor=last.actor, text=last.text)
            notes = notes or [replace(line, text=note) for note in last.notes]
        if self.read and AGAIN.search(line.text) and (whom := self.read[-1].actions[-1].targets):
            return read_aimed(line, notes, f"Target: {listed(whom)}")
        return read_aimed(line, notes, self._target.text) if self._target else read_with_notes(line, notes)

    def _part_from_choice(self, bare: PlainLine) -> bool:
        """Make two lines of one like `Hello! My Grudge is Ren.`, so that its choice is played."""
        *story, last = re.split(r"(?<=[.!?]) ", bare.text)
        line = self._line(bare, last)
        if bare.speech or not (story and as_choice(line, last) and is_readable(line)):
            return False
        self._rows.extendleft([bare._replace(text=last), bare._replace(text=" ".join(story))])
        return True

    def _take_story(self, bare: PlainLine, refusal: Refusal) -> None:
        bold = self._line(bare, bare.bold)
        is_name = any(fold(entry.name) == fold(bold.text) for entry in self._poster.sheet.entries)
        if " " in bold.text and not bare.speech and not is_name and is_readable(bold):
            cause = f"{quote(bold.text)} is in bold, but stands inside a line of story."
            raise bold.refuse(cause, "Give it a line of its own, or take the bold off.")
        self._story.append(Unplayed(bare.number, bare.text, "story"))
        self._unread += refusal.problems
        if bare.text.endswith(":") and LISTS_ACTIONS.search(bare.text[-30:]):  # `Hi, here are my actions:`
            self._open_list(True)

    def _settle_story(self) -> None:
        if self._marks_actions:
            # A shout of "Ember!" is no second casting.
            shouts = [each for each in self.read if each.speech and each.mark is ActionMark.NONE]
            self.read = [each for each in self.read if not (each.speech and each.mark is ActionMark.NONE)]
            self.unplayed += [Unplayed(each.line.number, each.line.text, "story") for each in shouts]
            self.unplayed += self._story
        else:
            self._problems += self._unread
            self._problems.sort(key=lambda problem: problem.where[1:2])
            del self._problems[MOST_PROBLEMS:]
        if self._target and self._target.text not in self.notes:
            self.unplayed.append(Unplayed(self._target.number, self._target.text, "story"))
        self.unplayed.sort(key=lambda each: each.number)

    def warn_of_story(self) -> None:
        """Report story that names a technique which no action uses."""
        story = [each for each in self.unplayed if each.kind == "story"]
        if not story:
            return
        said = [[each.line.text, *each.line.taken, each.actions[0].describe()] for each in self.read]
        played = fold("\n".join(text for texts in said for text in texts))
        unused = [entry.name for entry in self._poster.sheet.entries if not mentions(played, entry.name)]
        for each in story:
            if named := [name for name in unused if mentions(fold(each.text), name)]:
                line = replace(self._empty_line, number=each.number)
                cause = f"A line that is not played names {listed(named)}, which no action does."
                line.report(cause, "If it is meant, give it a line of its own.")

    def warn_of_retelling(self) -> None:
        """Report an unmarked `Kai attacks Ren.`, which may only retell a marked `1ap: attack Ren`."""
        marked = {each.actions[0].describe() for each in self.read if each.mark is not ActionMark.NONE}
        for each in self.read if marked else ():
            if each.mark is ActionMark.NONE and each.actions[0].describe() in marked:
                cause = f"{quote(each.line.text)} is played as well as the marked action that is like it."
                each.line.report(cause, "If it is only story, reword it or take it out.")
