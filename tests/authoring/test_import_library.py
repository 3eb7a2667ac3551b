"""Several texts at once, `--set`, and importing what the campaign has or lacks."""

import os
import pty
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from kumite_app.files.campaign import Campaign, lacked_by
from tests.authoring.bench import write
from tests.command_line import kumite, refusal
from tests.docs import ROOT, blocks

CATALOGUE = ROOT / "examples/forum"
STATS = "Agility 100, Stamina 100, Ninjutsu 100, Taijutsu 100, Genjutsu 100, Chakra Control 100"


@pytest.fixture(autouse=True)
def campaign(site):
    kumite("new", ".", "--ruleset", "ninpocho")


def jutsu(name, rank="E", damage=300, kind="Fire Ninjutsu"):
    needs = f"Prerequisites: {rank}-Rank\n" if rank else ""
    return f"{name} - {kind}\n{needs}Rank 1: Deals {damage} damage.\nRank 1 Cost: 100 CP\n"


def add_sheet(*lines, name="Sayo"):
    return kumite("import", "sheet", input="\n".join((f"Name: {name}", "Rank: C", STATS, *lines)))


def entry(name, section="techniques"):
    return Campaign(Path()).find_entry(section, name).fields


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file() and path.suffix != ".txt"}


def first_round(post):
    """The moderator's preview, and then what everyone reads."""
    kumite("fight", "start", "duel", "Sayo", "vs", "Ren")
    kumite("fight", "post", "Sayo", input=post)
    kumite("fight", "post", "Ren", input="pass")
    return refusal("fight", "resolve"), kumite("fight", "resolve", "--yes").stdout


def test_a_folder_is_imported_and_each_setting_goes_to_its_entry():
    write("in/a.txt", jutsu("Ash Bolt", rank=None))
    write("in/b.txt", jutsu("St. Elmo", rank=None))
    assert '--set "Ash Bolt.rank=E"' in refusal("import", "technique", "in", "--set", "rank=E")
    kumite("import", "technique", "in", "--set", "st. elmo.rank=D", "--set", "Ash Bolt.master.cp=120")
    assert (entry("St. Elmo")["rank"], entry("Ash Bolt")["master"]) == ("D", {"cp": 120})
    kumite("import", "technique", "in", "--set", "*.rank=C", "--set", "St. Elmo.rank=D")
    assert (entry("Ash Bolt")["rank"], entry("Ash Bolt")["master"]) == ("C", {"cp": 120})


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("rank=Z", "There is no rank"),
        ("rnak=E", "Did you mean 'rank'"),
        ("cp=lots", "lots"),
        ("rank", "no value"),
    ],
)
def test_a_bad_setting_is_refused_and_nothing_is_written(setting, said):
    before = files()
    assert said in refusal("import", "technique", "--set", setting, input=jutsu("Ash Bolt", rank=None))
    assert files() == before


def test_an_unfinished_entry_stops_no_fight_and_is_finished_by_importing_again():
    text = jutsu("Ash Bolt", rank=None)
    assert "--set rank=..." in kumite("import", "technique", input=text).stderr
    assert "Ash Bolt's rank is still to fill in" in refusal("check")
    add_sheet("Jutsu: Ash Bolt")
    assert "Its rank must still be filled in" in first_round("Ash Bolt at Ren")[0]
    kumite("import", "technique", "--set", "rank=E", input=text)
    kumite("check")
    assert "has it already" in kumite("import", "technique", input=text).stdout
    assert Campaign(Path()).sheet("Sayo").techniques[0].damage == 300


def test_a_weapon_is_set_by_its_name():
    assert "weapons.Fang.type=..." in add_sheet("Weapon: Fang").stderr
    text = f"Name: Sayo\nRank: C\n{STATS}\nWeapon: Fang"
    kumite("import", "sheet", "--set", "weapons.fang.type=slashing", input=text)
    assert Campaign(Path()).sheet("Sayo").weapons[0].type == "slashing"


def test_a_blank_is_asked_for_on_a_terminal_until_the_answer_will_do():
    ours, theirs = pty.openpty()
    os.write(ours, b"Z\nD\n")
    command = [sys.executable, "-m", "kumite_app", "import", "technique", write("a.txt", jutsu("Ash", None))]
    subprocess.run(command, stdin=theirs, stderr=theirs, check=True, timeout=60)
    assert os.read(ours, 5000).count(b"Ash's rank (") == 2
    assert entry("Ash")["rank"] == "D"
    os.close(ours)
    os.close(theirs)


def test_a_different_entry_of_the_same_name_is_replaced_or_kept_only_when_told():
    kumite("import", "technique", input=jutsu("Ash Bolt"))
    texts = [write("a.txt", jutsu("Soot")), write("b.txt", jutsu("Ash Bolt", damage=400))]
    before = files()
    assert "differs in damage" in refusal("import", "technique", *texts)
    assert files() == before
    kumite("import", "technique", *texts, "--keep")
    assert (entry("Soot")["damage"], entry("Ash Bolt")["damage"]) == (300, 300)
    assert "Replaced" in kumite("import", "technique", *texts, "--replace").stdout
    assert entry("Ash Bolt")["damage"] == 400


