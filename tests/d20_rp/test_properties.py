"""What holds in any fight, shown over seeded random legal posts."""

from collections import Counter
from functools import cache

import pytest

from tests.d20_rp.random_fights import SHEETS, random_fight

fight_of = cache(random_fight)
pytestmark = pytest.mark.parametrize("seed", range(15))


def test_pools_stay_in_bounds_and_every_change_is_on_the_record(seed):
    for each in fight_of(seed, reload=False).report().rounds:
        for fighter in each.fighters.values():
            for pool in fighter.pools.values():
                assert 0 <= pool.now <= pool.max
                assert pool.before - pool.lost + pool.gained == pool.now


def test_a_fight_that_is_reloaded_after_every_step_is_the_same_fight(seed):
    assert fight_of(seed, reload=True).report() == fight_of(seed, reload=False).report()


def test_a_player_is_out_exactly_at_zero_hp_and_leaves_no_minion_or_grapple_behind(seed):
    for step in fight_of(seed, reload=False).steps:
        for fighter in step.fighters.values():
            if fighter.owner:
                assert fighter.gone or not step.fighters[fighter.owner].out
            else:
                assert fighter.out == (fighter.pools["hp"].now == 0)
            for grip in (status for status in fighter.statuses if status.title.text == "grappled"):
                partner = step.fighters.get(grip.detail.text.partition(" ")[2])
                assert not fighter.out
                assert partner is None or "grappled" in [each.title.text for each in partner.statuses]


def test_nobody_attacks_twice_in_a_round(seed):
    for each in fight_of(seed, reload=False).report().rounds:
        attacks = Counter(event.actor for event in each.events if "attack" in [n.name for n in event.working])
        assert max(attacks.values(), default=0) <= 1


def test_the_public_never_sees_a_hidden_trap_or_a_bag(seed):
    public = repr(fight_of(seed, reload=False).report("public"))
    assert not any(words in public for words in ("unspotted", "name='tag trap'", "tools used"))


def test_tactics_finish_whatever_the_posts_began(seed):
    table = random_fight(seed, reload=False, rounds=2).finish()
    assert table.fight.winner in {sheet["team"] for sheet in SHEETS.values()}
