import pytest

from tests.pow_agl.ring import refused, ring, stats

TWICE = ["attack Ren"] * 2


@pytest.mark.parametrize("post", ["dodge", "pass"])
def test_a_forbidden_dodge_becomes_a_block_for_the_one_action(post):
    table = ring(Ren=stats(10, 99)).play(moderator="forbid Ren dodge", Aiko="attack Ren", Ren=post)
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions")) == (2, 5)


@pytest.mark.parametrize("post", ["block with Ward", "dodge", "pass"])
def test_a_forbidden_block_lets_all_the_pow_through_and_costs_nothing(post):
    table = ring(Ren=stats(99, 1)).play(moderator="forbid Ren block", Aiko="attack Ren", Ren=post)
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions")) == (8, 6)
    assert table.lost("Ren", "chakra") == 0


def test_forbidding_one_way_leaves_the_other_and_both_can_be_forbidden():
    def injury(call):
        return ring(Ren=stats(99, 99)).play(moderator=call, Aiko="attack Ren").pool("Ren", "injury")

    assert (injury("forbid Ren block"), injury("forbid Ren block and dodge")) == (0, 8)


@pytest.mark.parametrize("post", [["block", "block"], "block all"])
def test_a_call_may_forbid_the_answer_to_one_numbered_attack(post):
    table = ring(Ren=stats(99, 1)).play(moderator="forbid Ren block 2", Aiko=TWICE, Ren=post)
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions")) == (8, 5)


def test_it_holds_for_one_turn():
    table = ring(Ren=stats(10, 99)).play(moderator="forbid Ren dodge", Aiko="attack Ren")
    assert table.play(Aiko="attack Ren").pool("Ren", "injury") == 2


def test_a_secret_call_stays_out_of_the_advice_and_still_holds():
    table = ring(Ren=stats(10, 99)).play(moderator="forbid Ren dodge --secret", Aiko="attack Ren")
    assert "20 AGL dodges" in table.text("Ren")
    assert table.pool("Ren", "injury") == 2


@pytest.mark.parametrize("call", ["forbid Ren attack", "forbid Ren", "forbid Ren block with Ward"])
def test_nothing_else_can_be_forbidden(call):
    assert "forbid NAME block|dodge" in refused(ring(), moderator=call)
