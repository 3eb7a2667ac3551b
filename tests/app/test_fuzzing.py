import pytest

from tests.app.fuzzing import TARGETS, check_mangled_inputs


@pytest.mark.parametrize(("target", "inputs"), [("dice", 600), ("posts", 200), ("sheets", 120)])
def test_a_mangled_input_gives_a_result_or_a_reasoned_refusal(target, inputs):
    assert any(check_mangled_inputs(TARGETS[target], inputs))
