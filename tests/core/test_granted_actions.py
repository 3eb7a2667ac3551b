import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

PULL = {"action": "Pull Free", "cost": {"ap": 1}, "effects": [{"damage": 30}, {"end": True}]}
TWIST = {"action": "Twist", "by": "user", "cost": {"ap": 0.5, "cp": 10}, "effects": [{"damage": 50}]}


def barbed(*effects, post="Barb at Ren", **keys):
    keys = keys if "maintain" in keys else {"lasts": "3 rounds"} | keys
    return dojo({}, {}, {}, Barb=jutsu(cp=100, effects=list(effects), **keys)).play(Aiko=post)


def titles(table, name="Ren"):
    return [each.title.text for each in table.steps[-1].fighters[name].statuses]


@pytest.mark.parametrize("keys", [{}, {"maintain": 50}])
def test_its_bearer_pays_to_end_all_that_the_entry_left(keys):
    table = barbed({"status": "immobile"}, mod("dodge", -2), {"drain": 5}, PULL, **keys)
    assert "immobile" in titles(table)
    table.play(Ren="Pull Free")
    assert "Ren uses Pull Free (1 AP)." in table.text("public")
    assert (titles(table), titles(table, "Aiko")) == ([], [])


def test_one_who_pulls_free_frees_nobody_else_and_keeps_their_wounds():
    effects = ({"status": "immobile"}, {"status": "bleeding"}, PULL)
    table = barbed(*effects, post="Barb at Ren and Bo", targets=2, maintain=50).play(Ren="Pull Free")
    assert (titles(table), "immobile" in titles(table, "Bo")) == (["bleeding"], True)


@pytest.mark.parametrize(("quietly", "damage"), [(False, 900), (True, 0)])
def test_a_tag_that_is_peeled_off_quietly_never_goes_off(quietly, damage):
    peel = PULL | {"effects": [{"end": True, "quietly": quietly}]}
    table = barbed({"when": "it ends", "damage": 900}, peel).play(Ren="Pull Free")
    assert hurt(table.play().play().play()) == damage


def test_it_ends_a_bind_and_ends_with_one():
    assert titles(barbed(PULL, bind={"dodge": 0}).play(Ren="Pull Free")) == []
    assert titles(barbed(PULL, bind={"escape": 100}).play(Ren="escape")) == []


def test_it_ends_a_named_effect_that_holds_it():
    defines = {"Tag": {"lasts": "2 rounds", "effects": [mod("dodge", -1), PULL]}}
    table = dojo(Barb=jutsu(cp=1, defines=defines, effects=[{"apply": "Tag"}])).play(Aiko="Barb at Ren")
    assert titles(table.play(Ren="I pull free")) == []


def test_its_user_may_take_it_in_the_post_that_grants_it():
    table = barbed(TWIST, post="Barb at Ren\nTwist")
    assert (hurt(table), table.lost("Aiko", "cp")) == (50, 110)


def test_it_is_skipped_at_no_cost_if_the_attack_missed():
    table = dojo(Barb=jutsu(cp=100, lasts="1 round", effects=[TWIST]), dice={"Aiko": {"attack": 1}})
    table.play(Aiko="Barb at Ren\nTwist")
    assert (hurt(table), table.lost("Aiko", "cp")) == (0, 100)


@pytest.mark.parametrize(
    ("by", "damage"), [("bearer", [0, 50, 0]), ("user", [50, 0, 0]), ("anyone", [50] * 3)]
)
def test_only_those_whom_it_names_may_take_it(by, damage):
    tables = (barbed(TWIST | {"by": by}).play({name: "Twist"}) for name in ("Aiko", "Ren", "Bo"))
    assert [*map(hurt, tables)] == damage


def test_self_is_whoever_takes_it():
    table = barbed(TWIST | {"by": "anyone", "effects": [{"damage": 9, "on": "self"}]}).play(Bo="Twist")
    assert [hurt(table, name) for name in ("Aiko", "Ren", "Bo")] == [0, 0, 9]


@pytest.mark.parametrize(
    ("keys", "taken"),
    [
        ({}, 6),
        ({"times": 2}, 2),
        ({"uses": "2 per round"}, 4),
        ({"cooldown": "1 round"}, 1),
        ({"if": "round 3"}, 3),
        ({"if": "target hp is over 99%"}, 1),
        ({"ends": "I take damage"}, 1),
        ({"chance": 1}, 0),
    ],
)
def test_its_limits_count_each_taking(keys, taken):
    assert hurt(barbed(TWIST | keys).play(Aiko="Twist x3").play(Aiko="Twist x3")) == 50 * taken


