import pytest

from tests.ninpocho.dojo import armed, dojo, gifted, hurt, jutsu, mod


def hidden(aiko=None, ren=None, bo=None, **more):
    return dojo(aiko, ren, bo, **more).play(Aiko="stealth")


def test_a_sneak_attack_has_its_bonuses_and_sets_off_no_conditional():
    table = hidden(dice={"Aiko": {"attack": 19}}).play(Aiko="Ember", Ren="if I am targeted, then Log")
    assert (table.total("accuracy"), hurt(table), table.level("Aiko", "stealth")) == ([27], 880, 0)


def test_stealth_holds_only_against_those_who_lose_and_the_hider_is_not_told():
    fooled, seen = hidden(), hidden(dice={"Ren": {"check": 11}})
    assert fooled.report("Aiko") == seen.report("Aiko")
    assert hurt(seen.play(Aiko="Ember")) == 400


def test_a_technique_used_in_stealth_shows_only_its_kind():
    assert "uses a Ninjutsu" in hidden().play(Aiko="Glow").text("Ren")


@pytest.mark.parametrize(("check", "lost"), [(9, 0), (10, 400)])
def test_a_blind_shot_needs_a_check_and_a_hit_ends_stealth(check, lost):
    table = hidden().rig({"Ren": {"check": check}}).play(Ren="Ember")
    assert (hurt(table, "Aiko"), table.level("Aiko", "stealth")) == (lost, 0 if lost else 1)


def test_an_area_helps_a_blind_shot():
    assert hidden().play(Ren="Cloud").total("awareness") == [17.5]


def test_each_exit_makes_the_next_attempt_harder():
    assert dojo().play(Aiko=["stealth", "attack"] * 2 + ["stealth"]).total("awareness")[:2] == [15, 16]


@pytest.mark.parametrize(
    ("scene", "total"),
    [
        ({"cover": "open", "lighting": "bright"}, 10),
        ({"terrain": "Heavy Cover", "visibility": "pitch black"}, 20),
    ],
)
def test_cover_and_lighting_add_to_stealth(scene, total):
    assert hidden(scene=scene).total("stealth") == [total]


def test_an_unaware_attack_goes_to_any_enemy_out_of_sight():
    table = dojo(bo={}, dice={"Ren": {"pick": 2}}).play(Aiko="stealth", Bo="Wall").play(Ren="Wheel at Aiko")
    assert hurt(table, "Bo") == 200


def test_auto_detect_sees_through_it():
    assert not hidden(
        ren={"class": {"bonuses": "+5% Auto Detect Chance"}}, dice={"Ren": {"chance": 5}}
    ).level("Aiko", "stealth")


def test_a_lucky_sneak_attack_leaves_its_user_hidden():
    table = hidden(gifted(mod("sneak_chance", 5)), dice={"Aiko": {"chance": 5}}).play(Aiko="Ember")
    assert (hurt(table), table.level("Aiko", "stealth")) == (440, 1)


def test_the_blinded_attack_normally_whom_they_are_aware_of_and_otherwise_anyone():
    table = hidden(bo={}, dice={"Ren": {"pick": 2}})
    table.play(Ren=["Ember at Bo", "Gust at Aiko"], moderator="status Ren blinded")
    assert hurt(table, "Bo") == 700


@pytest.mark.parametrize(
    ("post", "secret"),
    [
        ("equip Blade", "Blade"),
        ("enter Gift", "Gift"),
        ("defensive stance 2", "stance"),
        ("Forge", "Icicle"),
        ("Knit", "healing"),
    ],
)
def test_what_is_done_in_stealth_is_hidden_from_the_fooled(post, secret):
    aiko = armed(equipped=False) | gifted(mod("damage", "5%"), style="chakra")
    forge = jutsu(effects=[{"weapon": {"name": "Icicle", "type": "piercing"}}])
    table = dojo(aiko, bo={}, dice={"Bo": {"check": 20}}, Forge=forge).play(Aiko=["stealth", post])
    assert [secret in repr(table.report(viewer)) for viewer in ("public", "Ren", "Bo", "Aiko")] == [
        False,
        False,
        True,
        True,
    ]


def test_a_weapon_drawn_in_stealth_shows_once_that_ends():
    table = dojo(armed(equipped=False)).play(Aiko=["stealth", "equip Blade", "Kick"])
    assert "Blade" in repr(table.report("Ren").rounds[-1].fighters["Aiko"].statuses)
