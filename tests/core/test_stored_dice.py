import pytest

from kumite import Catalogue, Model, Refusal, Roll, Rulebook
from kumite.loading.installed import load_ruleset


class Blow(Model):
    damage: Roll


def read(damage, stored):
    return Blow.read({"damage": damage}, Catalogue(Rulebook(load_ruleset("d20_rp")), {}, stored=stored))


@pytest.mark.parametrize(("damage", "total"), [("2d6x2", 12), ("3x1d6", 9), ("d6x + 1", 3)])
def test_an_x_that_a_file_may_not_hold_still_multiplies_in_a_stored_fight(damage, total):
    blow = read(damage, stored=True)
    assert blow.damage.roll(lambda sides: 3).value == total
    assert blow.written() == {"damage": damage}
    with pytest.raises(Refusal, match="more than one thing"):
        read(damage, stored=False)
