"""What `verify` proves, against a forger who mends the checksum."""

import re
from pathlib import Path

import pytest

from kumite_app.files.document import Document
from kumite_app.store import verifying
from kumite_app.store.export_file import export_text
from kumite_app.store.typed_dice import seeded_face
from tests.campaign.make_released import crowded
from tests.campaign.table import RULESETS, begin, exported, fault_in, fight, play_round, post, write
from tests.command_line import kumite


def ended(ruleset="ninpocho", viewer="public"):
    """Aiko wins, and a secret call keeps the log out of the public export."""
    begin(ruleset)
    fight("call", "damage", "Ren", "3", "--secret")
    play_round()
    play_round()
    fight("undo")
    play_round()
    fight("call", "damage", "Ren", "99999")
    fight("end")
    return Document.load(Path(exported(viewer))).data


def forged(data):
    write("forged.yaml", export_text(data))
    return "forged.yaml"


def dice(data):
    return [die for played in data["record"] for event in played["events"] for die in event.get("dice", [])]


def turn_a_die(data):
    die = dice(data)[0]
    die["face"] = die["face"] % die["sides"] + 1


def move_a_source(part, other):
    def forge(data):
        die = dice(data)[0]
        die["source"][part] = other
        die["face"] = seeded_face(data["seed"], 1, die["source"], 20)

    return forge


def hp(data):
    return data["record"][1]["fighters"]["Aiko"]["pools"]["hp"]


FORGERIES = {
    "winner": lambda data: data["outcome"].update(winner="Ren"),
    "stranger wins": lambda data: data["outcome"].update(winner="Nobody"),
    "draw": lambda data: data.update(outcome={"state": "drawn", "by": "rule"}),
    "unfinished": lambda data: data.update(outcome={"state": "ongoing"}),
    "face": turn_a_die,
    "roller": move_a_source(0, "Nobody"),
    "purpose": move_a_source(1, "pick"),
    "invented purpose": move_a_source(1, "luck"),
    "opponent": move_a_source(2, ""),
    "count": move_a_source(3, 0),
    "sum": lambda data: hp(data).update(now=12),
    "opening": lambda data: hp(data).update(before=12, lost=0, now=12),
    "round": lambda data: data["record"][1].update(round=7),
    "no seed": lambda data: data.pop("seed"),
    "sentence": lambda data: data["record"][0]["events"][0].update(text="Ren wins."),
}


@pytest.mark.parametrize("viewer", ["public", "moderator"])
@pytest.mark.parametrize("version", [{}, {"kumite_version": "0.0.1"}])
def test_each_forgery_fails_even_if_it_claims_to_be_old(viewer, version):
    honest = forged(ended(viewer=viewer) | version)
    assert "no fault found." in kumite("verify", honest).stdout
    text = Path(honest).read_text(encoding="utf-8")
    for forge in FORGERIES.values():
        write("honest.yaml", text)
        data = Document.load(Path("honest.yaml")).data
        forge(data)
        fault_in(forged(data))


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp"])
def test_every_die_of_an_honest_fight_follows_from_the_seed(ruleset):
    assert "log" not in ended(ruleset)
    said = kumite("verify", "public.yaml").stdout
    traced, shown = re.search(r"follow from the seed: (\d+) of (\d+)", said).groups()
    assert int(traced) == int(shown) >= 8  # Two rounds of two attacks, each of two dice.
    assert "The outcome follows from who is left standing." in said
    assert "out of sight" not in said


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_house_rules_own_dice_are_traced(ruleset):
    crowded(ruleset)
    fight("end", "--winner", "Ren")
    assert "face d12 as omen" in kumite("verify", exported("public")).stdout
    data = Document.load(Path("public.yaml")).data
    assert "outcome" in fault_in(forged(data | {"outcome": data["outcome"] | {"winner": "Aiko"}}))
    omen = next(die for die in dice(data) if die["of"] == "face")
    omen["face"] = omen["face"] % 12 + 1
    assert "the seed gives" in fault_in(forged(data))


def test_other_words_fail_this_releases_export_and_are_shown_in_anothers(monkeypatch):
    data = ended("d20_rp", "moderator")
    next(e for e in data["record"][0]["events"] if e["kind"] == "action")["words"]["outcome"] = "a graze"
    assert "a graze" in fault_in(forged(data))
    monkeypatch.setattr(verifying, "version", lambda _: "9.0")
    assert "a graze" in kumite("verify", "forged.yaml").stdout.partition("Not checked")[2]


def test_a_face_from_further_on_is_pointed_out():
    data = ended()
    move_a_source(3, 6)(data)
    assert re.search(r"Round 1: dice drawn out of sight.*: 5\.", kumite("verify", forged(data)).stdout)


def test_typed_dice_are_not_put_down_to_the_seed():
    begin("ninpocho")
    post("Aiko", "attack Ren")
    fight("resolve", "--pass", "Ren", "--ask-dice", input="2\n" + "\n" * 9)
    fight("end")
    said = kumite("verify", exported("public")).stdout
    assert "no fault found, but not every die was traced" in said
    assert "Round 1: typed in, or not traced to the seed: accuracy d20 (2)." in said
    assert "dodge d20 as defence (1)" in said


def test_no_source_is_given_before_the_end():
    begin("ninpocho")
    play_round()
    assert "source" not in fight("export").stdout
