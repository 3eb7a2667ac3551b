from pathlib import Path

from kumite.testing import Table

RULE = Path(__file__).with_name("stun_immunity.py")
DAZE = {"Daze": {"kind": "taijutsu", "rank": "D", "effects": [{"status": "stunned", "lasts": "3 rounds"}]}}


def dazed(**sheet):
    fighters = {"Aiko": {"techniques": ["Daze"]}, "Ren": sheet}
    dice = {"Aiko": {"attack": 19, "damage": 1}, "Ren": {"defence": 1}}
    return Table("d20_rp", fighters, house_rules=[RULE], dice=dice, techniques=DAZE).play(Aiko="Daze at Ren")


def test_the_unshakable_are_spared_and_the_record_says_why():
    table = dazed(unshakable=True)
    assert table.level("Ren", "stunned") == 0
    assert "Ren: stunned is prevented (they are unshakable)." in table.text()


def test_anyone_else_is_stunned():
    assert dazed().level("Ren", "stunned") == 1
