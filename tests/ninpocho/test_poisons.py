import pytest

from tests.ninpocho.dojo import armed, dojo, gifted, hurt, mod


def poison(form, name="Nightcap", **fields):
    return {
        "name": name,
        "type": "poison",
        "poison": form,
        "lasts": "1 round",
        "effects": [{"drain": 100}],
        **fields,
    }


def test_an_injury_poison_coats_a_weapon_for_ten_seconds():
    sheet = armed() | {"items": [poison("injury")]}
    assert hurt(dojo(sheet).play(Aiko=["use Nightcap on Blade", "attack"]).play()) == 190
    assert not dojo(sheet).play(Aiko="use Nightcap").play(Aiko=["Kick", "attack"]).level("Ren", "poisoned")


@pytest.mark.parametrize(("instant", "lost"), [(False, 200), (True, 100)])
def test_only_a_lingering_poison_can_be_made_to_last(instant, lost):
    table = dojo({"items": [poison("inhaled", instant=instant)]} | gifted(mod("poison_duration", 10)))
    assert hurt(table.play(Aiko="use Nightcap at Ren").play().play().play()) == lost


@pytest.mark.parametrize(
    ("ren", "knows"),
    [
        ({}, False),
        ({"items": [poison("injury", "Other")]}, False),
        ({"items": [poison("inhaled", "Other")]}, True),
        (gifted(grants="poison lore"), True),
    ],
)
def test_a_victim_knows_the_poison_only_with_one_of_its_kind(ren, knows):
    text = dojo({"items": [poison("inhaled")]}, ren).play(Aiko="use Nightcap").play().text("Ren")
    assert ("poisoned" in text, "Nightcap" in text) == (True, knows)


@pytest.mark.parametrize("line", ["Apply Nightcap to Blade", "coat my Blade with Nightcap"])
def test_a_poison_is_applied_in_the_forums_words(line):
    assert hurt(dojo(armed() | {"items": [poison("injury")]}).play(Aiko=[line, "attack"]).play()) == 190
