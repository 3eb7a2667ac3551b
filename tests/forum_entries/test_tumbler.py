import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt, jutsu


def test_it_gives_a_second_activated_auto_dodge_every_round():
    posts = {"Aiko": ["Slip", "rest 2", "Slip"], "Ren": ["rest 1", "Ember", "rest 3", "Ember"]}
    table = dojo(having("tumbler"), Slip=jutsu(dodge=True))
    assert hurt(table.play(posts).play(posts), "Aiko") == 0


def test_it_gives_no_third():
    with pytest.raises(Refusal, match="only twice a round"):
        dojo(having("tumbler"), Slip=jutsu(dodge=True)).play(Aiko="Slip x3")
