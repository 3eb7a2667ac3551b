"""Nothing is silent: every number, tag, effect and key in the schemas changes some fight, or is refused.

The cases come from the schemas, so a new one fails until its ruleset's module has a scene or value for it.
"""

from functools import cache

import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.sweep import d20_rp, ninpocho, pow_agl
from tests.sweep.playing import Refused, all_scenes, numbers_seen, outcome, table_for

GAMES = (d20_rp, ninpocho, pow_agl)
# These name or describe an entry, or say where it came from. They are no part of a fight.
LABELS = {"name", "description", "name_only", "imported"}
# Every entry has these. They need posts of their own, which tests/core plays in each ruleset.
LIMITS_AND_CHOICES = {"uses", "cooldown", "shares", "choose", "chosen", "final_choice", "if"}
# These need several hits or attacks, or a second entry, which tests/core/test_hits.py gives them.
OF_HITS = {"needs", "at_most", "next_attack", "defines"}
LIMITS = {"uses": {"uses": 1}, "cooldown": {"cooldown": "3 rounds"}, "shares": {"shares": "kin", "uses": 1}}
# These need a trigger's occasion, which tests/core/test_triggers.py and the forum's entries give them.
TRIGGERED = {"post", "end", "adapt", "survive", "reroll", "free_attack"}
# It needs a post of its own, which tests/core/test_granted_actions.py makes for each key and ruleset.
POSTED = {"action"}
TRIGGERS = {"when": "a round ends", "ends": "I am attacked or a round ends"}
TRIGGERS_NEED = {"when": {"chance"}, "ends": {"chance", "lasts"}}
SHARED = {"chance": 1, "on": "self", "lasts": "1 round"}


@cache
def rules(game):
    return Table(game.NAME).rules


def cases(listing):
    return [pytest.param(game, case, id=f"{game.NAME}-{case}") for game in GAMES for case in listing(game)]


def keys(model):
    elsewhere = LABELS | OF_HITS
    return [field.alias or name for name, field in model.model_fields.items() if name not in elsewhere]


@pytest.mark.parametrize(("game", "number"), cases(lambda game: rules(game).quantities))
def test_a_modifier_to_a_number_changes_a_fight(game, number):
    def played(place, call):
        scene = game.SCENES[place]
        return outcome(table_for(game, scene), [{"moderator": call} if call else {}, *scene.rounds])

    assert any(
        played(place, f"modifier {name} {number} {value}") != played(place, "")
        for place, name in numbers_seen(game)[0][number]
        for value in ("+40", "-40")
    )


@pytest.mark.parametrize(("game", "number"), cases(lambda game: rules(game).quantities))
def test_a_number_is_worked_out_with_each_tag_that_it_declares(game, number):
    declared = rules(game).quantities[number].tags
    assert declared is not None
    never = {game.OWN_WORDS.get(tag, tag) for tag in declared} - numbers_seen(game)[1][number]
    assert not never - game.UNWATCHED.get(number, set()), f"never has {sorted(never)}"


def with_effects(game, *effects):
    return [
        outcome(table_for(game, scene, {"Art": scene.entries["Art"] | {"effects": effects}}), scene.rounds)
        for scene in game.EFFECT_SCENES
    ]


def effect_keys(game):
    elsewhere = ninpocho.EFFECTS_ELSEWHERE if game is ninpocho else ()
    swept = {name: kind for name, kind in rules(game).effects.items() if name not in elsewhere}
    kinds = {name: kind for name, kind in swept.items() if name not in TRIGGERED | POSTED}
    return [f"{name}.{key}" for name, kind in kinds.items() for key in keys(kind)]


