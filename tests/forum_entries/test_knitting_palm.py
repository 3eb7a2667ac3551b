import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo


@pytest.mark.parametrize(
    ("mastered", "healed", "cp", "chance"), [(False, 1024, 750, 15), (True, 1280, 930, 22)]
)
def test_it_heals_a_percent_and_a_figure_and_may_mend_wounds(mastered, healed, cp, chance):
    aiko = {"rank": "B", "techniques": [technique("knitting_palm") | {"mastered": mastered}]}
    table = dojo(aiko, {}, {"team": "Aiko", "now": {"hp": 100}}).play(Aiko="Knitting Palm at Bo")
    assert (table.pool("Bo", "hp"), table.lost("Aiko", "cp")) == (100 + healed, cp)
    assert table.text().count(f"a {chance}% chance") == 2
    assert "one rank lower" in table.text()
