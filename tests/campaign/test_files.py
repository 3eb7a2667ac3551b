"""A campaign's files: none is passed over in silence, and only what is used must be sound."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kumite_app.files.document import Document, as_exact_yaml, as_yaml
from kumite_app.formats.forums import PhpBB
from tests.campaign.table import fight, write
from tests.command_line import kumite

BOLT = "{0}\nA fire ninjutsu.\nPrerequisites: E-rank\nRank 1: Deals 100 damage.\nCost: 50 CP\n"


@pytest.fixture(autouse=True)
def campaign(monkeypatch, tmp_path):
    kumite("new", tmp_path / "dojo", "--ruleset", "ninpocho")
    monkeypatch.chdir(tmp_path / "dojo")


@pytest.mark.parametrize("name", ["techniques/ours.yaml.txt", "characters/ours.yam", "techniques/ours,yml"])
def test_a_file_with_the_wrong_ending_fails_the_check(name):
    write(name, "Bolt: {kind: ninjutsu, rank: E}")
    assert "Rename it ours.yaml." in kumite("check", status=1).stderr


def test_any_other_file_gets_a_warning_unless_it_is_clutter():
    write("techniques/bolt.txt", "Bolt")
    write("techniques/examples.yaml.bak", "Bolt")
    warnings = kumite("check").stderr
    assert "bolt.txt: This file is not read." in warnings
    assert ".bak" not in warnings


def test_a_folder_that_cannot_be_opened_fails_the_check(monkeypatch):
    def scandir(path, real=os.scandir):
        if Path(path).name == "characters":
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    monkeypatch.setattr(os, "scandir", scandir)
    assert "characters: Can't open this folder: Permission denied." in kumite("check", status=1).stderr


def test_a_bad_entry_stops_only_the_fights_that_use_it():
    write("techniques/ours.yaml", "Bolt:\n  kind: ninjutsu\n  rank: Q\n")
    write("characters/bo.yaml", "name: Bo\nrank: C\ntechniques: [Bolt]\n")
    fight("start", "first", "Aiko", "vs", "Ren")
    for refused in (fight("start", "second", "Aiko", "vs", "Bo", status=1), kumite("check", status=1)):
        assert refused.stderr.count("ours.yaml:3") == 1
        assert "refer to itself" not in refused.stderr


def test_an_entry_that_names_itself_is_told_so():
    write(
        "techniques/ours.yaml", "Ape: {kind: ninjutsu, rank: E, effects: [{creation: Ape, actions: [Ape]}]}"
    )
    assert "An entry can't refer to itself." in kumite("check", status=1).stderr


@pytest.mark.parametrize("names", [("バン", "パン"), ("राम", "रीमा"), ("Bolt+", "Bolt")])
def test_names_that_share_their_letters_get_a_file_each(names):
    for name in names:
        kumite("import", "technique", "--name", name, input=BOLT.format("Bolt"))
    saved = [(Document.load(path).data or {}).get("name") for path in Path("techniques").iterdir()]
    assert set(names) <= set(saved)


def test_a_draft_can_be_written_to_a_file_as_utf8():
    kumite("import", "technique", "--output", "draft.yaml", input=BOLT.format("Pâle Bolt"))
    assert Path("draft.yaml").read_bytes().startswith("name: Pâle Bolt".encode())


PIECES = st.sampled_from(
    [*"?:,[]{}#&*!|>'\"%@`-~= \\\t\n“”é", "Who Is Next", "7", "000", "tRue", "NULL", "1.10", "---"]
)
ODD = st.sampled_from("\r\0\x1b\x7f\x85\xa0\u2007\u200b\u2028\u2029\u202e\u202f\ufeff\uffff🔥")


def texts(pieces):
    return st.lists(pieces, max_size=6).map("".join)


@settings(max_examples=200)
@given(texts(PIECES))
def test_any_text_that_we_write_reads_back_the_same(text):
    data = {"name": text, "list": [text, text], "inner": {text: text}}
    assert Document(as_yaml(data), "").data == data


@settings(max_examples=400)
@given(texts(PIECES | ODD | st.characters(codec="utf-8")), st.sampled_from([1, 40]))
def test_any_text_in_an_export_reads_back_exactly(text, repeats):
    text *= repeats
    data = {"name": text, "list": [text, 1, 234, None], "inner": {f"a{text}": text}, "deep": [[text], {}]}
    assert Document(as_exact_yaml(data), "").data == data


def test_a_web_address_is_not_made_a_link_by_phpbb():
    assert "www." not in PhpBB().escape("see WWW.example.org or www.example.org").lower()
