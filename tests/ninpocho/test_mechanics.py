"""Each listed mechanic can be switched off, and a fight that uses it then turns out differently."""

import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import armed, dojo, gifted, hurt, jutsu, mod, times

MECHANICS = [each.name for each in Table("ninpocho").rules.mechanics]
REFUSED = "refused"
LUCKY = {"*": {"chance": 1}}
FIRE = {"affinities": {"fire": "major"}}
SEER = {"senses": {"visual": "mastery"}}
UNTAUGHT = {"techniques": []}
TOAD = {"summoning": 1, "contracts": [{"name": "Toad", "rank": "D"}]}
HERON = {"name": "Heron", "style": "physical", "effects": [mod("damage", "50%")]}
FUMES = {
    "name": "Fumes",
    "type": "poison",
    "poison": "inhaled",
    "lasts": "1 round",
    "effects": [{"drain": 100}],
}
IMP = {"creation": "Imp", "actions": [jutsu("taijutsu", name="Bite", damage=100)]}


def aiko(*lines, **others):
    """A round in which Aiko posts these lines."""
    return {"Aiko": lines, **others}


def art(*effects, **fields):
    """Keywords for `dojo` that give everyone a technique named Art."""
    return {"Art": jutsu(effects=list(effects), **fields)}


def total(number):
    return lambda table: table.total(number)[-1]


def chakra_spent(table):
    return table.lost("Aiko", "cp")


def is_out(table):
    return bool(table["Aiko"].out)


def row(*rounds, on, off, measure=hurt, **setup):
    """The rounds to play, and what is measured with the mechanic on and off. By default, Ren's lost HP."""
    return rounds, setup, measure, (on, off)


