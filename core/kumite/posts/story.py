"""Story is never interpreted, but its poster is warned where it may have been meant as an action."""

from dataclasses import replace

from kumite.posts.action_marks import Mark
from kumite.posts.layout import Layout
from kumite.posts.lines import Line
from kumite.words import fold, listed, mentions, quote


def check_story(blank: Line, layout: Layout) -> None:
    _check_retold(layout)
    story = [each for each in layout.unplayed if each.kind == "story"]
    if not story:
        return
    assert blank.poster
    said = [[each.line.text, *each.line.taken, each.actions[0].describe()] for each in layout.read]
    played = fold("\n".join(text for texts in said for text in texts))
    unused = [entry.name for entry in blank.poster.sheet.entries if not mentions(played, entry.name)]
    for each in story:
        text = fold(each.text)
        if named := [name for name in unused if mentions(text, name)]:
            cause = f"A line that is not played names {listed(named)}, which no action does."
            replace(blank, number=each.number).report(cause, "If it is meant, give it a line of its own.")


def _check_retold(layout: Layout) -> None:
    """`Kai attacks Ren.` may only be telling of the `1ap: attack Ren` below it."""
    unmarked = [each for each in layout.read if each.mark is Mark.NONE]
    if 0 < len(unmarked) < len(layout.read):
        marked = {each.actions[0].describe() for each in layout.read if each.mark is not Mark.NONE}
        for each in unmarked:
            if each.actions[0].describe() in marked:
                cause = f"{quote(each.line.text)} is played as well as the marked action that is like it."
                each.line.report(cause, "If it is only story, reword it or take it out.")
