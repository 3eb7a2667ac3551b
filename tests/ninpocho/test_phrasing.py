import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, hurt, jutsu

SPIN = jutsu("taijutsu", "D", subtype="unarmed", cp=50, damage=100, targets=2, master={"damage": 125})
GLOVES = {
    "weapons": [{"name": "Iron Mitts", "type": "unarmed"}],
    "techniques": ["Spin (master)", "Ember", "Log"],
}


def test_a_post_in_the_forums_layout_plays():
    post = """.5ap: Draw Iron Mitts
- The pair with the brass studs, not the padded one
1ap: Attack Ren with a Called Shot Heart
- Mitt is studded, so +7% called shot chance
1.25ap: Spin Jutsu Rank 2 XXcp with Iron Mitt
- It sweeps wide so attack Ren and Bo
1ap: Ember Mastered at Bo
"When Ren attacks me with melee taijutsu, then use 1ap Log Rank 1 with a Fence Post to try and avoid it"
"""
    table = dojo(GLOVES, bo={}, Spin=SPIN).play(Aiko=post)
    assert (hurt(table), hurt(table, "Bo"), len(table.reports)) == (215, 525, 2)


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("Spin [Master Rank] on ren", 125),
        ("Spin at Ren Rank 1", 100),
        ("attack Ren with Spin", 125),
        ("Basic Strike on ren", 90),
        ("use a basic attack", 90),
        ("Called Shot: head on Ren", 90),
        ("called shot at Ren's arm", 90),
    ],
)
def test_natural_phrasings_are_understood(line, lost):
    assert hurt(dojo(GLOVES, Spin=SPIN).play(Aiko=line)) == lost


@pytest.mark.parametrize(
    ("line", "words"),
    [("Spin Mastered", "not mastered"), ("Ember (splat)", "splat"), ("attack Ren with Axe", "Axe")],
)
def test_what_the_sheet_lacks_is_refused(line, words):
    with pytest.raises(Refusal, match=words):
        dojo(Spin=SPIN).play(Aiko=line)


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("Mastered Spin at Ren", 125),
        ("use Rank 1 Spin", 100),
        ("Spin (Special Action: Heavy)", 300),
        ("Spin [special action] at Ren", 300),
    ],
)
def test_a_rank_may_come_first_and_a_special_action_may_be_labelled(line, lost):
    spin = SPIN | {"specials": {"heavy": {"damage": 300}}}
    assert hurt(dojo(GLOVES, Spin=spin).play(Aiko=line)) == lost


@pytest.mark.parametrize("written", ["Spin [Mastered]", "Spin Rank 2", "Spin - Master Rank"])
def test_a_sheet_may_give_the_rank_as_a_post_does(written):
    assert hurt(dojo({"techniques": [written]}, Spin=SPIN).play(Aiko="Spin")) == 125


@pytest.mark.parametrize(
    ("post", "words"),
    [
        ("Wall\n- cast it on Ren", "Ren, an enemy"),
        ("Ember\n- aim at Bo", "Bo, an ally"),
        ("if I am targeted, then Log with Wall", "Wall can't be used as part of Log"),
    ],
)
def test_a_note_or_aside_cannot_turn_a_technique_to_another_use(post, words):
    with pytest.raises(Refusal, match=words):
        dojo({"team": "Leaf"}, bo={"team": "Leaf"}).play(Aiko=post)


def test_the_record_names_a_special_action():
    table = dojo(Spin=SPIN | {"specials": {"heavy": {"damage": 300}}}).play(Aiko="Spin (heavy)")
    assert "uses Spin (heavy) on Ren" in table.events("action")[0].text
