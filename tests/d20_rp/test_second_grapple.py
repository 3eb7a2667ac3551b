"""A second grapple is not lost to a shorter one."""

import pytest

from tests.d20_rp.dojo import dojo


@pytest.mark.parametrize("rounds", [(1, 4), (4, 1)])
def test_the_longer_of_two_holds(rounds):
    table = dojo().play(moderator=[f"status Aiko grappled for {each} rounds" for each in rounds])
    assert table.play().play().level("Aiko", "grappled") == 1
    assert table.play().play().level("Aiko", "grappled") == 0
