from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.draws import STARTER, random_sheets
from kumite import Refusal
from kumite.posts.posts import check_post
from kumite.testing import Table


def any_line(rng, sheets, name):
    other = rng.choice([each for each in sheets if each != name])
    technique, place = rng.choice(sheets[name]["techniques"]), f"{rng.randint(0, 12)}, {rng.randint(0, 12)}"
    answer = f"{rng.choice(['block', 'dodge'])} {rng.choice(['', '1', '2', 'all'])}"
    plain = ["wait", "take", "hide", "search", "break out", "pick up", f"release {technique}", answer]
    aimed = [f"{verb} {other}" for verb in ("attack", "grab", "cover", "move toward", "dodge away from")]
    aided = [f"{answer} with {technique}", technique, f"{technique} at {place}", f"move to {place}"]
    return rng.choice(plain + aimed + aided + [f"{technique} at {other}"] * 5)


def legal_post(rng, sheets, fight, fighter):
    lines = []
    for _ in range(5):
        tried = [*lines, any_line(rng, sheets, fighter.name)]
        try:
            check_post(fight, fighter, "\n".join(tried))
        except Refusal:
            continue
        lines = tried
    return "\n".join(lines)


def step(table, posts):
    """Each post passed its check on its own turn, so none may be refused."""
    fight = table.fight
    fight.step(
        {name: check_post(fight, table[name], text).actions if text else [] for name, text in posts.items()}
    )
    table.keep_step()


@settings(max_examples=20)
@given(st.randoms(use_true_random=False))
def test_random_legal_posts_keep_the_books_and_the_secrets_and_survive_saving(rng):
    sheets = random_sheets(rng)
    table, twin = (Table("pow_agl", sheets, techniques=STARTER, reload=reload) for reload in (True, False))
    while not table.fight.over and table.fight.round <= 3:
        posts = {each.name: legal_post(rng, sheets, table.fight, each) for each in table.fight.waiting()}
        step(table, posts)
        step(twin, posts)
    assert table.report() == twin.report()
    for each in table.report().rounds:
        for fighter in each.fighters.values():
            for name, pool in fighter.pools.items():
                assert pool.before - pool.lost + pool.gained == pool.now >= 0
                assert name == "injury" or pool.now <= pool.max
            weights = [2 ** (status.level - 1) for status in fighter.statuses if status.name == "injury"]
            assert fighter.pools["injury"].now == sum(weights)
            assert fighter.out == (sum(weights) >= 16)
            assert all(round(axis, 2) == axis for axis in fighter.at or ())
    for each in table.report("public").rounds:
        for fighter in each.fighters.values():
            if "stealth" in [status.name for status in fighter.statuses]:
                assert (fighter.at, fighter.pools, len(fighter.statuses)) == (None, {}, 1)


@settings(max_examples=6)
@given(st.randoms(use_true_random=False))
def test_tactics_are_never_refused_and_end_the_fight(rng):
    table = Table("pow_agl", random_sheets(rng), techniques=STARTER, reload=False).finish(100)
    assert table.fight.over
