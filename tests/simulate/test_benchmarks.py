import pytest

from tests.docs import ROOT
from tests.simulate.fights import figures


@pytest.mark.parametrize(
    "encounter", sorted(ROOT.glob("benchmarks/encounters/*")), ids=lambda path: path.stem
)
def test_a_benchmarks_encounter_is_fought_to_a_win(encounter):
    data = figures(encounter, fights=1)
    assert (data["draws"], data["attacks"] > 0) == (0, True)
