"""What the echo says is what will happen."""

import json

import pytest
from playwright.sync_api import expect

from kumite import Refusal
from kumite_app.files.document import as_yaml
from tests.web.table import FIGHT, Table

SWORD = {"weapons": [{"name": "Reed", "type": "slashing"}]}
CUT = {"kind": "taijutsu", "rank": "C", "subtype": "slashing", "damage": 100, "ap": 2.5}
JAB = {"kind": "ninjutsu", "rank": "C", "cp": 10, "damage": 100, "ap": 2.5}
FOCUS = {"kind": "ninjutsu", "rank": "C", "cp": 10, "effects": [{"modifier": "accuracy", "value": 2}]}
FLOOD = {"kind": "ninjutsu", "rank": "C", "seals": 12}  # A chuunin forms 6 + 3 in a turn.


def set_table(folder, ruleset, techniques, sheet=None, ren=None):
    """Aiko and Mei against Ren."""
    table = Table(folder, ruleset, ("Aiko", "Ren", "Mei"), start=False)
    (folder / "techniques/all.yaml").write_text(as_yaml(techniques))
    for place, more in enumerate([{"techniques": [*techniques], **(sheet or {})}, ren or {}]):
        path = folder / f"characters/{place}.yaml"
        path.write_text(json.dumps(json.loads(path.read_text()) | more))
    table.fight = table.store.start(FIGHT, [["Aiko", "Mei"], ["Ren"]]).fight
    return table


def warnings(table, text):
    return " ".join(each.cause for each in table.fight.preview("Aiko", text).warnings)


@pytest.fixture
def typed(served, visit):
    def type_in(table, text):
        page = visit(served(table)("Aiko"))
        page.locator("textarea[name=text]").first.fill(text)
        return page.locator(".echo")

    return type_in


def test_an_automatic_draw_is_counted_and_drops_the_last_action(tmp_path, typed):
    table, post = set_table(tmp_path, "ninpocho", {"Cut": CUT}, SWORD), "Cut at Ren\n" * 4
    echo = typed(table, post)
    expect(echo.locator(".doubtful")).to_contain_text("10.5 of 10 AP")
    expect(echo).to_contain_text("Line 4: 'Cut at Ren' will be dropped")
    expect(echo.locator(".due-seconds b")).to_have_text(["0.5 s", "3 s", "5.5 s", "8 s"])
    table.play_round(Aiko=post)
    assert "gives up" in table.open("Aiko").text
    assert not warnings(table, post)  # The sword is in hand now.


def test_a_conditional_that_would_not_fit_is_warned_of(tmp_path, typed):
    table, answer = set_table(tmp_path, "ninpocho", {"Jab": JAB}), "if I am hit, then Jab at Ren"
    echo = typed(table, "Jab at Ren\n" * 4 + answer)
    expect(echo).to_contain_text("up to 2.5 AP for conditionals")
    expect(echo).to_contain_text("Line 5: If this conditional fires")
    assert not warnings(table, "Jab at Ren\n" * 3 + answer)


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl"])
def test_an_attack_on_an_ally_is_warned_of(tmp_path, typed, ruleset):
    table = set_table(tmp_path, ruleset, {})
    expect(typed(table, "attack Mei")).to_contain_text("aimed at Mei, on your own side")
    assert not warnings(table, "attack Ren")


@pytest.mark.parametrize(
    ("ruleset", "buff"),
    [
        ("ninpocho", FOCUS),
        ("d20_rp", {"kind": "ninjutsu", "rank": "D", "damage": 0, "effects": [{"heal": 3}]}),
        ("pow_agl", {"kind": "buff", "chakra": 5, "pow": 2}),
    ],
)
def test_a_buff_on_an_enemy_is_warned_of(tmp_path, typed, ruleset, buff):
    table = set_table(tmp_path, ruleset, {"Boon": buff})
    expect(typed(table, "Boon at Ren")).to_contain_text("is no attack, and is aimed at Ren")
    assert not warnings(table, "Boon at Mei")


def test_seals_that_carry_over_and_a_post_that_throws_them_away(tmp_path, typed):
    table = set_table(tmp_path, "d20_rp", {"Flood": FLOOD})
    expect(typed(table, "Flood at Ren")).to_contain_text("Flood takes 2 turns: 9 of 12 seals")
    table.play_round(Aiko="Flood at Ren")
    expect(typed(table, "attack Ren")).to_contain_text("throws away the seals formed so far (Flood, 9 of 12)")
    assert not warnings(table, "Flood at Ren")
    assert "the seals go on" in table.fight.preview("Aiko", "pass").remarks[0]


def test_orders_for_a_summon_that_has_gone(tmp_path, typed):
    table = set_table(tmp_path, "d20_rp", {}, {"summon": {"name": "Newt", "hp": 30}})
    assert not warnings(table, "summon\nNewt: attack Ren")
    table.play_round(Aiko="summon")
    while not table.fight.current().fighters["Newt"].gone:
        table.play_round()
    expect(typed(table, "Newt: attack Ren")).to_contain_text("Newt has gone from the field")


def test_a_stopped_move_is_blamed_on_the_restraint(tmp_path, typed):
    table = set_table(tmp_path, "pow_agl", {}, {"at": [0, 0]}, {"at": [8, 0]})
    table.fight.call("status Aiko restrained")
    echo = typed(table, "move toward Ren\nattack Ren")
    expect(echo.locator(".fault").first).to_contain_text("restraint stops movement")
    with pytest.raises(Refusal):
        table.fight.post("Aiko", "move toward Ren\nattack Ren")


def test_a_call_that_makes_a_sent_post_illegal_is_told_on_both_pages(tmp_path, served, visit):
    table = set_table(tmp_path, "d20_rp", {"Flood": FLOOD})
    table.fight.post("Aiko", "Flood at Ren", 1)
    table.fight.call("set Aiko chakra 0")
    url = served(table)
    for who in ("Aiko", "moderator"):
        expect(visit(url(who)).locator("body")).to_contain_text("can't be played as things now stand")
    assert "as things now stand" not in table.open("Ren").text
    table.fight.call("set Aiko chakra 20")
    assert not table.fight.progress().notices
