from decimal import Decimal

from kumite import Modifier, Number, Quantity

DAMAGE = Quantity("damage", "", "nearest", {"percent": 50, "reduce": 50}, least=0)
ACCURACY = Quantity("accuracy", "", caps={"add": 10})


def number(quantity, base, *modifiers):
    worked = Number(quantity, "Aiko", [Modifier(base, "base", "base")])
    for value, stage in modifiers:
        worked.add(value, "a rule", stage)
    return worked


def test_stages_apply_in_order_and_round_once():
    worked = number(DAMAGE, 90, (5, "reduce"), (2, "times"), (75, "share"), (10, "percent"), (-1, "after"))
    assert worked.total == 140  # 90 x 1.1 x 2 x 0.75 x 0.95 - 1 = 140.075


def test_a_half_rounds_up():
    assert number(DAMAGE, 90, (25, "share")).total == 23


def test_decimals_are_exact():
    assert number(ACCURACY, 100, (Decimal("0.1"), "add"), (Decimal("0.2"), "add")).total == Decimal("100.3")


def test_only_the_highest_multiplier_counts():
    assert number(DAMAGE, 100, (Decimal("1.5"), "times"), (Decimal("1.75"), "times")).total == 175


def test_a_cap_applies_after_penalties():
    assert number(ACCURACY, 5, (12, "add")).total == 15
    assert number(ACCURACY, 5, (12, "add"), (-3, "add")).total == 14


def test_a_rule_can_move_a_cap():
    worked = number(DAMAGE, 100, (70, "percent"))
    assert worked.total == 150
    worked.cap("percent", 60, "fury")
    assert worked.total == 160


def test_in_a_group_the_strongest_bonus_and_penalty_count_and_the_rest_stay_listed():
    worked = number(DAMAGE, 10)
    for value in (5, 7, -1, -2):
        worked.add(value, "form", group="body")
    assert worked.total == 15
    assert [worked.modifiers[place].value for place in sorted(worked.outranked())] == [5, -1]


def test_a_new_base_replaces_the_old():
    worked = number(DAMAGE, 10, (2, "add"))
    worked.rebase(30, "our table")
    assert worked.total == 32


def test_a_total_stops_at_its_least():
    assert number(DAMAGE, 3, (-5, "add")).total == 0
