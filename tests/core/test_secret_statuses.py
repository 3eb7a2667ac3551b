"""A secret status changes nothing that the players can read of the public ones."""

import pytest

from tests.d20_rp.dojo import dojo as d20_dojo
from tests.ninpocho.dojo import dojo


def seen(table):
    return table.report("public").rounds[-1].fighters["Aiko"].statuses


@pytest.mark.parametrize("time", ["", " for 3 rounds"])
@pytest.mark.parametrize(
    ("public", "secret"), [("bleeding 1", "bleeding 3"), ("blinded for 2 rounds", "blinded")]
)
def test_a_secret_status_leaves_the_public_one_as_it_looked(public, secret, time):
    plain = dojo().play(moderator=f"status Aiko {public}")
    table = dojo().play(moderator=[f"status Aiko {public}", f"status Aiko {secret}{time} --secret"])
    assert seen(table) == seen(plain) != []


def test_a_secret_status_is_not_named_when_it_stops_an_action():
    table = d20_dojo().play(moderator="status Aiko stunned --secret", Aiko="grapple Ren")
    assert "something unseen prevents it" in repr(table.report("public"))
    assert "stunned" not in repr(table.report("public"))
