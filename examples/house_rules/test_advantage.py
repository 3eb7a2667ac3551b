from pathlib import Path

import pytest

from kumite.testing import Table

RULE = Path(__file__).with_name("advantage.py")


def attack(faces, *calls):
    table = Table("d20_rp", house_rules=[RULE], dice={"Aiko": {"attack": faces, "initiative": 20}})
    return table.play(Aiko="attack Ren", moderator=calls).events("action")[0].working[0].terms[0]


@pytest.mark.parametrize("faces", [[4, 17], [17, 4]])
def test_the_higher_face_counts_and_both_are_shown(faces):
    die = attack(faces, "status Ren stunned")
    assert die.value == 17
    assert die.faces == f"d20 (17 from {faces[0]} and {faces[1]})"


def test_a_target_on_their_feet_gives_one_die():
    assert attack([4]).faces == "d20 (4)"
