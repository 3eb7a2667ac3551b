from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, jutsu


def crusted(**keys):
    known = [technique("salt_pillar") | keys, "Ember", "Flood"]
    aiko = {"rank": "A", "max": {"cp": 20000}, "techniques": known}
    flood, glare = jutsu(cp=1600, damage=10), jutsu(cp=10, damage=10, seals=0)
    return dojo(aiko, {}, {}, Flood=flood, Glare=glare).play(Aiko="Salt Pillar at Ren")


def is_bound(table):
    return any(each.name == "bound" for each in table["Ren"].statuses)


def test_the_victim_can_only_try_to_get_out():
    table = crusted().play(Ren="Glare at Aiko")
    assert (table.lost("Aiko", "hp"), is_bound(table)) == (0, True)
    assert not is_bound(table.rig({"Ren": {"chance": 12}}).play(Ren="escape"))


def test_a_victim_who_gets_out_acts_again_and_the_upkeep_ends():
    table = crusted().rig({"Ren": {"chance": 12}}).play(Ren="Glare at Aiko")
    assert (table.lost("Aiko", "hp"), is_bound(table)) == (10, False)
    assert table.play().lost("Aiko", "cp") == 1790 + 895


def test_a_victim_whom_another_bind_holds_is_not_crusted():
    aiko = {"rank": "A", "max": {"cp": 20000}, "techniques": [technique("salt_pillar"), "Hold"]}
    table = dojo(aiko, Hold=jutsu(cp=1, bind={"dodge": 0}), Glare=jutsu(cp=10, damage=10, seals=0))
    assert (
        table.play(Aiko="Hold at Ren\nSalt Pillar at Ren").play(Ren="Glare at Aiko").lost("Aiko", "hp") == 10
    )


def test_damage_cracks_it_and_is_dodged_at_minus_4():
    table = crusted().play(Bo="Ember at Ren")
    assert (is_bound(table), table.total("dodge")[-1]) == (False, 6)


def test_the_casters_attack_cracks_it_even_on_a_miss():
    assert not is_bound(
        crusted().rig({"Aiko": {"attack": 1}, "Ren": {"defence": 20}}).play(Aiko="Ember at Ren")
    )


def test_it_crumbles_once_the_caster_loses_over_12_percent_of_hp():
    assert not is_bound(crusted().play(Bo="Ember at Aiko x2"))


def test_it_crumbles_once_the_caster_spends_over_12_percent_of_cp():
    assert is_bound(crusted().play(Aiko="Ember at Bo"))
    assert not is_bound(crusted().play(Aiko="Flood at Bo"))


def test_when_mastered_it_leaves_the_victim_stiff_for_ten_seconds():
    table = crusted(mastered=True).play(Bo="Ember at Ren")
    assert [each.detail() for each in table["Ren"].statuses if each.name == "buff"] == ["+15% ap cost"]
    assert not [each for each in table.play()["Ren"].statuses if each.name == "buff"]
