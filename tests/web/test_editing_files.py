import pytest

from kumite import Refusal
from kumite_app.files.document import Document
from kumite_app.files.editing import edited, save, version

TEXT = """# Café jutsu
Ember:
    cp: 10  # agreed in May
    range: 1.10
    effects:
      - burn  # a small one
      - daze
# Water
Mist: {cp: 5, note: "no # comment"}
"""


def change(*how, text=TEXT):
    return edited(Document(text, "ours.yaml"), *how)


def test_only_the_changed_value_is_rewritten():
    assert change(("Ember", "cp"), 12) == TEXT.replace("cp: 10", "cp: 12")


def test_a_rewritten_list_keeps_its_comments():
    assert "    # a small one\n    effects: [daze]\n# Water" in change(("Ember", "effects"), ["daze"])


def test_an_entry_is_added_renamed_and_deleted():
    assert change(("Fog",), {"cp": 1}) == TEXT + "Fog: {cp: 1}\n"
    assert change(("Mist",), {"cp": 1}, "Fog").endswith("# Water\nFog: {cp: 1}\n")
    assert change(("Mist",), None) == TEXT[: TEXT.index("Mist")]


def test_an_entry_that_shares_an_anchor_changes_alone():
    text = change(("A", "cp"), 2, text="# Ours\nA: &same\n  cp: 1\nB: *same\n")
    assert text == "# Ours\nA: {cp: 2}\nB: {cp: 1}\n"


@pytest.mark.parametrize("text", ["cp: 3\n", None])
def test_a_change_made_meanwhile_is_kept(tmp_path, text):
    path = tmp_path / "ours.yaml"
    path.write_text("cp: 1\n")
    save(path, "cp: 2\n", version("cp: 1\n"))
    with pytest.raises(Refusal, match="was changed"):
        save(path, text, version("cp: 1\n"))
    assert path.read_text() == "cp: 2\n"
