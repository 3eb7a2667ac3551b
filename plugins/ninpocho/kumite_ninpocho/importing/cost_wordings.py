"""The ways that a cost is written: `480 Cp, 240 Cp/Rnd`, `85 CP to initiate and maintain`, `3 AP`."""

from __future__ import annotations

from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, MARK, Wording, wording

_PAY = r"(?:(?:it )?(?:costs?|costing|spend|pay|requires|uses up|consumes|at a cost of|for a cost of):? )"
_TO_START = r"(?: (?:to (?:initiate|cast|activate|start|use|create|summon)|initial(?:ly)?|up ?front|per use))"
_TO_KEEP = r"(?: (?:to (?:maintain|sustain|keep(?: it)?(?: up| going| active)?|hold)|maintenance|maintained))"
_THEREAFTER = r"(?: (?:after(?:wards| that)?|thereafter))?"

# Under a cost's label, where any amount of CP is one.
COSTS: tuple[Wording, ...] = (
    wording(
        rf"(?:another |a further )?({N})(?: cp)? per round (?:that )?it(?: is|'s) (?:held|"
        r"kept up|maintained)",
        "maintain",
    ),
    wording(rf"({N}) cp (?:per|for each|for the|each) special action", "special_cp"),
    wording(
        rf"{_PAY}?(?=({N}))({N}) cp to (?:initiate|cast|activate) (?:and|&) (?:to )?maintain",
        "cp",
        "maintain",
    ),
    wording(
        rf"{_PAY}?({N})(?: cp)?(?: per round{_TO_KEEP}?|{_TO_KEEP}(?: per round)?){_THEREAFTER}", "maintain"
    ),
    wording(rf"(?:maintenance|maintain)(?: cost)?(?: of| is|:)? ({N})(?: cp)?(?: per round)?", "maintain"),
    wording(
        rf"{_PAY}?({N})% (?:of )?(?:the |their |your )?(?:user's )?max cp{_TO_START}?{END}", "cp_percent"
    ),
    wording(rf"{_PAY}?({N})(?: cp{_TO_START}?|{_TO_START})", "cp"),
    wording(rf"{_PAY}?({N}) ap", "ap"),
    wording(rf"^({N})(?= ?(?:[,;(]|$))", "cp"),
    wording(r"^(?:none|free|nothing|no cp(?: cost)?)$", cp=0),
)

# In a sentence about something else, where CP may as well be drained or given.
_SET_APART = rf"(?:^|(?<=[,;] )|(?<=\()|(?<=[-|] )|{_PAY}|(?<={MARK} )for |^for )"
COSTS_IN_PASSING: tuple[Wording, ...] = (
    wording(rf"({N}) cp(?: per round)?{_TO_KEEP}(?: per round)?", "maintain"),
    wording(rf"{_SET_APART}({N}) cp per round{END}", "maintain"),
    wording(rf"(?:maintained for|maintenance(?: cost)?(?: of| is|:)?) ({N}) cp(?: per round)?", "maintain"),
    wording(rf"{_SET_APART}({N}) cp{_TO_START}?{END}", "cp"),
    wording(rf"({N}) cp (?:per|for each) special action", "special_cp"),
    wording(rf"{_SET_APART}({N}) ap{_TO_START}?{END}", "ap"),
)
