import pytest

from kumite import Refusal, read_dice
from kumite.sheets.chat_dice import read_chat_dice


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1d20+5 stealth check", "1d20+5 [stealth check]"),
        ("1d20 evasion", "1d20 [evasion]"),
        ("1d20 E-rank jutsu", "1d20 [E-rank jutsu]"),
        ("1d20 kick", "1d20 [kick]"),
        ("2d6 damage", "2d6 [damage]"),
        ("2d6 ranged", "2d6 [ranged]"),
        ("1d20 magic", "1d20 [magic]"),
        ("1d20 攻撃", "1d20 [攻撃]"),
        ("1d20+2 # climb vs DC 15", "1d20+2 [climb vs DC 15]"),
        ("1d20 (left-hand swing)", "1d20 [(left-hand swing)]"),
        ("2d6 [cold iron] + 1 to hit", "2d6 [cold iron] + 1 [to hit]"),
        ("4d6 kh3 strength", "4d6 kh3 [strength]"),
        ("/r 1d6–1", "1d6-1"),
        ("!roll d20", "d20"),
        ("`/roll 2d6`", "2d6"),
        ("[[1d8+3]] slashing", "1d8+3 [slashing]"),
        ("[[/r 1d8]]", "1d8"),
        ("[roll]1d8[/roll]", "1d8"),
        ("[ROLL=Spot]1d20+1[/ROLL]", "1d20+1 [Spot]"),
        ("[dice=2d6]Luck[/dice]", "2d6 [Luck]"),
        ("\uff12\uff44\uff16\uff0b\uff11", "2d6+1"),
        ("1d20+5 adv", "2d20kh1+5"),
        ("d20adv+5", "2d20kh1 +5"),
        ("d20 dis + 1d4 hide", "2d20kl1 + 1d4 [hide]"),
        ("1d20 stealth with disadvantage", "2d20kl1 [stealth]"),
        ("1d20 disarm", "1d20 [disarm]"),
    ],
)
def test_a_roll_is_read_as_it_is_typed_in_chat(typed, read):
    assert read_chat_dice(typed).text == read


@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        ("d6x + 1", "!"),
        ("d6x", "!"),
        ("2d6x2", "*"),
        ("6x4d6kh3", "To repeat a roll"),
        ("6 x 4d6", "To repeat a roll"),
        ("6#4d6", "To repeat a roll"),
        ("1d20+5 x2", "To repeat a roll"),
        ("1d20 twice", "To repeat a roll"),
        ("4d6d1", "dl1"),
        ("4d6 drop lowest", "dl1"),
        ("4d6 drop the highest", "dh1"),
        ("4d6 keep 3", "kh3"),
        ("2d6 reroll ones", "ro1"),
        ("3d6 exploding", "3d6!"),
        ("2d6 fire + 3", "numbers first"),
        ("2d6 and 1d4", "numbers first"),
        ("1d20 plus strength", "+"),
        ("1d20 + strength", "2d6 + 1"),
        ("2d6 adv", "2d20kh1"),
        ("1d20 adv dis", "2d20kl1"),
        ("1d20 hide without advantage", "square brackets"),
        ("1d20+5>=15", "to count successes"),
        ("5d10>=8!", "5d10>=8"),
    ],
)
def test_what_might_mean_another_roll_is_refused_with_our_spelling(typed, mend):
    with pytest.raises(Refusal) as refusal:
        read_chat_dice(typed)
    assert mend in refusal.value.problems[0].mend


@pytest.mark.parametrize("typed", ["1d20 adv", "2d6 fire", "/r 2d6", "[[2d6]]", "2d6x2"])
def test_a_file_takes_no_chat(typed):
    with pytest.raises(Refusal):
        read_dice(typed)


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("2d6 x 2", [1, 2], 6),
        ("(2d6)x2", [1, 2], 6),
        ("1d6x10", [4], 40),
        ("4d6dh1dl1", [6, 1, 3, 4], 7),
        ("3d6mi2ma5", [1, 6, 3], 10),
        ("4dF", [1, 2, 3, 3], 1),
        ("4d10>=8", [7, 8, 10, 1], 2),
        ("4d10>8", [7, 8, 10, 1], 1),
    ],
)
def test_totals(typed, faces, total):
    left = iter(faces)
    assert read_dice(typed).roll(lambda sides: next(left)).value == total


@pytest.mark.parametrize("words", ["less one", "five more", "squared", "and twenty", "reduced by a third"])
def test_numbers_and_arithmetic_in_words_are_no_label(words):
    with pytest.raises(Refusal, match="might be meant to change the roll"):
        read_chat_dice(f"2d6 {words}")
