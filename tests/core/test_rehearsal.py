from dataclasses import dataclass
from typing import NamedTuple

import pytest

from kumite import Status, copy_status, rehearse, save
from kumite.engine.dice import Dice
from kumite.fight_copies import copy_fight
from kumite.loading.installed import load_ruleset
from kumite.posts.calls import read_call
from kumite.posts.posts import read_post
from kumite.round_from_posts import play_by_tactics
from kumite.testing import Table
from kumite_app.files.encounter import demo_document, read_encounter
from tests.core.sparring import Sparring


def test_a_rehearsal_plays_a_copy_and_knows_nothing_of_a_secret_call():
    fight = Table(Sparring).fight
    for call in ("damage Aiko 3 ki --before Aiko", "damage Aiko 9 ki --before Aiko --secret"):
        fight.agenda.add(fight, read_call(fight, call))
    copy = rehearse(fight, {"Aiko": read_post(fight, fight.fighters["Aiko"], "attack Ren").actions})
    assert copy.fighters["Aiko"].pools["ki"].now == 17
    assert copy.fighters["Ren"].pools["hp"].now < fight.fighters["Ren"].pools["hp"].now == 20


@pytest.mark.parametrize("name", ["d20_rp", "ninpocho", "pow_agl"])
def test_a_copy_is_the_fight_as_saved_and_playing_it_leaves_the_fight_alone(name):
    fight = read_encounter(demo_document(load_ruleset(name))).begin(Dice("1"))
    while not fight.over and fight.round < 3:
        before = save(fight)
        copy = copy_fight(fight, Dice("1"))
        assert save(copy) == before
        play_by_tactics(copy)
        assert save(fight) == before != save(copy)
        play_by_tactics(fight)


class Pair(NamedTuple):
    name: str
    hits: list[int]


@dataclass
class Ledger:
    pairs: dict[str, Pair]
    seen: set[str]


@dataclass(kw_only=True, eq=False)
class Grudges(Status):
    ledger: Ledger


def test_a_copied_status_shares_nothing_however_deep():
    status = Grudges(ledger=Ledger({"Ren": Pair("Ren", [1])}, {"Ren"}))
    twin = copy_status(status)
    twin.ledger.pairs["Ren"].hits.append(2)
    twin.ledger.seen.clear()
    assert status.ledger == Ledger({"Ren": Pair("Ren", [1])}, {"Ren"})
    assert twin.ledger.pairs["Ren"].hits == [1, 2]
