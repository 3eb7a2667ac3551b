"""What tactics choose can be written as a post, and that post plays the same fight."""

import pytest

from kumite.hosting.fights import Dice, play_by_tactics, play_step, post_by_tactics, save
from kumite.hosting.posts import check_post
from kumite_app.files.document import Document
from kumite_app.files.encounter import read_encounter
from tests.docs import ROOT

FILES = sorted([*ROOT.glob("examples/*.yaml"), *ROOT.glob("plugins/*/*/demo.yaml")])


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_written_post_does_what_the_tactics_do(path):
    encounter = read_encounter(Document.load(path))
    chosen, written = encounter.begin(Dice("twin")), encounter.begin(Dice("twin"))
    for _ in range(8):
        if chosen.over:
            break
        texts = {each.name: post_by_tactics(written, each) for each in written.waiting()}
        play_step(written, {name: check_post(written, written.fighters[name], texts[name]) for name in texts})
        play_by_tactics(chosen)
        assert save(written)["fighters"] == save(chosen)["fighters"], texts
