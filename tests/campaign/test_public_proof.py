"""What `verify` proves of a public export that can't be replayed, against a forger who mends the checksum."""

import re
from pathlib import Path

import pytest

from kumite_app.files.document import Document
from kumite_app.store.export_file import export_text
from kumite_app.store.real_dice import seeded_face
from tests.campaign.table import begin, exported, fault_in, fight, play_round, post, write
from tests.command_line import kumite


def ended(ruleset="ninpocho"):
    begin(ruleset)
    fight("call", "damage", "Ren", "3", "--secret")
    play_round()
    play_round()
    fight("undo")
    play_round()
    fight("end")
    return Document.load(Path(exported("public"))).data


def forged(data):
    write("forged.yaml", export_text(data))
    return "forged.yaml"


def show_face(data, place, face):
    """Change one of round 1's dice in the record, and in the list of dice."""
    old = data["dice"][place][1]
    data["dice"][place][1] = new = re.sub(r"\(\d+\)", f"({face})", old)
    event = next(each for each in data["record"][0]["events"] if old in each.get("action", ""))
    event["action"] = event["action"].replace(old, new, 1)


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp"])
def test_every_die_of_an_honest_fight_follows_from_the_seed(ruleset):
    data = ended(ruleset)
    assert "log" not in data
    said = kumite("verify", "public.yaml").stdout
    traced, shown = re.search(r"follow from the seed: (\d+) of (\d+)", said).groups()
    assert int(traced) == int(shown) >= 8  # Two rounds of two attacks, each of two dice.
    assert "left them: 8 of 8" in said
    assert "out of sight" not in said


def test_a_changed_face_is_caught():
    data = ended()
    face = seeded_face(data["seed"], 1, data["dice"][0][2], 20)
    show_face(data, 0, face % 20 + 1)
    assert f"but the seed gives {face}." in fault_in(forged(data))


def test_a_die_left_off_the_list_is_caught():
    data = ended()
    del data["dice"][-1]
    assert "the list of dice has no more" in fault_in(forged(data))


@pytest.mark.parametrize(("part", "other"), [(0, "Nobody"), (1, "pick"), (2, "Nobody"), (2, ""), (3, 0)])
def test_a_face_from_another_source_is_caught(part, other):
    data = ended()
    source = data["dice"][0][2]
    source[part] = other
    show_face(data, 0, seeded_face(data["seed"], 1, source, 20))
    assert "a source that can't be that roll's" in fault_in(forged(data))


def test_a_face_from_further_on_is_pointed_out():
    data = ended()
    source = data["dice"][0][2]
    source[3] = 6
    show_face(data, 0, seeded_face(data["seed"], 1, source, 20))
    assert re.search(r"Round 1: dice drawn out of sight.*: 5\.", kumite("verify", forged(data)).stdout)


def test_typed_dice_are_not_put_down_to_the_seed():
    begin("ninpocho")
    post("Aiko", "attack Ren")
    fight("resolve", "--pass", "Ren", "--ask-dice", input="2\n" + "\n" * 9)
    fight("end")
    said = kumite("verify", exported("public")).stdout
    assert "Round 1: typed in, or not traced to the seed: accuracy d20 (2)." in said
    assert "dodge d20 as defence (1)" in said


def test_no_source_is_given_before_the_end():
    begin("ninpocho")
    play_round()
    assert "dice:" not in fight("export").stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (
            "Aiko: HP 90,000 - 5 = 89,990 / 90,000",
            "round 2, Aiko's HP comes to 89,995, but is given as 89,990",
        ),
        ("Aiko: HP 12 / 90,000", "round 2, Aiko's HP opens at 12, but was left at"),
    ],
)
def test_a_pool_that_does_not_add_up_is_caught_or_owned_up_to(line, cause):
    data = ended()
    data["record"][1]["standing"][0] = line
    assert cause in fault_in(forged(data))
    data["unbalanced"] = ["In round 2, Aiko's HP"]
    assert cause in kumite("verify", forged(data)).stdout.partition("Not checked")[2]


def test_an_ended_fight_must_give_its_seed():
    data = ended()
    del data["seed"]
    assert "its seed is missing" in fault_in(forged(data))


def test_a_round_cannot_take_another_rounds_dice():
    data = ended()
    data["record"][1]["round"] = 7
    assert "Round 7 stands where round 2 should" in fault_in(forged(data))
