import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, gifted, hurt, jutsu, mod, times

# They complete at 0.75, 1.25, 1.75, 2.75, 3.75, 5.75, 6.75 and 7.75 seconds.
POST = ["attack with fists", "draw Blade", "unequip Blade", "Sky", "Ember", "Wheel", "Hex", "stealth"]
BLINK = jutsu(reflexive=True)


@pytest.mark.parametrize(
    ("trigger", "when"),
    [
        ("If Aiko draws her Blade", 1.25),
        ("If Aiko draws her weapon", 1.25),
        ("If Aiko equips any weapon", 1.25),
        ("If Aiko draws a slashing weapon", 1.25),
        ("If Aiko draws a piercing weapon", None),
        ("If I am hit (by a ninjutsu)", 3.75),
        ("If I am hit (Ninjutsu only)", 3.75),
        ("If Aiko uses a Ninjutsu/Genjutsu", 2.75),
        ("If Aiko uses a Ninjutsu or Genjutsu (using handseals)", 2.75),
        ("If Aiko uses a Taijutsu(No handseals)", 0.75),
        ("If Aiko uses a ranged or melee attack", 0.75),
        ("If Aiko uses a melee or ranged ninjutsu", None),
        ("If Aiko uses ranged, fire or wind ninjutsu", 3.75),
        ("If Aiko uses Gust or Wheel", 5.75),
        ("Upon being “hit” by an attack", 0.75),
        ("If I am targetted by Aiko's ninjutsu", 3.75),
        ("If I take damage from a genjutsu", 2.75),
        ("If I take damage from Hex", None),
        ("If I am hit by Hex", 6.75),
        ("If I am struck by Hex", 6.75),
        ("If Aiko attacks", 0.75),
        ("If my health falls below 3,600", 2.75),
        ("If my HP is 60% or lower", 5.75),
        ("If HP < 60 percent", 5.75),
        ("If I am above half health", 0),
        ("If my chakra is 100% or more", 0),
        ("If my hp rises to 5000", None),
        ("If I have 10 AP left", 0),
        ("If I have 5 AP left", None),
        ("If I am inflicted with Bleeding", 7),
        ("If I am suppressed", 8),
        ("If my arms are sprained", 9),
        ("If my arm is broken", None),
        ("If five seconds pass", 5),
        ("At the 5 second mark", 5),
        ("C1: If Aiko hides", 7.75),
    ],
)
def test_a_trigger_in_plain_words_fires_at_its_moment(trigger, when):
    calls = [f"status Ren {what} --at {at}" for at, what in enumerate(("bleeding", "suppression", "arms"), 7)]
    table = dojo(armed(equipped=False), Hex=jutsu(effects=[mod("dodge", -1)]), Blink=BLINK)
    table.play(Aiko=POST, Ren=f"{trigger}, then Blink", moderator=calls)
    assert times(table, "Ren") == ([] if when is None else [when])


@pytest.mark.parametrize("trigger", ["Upon being under a genjutsu and knowing it", "If I notice a genjutsu"])
def test_knowing_of_a_genjutsu_may_be_put_in_other_words(trigger):
    table = dojo(dice={"Ren": {"defence": 15}}).play(Aiko="Haze", Ren=f"{trigger}, then cancel")
    assert times(table, "Ren") == [1]


@pytest.mark.parametrize(("words", "lost"), [("equips Blade", 0), ("is wielding Blade", 400)])
def test_equipping_is_a_change_and_wielding_a_state(words, lost):
    assert hurt(dojo(armed()).play(Ren=f"if Aiko {words}, then Ember"), "Aiko") == lost


def test_what_a_hidden_fighter_equips_is_not_seen():
    table = dojo(armed(equipped=False), dice={"Aiko": {"check": 20}}, Blink=BLINK)
    assert times(table.play(Aiko=["stealth", "draw Blade"], Ren="Blink if Aiko equips a weapon"), "Ren") == []


