import pytest

from tests.ninpocho.dojo import dojo


def test_a_secret_bleed_is_never_named_but_its_loss_shows():
    table = dojo().play(moderator="status Ren bleeding 2 --secret").play().play(Ren="rest 10")
    assert "from bleeding" in table.text()
    assert "bleed" not in str(table.report("public"))
    assert table.report("public").rounds[1].fighters["Ren"].pools["hp"].changes == [(-82, None)]


@pytest.mark.parametrize("trigger", ["Ren is hit", "Ren is targeted", "Ren takes damage"])
@pytest.mark.parametrize(("technique", "fires"), [("Ember", True), ("Sky", False)])
def test_a_bystanders_conditional_does_not_tell_whom_a_genjutsu_is_for(trigger, technique, fires):
    table = dojo(bo={}).play(Aiko=f"{technique} at Ren", Bo=f"if {trigger}, then Glow")
    assert table.lost("Ren", "hp")
    assert ("conditional fires" in table.text("Bo")) == fires


def test_a_failed_blind_shot_does_not_name_a_secret_summon():
    contract = {"name": "Toad", "rank": "D", "max": {"hp": 500}}
    table = dojo({"rank": "S", "summoning": 2, "contracts": [contract]})
    table.play(Aiko=["stealth", "summon Toad"]).rig({"Ren": {"check": 1, "pick": 2}}).play(Ren="Ember")
    assert "blind shot at Aiko's Toad" in table.text()
    for viewer in ("Ren", "public"):
        assert "blind shot at Aiko," in table.text(viewer)
        assert "Toad" not in str(table.report(viewer))
