import pytest

from kumite import Refusal
from tests.d20_rp.dojo import STURDY, dojo


def test_speed_adds_to_dex_for_its_rounds():
    table = dojo(Aiko={"feats": ["chakra focus speed"]}, Ren=STURDY)
    table.play(Aiko=["focus speed", "attack Ren"], Ren="attack Aiko")
    assert (table.total("attack", "Aiko"), table.total("defence", "Aiko"), table.lost("Aiko", "chakra")) == (
        [28],
        [15],
        3,
    )
    assert [table.play(Aiko="attack Ren").total("attack") for _ in range(3)] == [[28], [28], [25]]


def test_strength_adds_to_rolls_and_to_extra_damage():
    table = dojo(Aiko={"feats": ["Chakra Focus: Strength"]}).play(
        Aiko=["chakra focus strength", "attack Ren"]
    )
    assert (table.total("attack"), table.total("damage")) == ([26], [5])


def test_a_master_rolls_a_d6():
    table = dojo({"Aiko": {"damage": 6}}, Aiko={"feats": ["master speed"], "widget": True})
    assert table.play(Aiko=["master speed", "attack Ren"]).total("attack") == [31]


@pytest.mark.parametrize(
    ("feats", "words"), [([], "lack 'chakra focus speed'"), (["master speed"], "widget")]
)
def test_focus_must_be_learned_and_mastery_needs_the_widget(feats, words):
    with pytest.raises(Refusal, match=words):
        dojo(Aiko={"feats": feats}).play(Aiko="focus speed")


@pytest.mark.parametrize(("aspect", "total"), [("speed", 28), ("strength", 26)])
def test_the_plain_feat_teaches_both_aspects(aspect, total):
    table = dojo(Aiko={"feats": ["chakra focus"]}).play(Aiko=[f"focus {aspect}", "attack Ren"])
    assert table.total("attack") == [total]
