import json

import pytest

from kumite import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite_app.files.document import Document, as_yaml
from kumite_ninpocho.data.techniques import Technique
from tests.ninpocho.dojo import dojo, hurt, jutsu, mod

RULES = dojo().rules
JAVELIN = jutsu(rank="C", cp=200, damage=400, accuracy=2, effects=[mod("dodge", -1)])


def read(stored=False, **fields):
    return Technique.read({"name": "Javelin"} | JAVELIN | fields, Catalogue(RULES, {}, stored=stored))


def thrown(post, specials, **fields):
    return dojo(Javelin=JAVELIN | fields | {"specials": specials}).play(Aiko=post)


@pytest.mark.parametrize(
    ("typed", "damage"),
    [("80%", 320), ("+15%", 460), ("-15%", 340), ("+50", 450), (-50, 350), (600, 600), ("50% of cp", 100)],
)
def test_a_percent_is_of_its_own_figure_a_signed_number_adds_and_a_plain_one_replaces(typed, damage):
    assert hurt(thrown("Javelin (odd)", {"odd": {"damage": typed}})) == damage


@pytest.mark.parametrize(("typed", "accuracy"), [("+1", 3), ("-3", -1), ("1", 1), ("=-3", -3)])
def test_a_sign_survives_a_file_and_a_save(typed, accuracy):
    first = read(**Document(f"specials: {{odd: {{accuracy: {typed}}}}}", "file").data)
    saved = json.loads(json.dumps(first.written()))
    forms = first, read(True, **saved), read(**Document(as_yaml(saved), "file").data)
    assert [each.special("odd").accuracy for each in forms] == [accuracy] * 3


def test_several_all_count_in_any_order():
    known = read(
        specials={
            "thin": {"damage": "80%", "cp": "+20%", "targets": "+1"},
            "quick": {"damage": "50%", "ap": "-.5", "targets": "+1"},
            "heavy": {"damage": 1000, "cp": "+50%"},
        }
    )
    for action in (("thin", "quick", "heavy"), ("heavy", "quick", "thin")):
        form = known.special(*action)
        assert (form.damage, form.surcharge, form.targets, form.base_ap) == (400, 70, 3, 1.5)


def test_two_that_set_one_thing_in_two_ways_are_refused():
    known = read(
        specials={"a": {"damage": 1, "subtype": "fire"}, "b": {"damage": 2}, "c": {"element": "ice"}}
    )
    for other, key in (("b", "damage"), ("c", "subtype")):
        with pytest.raises(Refusal, match=f"can't combine 'a' and '{other}'.*'{key}'"):
            known.special("a", other)


def test_one_is_taken_only_as_often_as_it_says():
    known = read(specials={"a": {"damage": "-6%", "accuracy": "+1", "times": 2}, "b": {"hits": 2}})
    assert (known.special("a", "a").damage, known.special("a", "a").accuracy) == (352, 4)
    with pytest.raises(Refusal, match="takes 'b' once at most"):
        known.special("b", "b")


def test_effects_and_reminders_add_unless_they_are_dropped():
    more = {"effects": [mod("accuracy", -1)], "reminders": "It hums."}
    known = read(reminders="It glows.", specials={"a": more, "b": more | {"without": "effects, reminders"}})
    assert [(len(form.effects), len(form.reminders)) for form in map(known.special, "ab")] == [(2, 2), (1, 1)]


def test_an_attack_can_become_a_reflexive_barrier_of_its_own_damage():
    screen = {"cp": "+25%", "reflexive": True, "barrier": {"hp": "115% of damage", "single": True}}
    javelin = JAVELIN | {"hits": 2, "damage": 150, "specials": {"screen": screen}}
    table = dojo(Javelin=javelin).play(Aiko="Wheel", Ren="if I am targeted, then Javelin (screen)")
    # 115% of 300 is 345 HP, which stop 460 of the 1,000.
    assert (hurt(table), hurt(table, "Aiko"), table.lost("Ren", "cp")) == (540, 0, 250)
    assert not table.level("Ren", "buff")


