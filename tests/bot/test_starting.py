import pytest

from kumite_app.store import Pace
from kumite_app.store.typed_sides import read_sides, split_line
from tests.bot.tables import Table


@pytest.fixture
def table(stand_in, run_bot, tmp_path):
    return Table(stand_in, tmp_path / "valley").run(run_bot)


def test_a_fight_starts_in_the_channel_at_the_pace_asked_for(table):
    table.mod.run("fight give", character="hana", user=table.ann)
    reply = table.mod.run("fight start", name="bridge", fighters="Hana vs Jiro", auto=True, deadline="2d")
    assert reply.private
    assert "Started bridge: round 1, waiting for Hana and Jiro" in reply.text
    assert f"Hana is played by {table.ann.mention}." in reply.text
    assert "Nobody plays Jiro yet." in reply.text
    assert table.store.channels.fight_in(table.channel.id) == "bridge"
    assert table.store.fight().progress().pace == Pace(auto=True, deadline=2 * 86_400)


@pytest.mark.parametrize(
    ("typed", "sides"),
    [
        ("Sora Hayashi Ren vs Bo", [["Sora Hayashi", "Ren"], ["Bo"]]),
        ("hayashi sora vs. Bo x3", [["hayashi sora"], ["Bo x3"]]),
        ("“Sora Hayashi”,Ren and Bo VS Ren Bo", [["Sora Hayashi", "Ren", "Bo"], ["Ren Bo"]]),
        ("Ren, Bo vs Ren Bo x2", [["Ren", "Bo"], ["Ren Bo x2"]]),
        ("Hidden Leaf:Ren vs Sand: Bo", [["Hidden Leaf:", "Ren"], ["Sand:", "Bo"]]),
        ("Salt and Pepper vs Nobody", [["Salt and Pepper"], ["Nobody"]]),
    ],
)
def test_names_with_spaces_need_no_quotes(typed, sides):
    assert read_sides(split_line(typed, ["Sora Hayashi", "Ren", "Bo", "Ren Bo", "Salt and Pepper"])) == sides


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"fighters": "Hana vs Jirro"}, "Did you mean 'Jiro'?"),
        ({"fighters": "Hana vs"}, "A side has nobody on it."),
        ({"fighters": "Hana vs Jiro", "deadline": "soon"}, "is not a length of time"),
    ],
)
def test_a_mistyped_start_leaves_no_fight(table, options, cause):
    assert cause in table.mod.run("fight start", name="bridge", **options).text
    assert table.store.fight_names() == []


def test_two_starts_at_once_in_one_channel_make_one_fight(table):
    sent = [table.mod.run("fight start", name=name, fighters="Hana vs Jiro", wait=False) for name in "ab"]
    for each in sent:
        each.handled()
    assert len(table.store.fight_names()) == 1
    assert sum("is in this channel, and has not ended" in each.text for each in sent) == 1


def test_no_fight_starts_where_the_bot_cannot_post(table):
    table.channel.deny("send_messages")
    assert "Send Messages" in table.mod.run("fight start", name="bridge", fighters="Hana vs Jiro").text
    assert table.store.fight_names() == []


def test_a_fight_begun_elsewhere_is_brought_into_a_thread(table):
    table.store.start("quay", [["Hana"], ["Jiro"]])
    thread = table.channel.thread("duel")
    assert table.mod.autocomplete("fight here", "name") == ["quay"]
    assert "quay is now in this channel" in table.mod.run("fight here", name="Quay", where=thread).text
    assert table.store.channels.fight_in(thread.id) == "quay"
    assert table.store.channels.fight_in(table.channel.id) is None


def test_a_character_passes_from_one_user_to_another_and_is_taken_back(table):
    table.mod.run("fight give", character="Hana", user=table.ann)
    reply = table.mod.run("fight give", character="Hana", user=table.ben)
    assert f"{table.ann.mention} can no longer post" in reply.text
    assert table.store.players.all() == {"Hana": table.ben.id}
    table.mod.run("fight take", character="hana")
    assert table.store.players.all() == {}


def test_only_a_known_character_is_given_and_only_to_a_person(table, stand_in):
    assert "Did you mean 'Hana'?" in table.mod.run("fight give", character="Hanna", user=table.ann).text
    assert "A bot can't" in table.mod.run("fight give", character="Hana", user=stand_in.bot_user).text
    assert table.store.players.all() == {}


def test_a_numbered_copy_can_be_given(table):
    table.start("Hana vs Jiro x2")
    table.mod.run("fight give", character="jiro 2", user=table.ben)
    assert table.store.players.all()["Jiro 2"] == table.ben.id


def test_the_next_name_in_the_sides_is_completed_for_moderators_alone(table):
    assert table.mod.autocomplete("fight start", "fighters", "Hana vs J") == ["Hana vs Jiro"]
    assert table.ann.autocomplete("fight start", "fighters", "Hana vs J") == []
