import pytest

from kumite import Refusal, read_dice


def roll(text, *faces):
    given = iter(faces)
    rolled = read_dice(text).roll(lambda sides: next(given))
    assert next(given, None) is None, "a die was left unrolled"
    return rolled


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2D6 + 1", (3, 4), 8),
        ("d%", (100,), 100),
        ("1d4 − 1", (1,), 0),
        ("1d6-6", (1,), -5),
        ("-3d6", (6, 6, 6), -18),
        ("2 × 1d6", (5,), 10),
        ("4d6kh3", (1, 6, 3, 4), 13),
        ("4d6dl1", (1, 6, 3, 4), 13),
        ("4d6dh1", (1, 6, 3, 4), 8),
        ("2d20kl", (17, 4), 4),
        ("1d6ro1", (1, 1), 1),
        ("1d6rr<3", (1, 2, 5), 5),
        ("1d6!", (6, 6, 2), 14),
        ("1d6!>=5", (5, 1), 6),
        ("(1d4+1)*2 [crit]", (3,), 8),
        ("100*1.15", (), 115),
        ("1,000 + 2,5 * 2", (), 1005),
        ("1d6/2 + 1d6/2", (3, 3), 3),
        ("7/2", (), 3),
    ],
)
def test_dice_as_people_type_them(text, faces, total):
    assert roll(text, *faces).value == total


def test_no_dice_show_no_faces():
    rolled = roll("0d6+2")
    assert (rolled.value, rolled.faces) == (2, "0d6 + 2")


@pytest.mark.parametrize("text", ["3d6!kh2", "3d6kh2!"])
def test_an_explosion_adds_to_its_die_before_any_is_dropped(text):
    rolled = roll(text, 6, 1, 5, 2)
    assert (rolled.value, rolled.faces) == (12, f"{text} (6!+1, 5, drop 2)")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d0", "faces"),
        ("1d10001", "10,000 faces"),
        ("2d6 +", "at the end"),
        ("2d6 fire", "at 'fire'"),
        ("2d6 3", "at '3'"),
        ("2d6 [open", "[open"),
        ("1001d6", "1,000 dice"),
        ("600d6 + 600d6", "1,000 dice"),
        ("d10000rr<10000", "1,000 dice"),
        ("1d6rr<7", "every face"),
        ("1d1!", "every face"),
        ("1d2rr1!", "every face"),
        ("1d6!7", "no face"),
        ("2d6kh3", "only 2"),
        ("(" * 60 + "1" + ")" * 60, "50 levels"),
        ("1+" * 250 + "1", "500 characters"),
        ("", "expected dice"),
    ],
)
def test_what_cannot_be_read_or_would_not_end_is_refused(text, cause):
    with pytest.raises(Refusal) as refusal:
        read_dice(text)
    assert cause in str(refusal.value)


def test_dividing_by_a_rolled_zero_is_refused():
    with pytest.raises(Refusal, match="zero"):
        roll("6/(1d2-1)", 1)
