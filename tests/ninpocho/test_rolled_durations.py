from tests.ninpocho.dojo import dojo


def test_a_call_may_roll_its_duration():
    table = dojo(dice={"*": {"duration": 3}}).play(moderator="modifier Ren accuracy -1 for 1d4 rounds")
    assert "The duration is 3 rounds." in table.text("public")
    assert [table.play().level("Ren", "modifier") for _ in range(2)] == [1, 0]


def test_a_secret_call_keeps_its_roll_secret():
    table = dojo().play(moderator="modifier Ren accuracy -1 for 1d4 rounds --secret")
    assert [len(table.events("duration", viewer)) for viewer in ("moderator", "Ren")] == [1, 0]