def test_a_barrier_and_its_upkeep_scale_and_keep_the_rest():
    wall = {"barrier": {"hp": 600, "resists": "physical"}, "maintain": 75}
    specials = {"thin": {"barrier": {"hp": "50%"}, "maintain": "50%"}}
    form = read(damage=None, effects=None, accuracy=None, specials=specials, **wall).special("thin")
    assert (form.barrier.hp, form.barrier.resists, form.maintain) == (300, "physical", 38)


def test_a_percent_scales_both_parts_of_a_figure():
    form = read(damage_percent=5, specials={"thin": {"damage": "80%"}}).special("thin")
    assert (form.damage, form.damage_percent) == (320, 4)


def test_those_with_no_name_are_numbered():
    known = read(
        specials=[{"damage": 1, "description": "Weak."}, {"name": "Big", "damage": 900}, {"hits": 2}]
    )
    assert [(name, each.description) for name, each in known.specials.items()] == [
        ("1", "Weak."),
        ("big", ""),
        ("3", ""),
    ]


@pytest.mark.parametrize(
    ("special", "cause"),
    [
        ({"heal": "50%"}, "no figure to take it of"),
        ({"accuracy": "+10%"}, "percent of 'accuracy'"),
        ({"barrier": {"hp": "115%"}}, "barrier.hp"),
        ({"bind": {"escape": "+10%"}}, "not add to it"),
        ({"hits": "50%"}, "'hits' at 0.5"),
        ({"damage": -500}, "below 0"),
        ({"damage": "5% of damge"}, "Did you mean 'damage'"),
        ({"without": "efects"}, "Did you mean 'effects'"),
    ],
)
def test_one_that_cannot_be_worked_out_is_refused_as_it_loads(special, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        read(specials={"odd": special})
    assert refused.value.problems[0].where[:2] == ("specials", "odd")


def test_a_special_changes_the_figures_of_the_rank_used():
    known = read(master={"damage": 1000}, mastered=True, specials={"thin": {"damage": "80%"}})
    assert (known.special("thin").damage, known.best.special("thin").damage) == (320, 800)


def test_a_master_rank_keeps_the_parts_that_it_does_not_name():
    best = read(damage_percent=5, master={"damage": 500}, mastered=True).best
    assert (best.damage, best.damage_percent) == (500, 5)
    best = read(bind={"escape": 20, "ap": 2}, master={"bind": {"escape": 10}}, mastered=True).best
    assert (best.bind.escape, best.bind.ap) == (10, 2)
    assert read(master={"damage": "5%"}, mastered=True).best.damage == 0


def test_a_master_ranks_reminders_replace_only_those_of_rank_1():
    known = read(
        reminders=["Rank 1: It glows.", "It hums."], master={"reminders": "It shines."}, mastered=True
    )
    assert [each.text for each in known.best.reminders] == ["It hums.", "It shines."]


@pytest.mark.parametrize(("timing", "done"), [(1, 1), ("-0.5", 1.5), ("150%", 3), (0, 0)])
def test_timing_is_apart_from_cost(timing, done):
    table = thrown("Javelin (odd)", {"odd": {"timing": timing}})
    assert (table.events("action")[0].time, table.pool("Aiko", "ap")) == (done, 8)


@pytest.mark.parametrize(("rank", "damage"), [("Rank 1", 450), ("master", 580)])
def test_its_figures_may_differ_at_the_master_rank(rank, damage):
    special = {"damage": "+50", "master": {"damage": "+80"}}
    assert (
        hurt(thrown(f"Javelin ({rank}, odd)", {"odd": special}, mastered=True, master={"damage": 500}))
        == damage
    )


def test_its_uses_do_not_limit_the_plain_technique():
    specials = {"odd": {"damage": "+50", "uses": "1 per round"}}
    assert hurt(thrown(["Javelin (odd)", "Javelin"], specials)) == 850
    with pytest.raises(Refusal, match=r"Javelin \(odd\) only once a round"):
        thrown("Javelin (odd) x2", specials)


def test_a_raised_rank_brings_that_ranks_limits():
    with pytest.raises(Refusal, match="only once a round"):
        thrown("Javelin (odd) x2", {"odd": {"rank": 2}})


def test_its_condition_does_not_replace_the_techniques_own():
    special = {"damage": "+50", "if": "my hp is above 50%"}
    assert hurt(thrown("Javelin (odd)", {"odd": special}, **{"if": "my hp is below 50%"})) == 0
