import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu


def sealed(what, **keys):
    gag = jutsu(cp=10, effects=[{"forbid": what, "lasts": "2 rounds", **keys}])
    return dojo(Gag=gag).play(Aiko="Gag at Ren")


@pytest.mark.parametrize(
    ("what", "damage", "cp"),
    [
        ("fire", 300 + 90, 100),
        (["fire", "wind"], 90, 0),
        ("Ember", 1000 + 300 + 90, 500),
        ("technique rank at least C", 400 + 300 + 90, 200),
        ("techniques", 90, 0),
        ("everything", 0, 0),
    ],
)
def test_what_is_forbidden_is_skipped_at_no_cost(what, damage, cp):
    table = sealed(what).play(Ren=["Ember", "Wheel", "Gust", "attack Aiko"])
    assert (hurt(table, "Aiko"), table.lost("Ren", "cp")) == (damage, cp)


def test_it_runs_out():
    assert hurt(sealed("fire").play().play().play(Ren="Ember"), "Aiko") == 400


def test_everything_leaves_an_escape():
    pillar = jutsu(bind={"escape": 100}, effects=[{"forbid": "everything", "ends": "I am not bound"}])
    table = dojo(Pillar=pillar).play(Aiko="Pillar at Ren").play(Ren=["escape", "Ember"])
    assert hurt(table, "Aiko") == 400


def test_an_ability_keeps_it_up_and_nobody_else_learns_its_name():
    table = dojo(gifted({"forbid": "fire"})).play(Aiko=["Ember", "Gust"])
    assert hurt(table) == 300
    assert "Gift" not in table.text("Ren")


def test_a_slip_is_refused():
    with pytest.raises(Refusal, match="fire"):
        sealed("fier")


@pytest.mark.parametrize(("ruleset", "keys"), [("d20_rp", {"damage": "1d6"}), ("pow_agl", {"chakra": 5})])
@pytest.mark.parametrize(("what", "stopped"), [("ninjutsu", True), ("techniques", True), ("genjutsu", False)])
def test_it_plays_in_the_other_rulesets(ruleset, keys, what, stopped):
    aiko = {"techniques": [jutsu(rank="D", name="Bolt", **keys)], **gifted({"forbid": what})}
    table = Table(ruleset, {"Aiko": aiko, "Ren": {}}).play(Aiko="Bolt at Ren")
    assert (table.lost("Aiko", "chakra") == 0) == stopped
