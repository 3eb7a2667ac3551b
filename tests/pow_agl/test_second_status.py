"""A second stealth or disarming runs its own time, whichever comes first."""

import pytest

from tests.pow_agl.ring import ring


@pytest.mark.parametrize("status", ["stealth", "disarmed"])
@pytest.mark.parametrize("rounds", [(1, 4), (4, 1)])
def test_the_longer_of_two_holds(status, rounds):
    calls = [f"status Aiko {status} for {each} rounds" for each in rounds]
    table = ring(Aiko={"weapon": "Sword"}).play(moderator=calls)
    assert table.play().play().level("Aiko", status) == 1
    assert table.play().play().level("Aiko", status) == 0
