import pytest

from kumite.posts.posts import check_post
from tests.pow_agl.ring import ring, stats

MORE = {
    "Blast": {"kind": "ninjutsu", "chakra": 10, "range": 20, "area": 3},
    "Calm": {"kind": "buff", "chakra": 11, "sol": 11, "upkeep": 40},
    "Hush": {"kind": "buff", "chakra": 16},
}


def hidden(*post, ren=None):
    table = ring(MORE, Aiko={"at": [0, 0]}, Ren={"at": [10, 0], **(ren or {})})
    return table.play(Aiko=["hide", *post])


@pytest.mark.parametrize("post", ["hide", "stealth", "move to stealth"])
def test_hiding_takes_an_action(post):
    table = ring().play(Aiko=post)
    assert (table.level("Aiko", "stealth"), table.pool("Aiko", "actions")) == (1, 5)


@pytest.mark.parametrize("viewer", ["public", "Ren"])
def test_two_fights_that_differ_only_in_what_is_done_hidden_look_the_same_to_others(viewer):
    probes = ["Flare at Aiko", "move toward Aiko", "search", "Blast at 0, 9", "cover Aiko"]
    one = hidden("move to 0, 8", "Ox").play(Ren=probes).play(Aiko=["block", "release Ox"])
    other = hidden("move to -9, 0").play(Ren=probes).play(moderator="move Aiko to 3, 3", Aiko="wait")
    assert one.report(viewer) == other.report(viewer)
    assert one.reports == other.reports
    assert one.report("Aiko") != other.report("Aiko")
    assert one.report(viewer).rounds[-1].fighters["Aiko"].at is None


def test_attacking_reveals_the_place_and_the_buffs_but_not_the_path():
    table = hidden("move to 0, 7", "Ox", "move to 10, 2").play(Aiko="attack Ren")
    aiko = table.report("public").rounds[-1].fighters["Aiko"]
    assert (aiko.at, [each.name for each in aiko.statuses]) == ((10, 2), ["Ox"])
    assert "Aiko attacks Ren" in table.text("public")
    assert "(0, 7)" not in table.text("public")


def test_an_attack_thrown_before_hiding_is_answered_in_the_open():
    table = ring().play(Aiko=["attack Ren", "hide"])
    assert "Ren takes a T2 injury" in table.text("public")


def test_a_hidden_fighter_cannot_be_aimed_at_but_an_area_still_catches_them():
    table = hidden().play(Ren=["Flare at Aiko", "Blast at 1, 1"])
    assert table.lost("Ren", "chakra") == 10
    assert table.play(Aiko="take").pool("Aiko", "injury") == 2


def test_spending_more_chakra_in_one_turn_than_sol_reveals():
    assert hidden(*["Ox"] * 4).play(Aiko=["Ox"] * 4).level("Aiko", "stealth")
    assert not hidden("Ox", "Hush").level("Aiko", "stealth")


def test_upkeep_does_not_count():
    table = hidden("Calm").play()
    assert (table.lost("Aiko", "chakra"), table.level("Aiko", "stealth")) == (51, 1)


@pytest.mark.parametrize(
    ("soul", "post", "found"),
    [(20, "search", False), (21, "search for Aiko", True), (10, ["Calm", "search"], True)],
)
def test_a_search_must_beat_the_hiders_sol(soul, post, found):
    assert hidden(ren=stats(1, 1, soul)).play(Ren=post).level("Aiko", "stealth") != found


def test_checking_a_post_that_searches_tells_nothing_of_what_it_would_find():
    def checked(*post):
        table = hidden(*post, ren=stats(1, 1, 21))
        table.fight.step({})
        return check_post(table.fight, table["Ren"], "search\nmove toward Aiko\nattack Aiko").reports

    assert checked("move to -16, 0") == checked("Calm") == []


def test_an_attack_that_a_search_leaves_out_of_range_is_skipped_and_not_refused():
    table = hidden("move to -16, 0", ren=stats(1, 1, 21)).play(Ren=["search", "attack Aiko"])
    assert "Aiko is 26 m away" in table.events("skipped")[0].text


def test_a_hidden_searcher_whose_attack_is_skipped_stays_hidden():
    table = hidden("move to -16, 0").play(Aiko=["search", "attack Ren"])
    assert "Ren is 26 m away" in table.events("skipped")[0].text
    assert table.report("public").rounds[-1].fighters["Aiko"].at is None
    assert "26 m" not in table.text("public")
