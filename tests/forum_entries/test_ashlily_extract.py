import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, gifted, mod

DOSE = ["use Ashlily Extract on Blade", "attack Ren"]


@pytest.mark.parametrize(
    ("longer", "course"),
    [({}, [1, 2, 3, 4, 3, 2, 1, 0, 0]), (gifted(mod("poison_duration", 10)), [1, 2, 3, 4, 4, 3, 2, 1, 0])],
)
def test_it_worsens_from_the_next_round_and_eases_off_with_any_extra_round_at_the_peak(longer, course):
    table = dojo(armed() | having("ashlily_extract") | longer)
    assert table.play(Aiko=DOSE, Ren="attack Aiko x4").total("accuracy", "Ren") == [20] * 4
    for penalty in course:
        table.play(Aiko="Gust at Ren", Ren="attack Aiko")
        assert (table.total("accuracy", "Ren"), table.total("dodge", "Ren")) == (
            [20 - penalty],
            [10 - penalty],
        )


def test_it_has_three_uses():
    table = dojo(armed() | having("ashlily_extract")).play(Aiko=DOSE).play(Aiko=DOSE).play(Aiko=DOSE)
    assert table.text().count("coats") == 3
    with pytest.raises(Refusal):
        table.play(Aiko=DOSE)
