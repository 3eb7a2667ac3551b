import pytest

from tests.app.fuzzing import attempt


@pytest.mark.parametrize(("target", "inputs"), [("dice", 3000), ("posts", 250), ("sheets", 150)])
def test_a_mangled_input_gives_a_result_or_a_reasoned_refusal(target, inputs):
    refusals = [attempt(target, seed) for seed in range(inputs)]
    assert "" not in refusals
    assert 0 < refusals.count(None) < inputs
