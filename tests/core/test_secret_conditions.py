"""No condition or amount can tell a player of what the moderator did in secret."""

import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, mod


@pytest.mark.parametrize(
    "effect",
    [
        mod("damage", "25%", **{"if": "target is bleeding"}),
        mod("damage", "25%", **{"if": "target has at least 1 stack of bleeding"}),
        mod("damage", "25% per target stack of bleeding"),
    ],
)
@pytest.mark.parametrize(("flag", "extra"), [("", 100), (" --secret", 0)])
def test_a_secret_status_is_not_seen(effect, flag, extra):
    def lost(sheet):
        return hurt(dojo(sheet).play(moderator=f"status Ren bleeding{flag}").play(Aiko="Ember at Ren"))

    assert lost(gifted(effect)) - lost({}) == extra


def test_a_known_status_is_still_seen_beneath_a_secret_one():
    table = dojo(gifted(mod("damage", "25%", **{"if": "target is stunned"})))
    table.play(moderator=["status Ren stunned for 2 rounds", "status Ren stunned for 3 rounds --secret"])
    assert hurt(table.play(Aiko="Ember at Ren")) == 500
