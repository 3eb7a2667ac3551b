import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import armed, dojo, gifted, hurt, jutsu, mod

HURT = {"now": {"hp": 1000, "cp": 1000}}


def immune(to, **keys):
    return gifted({"immune": to, **keys})


@pytest.mark.parametrize("status", ["stunned", "bleeding", "bound", "poisoned", "arms", "blinded"])
def test_a_status_is_kept_off_and_others_are_not(status):
    hex_ = jutsu(cp=10, effects=[{"status": each, "lasts": "3 rounds"} for each in (status, "enraged")])
    table = dojo({}, immune(status), Hex=hex_).play(Aiko="Hex at Ren")
    assert (table.level("Ren", status), table.level("Ren", "enraged")) == (0, 1)
    assert f"{status} is prevented" in table.text()


def test_a_bind_and_a_weapons_bleeding_are_kept_off_too():
    table = dojo(armed(effect="bleeding"), immune("bound, bleeding"), dice={"Aiko": {"chance": 1}})
    table.play(Aiko=["attack Ren with Blade", "Snare at Ren"])
    assert (table.level("Ren", "bound"), table.level("Ren", "bleeding")) == (0, 0)


def test_a_named_effect_is_kept_off():
    burn = {"Burn": {"lasts": "2 rounds", "effects": [{"drain": 50}]}}
    coal = jutsu(cp=10, defines=burn, effects=[{"apply": "Burn"}])
    assert [hurt(dojo({}, ren, Coal=coal).play(Aiko="Coal").play()) for ren in ({}, immune("Burn"))] == [
        50,
        0,
    ]


def test_a_secret_ability_is_not_named_to_others():
    daze = jutsu(cp=10, effects=[{"status": "stunned", "lasts": "2s"}])
    table = dojo({}, immune("stunned, fire damage"), Daze=daze).play(Aiko=["Daze", "Ember"])
    assert "Gift" not in table.text("Aiko")


def test_an_abilitys_condition_is_asked_each_time():
    table = dojo({}, immune("fire damage", **{"if": "my hp is below 95%"}))
    assert hurt(table.play(Aiko=["Ember", "Ember", "Gust"])) == 400 + 300


def test_a_condition_may_ask_about_the_attack():
    stun = [{"status": "stunned", "lasts": "3 rounds"}]
    arts = {"Daze": jutsu(cp=10, effects=stun), "Chop": jutsu("taijutsu", cp=10, effects=stun)}
    ren = immune("stunned", **{"if": "incoming is taijutsu"})
    assert [dojo({}, ren, **arts).play(Aiko=art).level("Ren", "stunned") for art in arts] == [1, 0]


def test_a_techniques_immunity_runs_out():
    table = dojo(Ward=jutsu(cp=10, lasts="1 round", effects=[{"immune": "fire damage"}]))
    assert hurt(table.play(Ren="Ward", Aiko=["Gust", "Ember"])) == 300
    assert hurt(table.play().play(Aiko="Ember")) == 700


def test_an_ability_that_ends_takes_its_immunity_with_it():
    ren = gifted({"immune": "fire damage"}, {"when": "I am hit", "end": True})
    assert hurt(dojo({}, ren).play(Aiko="Ember x2")) == 400


def test_passive_damage_is_bleeding_and_drains_but_not_an_attack_or_recoil():
    arts = {"Rot": jutsu(cp=1, lasts="2 rounds", damage=10, effects=[{"drain": 50}, {"damage": 70}])}
    arts["Lunge"] = jutsu(cp=1, damage=5, effects=[{"recoil": 3}])
    table = dojo({}, immune("passive damage"), **arts)
    assert hurt(table.play(moderator="status Ren bleeding", Aiko="Rot", Ren="Lunge").play()) == 13


def test_barring_an_enemys_healing_is_an_attack_and_leaves_their_cp_alone():
    wither = jutsu(cp=10, lasts="3 rounds", effects=[{"immune": "healing"}])
    table = dojo({}, HURT, Wither=wither).play(Aiko="Wither").play(Ren="Knit at Ren").play(Ren="rest 3")
    assert (table.pool("Ren", "hp"), table.pool("Ren", "cp")) == (1000, 700 + 164)


