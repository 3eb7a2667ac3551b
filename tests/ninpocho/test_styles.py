import pytest

from tests.ninpocho.dojo import armed, dojo, gifted, hurt, mod, times


def style(name, kind, *effects, **fields):
    return {"name": name, "style": kind, "effects": list(effects), **fields}


def test_a_styles_offence_is_for_its_element_and_its_defence_for_all():
    aiko = {"abilities": [style("Blaze", "chakra", mod("damage", "10%"), mod("dodge", -1), only="fire")]}
    table = dojo(aiko).play(Aiko=["enter Blaze", "Ember", "Gust", "leave Blaze", "Ember"], Ren="Kick")
    assert (hurt(table), table.total("dodge", "Aiko"), times(table)) == (1140, [9], [0.5, 1.5, 2.5, 2.5, 3.5])


def test_there_is_one_style_of_each_kind_and_the_stance_besides():
    aiko = {
        "abilities": [
            style(n, k, mod("dodge", v))
            for n, k, v in (("A", "chakra", 1), ("B", "chakra", 2), ("C", "physical", 4))
        ]
    }
    table = (
        dojo(aiko)
        .play(Aiko=["enter A", "enter B", "enter C", "defensive stance 2"])
        .play(Ren="Ember", Aiko="Ember")
    )
    assert (table.total("dodge", "Aiko"), table.total("accuracy", "Aiko")) == ([18], [16])


def test_a_style_ends_without_its_weapon():
    table = dojo(armed() | {"abilities": [style("Edge", "physical", requires="slashing")]}).play(
        Aiko="enter Edge"
    )
    assert (
        table.level("Aiko", "style"),
        table.play(moderator="status Aiko disarmed").level("Aiko", "style"),
    ) == (1, 0)


@pytest.mark.parametrize(("post", "lost"), [("attack", 90), ("Ember", 440 + 440)])
def test_a_styles_extra_damage_and_sneak_chance_keep_to_its_element(post, lost):
    aiko = gifted(
        {"extra_damage": 400, "type": "elemental"}, mod("sneak_chance", 20), style="chakra", only="fire"
    )
    assert hurt(dojo(aiko, dice={"Aiko": {"chance": 1}}).play(Aiko=["enter Gift", post])) == lost
