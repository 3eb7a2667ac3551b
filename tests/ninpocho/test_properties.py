"""Random legal posts, drawn from the starter entries, in fights of three."""

from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from kumite import Refusal
from kumite.posts.posts import check_post
from kumite.testing import Table
from kumite_ninpocho.ruleset import Ninpocho
from tests.ninpocho.dojo import jutsu, mod

STARTER = YAML(typ="safe").load(Ninpocho.starter)
NAMES = ("Aiko", "Ren", "Bo")
SHEET = {
    "rank": "B",
    "max": {"hp": 6000},
    "techniques": [name for name, entry in STARTER["techniques"].items() if not entry.get("manual")],
    "abilities": list(STARTER["abilities"]),
    "items": list(STARTER["items"]),
    "weapons": [{"name": "Katana", "type": "slashing", "effect": "suppression"}],
    "affinities": {"fire": "major", "earth": "major"},
    "senses": {"visual": "mastery"},
    "summoning": 1,
    "contracts": [{"name": "Toad", "rank": "D", "max": {"hp": 300}}],
}
LINES = [
    *(line for name in SHEET["techniques"] for line in (name, f"{name} at @")),
    *[
        "attack @",
        "called shot @ heart",
        "called shot @ weapon",
        "stealth",
        "search",
        "rest 2.5",
        "retreat",
        "cancel",
        "cross",
        "escape",
    ],
    *[
        "drop Katana",
        "enter Heron Style",
        "defensive stance 2",
        "channel fire",
        "summon Toad",
        "release everything",
    ],
    *[
        "Toad: attack @",
        "clone 1: attack @",
        "clone 2: equip Katana",
        "Hound: Maul at @",
        "combo Cinder Dart at @",
    ],
    *["use Nettle Oil", "use Poppy Smoke at @", "use Ration Pill", "arm Snap Tag held", "attack @'s trap"],
    *["attach Snap Tag to @ when attacked", "Tilting Room (mental focus) at @", "Wasp Choir at @'s barrier"],
    *(
        f"if I am {how}, then {what}"
        for how in ("hit", "targeted")
        for what in ("Straw Double", "attack", "rest 3")
    ),
    "if I am targeted by ninjutsu, then clash with Kiln Breath",
    "if my hp is below 70%, then Mist Twins",
]


def table_of(names=NAMES, seed=0, **more):
    return Table("ninpocho", dict.fromkeys(names, SHEET), seed=seed, **({"reload": False} | STARTER | more))


def legal_post(table, name, rng):
    post = []
    for line in rng.sample(LINES, 12):
        longer = [*post, line.replace("@", rng.choice([other for other in NAMES if other != name]))]
        try:
            check_post(table.fight, table[name], "\n".join(longer))
        except Refusal:
            continue
        post = longer
    return post


seeds, randoms = st.integers(0, 999), st.randoms(use_true_random=False)


def played(seed, rng, most=4):
    table, rounds = table_of(seed=seed), []
    while len(rounds) < most and not table.fight.over:
        rounds.append({each.name: legal_post(table, each.name, rng) for each in table.fight.waiting()})
        table.play(rounds[-1])
    return table, rounds


def replayed(table, rounds):
    for posts in rounds:
        table.play(posts)
    return table


@settings(max_examples=8)
@given(seeds, randoms)
def test_pools_add_up_and_neither_reloading_nor_the_order_of_the_file_changes_a_fight(seed, rng):
    table, rounds = played(seed, rng)
    for each in table.report().rounds:
        for fighter in each.fighters.values():
            for name, pool in fighter.pools.items():
                assert (-pool.max if name == "hp" else 0) <= pool.now <= pool.max
                assert pool.before - pool.lost + pool.gained == pool.now
    assert replayed(table_of(NAMES[::-1], seed, reload=True), rounds).report() == table.report()


@settings(max_examples=5)
@given(seeds, randoms)
def test_secrets_that_move_no_public_number_do_not_show(seed, rng):
    """Aiko's Genjutsu gets another name and sense, and she gains an idle ability and conditional."""
    table, rounds = played(seed, rng, most=1)
    rounds = [posts | {"Aiko": [line for line in posts["Aiko"] if "Wasp" not in line]} for posts in rounds]
    views = []
    for name, sense, more in (
        ("Hum", "will", []),
        ("Drone", "kinetic", ["if I am hit by puppet, then attack"]),
    ):
        secret = STARTER["techniques"]["Wasp Choir"] | {"name": name, "subtype": sense, "ap": 0}
        aiko = SHEET | {
            "techniques": [*SHEET["techniques"], secret],
            "abilities": [*SHEET["abilities"], {"name": name}],
        }
        table = Table(
            "ninpocho", dict.fromkeys(NAMES, SHEET) | {"Aiko": aiko}, seed=seed, reload=False, **STARTER
        )
        table.play(rounds[0] | {"Aiko": [f"{name} at Ren", *rounds[0]["Aiko"], *more]}).finish(1)
        views.append([table.report(viewer) for viewer in ("public", "Ren", "Bo", "moderator")])
    assert [ours == theirs for ours, theirs in zip(*views, strict=True)] == [True, True, True, False]


def test_the_starter_entries_use_every_effect():
    text = Ninpocho.starter.read_text()
    assert [key for key in table_of().rules.effects if f"{key}:" not in text] == []


@given(randoms)
def test_with_the_same_dice_the_fighters_names_change_nothing(rng):
    """Each post opens with a 1 AP attack and goes on in whole AP, so that most actions tie."""
    openings = ["Cinder Dart at @", "Spark Volley at @", "use Flash Pellet at @", "Hex at @", "Net at @"]
    later = [*openings, "stealth", "search", "Screen", "Screen at @", "Daze at @", "Kiln Breath at @"]
    answers = [
        f"if I am {how}, then {what}"
        for how in ("hit", "targeted")
        for what in ("Straw Double", "Hex", "Screen")
    ]
    more = {
        "Hex": jutsu(damage=900, effects=[mod("dodge", -3), mod("accuracy", -2), {"status": "suppression"}]),
        "Net": jutsu(bind={"escape": 60}),
        "Screen": jutsu(barrier={"hp": 500}),
        "Daze": jutsu("genjutsu", damage=700, effects=[mod("dodge", -1)]),
    }
    sheet = {"rank": "B", "techniques": [*SHEET["techniques"], *more], "items": ["Flash Pellet"]}
    library = STARTER | {"techniques": STARTER["techniques"] | more}
    lines = [
        [rng.choice(openings[:2] + openings[3:]), *rng.sample(later, 5), rng.choice(answers)] for _ in NAMES
    ]
    posts = [[(line, (place + rng.choice((1, 2))) % 3) for line in post] for place, post in enumerate(lines)]
    faces = [{purpose: rng.randint(6, 14) for purpose in ("attack", "defence", "check")} for _ in NAMES]
    outcomes = []
    for names in (NAMES, NAMES[::-1], (*NAMES[1:], NAMES[0])):
        sheets = {name: sheet | {"max": {"hp": 3001 + place}} for place, name in enumerate(names)}
        dice = {"*": {"chance": 50, "pick": 1}} | dict(zip(names, faces, strict=True))
        table = Table("ninpocho", sheets, dice=dice, reload=False, **library)
        table.play(
            {
                name: [line.replace("@", names[whom]) for line, whom in post]
                for name, post in zip(names, posts, strict=True)
            }
        )
        outcomes.append([[table.pool(name, pool) for pool in ("hp", "cp", "ap")] for name in names])
    assert outcomes[0] == outcomes[1] == outcomes[2]
