"""The ways that a cost is written: `480 Cp, 240 Cp/Rnd`, `85 CP to initiate and maintain`, `3 AP`."""

from __future__ import annotations

from kumite_ninpocho.importing.shapes import END, MARK, Shape, shape
from kumite_ninpocho.importing.spelling import N

_PAY = r"(?:(?:it )?(?:costs?|costing|spend|pay|requires|uses up|consumes|at a cost of|for a cost of):? )"
_TO_START = r"(?: (?:to (?:initiate|cast|activate|start|use|create|summon)|initial(?:ly)?|up ?front|per use))"
_TO_KEEP = r"(?: (?:to (?:maintain|sustain|keep(?: it)?(?: up| going| active)?|hold)|maintenance|maintained))"
_THEREAFTER = r"(?: (?:after(?:wards| that)?|thereafter))?"

# Under a cost's label, where any amount of CP is one.
COSTS: tuple[Shape, ...] = (
    shape(
        rf"(?:another |a further )?({N})(?: cp)? per round (?:that )?it(?: is|'s) (?:held|"
        r"kept up|maintained)",
        "maintain",
    ),
    shape(rf"({N}) cp (?:per|for each|for the|each) special action", "special_cp"),
    shape(
        rf"{_PAY}?(?=({N}))({N}) cp to (?:initiate|cast|activate) (?:and|&) (?:to )?maintain",
        "cp",
        "maintain",
    ),
    shape(
        rf"{_PAY}?({N})(?: cp)?(?: per round{_TO_KEEP}?|{_TO_KEEP}(?: per round)?){_THEREAFTER}", "maintain"
    ),
    shape(rf"(?:maintenance|maintain)(?: cost)?(?: of| is|:)? ({N})(?: cp)?(?: per round)?", "maintain"),
    shape(rf"{_PAY}?({N})% (?:of )?(?:the |their |your )?(?:user's )?max cp{_TO_START}?{END}", "cp_percent"),
    shape(rf"{_PAY}?({N})(?: cp{_TO_START}?|{_TO_START})", "cp"),
    shape(rf"{_PAY}?({N}) ap", "ap"),
    shape(rf"^({N})(?= ?(?:[,;(]|$))", "cp"),
    shape(r"^(?:none|free|nothing|no cp(?: cost)?)$", cp=0),
)

# In a sentence about something else, where CP may as well be drained or given.
_SET_APART = rf"(?:^|(?<=[,;] )|(?<=\()|(?<=[-|] )|{_PAY}|(?<={MARK} )for |^for )"
COSTS_IN_PASSING: tuple[Shape, ...] = (
    shape(rf"({N}) cp(?: per round)?{_TO_KEEP}(?: per round)?", "maintain"),
    shape(rf"{_SET_APART}({N}) cp per round{END}", "maintain"),
    shape(rf"(?:maintained for|maintenance(?: cost)?(?: of| is|:)?) ({N}) cp(?: per round)?", "maintain"),
    shape(rf"{_SET_APART}({N}) cp{_TO_START}?{END}", "cp"),
    shape(rf"({N}) cp (?:per|for each) special action", "special_cp"),
    shape(rf"{_SET_APART}({N}) ap{_TO_START}?{END}", "ap"),
)
