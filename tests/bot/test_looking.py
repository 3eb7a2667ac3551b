import pytest

from tests.bot.seated import press
from tests.campaign.table import fight, post, status


@pytest.mark.parametrize(
    ("ruleset", "fact", "price"),
    [
        ("ninpocho", "agility: 100", "100 CP"),
        ("d20_rp", "level: 10", "2 hand seals"),
        ("pow_agl", "pow: 10", "5 chakra"),
    ],
)
def test_a_sheet_is_shown_to_its_player_alone(seated, ruleset, fact, price):
    seated.begin(ruleset)
    shown = seated.aiko.press(seated.standings, "My sheet")
    assert shown.private
    assert fact in shown.text
    assert "**Ember**" in shown.text
    assert seated.aiko.autocomplete("sheet", "entry") == ["Ember"]
    assert price in seated.aiko.run("sheet", entry="ember").text
    assert "Did you mean 'Ember'?" in seated.aiko.run("sheet", entry="embr").text
    assert "Aiko is not your fighter." in seated.ren.run("sheet", fighter="Aiko").text
    assert "Aiko's sheet" in seated.moderator.run("sheet", fighter="Aiko").text


def test_incoming_says_what_stops_each_attack_and_quotes_the_post(seated):
    seated.begin("pow_agl")
    [first] = status()["missing"]
    second = "Ren" if first == "Aiko" else "Aiko"
    post(first, f"Ember at {second}")
    fight("resolve")
    user = seated.users[second]
    shown = user.press(seated.standings, "Incoming")
    assert shown.private
    assert "12 POW blocks" in shown.text  # 10 POW, and 2 from Ember.
    user.submit(press(user, shown, "Post"), "block")
    assert "```\nblock\n```" in user.run("incoming").text
    assert "block" not in seated.users[first].run("incoming").text


def test_a_view_holds_its_own_fighters_secrets_and_no_others(seated):
    seated.begin()
    post("Aiko", "attack Ren\n- the canary sings")
    fight("resolve", "--pass", "Ren")
    views = {user.name: user.run("view") for user in (*seated.users.values(), seated.watcher)}
    assert all(each.private and "Round 1" in each.text for each in views.values())
    assert [name for name, each in views.items() if "canary" in each.text] == ["Aiko", "moderator"]
    assert "Aiko is not your fighter." in seated.ren.run("view", fighter="Aiko").text
    seated.play_step()
    assert "canary" not in seated.aiko.run("view").text
    assert "canary" in seated.aiko.run("view", round=1).text
    assert "has no round 9" in seated.aiko.run("view", round=9).text


def test_a_user_with_two_fighters_picks_whose_to_see(seated):
    seated.begin(sides=("Aiko", "Bo Lin", "vs", "Ren"))
    seated.store.players.give("Bo Lin", seated.aiko.id)
    for command, expected in (
        ("sheet", "Bo Lin's sheet"),
        ("incoming", "On Bo Lin"),
        ("view", "For Bo Lin alone"),
    ):
        asked = seated.aiko.run(command)
        assert expected in press(seated.aiko, asked, "Bo Lin").text
    seated.store.players.give("Bo Lin", seated.ren.id)
    assert "not yours" in press(seated.aiko, asked, "Bo Lin").text


def test_one_who_has_left_learns_what_became_of_their_post(seated):
    seated.begin(sides=("Aiko", "Bo Lin", "vs", "Ren"))
    seated.post(seated.aiko, "Ember at Ren")
    fight("leave", "Aiko")
    assert "Aiko left the fight" in seated.aiko.run("incoming").text
    assert "Aiko's sheet" in seated.aiko.run("sheet").text
    assert "no turn to post for" in seated.aiko.run("post").text


def test_the_record_can_be_read_after_the_end(seated):
    seated.begin()
    seated.play_step()
    fight("end")
    seated.settle()
    assert "For Aiko alone" in seated.aiko.press(seated.standings, "My view").text
    assert "Aiko's sheet" in seated.aiko.press(seated.standings, "My sheet").text
    assert "drawn, and ended" in seated.aiko.run("incoming").text
