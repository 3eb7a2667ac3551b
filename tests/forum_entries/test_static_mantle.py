import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt, jutsu

ARC = {"name": "Arc", **jutsu(subtype="lightning", cp=0, damage=400)}
SHELL = {"name": "Shell", **jutsu(cp=0, maintain=0, effects=[{"counts_as": "chakra armor"}])}


def table_with(mastered=False):
    return dojo({"techniques": [technique("static_mantle") | {"mastered": mastered}, ARC, SHELL, "Gust"]})


@pytest.mark.parametrize(("mastered", "dodge", "damage"), [(False, 1, 420), (True, 2, 440)])
def test_it_adds_to_dodge_and_to_lightning_alone(mastered, dodge, damage):
    table = table_with(mastered).play(Aiko="Static Mantle\nArc at Ren\nGust at Ren")
    assert hurt(table) == damage + 300
    assert table.play(Ren="Ember at Aiko").total("dodge")[-1] == 5 + 5 + dodge


@pytest.mark.parametrize(("mastered", "cp"), [(False, 400 + 200), (True, 500 + 250)])
def test_it_is_paid_for_and_kept_up(mastered, cp):
    assert table_with(mastered).play(Aiko="Static Mantle").play().lost("Aiko", "cp") == cp


def test_it_is_for_its_user_alone():
    assert table_with().play(Aiko="Static Mantle at Ren").lost("Aiko", "cp") == 0


def test_another_chakra_armor_takes_its_place():
    assert hurt(table_with().play(Aiko="Static Mantle\nShell\nArc at Ren")) == 400