@pytest.mark.parametrize(("game", "case"), cases(effect_keys))
def test_each_key_of_an_effect_changes_a_fight_or_is_refused(game, case):
    name, key = case.split(".")
    plain, others = game.EFFECTS[name]
    if key == name:
        assert with_effects(game, plain) != with_effects(game)
    elif case == "this_hit.when":
        with pytest.raises(Refusal, match="when: each hit"):
            with_effects(game, plain | {key: TRIGGERS[key]})
    elif key in TRIGGERS and not TRIGGERS_NEED[key] <= {*rules(game).effects[name].honours}:
        with pytest.raises(Refusal, match=f"takes no '{key}'"):
            with_effects(game, plain | {key: TRIGGERS[key]})
    elif key in TRIGGERS:
        assert with_effects(game, plain | {key: TRIGGERS[key]}) != with_effects(game, plain)
    elif key == "if" and {"chance", "uses", "if"}.isdisjoint(rules(game).effects[name].honours):
        with pytest.raises(Refusal, match="takes no 'if'"):
            with_effects(game, plain | {"if": "round 1"})
    elif key == "if":
        never, always = (plain | {"if": f"round {words} 99"} for words in ("over", "below"))
        assert with_effects(game, never) != with_effects(game, always)
    elif key in LIMITS and {"chance", "uses"}.isdisjoint(rules(game).effects[name].honours):
        with pytest.raises(Refusal, match=f"takes no '{key}'"):
            with_effects(game, plain | {key: LIMITS[key][key]})
    elif key in LIMITS and key not in others:
        assert with_effects(game, *[plain | LIMITS[key]] * 2) != with_effects(game, plain, plain)
    elif key in SHARED and key not in rules(game).effects[name].honours:
        with pytest.raises(Refusal, match=f"takes no '{key}'"):
            with_effects(game, plain | {key: SHARED[key]})
    elif isinstance(others.get(key), Refused):
        with pytest.raises(Refusal, match=key):
            with_effects(game, plain | {key: others[key].value})
    else:
        assert with_effects(game, plain | {key: (SHARED | others)[key]}) != with_effects(game, plain)


def technique_keys(game):
    return [
        key
        for key in keys(rules(game).ruleset.sections["techniques"])
        if key not in (*game.SWEPT_ELSEWHERE, *LIMITS_AND_CHOICES)
    ]


@pytest.mark.parametrize(("game", "key"), cases(technique_keys))
def test_each_key_of_a_technique_changes_a_fight(game, key):
    name, value = game.TECHNIQUE_KEYS[key]
    changed = {name: game.TECHNIQUES[name] | {key: value}}
    assert any(
        outcome(table_for(game, scene, changed), scene.rounds)
        != outcome(table_for(game, scene), scene.rounds)
        for scene in all_scenes(game)
        if name in str(scene.rounds)
    )


@cache
def usual(game, place):
    scene = all_scenes(game)[place]
    return outcome(table_for(game, scene), scene.rounds)


def changes_a_scene(game, sheet, base=None):
    def played(scene, sheet):
        return outcome(table_for(game, scene, sheet=sheet), scene.rounds)

    return any(
        played(scene, sheet) != (played(scene, base) if base else usual(game, place))
        for place, scene in enumerate(all_scenes(game))
    )


@pytest.mark.parametrize(("game", "key"), cases(lambda game: keys(rules(game).sheet)))
def test_each_key_of_a_sheet_changes_a_fight(game, key):
    if key == "tactics":
        tables = [table_for(game, game.SCENES[0], sheet={key: each}) for each in ([], [{"post": "yield"}])]
        assert [table.finish(1)["Aiko"].gone for table in tables] == [False, True]
    elif key == "npc":
        sheets = [{key: each, "tactics": [{"post": "yield"}]} for each in (False, True)]
        tables = [table_for(game, game.SCENES[0], sheet=sheet) for sheet in sheets]
        assert [table.play(Ren="pass")["Aiko"].gone for table in tables] == [False, True]
    else:
        base = game.SHEET_NEEDS.get(key, {})
        assert changes_a_scene(game, base | {key: game.SHEET_KEYS[key]}, base)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.NAME)
def test_a_scene_plays_the_same_way_twice(game):
    assert not changes_a_scene(game, {})
