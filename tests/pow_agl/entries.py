"""A ring in which Aiko has some of the forum's entries. Both have 20 in each stat, and 300 chakra."""

from ruamel.yaml import YAML

from kumite.testing import Table
from tests.docs import ROOT
from tests.pow_agl.ring import TECHNIQUES, stats

OTHERS = TECHNIQUES | {
    "Spark": {"kind": "ninjutsu", "chakra": 5, "range": 20, "seals": True},
    "Crane": {"kind": "buff", "type": "style", "rank": "D", "chakra": 0, "pow": 1, "tree": "crane"},
    "Bark": {"kind": "buff", "type": "ongoing", "rank": "C", "chakra": 0, "pow": 1, "tree": "bark"},
    "Hook": {"kind": "physical", "type": "combat", "rank": "C", "chakra": 0},
    "Slam": {"kind": "physical", "type": "combat", "rank": "B", "chakra": 0, "pow": 9},
    "Comet": {"kind": "physical", "type": "combat", "rank": "A", "chakra": 0},
}


def ring_with(*stems, holder="Aiko", **sheets):
    own = {"techniques": {}, "abilities": {}}
    for stem in stems:
        entry = YAML(typ="safe").load((ROOT / f"examples/forum/as_data/{stem}.yaml").read_text("utf-8"))
        own["abilities"] |= entry.get("abilities", {})
        own["techniques"] |= {entry.pop("name"): entry} if "name" in entry else {}
    usual = stats(20, 20, 20, chakra=300, techniques=list(OTHERS))
    fighters = {name: usual | sheets.get(name, {}) for name in {"Aiko": {}, "Ren": {}} | sheets}
    fighters[holder]["techniques"] = [*OTHERS, *own["techniques"]]
    if own["abilities"]:
        fighters[holder]["abilities"] = [{"name": name, **each} for name, each in own["abilities"].items()]
    return Table("pow_agl", fighters, techniques=OTHERS | own["techniques"])


def thrown(table, post, name="Aiko"):
    """The POW and AGL of the last attack of a post."""
    table.play({name: post})
    return table.total("pow", name)[-1], table.total("agl", name)[-1]