def test_it_may_last_less_long_than_its_entry():
    table = barbed(TWIST | {"lasts": "1 round"}, post="Barb at Ren\nTwist", maintain=1)
    assert hurt(table.play().play(Aiko="Twist")) == 50


def test_a_new_casting_gives_its_times_afresh():
    assert hurt(barbed(TWIST | {"times": 1}, post="Barb at Ren\nTwist x2\nBarb at Ren\nTwist")) == 100


def test_it_reads_the_damage_of_the_use_that_granted_it():
    again = TWIST | {"effects": [{"damage": "50% of damage dealt"}]}
    assert hurt(barbed(again, damage=400).play(Aiko="Twist")) == 600


def test_a_post_must_say_whom_it_is_for_if_there_are_several():
    table = barbed(TWIST, post="Barb at Ren and Bo", targets=2)
    with pytest.raises(Refusal, match="Twist at NAME"):
        table.play(Aiko="Twist")
    assert (hurt(table.play(Aiko="Twist at Ren")), hurt(table, "Bo")) == (50, 0)


def test_a_trigger_grants_it():
    riposte = {
        "when": "I am hit",
        "action": "Lash",
        "times": 1,
        "effects": [{"damage": 7, "on": "all enemies"}],
    }
    table = dojo(gifted(riposte)).play(Aiko="Lash")
    assert hurt(table) == 0
    assert hurt(table.play(Ren="Ember at Aiko").play(Aiko="Lash x2")) == 7


def test_an_ability_charges_up_and_keeps_its_secret():
    charge = {"action": "Gather", "cost": {"ap": 1}, "if": "round 1", "effects": [{"apply": "Charge"}]}
    defines = {"Charge": {"stacks": 3, "effects": [mod("damage", "10%")]}}
    table = dojo(gifted(charge, defines=defines)).play(Aiko="Gather x2").play(Aiko="Gather\nEmber at Ren")
    assert hurt(table) == 480
    assert not any(word in table.text("Ren") for word in ("Gift", "Gather", "Charge"))
    with pytest.raises(Refusal, match="not understood"):
        table.play(Ren="Gather")


def test_a_genjutsu_shows_its_victim_the_action_and_not_its_own_name():
    aiko = {
        "techniques": [
            {"name": "Thorn Dream", **jutsu("genjutsu", cp=1, maintain=1, effects=[mod("dodge", -1), PULL])}
        ]
    }
    table = dojo(aiko, {}, {}).play(Aiko="Thorn Dream at Ren").play(Ren="Pull Free")
    assert (titles(table), "Pull Free" in table.text("Ren")) == ([], True)
    assert "Thorn Dream" not in table.text("Ren")
    assert "Pull Free" not in table.text("Bo")


def test_it_lasts_only_while_its_mode_does():
    vent = {"action": "Vent", "effects": [{"damage": 7, "on": "all enemies"}, {"end": True}]}
    table = dojo(gifted(vent, mode=True)).play(Aiko="Vent\nenter Gift\nVent\nVent")
    assert (hurt(table), titles(table, "Aiko")) == (7, [])


@pytest.mark.parametrize(("ruleset", "time"), [("d20_rp", {"swift action": 1}), ("pow_agl", {"actions": 1})])
def test_it_plays_in_the_other_rulesets(ruleset, time):
    focus = {
        "action": "Brace",
        "cost": {"chakra": 2, **time},
        "times": 1,
        "effects": [{"damage": 1, "pool": "chakra"}],
    }
    table = Table(ruleset, {"Aiko": gifted(focus), "Ren": {}}).play(Aiko="Brace")
    plain = Table(ruleset).play(Aiko="pass")
    assert table.lost("Aiko", "chakra") == plain.lost("Aiko", "chakra") + 3
    assert "nothing grants Brace" in table.play(Aiko="Brace").text()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"cost": {"mana": 1}}, "mana"),
        ({"cost": {"ap": -1}}, "0 or more"),
        ({"by": "friends"}, "anyone"),
        ({"action": "Escape"}, "already means something"),
        ({"effects": None}, "'effects' is missing"),
        ({"effects": [{"damage": 1, "on": "attacker"}]}, "no attacker"),
    ],
)
def test_a_mistake_is_refused(keys, words):
    with pytest.raises(Refusal, match=words):
        barbed(PULL | keys)
