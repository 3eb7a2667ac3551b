import pytest

from kumite_app.bot.all_commands import ALL_COMMANDS
from tests.bot.seated import opens_with, press
from tests.bot.stand_in import File
from tests.campaign.table import RULESETS, SHEETS, edit, events, fight, pool, post, status, write


def with_bandits(seated, how_many):
    seated.begin()
    write("characters/bandit.yaml", f"name: Bandit\nnpc: true\n{SHEETS['ninpocho']}")
    seated.moderator.run("fight join", character=f"Bandit x{how_many}", team="Ren")


def test_a_player_can_use_none_of_the_moderators_commands(seated, stand_in):
    seated.begin()
    before = seated.store.revision()
    values = {3: "sheet", 6: seated.aiko, 11: File("a.txt", b"Ember")}  # By the option's type.
    tried = []
    for group in ("fight", "import"):
        for command in stand_in.command(group, seated.server)["options"]:
            needed = {o["name"]: values[o["type"]] for o in command.get("options", []) if o.get("required")}
            tried.append(seated.aiko.run(f"{group} {command['name']}", **needed).text)
    assert len(tried) >= 19
    assert all(text.startswith("Only a moderator can do that.") for text in tried)
    assert seated.store.revision() == before


def test_the_buttons_and_boxes_of_those_commands_are_for_moderators_too():
    theirs = [each for each in ALL_COMMANDS if any(c.handler.moderators for c in each.slash_commands)]
    assert {action.moderators for each in theirs for action in each.actions} == {True}


def test_resolve_waits_for_a_missing_post_until_its_fighter_is_passed(seated):
    seated.begin()
    post("Aiko", "attack Ren")
    assert "no post from Ren. Wait for it, or go on without it with /fight pass." in (
        seated.moderator.run("fight resolve").text
    )
    assert seated.moderator.autocomplete("fight pass", "fighters") == ["Ren"]
    assert "Round 1 is resolved." in seated.moderator.run("fight pass", fighters="ren").text
    assert "sent no post, and passes" in seated.channel.wait_for("## Round 1").text


@pytest.mark.parametrize("typed", ["all", "Aiko, Ren", "ren,aiko,"])
def test_several_are_passed_at_once(seated, typed):
    seated.begin()
    assert seated.moderator.autocomplete("fight pass", "fighters", "Aiko, ") == ["Aiko, Ren"]
    seated.moderator.run("fight pass", fighters=typed)
    assert events(kind="pass") == ["Aiko sent no post, and passes.", "Ren sent no post, and passes."]


def test_a_call_reaches_the_channel_unless_it_is_secret(seated):
    seated.begin()
    seated.moderator.run("fight call", call="damage Ren 50", why='a "loose" plank, @everyone')
    hidden = seated.moderator.run("fight call", call="note the rope is cut", secret=True)
    assert hidden.private
    assert "(secret)" in hidden.text
    seated.settle()
    assert pool("Ren") == 90_000 - 50
    assert "plank" in seated.channel.text
    assert "rope" not in seated.channel.text
    assert not any("everyone" in each.pings for each in seated.channel.history)


def test_a_call_can_be_kept_for_its_moment(seated):
    seated.begin()
    assert "Kept for round 1" in seated.moderator.run("fight call", call="damage Ren 50", at="4").text
    assert "Call kept for later: damage Ren 50" in seated.moderator.run("fight status").text
    assert pool("Ren") == 90_000
    seated.moderator.run("fight pass", fighters="all")
    assert pool("Ren") == 90_000 - 50


def test_an_undo_brings_posts_back_and_shows_the_one_that_it_withdraws(seated):
    seated.begin()
    seated.play_step()
    post("Ren", "Ember at Aiko")
    undone = seated.moderator.run("fight undo", why="wrong target").text
    assert "Undid round 1.\nPosts restored: Aiko and Ren." in undone
    assert "Ember at Aiko" in undone
    seated.channel.wait_for("wrong target")
    assert seated.posts() == {"Aiko": "attack Ren", "Ren": "attack Aiko"}


def test_an_undone_step_of_an_auto_fight_waits_for_resolve(seated):
    seated.begin("ninpocho", "--auto")
    seated.post(seated.aiko, "attack Ren")
    seated.post(seated.ren, "attack Aiko")
    assert "or on /fight resolve" in seated.moderator.run("fight undo").text
    assert status()["round"] == 1
    seated.moderator.run("fight resolve")
    assert status()["round"] == 2