@pytest.mark.parametrize(
    ("equipped", "name", "reports"), [(True, "Blade", 0), (False, "Blade", 1), (False, "Blaed", 1)]
)
def test_a_name_that_is_not_in_sight_is_reported_whether_or_not_it_is_right(equipped, name, reports):
    table = dojo(armed(equipped=equipped)).play(Ren=f"if Aiko equips {name}, then Ember")
    assert len(table.reports) == reports


@pytest.mark.parametrize(
    ("trigger", "when"),
    [("Bo is targeted", 2), ("Bo is hit", 2), ("Aiko hits Bo with a ninjutsu", 2), ("Bo is knocked out", 3)],
)
def test_a_trigger_may_be_about_someone_else_in_plain_sight(trigger, when):
    table = dojo(bo={"now": {"hp": 500}}, Blink=BLINK)
    table.play(Aiko=["Ember at Ren", "Ember at Bo", "Ember at Bo"], Ren=f"if {trigger}, then Blink")
    assert times(table, "Ren") == [when]


@pytest.mark.parametrize(
    "line", ["if Bo attacks me, then attack him", "attack them if I am hit", "attack him if Bo attacks"]
)
def test_him_is_whoever_the_trigger_is_about(line):
    table = dojo(bo={}).play(Bo="Ember at Ren", Ren=line)
    assert (hurt(table, "Bo"), hurt(table, "Aiko")) == (90, 0)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("if Bo is hit, then attack him", "whom 'him' means"),
        ("if I am hit, then Ember and Wheel", "one action"),
        ("if I am hit (hard), then Ember", "can't tell"),
        ("if my hp is below 50% (or so), then Ember", "not understood"),
        ("if I am bleding, then Ember", "Did you mean 'bleeding'"),
        ("if Bo has 5 AP left, then Ember", "can't know"),
        ("if Bo uses a 2 AP ninjutsu, then Wall", "can't tell"),
        ("if I am knocked out, then Ember", "can't act"),
    ],
)
def test_a_refusal_gives_the_real_cause(line, words):
    with pytest.raises(Refusal, match=words):
        dojo(bo={}).play(Ren=line)


MISS = {"attack": 1}


def fires(trigger, theirs="attack Aiko", own=(), **dice):
    """When Aiko's conditional goes off, if it does."""
    table = dojo(bo={}, dice=dice, Blink=BLINK).play(Aiko=[*own, f"If {trigger}, then Blink"], Ren=theirs)
    return next((float(each.time) for each in table.events("action") if "Blink" in each.text), None)


@pytest.mark.parametrize(
    "trigger",
    [
        "I dodge",
        "I dodge an attack",
        "I successfully evade a taijutsu",
        "I dodge Ren's attack",
        "I dodge an attack from Ren",
        "Ren misses",
        "Ren misses me with a basic strike",
        "an attack misses me",
    ],
)
def test_a_dodge_is_a_miss_and_not_a_hit(trigger):
    assert (fires(trigger, Ren=MISS), fires(trigger)) == (0.75, None)


def test_an_auto_dodge_is_a_dodge_but_a_barrier_or_a_save_is_not():
    post = ["if I am targeted, then Log", "if I dodge, then Ember"]
    assert hurt(dojo().play(Aiko=post, Ren="attack")) == 400
    assert fires("I dodge an attack", "Wheel at Aiko", own=["Wall"]) is None
    assert fires("I dodge an attack", "Sky at Aiko", Ren=MISS) is None


@pytest.mark.parametrize(
    "trigger",
    ["Ember misses", "Ember doesn't hit", "my Ember misses Bo", "I miss with Ember", "Bo dodges Ember"],
)
def test_a_conditional_may_wait_on_its_owners_miss(trigger):
    own = ["attack Bo", "Ember at Bo"]
    assert fires(trigger, "Ember at Bo", own, Aiko=MISS) == 1.75
    assert fires(trigger, "Ember at Bo", own, Ren=MISS) is None


