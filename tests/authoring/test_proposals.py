"""YAML that is pasted into the library."""

import pytest

from kumite import Rulebook
from kumite.loading.installed import load_ruleset
from kumite_app.authoring.proposals import propose

MUD = "{kind: ninjutsu, rank: C}"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("name: Mud\nkind: ninjutsu\nrank: C", [("technique", "Mud")]),
        (f"Mud: {MUD}\nSilt: {MUD}", [("technique", "Mud"), ("technique", "Silt")]),
        (f"techniques:\n  Mud: {MUD}\nabilities:\n  Grit: {{}}", [("technique", "Mud"), ("ability", "Grit")]),
        ("master: {cp: 5}", [("technique", "")]),
    ],
)
def test_an_entry_may_hold_its_name_or_stand_under_it(text, found):
    proposals, _ = propose(Rulebook(load_ruleset("ninpocho")), None, "technique", text, is_yaml=True)
    assert [(each.what, each.draft().name) for each in proposals] == found