def test_an_unfinished_fight_ends_only_once_that_is_confirmed(seated):
    seated.begin()
    post("Aiko", "Ember at Ren")
    asked = seated.moderator.run("fight end", winner="ren")
    assert "If you end it, Ren wins, and that is final." in asked.text
    assert not status()["ended"]
    seated.restart()
    assert "Ember at Ren" in press(seated.moderator, asked, "End the fight").text
    assert (status()["ended"], status()["winner"]) == (True, "Ren")
    assert status()["seed"] in seated.channel.wait_for("has ended").text


def test_a_confirmation_lapses_once_the_fight_moves_on(seated):
    seated.begin()
    asked = seated.moderator.run("fight end")
    seated.play_step()
    assert "The fight has moved on" in press(seated.moderator, asked, "End the fight").text
    assert not status()["ended"]


def test_a_fight_with_a_result_ends_at_once_and_frees_its_channel(seated):
    seated.begin()
    assert "/fight end closes it" in seated.moderator.run("fight call", call="damage Ren 999999").text
    assert "Aiko won, and ended" in seated.moderator.run("fight end").text
    assert (
        "Started rematch" in seated.moderator.run("fight start", name="rematch", fighters="Aiko vs Ren").text
    )


def test_an_npcs_post_is_seen_and_replaced(seated):
    with_bandits(seated, 1)
    planned = status()["npc_posts"]["Bandit 1"]
    assert planned.splitlines()[0] in seated.moderator.run("fight status").text
    opened = seated.moderator.run("fight npc")
    assert opens_with(opened) == planned
    seated.moderator.submit(opened, "yield")
    assert opens_with(seated.moderator.run("fight npc")) == "yield"
    seated.moderator.run("fight pass", fighters="all")
    assert any("Bandit 1 yields" in text for text in events())


def test_one_of_several_npcs_is_picked(seated):
    with_bandits(seated, 2)
    assert seated.moderator.autocomplete("fight npc", "fighter") == ["Bandit 1", "Bandit 2"]
    opened = press(seated.moderator, seated.moderator.run("fight npc"), "Bandit 2")
    assert opened.box["title"] == "Round 1: Bandit 2"
    assert "Ren is not an NPC" in seated.moderator.run("fight npc", fighter="Ren").text


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_fighter_joins_is_amended_and_leaves(seated, ruleset):
    seated.begin(ruleset)
    assert (
        "Nobody plays Bo Lin yet" in seated.moderator.run("fight join", character="Bo Lin", team="Ren").text
    )
    assert status()["players"]["Bo Lin"]["team"] == status()["players"]["Ren"]["team"]
    assert "Nothing was amended" in seated.moderator.run("fight amend", name="Bo Lin").text
    edit("characters/2.yaml", "techniques", "npc: true\ntechniques")
    seated.moderator.run("fight amend", name="Bo Lin")
    assert status()["players"]["Bo Lin"]["npc"]
    seated.moderator.run("fight leave", fighter="Bo Lin", why="called home")
    seated.channel.wait_for("called home")


def test_a_changed_house_rule_is_accepted(seated):
    seated.begin()
    write("house_rules/calm.py", '"""Nothing happens."""\n')
    edit("campaign.yaml", "discord", "house_rules: [calm]\ndiscord")
    seated.start("quay", thread := seated.channel.thread("quay"))
    write("house_rules/calm.py", '"""Still nothing happens."""\n')
    assert "/fight accept" in seated.moderator.run("fight pass", fighters="all", where=thread).text
    assert seated.moderator.autocomplete("fight accept", "rule", where=thread) == ["calm"]
    seated.moderator.run("fight accept", rule="calm", where=thread)
    assert "Round 1 is resolved" in seated.moderator.run("fight pass", fighters="all", where=thread).text


def test_each_command_acts_on_the_fight_of_its_own_channel(seated):
    seated.begin()
    quay, moderator = seated.server.channel("quay"), seated.moderator
    assert "There is no fight here" in moderator.run("fight undo", where=quay).text
    moderator.run("fight start", name="quay", fighters="Aiko vs Ren", where=quay)
    seated.post(seated.aiko, "Ember at Ren", where=quay)
    moderator.run("fight call", call="note gulls circle", where=quay)
    moderator.run("fight pass", fighters="Ren", where=quay)
    moderator.run("fight call", call="note the river rises")
    press(moderator, moderator.run("fight end"), "End the fight")
    seated.settle()
    assert [(each.round, each.ended) for each in seated.store.fights()] == [(1, True), (2, False)]
    for word, here in {
        "gulls": quay,
        "Ember": quay,
        "river": seated.channel,
        "ended": seated.channel,
    }.items():
        assert [each for each in (quay, seated.channel) if word in each.text] == [here]
    assert "gulls" in fight("show", "--fight", "quay").stdout
