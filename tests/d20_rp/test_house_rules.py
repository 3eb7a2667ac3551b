from dataclasses import replace
from types import ModuleType

import pytest

from kumite import hook, modifies, read_dice
from kumite.testing import Table
from tests.d20_rp.dojo import damage_dice, dojo, knows
from tests.d20_rp.random_fights import SHEETS, STARTERS

MECHANICS = [plugin.name for plugin in dojo().rules.mechanics if plugin.name.startswith("d20_rp.")]


# Tactics try a whole sheet afresh under each set of rules, so each part of the kit goes to one fighter.
DEALT = {
    "Aiko": ("weapons", "imbue", "widget"),
    "Ren": ("feats", "summon"),
    "Bo": ("extra_sets",),
    "Cho": ("tools",),
}
SHARED_OUT = {
    name: {
        key: value for key, value in SHEETS[name].items() if key in own or key not in sum(DEALT.values(), ())
    }
    | {"techniques": [*STARTERS][place :: len(DEALT)]}
    for place, (name, own) in enumerate(DEALT.items())
}


def house_rule(*functions, **constants):
    module = ModuleType("house_rule")
    for function in functions:
        function.__module__ = module.__name__
    vars(module).update(
        {function.__name__: function for function in functions}, __file__=__file__, **constants
    )
    return module


@pytest.mark.parametrize("mechanic", [name for name in MECHANICS if name != "d20_rp.vitals"])
def test_fights_still_play_with_any_one_mechanic_switched_off(mechanic):
    rules = [house_rule(REPLACES=mechanic)]
    table = Table("d20_rp", SHARED_OUT, house_rules=rules, reload=False, techniques=STARTERS).finish(rounds=6)
    assert table.fight.over or table.fight.round == 7


def test_switching_criticals_off_leaves_a_20_an_ordinary_hit():
    table = dojo({"*": {"attack": 20}}, house_rules=[house_rule(REPLACES="d20_rp.criticals")])
    assert table.play(Aiko="attack Ren").lost("Ren", "hp") == 4


def test_a_house_rule_can_change_a_damage_table():
    @hook
    def attack_begins(attack):
        attack.profile = replace(attack.profile, dice=(read_dice("2d6"),))

    assert damage_dice(dojo(house_rules=[house_rule(attack_begins)]).play(Aiko="attack Ren")) == ["2d6"]


def test_a_house_rule_can_change_a_formula():
    @modifies("cmd")
    def flat(number):
        number.rebase(4, "easy grapples")

    assert dojo(house_rules=[house_rule(flat)]).play(Aiko="grapple Ren").level("Ren", "grappled")


@pytest.mark.parametrize(("field", "mend"), [("total", r"@modifies\('attack'\)"), ("face", "face")])
def test_setting_the_roll_of_an_attack_is_refused(field, mend):
    @hook
    def attack_rolled(attack):
        setattr(attack, field, 20)

    with pytest.raises(AttributeError, match=mend):
        dojo(house_rules=[house_rule(attack_rolled)]).play(Aiko="attack Ren")


@pytest.mark.parametrize(
    "line", ["attack Ren", "Art at Ren", "throw kunai at Ren", "throw tag at Ren and Bo"]
)
def test_an_attack_links_to_its_action(line):
    seen = set()

    @hook
    def attack_rolled(attack):
        seen.add(attack.action.line.text)

    dojo(house_rules=[house_rule(attack_rolled)], Aiko=knows(), Bo={}).play(Aiko=line)
    assert seen == {line}