ROWS = {
    "kumite.modifiers": row(aiko("Ember", moderator="modifier Aiko damage +100"), on=500, off=REFUSED),
    "kumite.passing": row(aiko("pass"), on=0, off=REFUSED),
    "kumite.tactics": row(
        None,
        aiko={"techniques": ["Gust"], "tactics": ["Gust"]},
        ren=UNTAUGHT,
        measure=chakra_spent,
        on=100,
        off=1000,
    ),
    "kumite.yielding": row(aiko("yield"), measure=is_out, on=True, off=REFUSED),
    "ninpocho.clones": row(aiko("Art", "clone 1: Ember at Ren"), **art({"clone": 1}), on=400, off=REFUSED),
    "ninpocho.contracts": row(aiko("summon Toad", "Toad: attack Ren"), aiko=TOAD, on=70, off=REFUSED),
    "ninpocho.creations": row(aiko("Art", "Imp: Bite at Ren"), **art(IMP), on=100, off=REFUSED),
    "ninpocho.armor": row(aiko("Ember"), ren={"armor": "heavy"}, on=380, off=400),
    "ninpocho.handling": row(
        aiko("Ember"), aiko=armed(), measure=lambda table: table.level("Aiko", "wielding"), on=0, off=1
    ),
    "ninpocho.items": row(
        aiko("Bomb"), aiko={"items": [{"name": "Bomb", "damage": 250}]}, on=250, off=REFUSED
    ),
    "ninpocho.made_weapons": row(
        aiko("Art", "attack"),
        **art({"weapon": {"name": "Club", "type": "bludgeoning", "accuracy": -2}}),
        on=99,
        off=90,
    ),
    "ninpocho.poisons": row(
        aiko("Fumes"),
        aiko={"items": [FUMES]},
        measure=lambda table: table.level("Ren", "poisoned"),
        on=1,
        off=0,
    ),
    "ninpocho.traps": row(
        aiko("arm Tag in 10 seconds at Ren"),
        {},
        aiko={"items": [{"name": "Tag", "type": "trap", "damage": 500}]},
        on=500,
        off=REFUSED,
    ),
    "ninpocho.affinities": row(aiko("Ember (overcharge)"), aiko=FIRE, on=460, off=REFUSED),
    "ninpocho.afflictions": row(
        aiko("Art at Ren"),
        **art({"status": "stunned"}),
        measure=lambda table: table.level("Ren", "stunned"),
        on=1,
        off=0,
    ),
    "ninpocho.alignments": row(
        aiko("Wheel"), aiko={"alignment": "holy"}, ren={"alignment": "cursed"}, on=1100, off=1000
    ),
    "ninpocho.autos": row(aiko("Ember"), ren=gifted(mod("auto_dodge", "10%")), dice=LUCKY, on=0, off=400),
    "ninpocho.backlash": row({"Ren": "Art"}, **art({"recoil": 50}, damage=100), on=50, off=0),
    "ninpocho.bans": row(
        {"Ren": "Art at Aiko"},
        aiko("Ember", "attack"),
        **art({"forbid": "fire", "lasts": "2 rounds"}),
        measure=lambda table: "Aiko gives up 'Ember'" in table.text(),
        on=True,
        off=False,
    ),
    "ninpocho.barriers": row({"Ren": "Wall"}, aiko("Ember"), on=0, off=400),
    "ninpocho.binds": row({"Ren": "Snare"}, aiko("don't escape", "attack"), on=0, off=90),
    "ninpocho.buffs": row(aiko("Haze (overload)", "attack"), aiko=SEER, measure=total("dodge"), on=7, off=8),
    "ninpocho.channeling": row(
        aiko("channel fire"), {}, aiko=armed() | FIRE, measure=chakra_spent, on=400, off=REFUSED
    ),
    "ninpocho.clashes": row(
        aiko("Gust", Ren="if I am targeted, then clash with Ember"), ren=FIRE, on=0, off=REFUSED
    ),
    "ninpocho.combos": row(aiko("Wheel", "combo Wheel"), measure=times, on=[2, 3], off=REFUSED),
    "ninpocho.exclusives": row(
        aiko("One", "Two", "Ember"),
        One=jutsu(effects=[{"counts_as": "chakra armor"}, mod("damage", "10%")]),
        Two=jutsu(effects=[{"counts_as": "chakra armor"}, mod("damage", "20%")]),
        on=480,
        off=520,
    ),
    "ninpocho.extra_damage": row(
        aiko("Art", "attack"), **art({"extra_damage": 50, "type": "elemental"}), on=140, off=90
    ),
    "ninpocho.free_attacks": row(
        aiko("Ember"), aiko=gifted({"when": "I hit", "free_attack": "50%"}), on=400 + 200, off=400
    ),
    "ninpocho.genjutsu": row(
        aiko("Sky"), measure=lambda table: "Sky" in table.text("public"), on=False, off=True
    ),
    "ninpocho.ongoing": row(aiko("Art at Ren"), {}, **art({"drain": 100}, lasts="1 round"), on=100, off=0),
    "ninpocho.opposed": row(
        aiko("Art at Ren"),
        {},
        **art({"check": "ninjutsu", "effects": [{"drain": 100}]}, lasts="1 round"),
        on=100,
        off=0,
    ),
    "ninpocho.senses": row(
        aiko("Sky (cortex control)"),
        aiko=SEER,
        measure=chakra_spent,
        on=90,
        off=REFUSED,
    ),
    "ninpocho.riders": row(
        aiko("Nick"),
        {},
        Nick=jutsu(effects=[{"drain": 100, "lasts": "2 rounds"}, {"dispel": 1}]),
        on=0,
        off=100,
    ),
    "ninpocho.swaps": row(
        aiko("Ember"),
        aiko=gifted({"swap": "fire", "accuracy": "melee"}) | {"secondaries": {"melee": 1}},
        measure=total("accuracy"),
        on=16,
        off=20,
    ),
    "ninpocho.upkeep": row(aiko("Glow"), {}, measure=chakra_spent, on=150, off=100),
    "ninpocho.abilities": row(aiko("Ember"), aiko=gifted(mod("damage", "10%")), on=440, off=400),
    "ninpocho.allowances": row(aiko("Art", "Art"), **art(once_per="round", damage=100), on=REFUSED, off=200),
    "ninpocho.chakra_burn": row({"Ren": "Ember"}, ren={"now": {"cp": 60}}, on=80, off=0),
    "ninpocho.class_rules": row(
        aiko("Ember"), aiko={"class": {"bonuses": "+5% Fire Damage"}}, on=420, off=400
    ),
    "ninpocho.stance": row(
        {"Ren": "defensive stance 2"}, aiko("Ember"), measure=total("dodge"), on=12, off=REFUSED
    ),
    "ninpocho.styles": row(aiko("enter Heron", "attack"), aiko={"abilities": [HERON]}, on=135, off=REFUSED),
    "ninpocho.temporary": row(
        aiko("Wheel", Ren="Art"), **art({"temporary": "hp", "amount": 300}), on=700, off=1000
    ),
    "ninpocho.arenas": row(
        aiko("Art at Ren"),
        {"Bo": "Ember at Ren"},
        bo={},
        dice={"Bo": {"check": 1}},
        **art({"arena": True}),
        on=0,
        off=400,
    ),
    "ninpocho.flight": row(
        aiko("Wheel", "attack", Ren="Art"), **art({"status": "airborne", "on": "self"}), on=1000, off=1090
    ),
    "ninpocho.retreat": row(aiko("retreat"), {}, {}, {}, measure=is_out, on=True, off=REFUSED),
    "ninpocho.scenery": row(
        aiko("stealth"), scene={"cover": "heavy"}, measure=total("stealth"), on=17, off=15
    ),
    "ninpocho.stealth": row(
        {"Ren": "stealth"}, aiko("attack Ren"), dice={"Ren": {"check": 20}}, on=0, off=REFUSED
    ),
    "ninpocho.terrain": row(
        aiko("Art"),
        aiko("Ember"),
        **art({"terrain": "ninjutsu"}, mod("dodge", 1)),
        measure=total("dodge"),
        on=11,
        off=10,
    ),
    "ninpocho.bleeding": row(
        aiko("attack"), {}, aiko=armed(effect="bleeding"), dice=LUCKY, on=90 + 41, off=90
    ),
    "ninpocho.called_shots": row(
        aiko("called shot Ren arms"),
        dice=LUCKY,
        measure=lambda table: table.level("Ren", "arms"),
        on=1,
        off=REFUSED,
    ),
    "ninpocho.healing": row(aiko("Wheel"), {"Ren": "Knit"}, on=40, off=1000),
    "ninpocho.knockouts": row(
        {"Ren": "Ember"}, aiko={"max": {"hp": 400}}, measure=is_out, on=True, off=False
    ),
    "ninpocho.limbs": row(
        aiko("called shot Ren legs"), aiko("Ember"), dice=LUCKY, measure=total("dodge"), on=9, off=10
    ),
    "ninpocho.resting": row(aiko("Wheel"), {"Ren": "rest"}, on=1000 - 820, off=REFUSED),
    "ninpocho.suppression": row(
        aiko("attack"),
        aiko=armed(effect="suppression"),
        dice=LUCKY,
        measure=lambda table: table.pool("Ren", "ap"),
        on=9.5,
        off=10,
    ),
    "ninpocho.conditionals": row(aiko("Ember", Ren="if I am targeted, then Log"), on=0, off=REFUSED),
    "ninpocho.defaults": row(
        aiko("Ember", Ren="don't dodge"),
        dice={"Ren": {"defence": 20}, "Aiko": {"attack": 2}},
        on=400,
        off=REFUSED,
    ),
    "ninpocho.maintaining": row(
        aiko("Glow"), aiko("not maintaining Glow"), measure=chakra_spent, on=100, off=REFUSED
    ),
    "ninpocho.moderation": row(
        aiko("Ember", moderator="forbid Ren dodge"),
        dice={"Ren": {"defence": 20}, "Aiko": {"attack": 2}},
        on=400,
        off=REFUSED,
    ),
    "ninpocho.tactics": row(
        None, aiko={"techniques": ["Gust"]}, ren=UNTAUGHT, measure=chakra_spent, on=1000, off=0
    ),
}


def outcome(mechanic, without):
    """A round of None is played by tactics."""
    rounds, setup, measure, _ = ROWS[mechanic]
    table = dojo(without=without, **setup)
    try:
        for posts in rounds:
            if posts is None:
                table.finish(1)
            elif not table.fight.over:
                table.play(posts)
    except Refusal:
        return REFUSED
    return measure(table)


def test_every_mechanic_has_a_row():
    assert sorted(ROWS) == sorted(MECHANICS)


@pytest.mark.parametrize("mechanic", ROWS)
def test_switching_a_mechanic_off_changes_a_fight_that_uses_it(mechanic):
    on, off = ROWS[mechanic][-1]
    assert (outcome(mechanic, without=()), outcome(mechanic, without=mechanic)) == (on, off) != (on, on)


@pytest.mark.parametrize("mechanic", MECHANICS)
def test_a_fight_that_does_not_use_a_mechanic_plays_without_it(mechanic):
    table = dojo(without=mechanic).play(Aiko=["Ember", "attack"], Ren="Kick")
    assert (hurt(table), hurt(table, "Aiko"), chakra_spent(table)) == (490, 300, 100)
