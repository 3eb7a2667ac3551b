"""The line of a `post` effect is checked as its file loads."""

import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt


@pytest.mark.parametrize(
    ("when", "line", "message"),
    [
        ("I am hit", "atack attacker", "not an action.*Did you mean 'attack'"),
        ("I am hit", "Embr at attacker", "not an action.*Did you mean 'ember'"),
        ("I am hit", "zzz attacker", "not an action.*Start it with a verb"),
        ("I am hit", "attack atacker", "Did you mean 'attacker'"),
        ("I am hit", "attack target", "no target when I am hit.*'attacker'"),
        ("a round ends", "Ember at attacker", "no attacker when a round ends"),
    ],
)
def test_a_bad_line_is_refused(when, line, message):
    with pytest.raises(Refusal, match=message):
        dojo(gifted({"when": when, "post": line}))


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("attack the attacker", 90),
        ("attack Ren", 90),
        ("use Ember on attacker", 400),
        ("Ember at my last attacker", 400),
    ],
)
def test_a_good_line_is_played(line, damage):
    assert hurt(dojo(gifted({"when": "I am hit", "post": line})).play(Ren="Gust")) == damage
