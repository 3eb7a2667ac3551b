from decimal import Decimal

import pytest

from tests.pow_agl.ring import refused, ring, stats

DASH = {"Dash": {"kind": "ninjutsu", "chakra": 6, "move": 30}}


def field(techniques=None, aiko=None, ren=None):
    return ring(techniques, Aiko={"at": [0, 0], **(aiko or {})}, Ren={"at": [200, 0], **(ren or {})})


@pytest.mark.parametrize(("agility", "metres"), [(20, 16), (13, Decimal("10.4")), (12, 10), (0, 10)])
def test_a_move_is_agl_times_four_fifths_and_at_least_10_metres(agility, metres):
    assert field(aiko=stats(1, agility)).play(Aiko="move toward Ren")["Aiko"].at == (metres, 0)


def test_only_a_debuff_takes_a_move_under_10_metres():
    assert field().play(moderator="modifier Ren move -50%", Ren="move away from Aiko")["Ren"].at == (205, 0)


def test_the_first_move_is_free_and_all_six_actions_convert_into_more():
    table = field().play(Aiko=["move toward Ren"] * 7)
    assert (table["Aiko"].at, table.pool("Aiko", "actions")) == ((112, 0), 0)
    assert "needs 7 actions" in refused(field(), Aiko=["move toward Ren"] * 8)


def test_the_free_move_does_not_convert_into_a_seventh_action():
    assert field().play(Aiko=["wait"] * 6 + ["move to 1, 0"])["Aiko"].at == (1, 0)
    assert "needs 7 actions" in refused(field(), Aiko=["wait"] * 7)


def test_a_move_comes_after_the_answers_and_escapes_nothing():
    table = field(ren={"at": [2, 0]}).play(Aiko="attack Ren", Ren="move away from Aiko")
    assert [event.text.split()[1] for event in table.events("action")] == ["attacks", "blocks", "moves"]
    assert (table.pool("Ren", "injury"), table["Ren"].at) == (2, (12, 0))


@pytest.mark.parametrize("place", ["3, -4.5", "(3, −4.5)", "3,-4.5", "[3 -4.5]", "3, -4,5", "3.001, -4.5"])
def test_a_place_is_read_however_it_is_written(place):
    assert field().play(Aiko=f"move to {place}")["Aiko"].at == (3, Decimal("-4.5"))


def test_a_place_beyond_one_move_is_refused_with_the_numbers():
    assert "covers 16 m, and (17, 0) is 17 m away" in refused(field(), Aiko="move to 17, 0")


def test_a_move_toward_someone_stops_within_reach_and_is_kept_to_the_centimetre():
    table = field(ren={"at": [7, 7]}).play(Aiko=["move toward Ren", "attack Ren"])
    assert table["Aiko"].at == (Decimal("5.59"), Decimal("5.59"))
    assert table.pool("Ren", "injury") == 2


@pytest.mark.parametrize("post", ["Dash toward Ren", "move to 30, 0 with Dash"])
def test_a_technique_that_displaces_its_user_sets_the_distance(post):
    table = field(DASH).play(Aiko=post)
    assert (table["Aiko"].at, table.lost("Aiko", "chakra"), table.pool("Aiko", "actions")) == ((30, 0), 6, 6)


@pytest.mark.parametrize("post", ["dodge to 10, 0", "dodge 1 away from Aiko"])
def test_a_dodge_repositions_up_to_half_a_move_and_leaves_the_free_move(post):
    table = field(ren=stats(1, 20, at=[2, 0])).play(Aiko="attack Ren", Ren=[post, "move away from Aiko"])
    assert (table["Ren"].at, table.pool("Ren", "actions")) == ((2 + 8 + 16, 0), 5)


def test_a_dodge_beyond_half_a_move_is_refused():
    table = field(ren=stats(1, 20, at=[2, 0]))
    assert "covers 8 m, and (11, 0) is 9 m away" in refused(table, Aiko="attack Ren", Ren="dodge to 11, 0")


def test_a_dodge_that_fails_goes_nowhere():
    assert field(ren={"at": [2, 0]}).play(Aiko="attack Ren", Ren="dodge to 5, 0")["Ren"].at == (2, 0)


def test_with_no_map_a_move_is_only_counted_and_a_place_is_refused():
    assert ring().play(Aiko=["move toward Ren"] * 2).pool("Aiko", "actions") == 5
    assert "no place on the map" in refused(ring(), Aiko="move to 1, 1")


@pytest.mark.parametrize(
    ("post", "words"),
    [("move north", "where to"), ("move to 3", "not a place"), ("move toward me", "themself")],
)
def test_a_move_to_nowhere_is_refused(post, words):
    assert words in refused(field(), Aiko=post)


@pytest.mark.parametrize(
    ("line", "x"), [("move 5 m toward Ren", 5), ("move 2.5m away from Ren", -2.5), ("move closer to Ren", 16)]
)
def test_a_move_by_another_fighter_may_state_its_length(line, x):
    assert ring(Aiko={"at": [0, 0]}, Ren={"at": [50, 0]}).play(Aiko=line)["Aiko"].at == (x, 0)


def test_a_stated_length_past_one_move_is_refused():
    table = ring(Aiko={"at": [0, 0]}, Ren={"at": [50, 0]})
    assert "covers 16 m, not 17 m" in refused(table, Aiko="move 17 m toward Ren")
