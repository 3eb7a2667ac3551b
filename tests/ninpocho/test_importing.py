import pytest

from tests.ninpocho.pasting import attempt


@pytest.mark.parametrize("target", ["sheet", "technique", "trigger"])
def test_mangled_text_gives_a_result_or_a_refusal(target):
    results = {attempt(target, seed) for seed in range(150)}
    assert len(results) > 10
