import pytest

from kumite import Refusal
from tests.d20_rp.dojo import actors, dojo, knows

BOOST = {"name": "Hum", "kind": "ninjutsu", "rank": "E"}


@pytest.mark.parametrize(
    ("rank", "most"), [("academy", 3), ("genin", 6), ("chuunin", 9), ("jounin", 12), ("kage", 15)]
)
def test_a_turn_forms_a_standard_actions_seals_and_half_as_many_again(rank, most):
    lost = [
        dojo(Aiko=knows(seals=seals) | {"rank": rank}).play(Aiko="Art at Ren").lost("Ren", "hp")
        for seals in (most, most + 1)
    ]
    assert lost == [3, 0]


def test_seals_carry_over_and_are_paid_for_on_the_turn_that_completes_them():
    table = dojo(Aiko=knows(seals=19)).play(Aiko="Art at Ren").play(Aiko="defend by block")
    assert table.lost("Aiko", "chakra") == 0
    assert (table.play().lost("Aiko", "chakra"), table.lost("Ren", "hp"), actors(table.play())) == (3, 3, [])


@pytest.mark.parametrize("post", ["attack Ren", "cancel"])
def test_posting_something_else_gives_the_seals_up(post):
    assert (
        dojo(Aiko=knows(seals=10)).play(Aiko="Art at Ren").play(Aiko=post).play().lost("Aiko", "chakra") == 0
    )


def test_posting_it_again_goes_on_and_may_change_the_target():
    assert (
        dojo(Aiko=knows(seals=10), Bo={}).play(Aiko="Art at Ren").play(Aiko="Art at Bo").lost("Bo", "hp") == 3
    )


@pytest.mark.parametrize("status", ["held", "trapped", "stunned"])
def test_being_held_trapped_or_stunned_loses_the_seals(status):
    table = dojo(Aiko=knows(seals=10)).play(Aiko="Art at Ren")
    assert table.play(moderator=[f"status Aiko {status}", f"lift Aiko {status}"]).lost("Ren", "hp") == 0


def test_the_swift_action_can_form_seals_beside_an_attack():
    table = dojo(Aiko=knows(seals=12)).play(Aiko=["attack Ren", "form seals for Art at Ren"])
    assert table.play().lost("Ren", "hp") == 4 + 3


def test_with_the_swift_action_spent_only_the_standard_actions_seals_are_formed():
    table = dojo(Aiko={"techniques": [BOOST, *knows(seals=7)["techniques"]]}).play(Aiko=["Hum", "Art at Ren"])
    assert (table.lost("Ren", "hp"), table.play().lost("Ren", "hp")) == (0, 3)


def test_a_sealless_technique_takes_the_swift_action():
    assert actors(dojo(Aiko={"techniques": [BOOST]}).play(Aiko=["Hum", "attack Ren"])) == ["Aiko", "Aiko"]


@pytest.mark.parametrize("other", ["attack Ren", "Hum"])
def test_a_sealless_attack_takes_both_actions(other):
    with pytest.raises(Refusal, match="already spent"):
        dojo(Aiko={"techniques": [BOOST, *knows()["techniques"]]}).play(Aiko=[other, "Art at Ren"])


def test_a_technique_needs_its_least_chakra_control():
    assert dojo(Aiko=knows(control=3) | {"chakra_control": 3}).play(Aiko="Art at Ren").lost("Ren", "hp") == 3
    with pytest.raises(Refusal, match="chakra control of 3"):
        dojo(Aiko=knows(control=3) | {"chakra_control": 2}).play(Aiko="Art at Ren")


def test_the_seals_are_let_go_when_their_target_is_out():
    table = dojo(Aiko=knows(seals=10), Bo={}).play(Aiko="Art at Bo").play(moderator="damage Bo 50")
    assert (table.level("Aiko", "forming seals"), table.lost("Aiko", "chakra")) == (0, 0)
