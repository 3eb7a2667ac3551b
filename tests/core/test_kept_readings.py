import random
from dataclasses import fields
from pathlib import Path

import pytest

from kumite import Action, Refusal, actions_for, hooks, kept_actions
from kumite.engine.dice import Dice
from kumite.posts import kept_readings
from kumite.posts.posts import read_post
from kumite.round_from_posts import play_by_tactics
from kumite.saving import restorer, save
from kumite.testing import Table
from kumite_app.simulate.starts import FromFile
from tests.core import fickle_verbs
from tests.core.fickle_verbs import LINES_READ, Dialect, Mood
from tests.core.sparring import Sparring

EXAMPLES = Path(__file__).parents[2] / "examples"


def table(post):
    LINES_READ.clear()
    idle = {"tactics": "pass"}
    fighters = {"Aiko": {"tactics": [[post]]}, "Bo": idle, "Ren": idle}
    return Table(Sparring, fighters, house_rules=[fickle_verbs], reload=False)


def said(played):
    """What Aiko says in the next round."""
    return " ".join(event.text for event in played.finish(1).events("action") if event.actor == "Aiko")


def test_a_post_is_not_read_again_on_later_turns_or_in_later_fights():
    played = table("say hello")
    begin = restorer(played.rules, save(played.fight))
    play_by_tactics(begin(Dice("1")))
    LINES_READ.clear()
    fight = begin(Dice("2"))
    while fight.round < 4:
        play_by_tactics(fight)
    assert [event.facts["words"] for event in fight.events if event.kind == "action"] == ["hello"] * 3
    assert not LINES_READ


def test_a_verb_that_reads_the_round_is_asked_each_turn():
    played = table("say round")
    assert [said(played), said(played), said(played)] == ["1", "2", "3"]


@pytest.mark.parametrize("post", ["say hp", "say hp later"])
def test_a_verb_or_its_action_may_read_a_pool(post):
    played = table(post)
    before = int(said(played))
    played.fight.hurt(played["Aiko"], 3, "a fall")
    assert int(said(played)) == before - 3


def test_a_reading_follows_a_status_as_it_comes_changes_and_goes():
    played = table("say mood")
    assert said(played) == "None"
    mood = played.fight.attach(played["Aiko"], Mood())
    assert said(played) == "calm"
    mood.word = "cross"
    assert said(played) == "cross"
    played.fight.lift(mood)
    assert said(played) == "None"


def test_a_status_that_reads_lines_is_asked_while_it_lasts():
    played = table("say yes")
    assert said(played) == "yes"
    dialect = played.fight.attach(played["Aiko"], Dialect())
    assert said(played) == "aye"
    dialect.word = "yup"
    assert said(played) == "yup"
    played.fight.lift(dialect)
    assert said(played) == "yes"


def test_a_reading_follows_who_is_standing():
    played = table("say foes")
    assert said(played) == "['Bo', 'Ren']"
    played.fight.put_out(played["Bo"])
    assert said(played) == "['Ren']"
    played.fight.revive(played["Bo"])
    assert said(played) == "['Bo', 'Ren']"


def test_a_reading_follows_another_fighters_sheet():
    played = table("say their teams")
    assert said(played) == "[None, None]"
    played.fight.amend(played["Bo"], played["Bo"].sheet.but(team="Bo"))
    assert said(played) == "['Bo', None]"


def test_each_turn_gets_actions_of_its_own():
    played = table("count")
    assert [said(played), said(played)] == ["[1] in round 1", "[2] in round 2"]


def test_braces_in_a_post_are_only_text():
    assert said(table("say {0} to enemy {x}")) == "{0} to Bo {x}"


def test_posts_that_share_a_line_read_it_once():
    played = table("pass")
    for other in ("two", "three"):
        actions = actions_for(played.fight, played["Aiko"], f"say one\nsay {other}")
        assert [action.words for action in actions] == ["one", other]
    assert LINES_READ == ["say one", "say two", "say three"]


def test_only_so_many_readings_are_kept(monkeypatch):
    monkeypatch.setattr(kept_readings, "MOST_POSTS", 10)
    played = table("pass")
    for number in range(40):
        assert kept_actions(played.fight, played["Aiko"], f"say one\nsay no{number}")
        assert len(played["Aiko"].sheet.readings) <= 10


def outline(value):
    """All that an action holds, but for its functions and where its line stood."""
    if isinstance(value, Action):
        held = {
            each.name: outline(getattr(value, each.name)) for each in fields(value) if each.name != "line"
        }
        return type(value), held, value.describe(), value.line and (value.line.text, value.line.notes)
    if isinstance(value, list | tuple):
        return [*map(outline, value)]
    return value if isinstance(value, str | int | None) else getattr(value, "name", type(value))


@pytest.mark.parametrize("example", ["ninpocho_3v3", "d20_rp_puppets_and_summons", "pow_agl_2v2"])
def test_a_kept_reading_is_what_reading_afresh_gives(example):
    path, picks = EXAMPLES / f"{example}.yaml", random.Random(1)
    fight = FromFile(path.read_text(encoding="utf-8"), str(path)).open().begin(Dice("1"))
    fighter, understood = next(iter(fight.fighters.values())), 0
    foe = fight.enemies(fighter)[0].name
    lines = [line.replace("enemy", foe) for answer in hooks.post_options(fight, fighter) for line in answer]
    lines = [*picks.sample(lines, min(len(lines), 10)), "attack"]
    ties = ["again", f"- at {foe}", f"at {foe}", "Conditionals:", f"Target: {foe}", "What a day.", "- x2"]
    posts = [*lines, *("\n".join(picks.sample(lines, 2)) for _ in range(5))]
    posts += [f"{picks.choice(lines)}\n{tie}\n{picks.choice(lines)}" for tie in ties]
    while not fight.over and fight.round < 4:
        for post in posts:
            try:
                afresh = read_post(fight, fighter, post).actions
            except Refusal:
                afresh = None
            assert outline(kept_actions(fight, fighter, post)) == outline(afresh), post
            understood += bool(afresh)
        play_by_tactics(fight)
    assert understood > 20
