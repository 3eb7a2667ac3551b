import pytest

from tests.app.fuzzing import check_mangled_inputs
from tests.ninpocho.pasting import TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_mangled_text_gives_a_result_or_a_refusal(target):
    check_mangled_inputs(TARGETS[target], 120)