def test_an_entry_does_not_bar_its_own_recovery():
    aiko = gifted({"immune": "cp recovery"}, {"regain": 30, "pool": "cp"}) | HURT
    assert dojo(aiko).play(Aiko="rest").pool("Aiko", "cp") == 1030


@pytest.mark.parametrize(
    ("word", "mend"), [("stuned", "stunned"), ("fier damage", "fire"), ("hp recovry", "hp")]
)
def test_a_slip_is_refused_with_the_word_that_fits(word, mend):
    with pytest.raises(Refusal, match=f"Did you mean '{mend}"):
        dojo(immune(word))


@pytest.mark.parametrize(
    ("keys", "lost"),
    [({}, 100), ({"type": "fire"}, 160), ({"type": "water"}, 110), ({"type": "unreducible"}, 100)],
)
def test_only_a_weakness_to_its_type_changes_an_effects_damage(keys, lost):
    weak = [mod("damage_taken", "+50", only="fire"), mod("damage_taken", "+10", only="elemental")]
    ren = gifted(*weak, mod("damage_taken", "-20%"), mod("dr", "40%"))
    assert hurt(dojo({}, ren, Spit=jutsu(cp=1, effects=[{"damage": 100, **keys}])).play(Aiko="Spit")) == lost


def test_no_immunity_stops_unreducible_damage():
    spit = jutsu(cp=1, effects=[{"damage": 100, "type": "fire"}, {"damage": 7, "type": "unreducible"}])
    for to in ("fire damage", "passive damage"):
        assert hurt(dojo({}, immune(to), Spit=spit).play(Aiko="Spit")) == 7


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"type": "fier"}, "fire"),
        ({"type": "fire", "pool": "cp"}, "no type"),
        ({"type": "ice, unreducible"}, "no other"),
    ],
)
def test_a_type_that_would_do_nothing_is_refused(keys, cause):
    with pytest.raises(Refusal, match=cause):
        dojo(Spit=jutsu(effects=[{"damage": 5, **keys}]))


def struck(ruleset, effect, *held):
    """How far Ren's first pool moves as the round starts, when Ren has these effects and Aiko that one."""
    sheets = {"Aiko": gifted({"when": "a round starts", "on": "all enemies", **effect}), "Ren": gifted(*held)}
    table = Table(ruleset, sheets)
    pool = table["Ren"].pools[table.fight.ruleset.gauges[0].name]
    before = pool.now
    return abs(table.play()["Ren"].pools[table.fight.ruleset.gauges[0].name].now - before)


@pytest.mark.parametrize("ruleset", ["d20_rp", "pow_agl"])
def test_types_and_immunity_in_the_other_rulesets(ruleset):
    typed = {"damage": 2, "type": "ninjutsu"}
    assert struck(ruleset, typed, mod("damage_taken", 1, only="ninjutsu")) == 3
    assert struck(ruleset, typed, {"immune": "ninjutsu damage"}) == 0
    assert struck(ruleset, typed, {"immune": "ninjutsu damage", "if": "round over 1"}) == 2
    assert struck(ruleset, {"damage": 2, "type": "unreducible"}, mod("damage_taken", -1)) == 2


@pytest.mark.parametrize("ruleset", ["d20_rp", "pow_agl"])
def test_healing_is_barred_in_the_other_rulesets(ruleset):
    both = {"effects": [{"damage": 3}, {"heal": 2}]}
    held = {"abilities": [{"name": "Curse", "effects": [{"immune": "healing"}]}]}
    sheets = {"Aiko": gifted({"when": "a round starts", "on": "all enemies", **both}), "Ren": held}
    assert "recovery is prevented (Curse)" in Table(ruleset, sheets).play().text()
    assert struck(ruleset, both, mod("damage_taken", 1)) == 2


def test_an_abilitys_own_condition_covers_its_immunity():
    ren = gifted({"immune": "fire damage"}, **{"if": "my hp is below 95%"})
    assert hurt(dojo({}, ren).play(Aiko="Ember x2")) == 400


def test_an_abilitys_immunity_lapses_with_a_knockout():
    table = dojo({}, immune("fire damage") | {"now": {"hp": 100}}, {"team": "Ren"})
    assert table.play(Aiko=["Gust at Ren", "Ember at Ren"]).pool("Ren", "hp") == 100 - 700
