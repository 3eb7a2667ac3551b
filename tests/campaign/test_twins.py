"""A fight that is saved and reloaded after every step equals the one played straight through."""

import json
from pathlib import Path

import pytest

from kumite.engine.dice import Dice
from kumite.loading.installed import load_ruleset
from kumite.reports.record import write_up
from kumite.reports.views import view
from kumite.round_from_posts import play_by_tactics
from kumite.saving import restore, save
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.encounter import demo_document, read_encounter
from kumite_app.store import Store
from tests.campaign.table import RULESETS, attack, begin, status


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_the_demos_fighters_play_the_same_when_reloaded_after_every_step(ruleset, seed):
    demo = demo_document(load_ruleset(ruleset)).data
    # Without their own tactics they play by the ruleset's, which keep more state.
    fighters = [{key: each[key] for key in each if key != "tactics"} for each in demo["fighters"]]
    encounter = read_encounter(Document(as_yaml(demo | {"fighters": fighters}), "demo"))
    straight, reloaded = encounter.begin(Dice(seed)), encounter.begin(Dice(seed))
    assert write_up(straight) == write_up(reloaded)
    while not straight.over and straight.round < 15:
        reloaded = restore(straight.rules, json.loads(json.dumps(save(reloaded))), Dice(seed))
        play_by_tactics(straight)
        play_by_tactics(reloaded)
        assert write_up(straight) == write_up(reloaded)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_stored_fight_equals_the_encounter_with_the_same_posts(ruleset):
    begin(ruleset)
    stored, rounds = Store(Path()).fight(), [{}, {}, {}, {}]
    while (now := status())["round"] <= len(rounds):
        for name in now["missing"]:
            rounds[now["round"] - 1][name] = text = attack(name).replace("attack Ren", "Ember at Ren")
            stored.post(name, text)
        stored.resolve()
    report = stored.report("moderator")
    sheets = [fighter.sheet.written() for fighter in stored.current().fighters.values()]
    twin = read_encounter(
        Document(as_yaml({"ruleset": ruleset, "fighters": sheets, "rounds": rounds}), "twin")
    )
    steps = twin.play(stored.end().seed).steps
    assert view(twin.setup.rules.ruleset, steps[0].fighters, steps, "moderator") == report
