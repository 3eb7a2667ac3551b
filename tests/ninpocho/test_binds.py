import pytest

from tests.ninpocho.dojo import dojo, hurt, jutsu, times


def test_a_bound_target_is_hit_without_a_roll_or_a_critical():
    assert (
        hurt(
            dojo(dice={"Aiko": {"attack": [15, 20]}, "Ren": {"defence": [5]}}).play(Aiko=["Snare", "attack"])
        )
        == 90
    )


def test_a_victim_escapes_first_and_each_failure_adds_ten():
    table = dojo(dice={"Ren": {"chance": 60}}).play(Aiko="Snare", Ren="Wheel")
    assert (times(table, "Ren"), hurt(table, "Aiko")) == ([2, 3, 4, 5, 7], 1000)


def test_one_who_starts_a_round_bound_struggles_unless_told_not_to():
    assert not dojo().play(Aiko="Snare").play().level("Ren", "bound")
    table = dojo().play(Aiko="Snare").play(Ren=["don't escape", "Kick", "stealth", "Ember"])
    assert (table.level("Ren", "bound"), times(table, "Ren")) == (1, [])


def test_a_second_bind_fails():
    assert "already bound" in dojo().play(Aiko=["Snare", "Snare"]).text()


@pytest.mark.parametrize("target", ["Aiko", "Ren"])
def test_a_bind_may_break_when_either_is_hurt(target):
    table = dojo(bo={}, Hold=jutsu(damage=5, bind={"breaks": "on damage"})).play(Aiko="Hold at Ren")
    assert (table.level("Ren", "bound"), table.play(Bo=f"attack {target}").level("Ren", "bound")) == (1, 0)


def test_a_bind_may_break_when_its_victim_is_targeted():
    table = dojo(Hold=jutsu(bind={"breaks": "when targeted", "dodge": -2})).play(
        Aiko=["Hold", "attack", "attack"]
    )
    assert table.total("dodge") == [10, 8, 10]


PAPER = jutsu(bind={"breaks": "when targeted"})


def test_any_technique_breaks_a_bind_that_ends_when_targeted():
    table = dojo(bo={}, Paper=PAPER).play(Aiko="Paper at Ren", Bo="Knit at Ren")
    assert ("Ren is now bound" in table.text(), table.level("Ren", "bound")) == (True, 0)


def test_such_a_bind_is_gone_in_time_for_a_dodge():
    assert not hurt(
        dojo(Paper=PAPER).play(Aiko=["Paper", "attack"], Ren="if I am targeted by taijutsu, then Log")
    )


def test_a_genjutsus_bind_is_as_secret_as_its_other_effects():
    table = dojo(Grip=jutsu("genjutsu", bind={"escape": 30})).play(Aiko=["Grip", "attack"], Ren=["Wall"])
    assert [[words in table.text(viewer) for words in ("bound", "30%")] for viewer in ("public", "Ren")] == [
        [False, False],
        [True, True],
    ]
