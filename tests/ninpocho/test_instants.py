import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

HEX = jutsu(cp=100, damage=100, effects=[mod("dodge", -2)])
NET = jutsu(cp=100, bind={"escape": 30})
QUICK_WALL = jutsu(cp=100, barrier={"hp": 2000}, reflexive=True)
MORE = {"Hex": HEX, "Net": NET, "Quick": QUICK_WALL, "Screen": jutsu(cp=100, barrier={"hp": 3000})}
TEAM = {"team": "T"}


@pytest.fixture(params=[("Aiko", "Bo"), ("Bo", "Aiko")])
def pair(request):
    return request.param


@pytest.mark.parametrize(("first", "face", "lost"), [("Net", 1, 0), ("Hex", 5, 100 + 200)])
def test_an_effect_does_not_count_for_an_attack_of_the_same_instant(pair, first, face, lost):
    table = dojo(bo={}, dice={pair[1]: {"attack": face}}, **MORE)
    assert hurt(table.play({pair[0]: f"{first} at Ren", pair[1]: "Ember at Ren"})) == lost


def test_one_knocked_out_still_dodges_in_that_instant(pair):
    table = dojo(ren={"now": {"hp": 100}}, bo={}, dice={pair[1]: {"attack": 1}})
    assert table.play(dict.fromkeys(pair, "Ember at Ren")).pool("Ren", "hp") == -300


def test_a_reaction_to_a_hit_comes_after_every_attack_of_the_instant(pair):
    posts = {pair[0]: "Sky at Ren", pair[1]: "Ember at Ren", "Ren": "if I am hit by genjutsu, then Quick"}
    assert hurt(dojo(bo={}, **MORE).play(posts)) == 500 + 400


def test_an_attack_from_inside_a_barrier_ends_it_for_the_whole_instant(pair):
    table = dojo(bo={}, **MORE).play({pair[0]: "Screen"})
    assert hurt(table.play({pair[0]: f"Ember at {pair[1]}", pair[1]: f"Ember at {pair[0]}"}), pair[0]) == 400


def test_stealth_holds_through_the_instant_of_its_own_attack(pair):
    table = dojo(bo={}, dice={pair[1]: {"check": 1}}).play({pair[0]: "stealth"})
    table.play({pair[0]: f"Ember at {pair[1]}", pair[1]: f"Ember at {pair[0]}"})
    assert (hurt(table, pair[0]), hurt(table, pair[1]), table.level(pair[0], "stealth")) == (0, 440, 0)


def test_an_arm_hurt_at_an_instant_does_not_spoil_that_instants_attack(pair):
    table = dojo(bo={}, dice={pair[0]: {"chance": 1}, pair[1]: {"attack": 7}})
    table.play({pair[0]: f"called shot {pair[1]} arms", pair[1]: f"attack {pair[0]}"})
    assert (hurt(table, pair[0]), table.level(pair[1], "arms")) == (90, 1)


def test_a_barrier_comes_before_hiding(pair):
    table = dojo(TEAM, None, TEAM, **MORE).play({pair[0]: "stealth", pair[1]: f"Screen at {pair[0]}"})
    assert "tries to hide, and fails" in table.text()


def test_a_reaction_cannot_spend_the_ap_of_its_owners_attack(pair):
    posts = {
        pair[0]: ["rest 9", f"Ember at {pair[1]}"],
        pair[1]: ["rest 9", f"Ember at {pair[0]}", "if I am targeted, then Log"],
    }
    assert hurt(dojo(bo={}).play(posts), pair[1]) == 400


@pytest.mark.parametrize(("lots", "lost"), [([20, 1], 300), ([1, 20], 400), ([[7, 2], [7, 3]], 400)])
def test_rivals_who_tie_in_everything_each_roll_a_die(pair, lots, lost):
    table = dojo(bo={}, dice={name: {"pick": lot} for name, lot in zip(pair, lots, strict=True)})
    posts = {pair[0]: "Ember at Ren", pair[1]: "Gust at Ren", "Ren": "if I am targeted, then Log"}
    assert hurt(table.play(posts)) == lost


@pytest.mark.parametrize("hp", [3000, 5000])
def test_a_reflex_barrier_is_no_use_to_one_who_attacks_at_that_instant(hp):
    table = dojo(ren={"max": {"hp": hp}}, **MORE)
    table.play(Aiko="Ember", Ren=["Ember", "if I am targeted, then Quick"])
    assert (hurt(table), table.level("Ren", "barrier")) == (400, 0)


def test_two_drains_at_a_rounds_start_both_land():
    wasps = jutsu("genjutsu", subtype="audial", cp=100, damage=100, maintain=50, effects=[{"drain": 200}])
    table = dojo({"now": {"hp": 250}}, {"now": {"hp": 250}}, Wasps=wasps)
    table.play(Aiko="Wasps at Ren", Ren="Wasps at Aiko").play()
    assert (table.pool("Aiko", "hp"), table.pool("Ren", "hp"), table.fight.state) == (-50, -50, "drawn")


def test_a_felling_blow_is_reflected():
    table = dojo({"now": {"hp": 150}}, {"now": {"hp": 500}, **gifted(mod("reflection", "20%"))})
    table.play(Aiko="Wheel at Ren")
    assert (table.pool("Aiko", "hp"), table.fight.state) == (150 - 200, "drawn")


@pytest.mark.parametrize(
    "posts", [{"Aiko": "Volley at Ren"}, {"Aiko": "if I am hit, then Volley at Ren", "Bo": "Ember at Aiko"}]
)
def test_every_hit_is_rolled_before_its_target_falls(posts):
    volley, dice = jutsu(cp=100, hits=4, damage=300), {"Ren": {"defence": [5, 20, 20, 20]}}
    table = dojo(ren={"now": {"hp": 200}}, bo={}, dice=dice, Volley=volley)
    assert table.play(posts).pool("Ren", "hp") == 200 - 300


def test_one_who_is_felled_cannot_react_to_the_hit():
    table = dojo(ren={"now": {"hp": 100}}).play(Aiko="Ember", Ren="if I am hit, then Knit")
    assert (table.pool("Ren", "hp"), table.fight.winner) == (-300, "Aiko")


@pytest.mark.parametrize("calls", [("damage Ren 500", "heal Ren 450"), ("heal Ren 450", "damage Ren 500")])
def test_the_calls_of_one_second_are_one_instant(calls):
    table = dojo(ren={"now": {"hp": 100}}).play(moderator=[f"{call} --at 3" for call in calls])
    assert (table.pool("Ren", "hp"), table["Ren"].out) == (50, False)
