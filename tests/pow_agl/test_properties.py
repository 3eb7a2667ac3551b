import random

import pytest
from ruamel.yaml import YAML

from kumite import Refusal
from kumite.posts.posts import check_post
from kumite.testing import Table
from kumite_pow_agl.ruleset import PowAgl

STARTER = YAML(typ="safe").load(PowAgl.starter)["techniques"]
NAMES = ["Aiko", "Ren", "Bo", "Cho"]


def cast(rng):
    mapped = rng.random() < 0.7
    return {
        name: {
            "team": "AB"[place % 2],
            "stats": {stat: rng.randint(8, 24) for stat in ("pow", "agl", "sol")},
            "chakra": rng.randint(20, 150),
            "weapon": {"name": "Staff", "pow": 2},
            "at": [rng.randint(0, 12), rng.randint(0, 12)] if mapped else None,
            "techniques": rng.sample(sorted(STARTER), 6),
        }
        for place, name in enumerate(NAMES[: rng.randint(2, 4)])
    }


def any_line(rng, sheets, name):
    other = rng.choice([each for each in sheets if each != name])
    technique, place = rng.choice(sheets[name]["techniques"]), f"{rng.randint(0, 12)}, {rng.randint(0, 12)}"
    answer = f"{rng.choice(['block', 'dodge'])} {rng.choice(['', '1', '2', 'all'])}"
    plain = ["wait", "take", "hide", "search", "break out", "pick up", f"release {technique}", answer]
    aimed = [f"{verb} {other}" for verb in ("attack", "grab", "cover", "move toward", "dodge away from")]
    aided = [f"{answer} with {technique}", technique, f"{technique} at {place}", f"move to {place}"]
    return rng.choice(plain + aimed + aided + [f"{technique} at {other}"] * 5)


def legal_post(rng, sheets, fight, fighter):
    actions, lines = [], []
    for _ in range(5):
        tried = [*lines, any_line(rng, sheets, fighter.name)]
        try:
            actions, lines = check_post(fight, fighter, "\n".join(tried)).actions, tried
        except Refusal:
            continue
    return actions


def played(seed, reload):
    """Three rounds of random posts. Each passed its check on its own turn, so none may be refused."""
    rng = random.Random(seed)
    sheets = cast(rng)
    table = Table("pow_agl", sheets, techniques=STARTER, reload=reload)
    while not table.fight.over and table.fight.round <= 3:
        fight = table.fight
        fight.step({each.name: legal_post(rng, sheets, fight, each) for each in fight.waiting()})
        table.keep_step()
    return table


@pytest.mark.parametrize("seed", range(20))
def test_random_legal_posts_keep_the_books_and_the_secrets_and_survive_saving(seed):
    table = played(seed, reload=True)
    assert table.report() == played(seed, reload=False).report()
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


@pytest.mark.parametrize("seed", range(40))
def test_tactics_are_never_refused_and_end_the_fight(seed):
    table = Table("pow_agl", cast(random.Random(seed)), techniques=STARTER, reload=False).finish(100)
    assert table.fight.over
