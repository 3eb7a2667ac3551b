from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, jutsu, mod


def test_what_would_roll_ranged_rolls_melee():
    aiko = having("blade_whisperer")
    aiko["abilities"].append({"name": "Gift", "effects": [mod("melee", 3)]})
    dart = jutsu("taijutsu", subtype="unarmed", cp=10, damage=100)
    bow = {"weapons": [{"name": "Bow", "type": "projectile", "equipped": True}]}
    table = dojo(aiko | bow, Dart=dart | {"subtype": "projectile"}).play(Aiko="Dart at Ren")
    assert table.total("accuracy")[0] == 15 + 5 + 3
