import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt, jutsu, times

PLACES = pytest.mark.parametrize(("place", "rank"), list(enumerate("EDCB")))
NINJUTSU_CP = (145, 205, 290, 1440)


def ascended(art, *more, chance=100):
    aiko = having("jutsu_ascension") | {"rank": "B", "max": {"cp": 5000}}
    table = dojo(aiko, {"max": {"hp": 9000}}, Art=art | {"cp": 100, "ap": 2}, dice={"*": {"chance": chance}})
    return table.play(Aiko=["Art (ascended)", *more])


@PLACES
@pytest.mark.parametrize(
    ("kind", "damage", "cp"),
    [
        ("ninjutsu", (440, 615, 670, 2350), NINJUTSU_CP),
        ("taijutsu", (330, 460, 505, 1760), (110, 150, 220, 1080)),
        ("genjutsu", (135, 175, 210, 700), (100, 130, 190, 605)),
    ],
)
def test_an_attack_gains_damage_and_costs_more(place, rank, kind, damage, cp):
    table = ascended(jutsu(kind, rank, damage=100))
    assert (hurt(table), table.lost("Aiko", "cp"), times(table)) == (
        100 + damage[place],
        100 + cp[place],
        [2.5],
    )


@PLACES
def test_a_barrier_gains_health(place, rank):
    table = ascended(jutsu(rank=rank, barrier={"hp": 100}))
    assert str(100 + (420, 585, 640, 2230)[place]) in table.text().replace(",", "")
    assert table.lost("Aiko", "cp") == 100 + NINJUTSU_CP[place]


@PLACES
def test_a_creation_gains_hp_and_damage_and_has_its_own_costs(place, rank):
    imp = {"creation": "Imp", "hp": 100, "actions": [jutsu(name="Bite", damage=100)]}
    table = ascended(jutsu(rank=rank, maintain=50, effects=[imp]), "Imp: Bite at Ren").play(
        Aiko="maintain Art"
    )
    assert table.pool("Aiko's Imp", "hp") == 100 + (570, 800, 865, 2620)[place]
    assert hurt(table) == 100 + (350, 490, 535, 1880)[place]
    assert table.lost("Aiko", "cp") == 150 + (160, 230, 310, 1580)[place] + (75, 115, 155, 790)[place]


@PLACES
def test_a_clone_gains_pools_and_accuracy(place, rank):
    clone = {"clone": 1, "hp": "10% of my max cp", "cp": "10% of my max cp"}
    table = ascended(jutsu(rank=rank, effects=[clone]), "clone 1: attack Ren")
    assert [table.pool("Aiko's clone 1", pool) for pool in ("hp", "cp")] == [
        50 * (10 + (8, 6, 6, 9)[place])
    ] * 2
    assert table.total("accuracy") == [20 + (1, 2, 2, 3)[place]]


@PLACES
def test_a_secondary_effect_is_likelier(place, rank):
    art, chance = (
        jutsu(rank=rank, damage=1, effects=[{"status": "stunned", "chance": 10}]),
        10 + (5, 4, 14, 25)[place],
    )
    assert [ascended(art, chance=face).level("Ren", "stunned") for face in (chance, chance + 1)] == [1, 0]


def test_it_counts_as_the_next_rank():
    with pytest.raises(Refusal, match="only once a round"):
        ascended(jutsu(rank="B", damage=1), "Art (ascended)")


def test_nothing_is_pushed_past_rank_a():
    with pytest.raises(Refusal, match="can't take 'ascended'"):
        ascended(jutsu(rank="A", damage=1))
