from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt, jutsu

MEDIC = having("bitter_medicine") | {"branch": "medical", "now": {"hp": 1000}}
MEND = jutsu("medical", "C", cp=300, heal=1000)


def healing(post, check=20, **more):
    table = dojo(MEDIC, {}, {}, dice={"Aiko": {"check": check}}, Mend=MEND, **more)
    return table.play(Aiko=post)


def test_two_enemies_take_12_percent_of_what_is_healed():
    table = healing("enter Bitter Medicine\nMend at Aiko")
    assert (hurt(table), hurt(table, "Bo")) == (120, 120)


def test_it_needs_the_style_and_a_check():
    assert hurt(healing("Mend at Aiko")) == 0
    assert hurt(healing("enter Bitter Medicine\nMend at Aiko", check=1)) == 0


def test_healing_over_time_passes_nothing_along():
    balm = jutsu("medical", cp=50, effects=[{"regain": 200, "lasts": "2 rounds"}])
    table = healing("enter Bitter Medicine\nBalm at Aiko", Balm=balm).play()
    assert (table["Aiko"].pools["hp"].now > 1000, hurt(table)) == (True, 0)


def test_it_breaks_no_bind():
    net = jutsu(cp=200, bind={"escape": 1, "breaks": "on damage"})
    table = healing("enter Bitter Medicine\nNet at Ren\nMend at Aiko", Net=net)
    assert (hurt(table), any(each.name == "bound" for each in table["Ren"].statuses)) == (120, True)
