from decimal import Decimal

import pytest

from kumite import Refusal, fold, read_number, show_number


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("12,000", 12000),
        ("1,234,567", 1234567),
        ("2,5", Decimal("2.5")),
        ("1,2345", Decimal("1.2345")),
        (".75", Decimal("0.75")),
        ("−3", -3),
        ("+4", 4),
    ],
)
def test_numbers_as_people_type_them(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize("typed", ["12 000", "1.2.3", "1e9", "nan", True, "", "9" * 15, None, [1]])
def test_what_is_not_plainly_a_number_is_refused(typed):
    with pytest.raises(Refusal):
        read_number(typed)


def test_names_ignore_case_spacing_and_accents():
    assert fold("  RYŪ\u00a0 O’Hara") == fold("ryu\u0304 o'hara") == fold("Ryu O'Hara")


def test_numbers_are_shown_without_needless_zeros():
    shown = [show_number(each) for each in (4100, Decimal("1200.50"), Decimal("10.0"), Decimal("-0.0001"))]
    assert shown == ["4,100", "1,200.5", "10", "0"]