@pytest.mark.parametrize("trigger", ["Ember hits", "I hit Bo", "my attack lands"])
def test_a_conditional_may_wait_on_its_owners_hit(trigger):
    assert (fires(trigger, own=["Ember at Bo"]), fires(trigger, own=["Ember at Bo"], Aiko=MISS)) == (1, None)


@pytest.mark.parametrize(
    ("trigger", "when"),
    [
        ("Ren comes at me with a basic strike", 0.75),
        ("Ren tries to hit me", 0.75),
        ("Ren targets me with a jutsu", 2.75),
        ("Ren aims a ninjutsu at me", 2.75),
        ("a ninjutsu is aimed at me", 2.75),
        ("Ren uses handseals at me", 2.75),
        ("my HP falls under 90%", 2.75),
    ],
)
def test_being_targeted_is_said_in_many_ways(trigger, when):
    assert fires(trigger, ["attack Aiko", "Ember at Bo", "Ember at Aiko"]) == when


@pytest.mark.parametrize("words", ["is KOd", "is KO'd", "gets K.O.'d", "goes down", "faints"])
def test_a_knock_out_is_said_in_many_ways(words):
    table = dojo(bo={"now": {"hp": 1}}).play(Aiko=f"If Bo {words}, then Ember at Ren", Ren="attack Bo")
    assert hurt(table) == 400


def test_a_conditional_may_hold_only_before_a_technique():
    trigger = "Ren attacks me before the wall is up"
    assert (fires(trigger, own=["Wall"]), fires(trigger, "Wheel at Aiko", ["Wall"])) == (0.75, None)


@pytest.mark.parametrize(
    "action",
    ["Log to get out of it", "dodge with Log", "Log on my Decoy", "1ap Log, swapping with the Decoy"],
)
def test_words_of_purpose_leave_the_action_as_it_is(action):
    sheet = {"items": [{"name": "Decoy", "type": "consumable"}]}
    table = dojo(sheet).play(Aiko=f"If I am targeted, then {action}", Ren="Ember")
    assert (hurt(table, "Aiko"), table.lost("Aiko", "cp")) == (0, 100)


def test_a_riposte_goes_to_whoever_was_dodged():
    table = dojo({"abilities": [{"name": "Riposte"}]}, bo={}, dice={"Bo": MISS})
    post = "If I dodge an attack, then Riposte with 1ap Ember at whoever it was"
    table.play(Aiko=post, Bo="attack Aiko", Ren="Ember at Aiko")
    assert (hurt(table, "Bo"), hurt(table)) == (400, 0)


def test_words_after_a_techniques_name_are_not_passed_over():
    with pytest.raises(Refusal, match="can't tell 'ember twice'"):
        fires("Ren uses Ember twice")


@pytest.mark.parametrize(("when", "extra"), [({"when": "I hit"}, 7), ({"when": "each hit"}, 0), ({}, 0)])
def test_a_partial_hit_sets_off_i_hit_and_i_am_hit_but_no_plain_effect(when, extra):
    dart = jutsu(cp=100, damage=400, effects=[{"damage": 7, **when}])
    ren = gifted({"when": "I am hit", "damage": 9, "on": "attacker"})
    table = dojo(ren=ren, Dart=dart, dice={"Aiko": {"attack": 5}}).play(Aiko="Dart at Ren")
    assert (hurt(table), hurt(table, "Aiko")) == (200 + extra, 9)


def test_casting_again_replaces_modifiers_and_triggers():
    effects = [mod("damage_taken", "x2"), {"when": "I am hit", "damage": 60, "on": "attacker"}]
    table = dojo(Coat=jutsu(cp=100, lasts="5 rounds", effects=effects))
    table.play(Aiko="Coat on Aiko").play(Aiko="Coat on Aiko").play(Ren="Ember at Aiko")
    assert (hurt(table, "Aiko"), hurt(table)) == (800, 60)