def test_an_entry_in_a_file_of_several_is_never_rewritten():
    mine = write(
        "techniques/all.yaml", "Ash Bolt: {kind: ninjutsu, rank: C}\nSoot: {kind: ninjutsu, rank: C}"
    )
    assert "among others" in refusal("import", "technique", "--replace", input=jutsu("Ash Bolt"))
    assert "Soot" in mine.read_text()


def test_a_file_that_cannot_be_written_takes_the_others_back():
    write("techniques/items", "A file where the folder of items would go.")
    before = files()
    texts = [write("a.txt", jutsu("Ash Bolt")), CATALOGUE / "abilities/smiths_resin.txt"]
    assert "already exists" in refusal("import", "technique", *texts)
    assert files() == before


@pytest.mark.parametrize(
    ("stem", "name", "section"),
    [("smiths_resin", "Smith's Resin", "items"), ("paper_canopy", "Paper Canopy", "techniques")],
)
def test_an_entry_of_another_sort_is_filed_where_it_belongs(stem, name, section):
    assert "not an ability" in kumite("import", "ability", CATALOGUE / f"abilities/{stem}.txt").stdout
    assert entry(name, section)


@pytest.mark.parametrize(("other", "rank"), [("C", "C"), ("B", "to fill in")])
def test_a_threads_title_gives_a_rank_unless_an_entry_says_otherwise(other, rank):
    page = f"C Rank Jutsu\n#1\n{jutsu('Ash', rank=None)}#2\n{jutsu('Soot', other)}#3\nThanks, all."
    assert "standard input:12: No entry" in kumite("import", "thread", input=page).stderr
    assert entry("Ash")["rank"] == rank


def test_an_imported_sheet_takes_no_starter_and_takes_the_real_entry_once_it_is_imported():
    said = add_sheet("Jutsu: Cinder Dart - Mastered", "Abilities: Deep Well, Smith's Resin").stderr
    assert "Cinder Dart, Deep Well and Smith's Resin" in said
    assert Campaign(Path()).sheet("Sayo").techniques[0].damage == 0
    assert Campaign(Path()).sheet("Aiko").techniques[0].damage == 285
    kumite("import", "technique", input=jutsu("Cinder Dart", damage=333))
    kumite("import", "item", CATALOGUE / "abilities/smiths_resin.txt")
    sheet = Campaign(Path()).sheet("Sayo")
    assert (sheet.techniques[0].damage, sheet.techniques[0].mastered) == (333, True)
    assert (lacked_by(sheet), sheet.items[0].name) == (["Deep Well"], "Smith's Resin")


def test_a_name_only_technique_goes_to_the_moderator_and_does_nothing():
    add_sheet("Jutsu: Cinder Dart", "Items: Nettle Oil")
    preview, public = first_round("Cinder Dart at Ren\nuse Nettle Oil")
    assert "Sayo uses an item." in public
    assert "Nettle" not in public
    assert "Cinder Dart (used): It has not been imported" in preview
    assert "Sayo uses a technique." in public
    assert "Cinder Dart" not in public
    assert "HP 5,330 / 5,330" in public  # Ren's (38 + level 3) x 130 Stamina.
    assert "d20" not in preview


def test_a_choice_and_a_sense_are_kept():
    kumite("import", "ability", input="Keen Eye - Ability\nEffect: The user picks something to be good at.")
    kumite("import", "technique", input=jutsu("Dread", kind="Genjutsu"))
    add_sheet("Abilities: Keen Eye (Birds)", "Genjutsu", "Dread (Mastered) - Audial")
    sheet = Campaign(Path()).sheet("Sayo")
    assert sheet.abilities[0].reminders[0].text == "The sheet's choice is Birds."
    assert (sheet.techniques[0].subtype, sheet.techniques[0].mastered) == ("audial", True)


def test_a_typo_in_a_hand_written_sheet_is_still_refused():
    write("characters/bo.yaml", "rank: C\ntechniques: [Cindr Dart]")
    assert "Did you mean 'Cinder Dart'" in refusal("check")


def test_shinobi_101_has_no_invented_effect():
    write("characters/bo.yaml", "rank: C\nabilities: [Shinobi 101]")
    (ability,) = Campaign(Path()).sheet("bo").abilities
    assert (ability.effects, ability.name_only) == ((), True)


def test_a_real_sheet_replaces_an_example_character_unless_it_was_changed():
    assert "Replaced" in add_sheet(name="Ren").stdout
    aiko = Path("characters/aiko.yaml")
    aiko.write_text(aiko.read_text().replace("agility: 110", "agility: 111"))
    assert "already has" in refusal("import", "sheet", input=f"Name: Aiko\nRank: C\n{STATS}")


def test_a_formula_with_another_level_is_reported():
    said = add_sheet("Level 8", "HP: 40 + 5 x Stamina", "CP: 50 + 8 x Chakra Control").stderr
    assert "The HP formula adds 5 for the level, but is played at level 8." in said
    assert "CP formula" not in said


def test_the_manuals_commands_run():
    for name in ("sheets", "thread.txt", "jutsu", "abilities"):
        Path(name).symlink_to(CATALOGUE / name)
    for line in blocks("docs/importing.md", "sh")[0].splitlines():
        kumite(*shlex.split(line)[1:])
    lacked = set(lacked_by(Campaign(Path()).sheet("Bunzaro")))
    assert {"Headset", "Salt Pillar"} <= lacked
    assert not {"Kiln Wall", "Sworn Rival", "Crimson Form", "Echo Edge"} & lacked
