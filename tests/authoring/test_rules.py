import re

import pytest

from kumite import Rulebook
from kumite.loading.installed import load_ruleset
from tests.authoring.bench import RULESETS, write
from tests.command_line import kumite, refusal

WEATHER = '''
    """Rain makes for short speeches."""

    from typing import Literal, NamedTuple

    from pydantic import Field

    from kumite import Options, Quantity, Status, modifies
    from kumite_moot.points import FIRST_BAR

    REPLACES = "kumite.passing"

    class Sky(NamedTuple):
        bar: int
        lasts: int

    SKIES = {"drizzle": Sky(1, 2), "storm": Sky(3, 10)}
    PUDDLES = 1200  # To the acre.
    CHILL = Quantity("chill", "How cold it is.", "down", {"percent": 50}, least=0)

    class Forecast(Options):
        sky: Literal["drizzle", "storm"] = Field("drizzle", description="What falls.")

    class Soaked(Status):
        """Wet through."""
        name = "soaked"

        @modifies("bar")
        def raise_it(self, number):
            number.add(1, "soaked")
'''


def shown(*words):
    return re.sub(r"\s+", " ", kumite("rules", *words).stdout)


@pytest.fixture
def campaign():
    write("campaign.yaml", "ruleset: moot\nhouse_rules: [weather]\nrulings: {sky: storm}")
    write("house_rules/weather.py", WEATHER)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_overview_names_every_ruling_and_each_mechanic_has_a_page(ruleset):
    overview = shown(ruleset)
    for ruling in Rulebook(load_ruleset(ruleset)).rulings.model_fields:
        assert f" {ruling}: " in overview
    mechanics = re.findall(
        rf"^  ({ruleset}\.\w+)", kumite("rules", ruleset).stdout.split("The engine")[0], re.MULTILINE
    )
    listed = [each.name for each in Rulebook(load_ruleset(ruleset)).mechanics]
    assert mechanics
    assert set(mechanics) == {name for name in listed if name.startswith(ruleset)}
    for name in mechanics:
        page = shown(ruleset, name)
        assert page.startswith(name)
        assert not re.search(r"<\w+ .* at 0x|Decimal\(", page)


def test_a_page_gives_a_rules_own_tables_numbers_options_and_statuses(campaign):
    page = shown("moot", "weather")
    assert "SKIES bar lasts drizzle 1 2 storm 3 10" in page
    assert "PUDDLES = 1,200 To the acre." in page
    assert "chill How cold it is. (percent capped at 50%, at least 0, rounded down)" in page
    assert "soaked Wet through." in page
    assert "work_out (bar)" in page
    assert "FIRST_BAR" not in page


def test_a_campaigns_rulings_and_house_rules_are_shown(campaign):
    overview = shown()
    assert "sky: storm Set here. By default drizzle. What falls. One of drizzle or storm." in overview
    assert "House rules, in order weather Rain makes for short speeches." in overview
    assert "kumite.passing (switched off)" in overview
    assert "sky: storm" in shown("rulings")
    assert "weather" not in shown("d20_rp")


def test_a_wrong_ruling_is_refused_by_line(campaign):
    write("campaign.yaml", "ruleset: moot\nhouse_rules: [weather]\nrulings: {skye: storm}")
    assert "campaign.yaml:3" in refusal("rules")


@pytest.mark.parametrize("topic", ["Points", "moot.points", "bar", "first bar", "attack", "posts"])
def test_a_mechanic_is_found_by_any_name_that_it_defines(topic):
    assert "attack|jibe TARGET" in shown("moot", topic)


def test_a_wrong_topic_or_ruleset_is_offered_its_mend():
    assert "Did you mean 'points'?" in refusal("rules", "moot", "pionts")
    assert "Did you mean 'moot'?" in refusal("rules", "mot")
    assert "moot" in kumite("rules", status=2).stderr


def test_the_vocabulary_has_a_rulesets_own_words():
    ninpocho = shown("ninpocho", "words")
    assert all(word in ninpocho for word in ("bleeding", "taijutsu", "I land a critical", "incoming cp"))
    assert "bleeding" not in shown("pow_agl", "words")
