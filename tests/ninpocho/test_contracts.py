import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, mod, times


def summoner(*ranks, **fields):
    contracts = [
        {"name": name, "rank": rank, "max": {"hp": 500}}
        for name, rank in zip(("Toad", "Crow"), ranks, strict=False)
    ]
    return {"rank": "S", "summoning": 2, "contracts": contracts} | fields


def minions(table):
    return [minion.name for minion in table.fight.minions(table["Aiko"])]


@pytest.mark.parametrize(
    ("rank", "cp", "ap"),
    [("D", 375, 1), ("C", 750, 1.5), ("B", 1500, 2.25), ("A", 2500, 3.25), ("S", 4000, 4.5)],
)
def test_a_summoning_has_its_price_and_is_not_hastened(rank, cp, ap):
    table = dojo(summoner(rank, armor="no armor")).play(Aiko=["summon Toad", "Toad: attack Ren"])
    assert (table.lost("Aiko", "cp"), times(table), times(table, "Aiko's Toad")) == (cp, [ap], [ap + 0.75])


def test_contract_mastery_hastens_it():
    assert times(
        dojo(summoner("C") | gifted(mod("summoning_time", -0.5), name="Contract Mastery")).play(
            Aiko="summon Toad"
        )
    ) == [1]


@pytest.mark.parametrize(
    ("sheet", "uses"),
    [(summoner("E"), 1), (summoner("A", summoning=1), 1), (summoner("B", rank="C"), 1), (summoner("D"), 2)],
)
def test_a_summoning_out_of_reach_is_refused(sheet, uses):
    with pytest.raises(Refusal):
        dojo(sheet).play(Aiko=["summon Toad"] * uses)


@pytest.mark.parametrize(("more", "count"), [({}, 1), (gifted(name="Unbound Loyalty"), 2)])
def test_a_new_summon_replaces_the_old(more, count):
    assert len(minions(dojo(summoner("D", "D") | more).play(Aiko=["summon Toad", "summon Crow"]))) == count


def test_a_summon_leaves_when_its_summoner_falls():
    assert (
        minions(dojo(summoner("D"), bo={}).play(Aiko="summon Toad", moderator="damage Aiko 4100 --at 5"))
        == []
    )


def test_a_companion_steps_away_for_a_summon_and_comes_back():
    table = dojo(summoner("D", companion={"name": "Pup", "rank": "D"})).play(
        Aiko=["call companion", "summon Toad"]
    )
    assert (minions(table), minions(table.play(Aiko="dismiss Toad"))) == (["Aiko's Toad"], ["Aiko's Pup"])
