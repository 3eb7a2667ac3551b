import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, hurt, jutsu, times

BOTH = {"affinities": {"fire": "major", "wind": "major"}}


def test_each_link_takes_half_the_time_and_one_more_penalty():
    table = dojo().play(Aiko=["Wheel", "combo Wheel", "combo Ember"])
    assert (times(table), table.total("accuracy"), table.pool("Aiko", "ap")) == ([2, 3, 3.5], [20, 19, 18], 5)


@pytest.mark.parametrize(
    ("post", "words"),
    [
        (["Ember", "combo Wheel"], "higher rank"),
        (["Ember", "combo Gust"], "lead into"),
        (["Ember", "combo Ember"] * 2, "once a round"),
        (["combo Ember"], "straight after"),
    ],
)
def test_an_illegal_combo_is_refused(post, words):
    with pytest.raises(Refusal, match=words):
        dojo().play(Aiko=post)


def test_a_technique_may_lead_into_another_kind():
    assert times(dojo(Trick=jutsu("genjutsu", "D", combo="taijutsu")).play(Aiko=["Trick", "combo Kick"])) == [
        1.5,
        2.12,
    ]


@pytest.mark.parametrize(("defence", "lost"), [(5, 700), (14, 300)])
def test_a_major_affinity_links_elements_after_a_full_hit(defence, lost):
    assert hurt(dojo(BOTH, dice={"Ren": {"defence": defence}}).play(Aiko=["Ember", "combo Gust"])) == lost


def test_mental_chain_links_senses():
    table = dojo(
        {"senses": {"visual": "mastery", "audial": "knowledge"}}, Hum=jutsu("genjutsu", subtype="audial")
    )
    assert times(table.play(Aiko=["Sky", "combo Hum"])) == [1, 1.5]


def test_a_mental_chain_needs_mastery_and_a_full_hit_even_within_one_sense():
    post = ["Sky", "Sky (mental chain)"]
    with pytest.raises(Refusal, match="mastery"):
        dojo().play(Aiko=post)
    table = dojo({"senses": {"visual": "mastery"}}, dice={"Aiko": {"attack": [1, 15, 15]}})
    assert (hurt(table.play(Aiko=post)), hurt(table.play(Aiko=post))) == (0, 1000)
