import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt


def adding(special, **keys):
    return dojo(gifted(specials={"hot": {"damage": "+100"} | special}, **keys))


@pytest.mark.parametrize("post", ["Ember (hot)", "Ember at Ren, hot", "Ember\n- Special Action: Hot"])
def test_it_goes_on_a_jutsu_that_fits(post):
    assert hurt(adding({"if": "technique is fire"}).play(Aiko=post)) == 500


def test_it_is_refused_on_one_that_does_not():
    with pytest.raises(Refusal, match="only for when technique is fire"):
        adding({"if": "technique is fire"}).play(Aiko="Gust (hot)")


def test_any_other_condition_is_judged_at_its_time():
    table = adding({"if": "target hp below 95%"}).play(Aiko=["Ember (hot)", "Ember", "Ember (hot)"])
    assert hurt(table) == 400 + 500


def test_a_modes_is_open_only_in_the_mode():
    assert hurt(adding({}, mode=True).play(Aiko=["Ember (hot)", "enter Gift", "Ember (hot)"])) == 500


def test_its_uses_are_shared_by_every_jutsu():
    with pytest.raises(Refusal, match="only once a round"):
        adding({"uses": "1 per round"}).play(Aiko=["Ember (hot)", "Gust (hot)"])


def test_a_case_asks_only_about_the_technique():
    with pytest.raises(Refusal, match="only about the technique"):
        adding({"cases": [{"if": "my hp below 50%", "damage": "+1"}]})


def test_the_abilitys_own_condition_holds_for_it():
    table = adding({}, **{"if": "my hp is below 50%"}).play(Aiko="Ember (hot)")
    assert hurt(table.play(moderator="set Aiko hp 100", Aiko="Ember (hot)")) == 500


@pytest.mark.parametrize("boost", [{"modifier": "max_ap", "value": 1}, {"drain": 5}])
def test_a_boost_that_could_do_nothing_is_refused(boost):
    with pytest.raises(Refusal, match="Put this under 'effects'"):
        adding({"by_rank": {"E": {"boosts": [boost]}}})
