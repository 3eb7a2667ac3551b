import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt


def test_a_hidden_attack_is_a_sneak_attack():
    table = dojo(having("sly_paw")).play(Aiko=["Ember (hidden)", "Ember"])
    assert (table.total("accuracy"), hurt(table)) == ([23, 20], 440 + 400)


def test_one_action_a_round_is_hidden():
    with pytest.raises(Refusal, match="only once a round"):
        dojo(having("sly_paw")).play(Aiko=["Ember (hidden)", "attack Ren (hidden)"])
