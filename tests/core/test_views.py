import pytest

from kumite import Refusal, Secret
from kumite.testing import Table
from tests.core.sparring import Sparring


def test_a_secret_shows_to_its_audience_and_its_cover_to_the_rest():
    table = Table(Sparring)
    aiko, ren = table["Aiko"], table["Ren"]
    table.fight.tell("action", "{actor} casts {name}.", aiko, name=Secret("Mirage", ("Aiko",), "something"))
    table.fight.tell(
        "action", "{actor} stalks {target}.", aiko, ren, seen_by=("Aiko",), cover="{actor} acts."
    )
    table.fight.tell("note", "A trap is set.", seen_by=())
    table.play()
    assert table.text("moderator") == "Aiko casts Mirage.\nAiko stalks Ren.\nA trap is set."
    assert table.text("aiko") == "Aiko casts Mirage.\nAiko stalks Ren."
    assert table.text("Ren") == table.text("public") == "Aiko casts something.\nAiko acts."
    assert [event.target for event in table.events(viewer="public")] == [None, None]


def test_before_and_the_changes_give_after():
    table = Table(Sparring, dice={"*": {"damage": 4}})
    table.play(Ren="attack Aiko").play(Ren="attack Aiko", moderator="heal Aiko 1")
    pool = table.report().rounds[1].fighters["Aiko"].pools["hp"]
    assert (pool.before, pool.lost, pool.gained, pool.now) == (16, 4, 1, 13)


def test_an_unknown_view_is_refused():
    with pytest.raises(Refusal, match="Did you mean 'moderator'"):
        Table(Sparring).report("moderater")
