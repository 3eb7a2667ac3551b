import pytest

from kumite_app.formats.wording import wins


@pytest.mark.parametrize(
    ("team", "verb"),
    [("Ann", "wins"), ("Ann and Cy", "win"), ("Ann, Bo and Cy", "win"), ("Salt and Iron", "wins")],
)
def test_a_side_named_for_several_fighters_takes_the_plural(team, verb):
    assert wins(team, ["Ann", "Bo", "Cy"]) == f"{team} {verb}"
