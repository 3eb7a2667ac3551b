import shutil
from pathlib import Path

import pytest

from tests.campaign.table import edit, events, exported, fault_in, fight, pool, refused, set_up, write
from tests.command_line import kumite, refusal

RULE = "house_rules/drizzle.py"
DRIZZLE = """\
import kumite as k


@k.hook
def round_ends(fight):
    fight.hurt(fight.fighters["Ren"], 10, "drizzle")
"""
BOTH_PASS = ("resolve", "--pass", "Aiko", "--pass", "Ren")


@pytest.fixture(autouse=True)
def _a_round_in_the_drizzle(_an_empty_folder, _seeds_that_repeat):
    set_up("ninpocho")
    write(RULE, DRIZZLE)
    write("campaign.yaml", "ruleset: ninpocho\nhouse_rules: [drizzle]\n")
    fight("start", "bridge", "Aiko", "vs", "Ren")
    fight(*BOTH_PASS)


def test_a_changed_rule_stops_the_fight_by_name_until_it_is_accepted():
    assert "has not changed" in refused("accept", "drizzle")
    edit(RULE, "10", "25")
    assert "kumite fight accept drizzle" in refused(*BOTH_PASS)
    assert pool("Ren") == 90_000 - 10
    fight("accept", "drizzle")
    fight(*BOTH_PASS)
    assert pool("Ren") == 90_000 - 10 - 25
    assert "drizzle" in events(kind="accept")[0]


def test_results_from_before_a_change_are_replayed_as_recorded_and_said_to_be_unchecked():
    edit(RULE, "10", "25")
    fight("accept", "drizzle")
    fight(*BOTH_PASS)
    assert kumite("resolve", exported()).stdout == fight("show").stdout
    assert "up to round 1 came from an earlier text of drizzle" in kumite("verify", "moderator.yaml").stdout


def test_a_changed_rule_stops_a_replay_until_it_is_accepted():
    exported()
    edit(RULE, "10", "25")
    assert "drizzle has changed" in fault_in("moderator.yaml")
    assert "--accept drizzle" in refusal("resolve", "moderator.yaml")
    assert "but the replay gives" in kumite("resolve", "moderator.yaml", "--accept", "drizzle").stderr


def test_an_export_names_no_path_and_is_checked_elsewhere_with_the_rules_file():
    assert str(Path.cwd()) not in Path(exported()).read_text()
    Path("away").mkdir()
    for path in ("moderator.yaml", RULE):
        shutil.copy(path, "away")
    assert "no house rule 'drizzle'" in refusal("-C", "away", "verify", "moderator.yaml")
    kumite("verify", "moderator.yaml", "--house-rule", "drizzle.py")


def test_a_rule_that_crashes_is_named_and_stores_nothing():
    edit(RULE, '"drizzle")', '"drizzle")\n    1 / 0')
    fight("accept", "drizzle")
    before = Path("kumite.db").read_bytes()
    assert "drizzle raised ZeroDivisionError" in refused(*BOTH_PASS)
    assert Path("kumite.db").read_bytes() == before


def test_without_the_rule_the_fight_can_still_be_read_undone_ended_and_exported():
    Path(RULE).unlink()
    assert "drizzle" in refused(*BOTH_PASS)
    fight("undo")
    fight("end")
    assert pool("Ren") == 90_000
    assert "drizzle" in fight("export").stdout


def test_status_warns_that_a_changed_rule_will_stop_the_fight():
    assert not fight("status").stderr
    edit(RULE, "10", "25")
    assert "kumite fight accept drizzle" in fight("status").stderr


def test_a_pool_that_a_rule_sets_directly_does_not_fail_an_honest_export():
    edit(
        RULE, 'fight.hurt(fight.fighters["Ren"], 10, "drizzle")', 'fight.fighters["Ren"].pools["hp"].now -= 7'
    )
    fight("accept", "drizzle")
    fight(*BOTH_PASS)
    assert "In round 2, Ren's hp" in kumite("verify", exported("public")).stdout.partition("Not checked")[2]
