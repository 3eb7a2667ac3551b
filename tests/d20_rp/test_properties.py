"""What holds in any fight, shown over random legal posts."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tests.d20_rp.random_fights import SHEETS, new_table, random_fight

seeds, randoms = st.integers(0, 999), st.randoms(use_true_random=False)


@given(seeds, randoms)
def test_a_random_fight_keeps_the_rules_and_is_the_same_when_reloaded_after_every_step(seed, random):
    table, rounds = random_fight(seed, random)
    check_pools_stay_in_bounds_and_every_change_is_on_the_record(table)
    check_a_player_is_out_exactly_at_zero_hp_and_leaves_no_minion_or_grapple_behind(table)
    check_nobody_attacks_twice_in_a_round(table)
    check_the_public_never_sees_a_hidden_trap_or_a_bag(table)
    twin = new_table(seed, reload=True)
    for posts in rounds:
        twin.play(posts)
    assert twin.report() == table.report()


def check_pools_stay_in_bounds_and_every_change_is_on_the_record(table):
    for each in table.report().rounds:
        for fighter in each.fighters.values():
            for pool in fighter.pools.values():
                assert 0 <= pool.now <= pool.max
                assert pool.before - pool.lost + pool.gained == pool.now


def check_a_player_is_out_exactly_at_zero_hp_and_leaves_no_minion_or_grapple_behind(table):
    for step in table.steps:
        for fighter in step.fighters.values():
            if fighter.owner:
                assert fighter.gone or not step.fighters[fighter.owner].out
            else:
                assert fighter.out == (fighter.pools["hp"].now == 0)
            for grip in (status for status in fighter.statuses if status.title.text == "grappled"):
                partner = step.fighters.get(grip.detail.text.partition(" ")[2])
                assert not fighter.out
                assert partner is None or "grappled" in [each.title.text for each in partner.statuses]


def check_nobody_attacks_twice_in_a_round(table):
    for each in table.report().rounds:
        attacks = Counter(event.actor for event in each.events if "attack" in [n.name for n in event.working])
        assert max(attacks.values(), default=0) <= 1


def check_the_public_never_sees_a_hidden_trap_or_a_bag(table):
    public = repr(table.report("public"))
    assert not any(words in public for words in ("unspotted", "name='tag trap'", "tools used"))


@given(seeds, randoms)
def test_tactics_finish_whatever_the_posts_began(seed, random):
    table = random_fight(seed, random, rounds=2)[0].finish()
    assert table.fight.winner in {sheet["team"] for sheet in SHEETS.values()}
