import pytest

from kumite_app.files.campaign import Campaign
from tests.bot.seated import opens_with, press
from tests.bot.stand_in import File
from tests.bot.tables import Table
from tests.command_line import kumite
from tests.docs import ROOT

FORUM = ROOT / "examples" / "forum"
CINDER_SPIT = (FORUM / "jutsu" / "cinder_spit.txt").read_text(encoding="utf-8")


@pytest.fixture
def table(stand_in, run_bot, tmp_path):
    return Table(stand_in, tmp_path / "valley").run(run_bot)


def paste(table, *texts, what="technique", **options):
    return table.mod.submit(table.mod.run("import paste", what=what, **options), *texts)


def attach(table, data, what="technique", **options):
    return table.mod.run("import file", what=what, file=File("message.txt", data), **options)


def fields_of(table, name):
    return Campaign(table.store.folder).find_entry("techniques", name).fields


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.glob("*/**/*.yaml")}


def test_a_pasted_technique_is_filled_in_after_a_restart_and_then_played(table, run_bot):
    reply = paste(table, CINDER_SPIT)
    assert reply.private
    assert "Cinder Spit is a technique" in reply.text
    assert "Still to fill in: kind and rank." in reply.text
    assert "Wrote techniques/" in reply.text
    table.bot.stop()
    table.run(run_bot)
    opened = press(table.mod, reply, "Fill in Cinder Spit")
    assert opens_with(opened) == "kind = \nrank = "
    assert "Still to fill in" not in table.mod.submit(opened, "kind=ninjutsu\nRank = E").text
    assert "finished, renamed or deleted" in press(table.mod, reply, "Fill in Cinder Spit").text
    table.add_character("Hana", "techniques: [Cinder Spit]\n")
    assert "95" in table.start().post("Hana", "Cinder Spit at Jiro").summary


def test_a_wrong_value_for_a_blank_changes_nothing(table):
    paste(table, CINDER_SPIT)
    before = files_in(table.store.folder)
    assert table.mod.autocomplete("import fill", "name") == ["Cinder Spit"]
    opened = table.mod.run("import fill", name="cinder spit")
    for typed, cause in {
        "rank = Z": "Nothing was changed.",
        "rank = ": "No value was given",
        "E": "has no value",
        "name = Other\nrank = E": "can't be renamed",
    }.items():
        assert cause in table.mod.submit(opened, typed).text
    assert files_in(table.store.folder) == before


def test_a_sheets_blank_is_filled_in_where_it_stands(table):
    path = table.store.folder / "characters" / "hana.yaml"
    whole = "# Ann's.\n" + path.read_text(encoding="utf-8")
    path.write_text(whole.replace("rank: C", "rank: to fill in"), encoding="utf-8")
    table.mod.submit(table.mod.run("import fill", name="Hana"), "rank = C")
    assert path.read_text(encoding="utf-8") == whole


@pytest.mark.parametrize(("what", "source"), [("sheet", "sheets/oriha.txt"), ("thread", "thread.txt")])
def test_an_attached_file_gives_what_the_command_line_does(table, tmp_path, what, source):
    before = files_in(table.store.folder)
    kumite("new", tmp_path / "other", "--ruleset", "ninpocho")
    kumite("-C", tmp_path / "other", "import", what, FORUM / source)
    from_notepad = b"\xef\xbb\xbf" + (FORUM / source).read_bytes().replace(b"\n", b"\r\n")
    attach(table, from_notepad, what)
    added = dict(files_in(table.store.folder).items() - before.items())
    assert added
    assert added == {path: text for path, text in files_in(tmp_path / "other").items() if path not in before}


def test_a_different_one_of_the_same_name_is_replaced_only_when_asked(table):
    paste(table, CINDER_SPIT, "Coal Spit")
    dearer = CINDER_SPIT.replace("95 Cp", "120 Cp")
    assert "'existing' set to replace or keep" in paste(table, dearer, "Coal Spit").text
    assert "Kept" in paste(table, dearer, "Coal Spit", existing="keep").text
    assert fields_of(table, "Coal Spit")["cp"] == 95
    attach(table, dearer.encode(), name="Coal Spit", existing="replace")
    assert fields_of(table, "Coal Spit")["cp"] == 120


def test_what_is_too_long_or_is_not_text_is_refused_whole(table, stand_in):
    before = files_in(table.store.folder)
    assert "/import file" in paste(table, (CINDER_SPIT + "- More rules.\n" * 400)[:4000]).text
    assert "over the limit of 1,000,000 bytes" in attach(table, b"x" * 1_000_001).text
    assert not any("attachments" in each.path for each in stand_in.requests)
    assert "not UTF-8 text" in attach(table, b"\x89PNG\r\n\x1a\n\0").text
    assert "Nothing in it reads as" in paste(table, "hello there", what="sheet").text
    assert files_in(table.store.folder) == before


def test_a_long_page_is_imported_whole_and_told_in_brief(table):
    page = "\n\n".join(CINDER_SPIT.replace("Cinder Spit", f"Cinder Spit {n}") for n in range(1, 41))
    reply = attach(table, page.encode())
    assert "In all: 40 unfinished." in reply.text
    assert "more lines" in reply.text
    assert len(reply.messages[-1].buttons) == 25
    assert fields_of(table, "Cinder Spit 40")["cp"] == 95
