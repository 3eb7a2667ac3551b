"""`kumite entry`."""

import pytest

from kumite_app.files.document import Document
from tests.command_line import kumite
from tests.docs import ROOT

FORUM = ROOT / "examples/forum"


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    def make(ruleset):
        kumite("new", tmp_path / "dojo", "--ruleset", ruleset)
        monkeypatch.chdir(tmp_path / "dojo")
        return tmp_path / "dojo/techniques"

    return make


def test_it_works_out_each_rank_and_special_action(campaign):
    campaign("ninpocho")
    kumite("import", "technique", FORUM / "jutsu/falling_heron_cut.txt")
    said = kumite("entry", "falling", "heron", "cut").stdout
    # B rank is 2.5 AP, less 0.25 for Taijutsu. Low Wing adds 15% to 650 CP.
    assert "Rank 1: 2.25 AP, 520 CP, 1,560 damage" in said
    assert "Master, with special action low wing: 2.25 AP, 748 CP, 1,950 damage" in said


def test_an_effect_is_a_sentence_and_a_reminder_is_set_apart(campaign):
    (campaign("d20_rp") / "ours.yaml").write_text(
        "Mud: {kind: ninjutsu, rank: C, reminders: It stains., "
        "effects: [{chance: 40%, modifier: damage_taken, value: 2, lasts: 2 rounds}]}"
    )
    played, left = kumite("entry", "Mud").stdout.split("Left to you")
    assert "5 chakra, 2d8 damage" in played
    assert "With a 40% chance, +2 damage taken, for 2 rounds, on the target." in played
    assert left.strip() == "It stains."


def test_a_faulty_entry_is_refused_with_its_line(campaign):
    (campaign("pow_agl") / "ours.yaml").write_text("Jab:\n  kind: physical\n  chakra: lots\n")
    assert "ours.yaml:3" in kumite("entry", "Jab", status=1).stderr


@pytest.mark.parametrize("ruleset", ["ninpocho", "pow_agl"])
def test_every_entry_of_the_forum_reads_back_without_python_showing(campaign, ruleset):
    folder, names = campaign(ruleset), []
    for path in (FORUM / "as_data").glob("*.yaml"):
        if (FORUM / "pow_agl" / f"{path.stem}.txt").exists() == (ruleset == "pow_agl"):
            (folder / path.name).write_bytes(path.read_bytes())
            data = Document.load(path).data
            sections = [each for key, each in data.items() if key in ("techniques", "abilities", "items")]
            names += [data["name"]] if "name" in data else [*(sections or [data])[0]]
    assert names
    for name in names:
        said = kumite("entry", name).stdout
        assert not any(mark in said for mark in ("{", "Decimal", "['", "None")), said


def test_a_group_gives_each_of_its_effects(campaign):
    (campaign("d20_rp") / "ours.yaml").write_text(
        "Mud: {kind: ninjutsu, rank: C, effects: [{chance: 40%, effects: "
        "[{modifier: damage_taken, value: 2, lasts: 1 round}, {damage: 3}]}]}"
    )
    assert (
        "all of these: (+2 damage taken, for 1 round, on the target; deals 3 damage to the target)"
        in kumite("entry", "Mud").stdout
    )


def test_uses_pools_and_a_special_actions_changes_read_as_sentences(campaign):
    (campaign("ninpocho") / "ours.yaml").write_text(
        "Hail: {kind: ninjutsu, rank: D, cp: 200, damage: 400, targets: 2, uses: 2 per battle, "
        "effects: [{damage: 100, pool: cp}, {when: I am hit, adapt: damage_reduction, value: 2%, to: type}], "
        "specials: {wide: {targets: '+1', damage: -15%, accuracy: '=-3'}}}"
    )
    said = kumite("entry", "Hail").stdout
    for words in ("2 per battle", "100 CP damage", "targets changes by +1", "damage changes by -15%"):
        assert words in said
    assert "=" not in said
    assert "_" not in said


def test_a_duration_on_an_effect_that_leaves_nothing_is_how_long_it_waits(campaign):
    (campaign("ninpocho") / "ours.yaml").write_text(
        "Doze: {kind: ninjutsu, rank: D, cp: 200, effects: [{when: I take damage, end: true, lasts: 20s}]}"
    )
    assert "For the next 20 seconds, when I take damage, it ends." in kumite("entry", "Doze").stdout


def test_an_effect_says_on_whom_it_falls(campaign):
    effects = "effects: [{modifier: pierce, value: 50}]"
    (campaign("ninpocho") / "ours.yaml").write_text(
        f"techniques: {{Awl: {{kind: ninjutsu, rank: D, cp: 200, damage: 400, {effects}}}}}\n"
        f"abilities: {{Keen: {{{effects}}}}}"
    )
    assert "+50 pierce, on the target." in kumite("entry", "Awl").stdout
    assert "+50 pierce, on its owner." in kumite("entry", "Keen").stdout


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ("effects: [{temporary: hp, amount: 400}]", "Gives 400 temporary HP to the target."),
        ("effects: [{heal: 50, on: self}]", "Heals its user for 50."),
        ("defines: {Mark: {}}, effects: [{apply: Mark}]", "It defines Mark, with no rules of its own."),
        (
            "damage: 9, effects: [{when: each hit, chance: 8%, status: bleeding, at_most: 1}]",
            "On each hit, with an 8% chance, inflicts bleeding on the target, once a use at most.",
        ),
    ],
)
def test_it_reads_as_plain_sentences(campaign, keys, sentence):
    entry = f"techniques:\n  Knack: {{kind: ninjutsu, rank: E, cp: 10, {keys}}}\n"
    (campaign("ninpocho") / "knack.yaml").write_text(entry, encoding="utf-8")
    assert sentence in " ".join(kumite("entry", "Knack").stdout.split())
