import pytest

from kumite import Refusal
from tests.d20_rp.dojo import DEEP_CHAKRA, STURDY, actors, damage_dice, dojo, knows

PINCER = knows(name="Pincer", rank="B", damage="3d10", combo=True)


def master(puppets=("Crow",), dice=None, **sheet):
    return dojo(dice, Aiko={"puppets": list(puppets), **DEEP_CHAKRA, **sheet}, Ren=STURDY)


def test_a_puppet_costs_20_and_has_half_its_masters_level_and_wis_in_hp():
    table = master().play(Aiko="summon Crow")
    assert (table.lost("Aiko", "chakra"), table.pool("Crow", "hp")) == (20, 9)


def test_it_attacks_and_blocks_with_wis_and_deals_its_masters_weapon_dice():
    table = master().play(Aiko=["summon Crow", "Crow: attack Ren"], Ren="attack Crow")
    assert (table.total("attack", "Crow"), table.total("defence", "Crow")) == ([24], [11])
    assert (damage_dice(table)[0], table.lost("Ren", "hp")) == ("1d10", 3)


@pytest.mark.parametrize(
    ("post", "lost"), [("attack Crow", 5), ("attack Crow with Axe", 4), ("throw kunai at Crow", 2)]
)
def test_it_takes_1_less_from_weapons_alone(post, lost):
    table = dojo(Aiko={"puppets": ["Crow"], **DEEP_CHAKRA}, Ren={"weapons": ["Axe"]})
    assert table.play(Aiko="summon Crow", Ren=post).lost("Crow", "hp") == lost


def test_a_master_is_at_minus_2_on_taijutsu_rolls_but_not_ninjutsu():
    table = master(**knows()).play(Aiko="attack Ren", Ren="attack Aiko")
    assert (table.total("attack", "Aiko"), table.total("defence", "Aiko")) == ([23], [10])
    table.play(Aiko=["Art at Ren", "defend by substitution"], Ren="attack Aiko")
    assert (table.total("attack", "Aiko"), table.total("defence", "Aiko")) == ([24], [11])


@pytest.mark.parametrize(("names", "total"), [(["Crow", "Ant"], 32), (["Crow", "Ant", "Moth"], 31)])
def test_every_puppet_has_a_turn_and_several_roll_lower(names, total):
    table = master(names, rank="jounin", level=31).play(
        Aiko=[f"summon {' and '.join(names)}", *(f"{name}: attack Ren" for name in names)]
    )
    assert (table.total("attack"), table.lost("Aiko", "chakra")) == ([total] * len(names), 20 * len(names))


@pytest.mark.parametrize(("rank", "level", "most"), [("genin", 40, 1), ("chuunin", 40, 2), ("jounin", 30, 2)])
def test_rank_and_level_limit_puppets(rank, level, most):
    with pytest.raises(Refusal, match=f"most puppets .* is {most}"):
        master(["Crow", "Ant", "Moth"], rank=rank, level=level).play(Aiko="summon Crow, Ant and Moth")


def test_anything_special_must_be_learned_and_costs_the_master_chakra():
    table = master([{"name": "Crow", **knows(damage=0, effects=[{"status": "poisoned"}])}]).play(
        Aiko="summon puppet"
    )
    with pytest.raises(Refusal, match="only attack, block and use its own skills"):
        table.play(Aiko="Crow: use smoke bomb at Ren")
    table.play(Aiko="Crow: Art at Ren").play()
    assert (table.lost("Aiko", "chakra"), table.lost("Ren", "hp")) == (23, 3)


def test_a_stunned_master_cannot_work_a_puppet():
    assert (
        actors(
            master().play(Aiko="summon Crow").play(moderator="status Aiko stunned", Aiko="Crow: attack Ren")
        )
        == []
    )


def test_a_destroyed_puppet_does_not_come_back():
    with pytest.raises(Refusal, match="for good"):
        master().play(Aiko="summon Crow").play(moderator="damage Crow 9", Aiko="summon Crow")


@pytest.mark.parametrize("order", ["Crow: Pincer at Ren", "Pincer at Ren"])
def test_a_combo_takes_two_puppets_turns(order):
    table = (
        master(["Crow", "Ant"], **PINCER)
        .play(Aiko="summon Crow and Ant")
        .play(Aiko=[order, "Ant: attack Ren"])
    )
    assert (actors(table), table.lost("Ren", "hp"), table.lost("Aiko", "chakra")) == (["Crow"], 9, 48)
    assert actors(table.play(Aiko=["Crow: attack Ren", "Ant: Pincer at Ren"])) == ["Crow"]


def test_a_combo_needs_two_puppets():
    assert actors(master(**PINCER).play(Aiko="summon Crow").play(Aiko="Crow: Pincer at Ren")) == []
    with pytest.raises(Refusal, match="two puppets"):
        master(**PINCER).play(Aiko="Pincer at Ren")


def test_a_list_of_puppets_ignores_case():
    table = dojo(Aiko={"puppets": ["Crow", "Ant"], "max": {"chakra": 40}}).play(Aiko="SUMMON CROW AND ANT")
    assert [minion.name for minion in table.fight.minions(table["Aiko"])] == ["Crow", "Ant"]


def test_a_puppets_passive_technique_runs_on_its_masters_chakra():
    table = master([{"name": "Crow", **knows(chakra="passive")}]).play(Aiko="summon Crow")
    assert table.play(Aiko="Crow: Art").level("Crow", "Art") == 1
    assert table.play(moderator="set Aiko chakra 1").level("Crow", "Art") == 0
