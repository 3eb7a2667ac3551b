import pytest

from kumite import Refusal, hooks
from tests.d20_rp.dojo import dojo, knows


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"feats": ["wepon focus"]}, "Did you mean 'weapon focus'"),
        ({"feats": ["weapon focus (Axe)"]}, "names no weapon"),
        ({"tools": {"senbom": 1}}, "Did you mean 'senbon'"),
        ({"tools": {"pill": 1, "ration pills": 2}}, "listed twice"),
        ({"tools": {"kunai": -1}}, "greater than or equal to 0"),
        ({"mods": {"luck": 1}}, "Unknown key 'luck'"),
        ({"imbue": 9}, "less than or equal to 8"),
        ({"puppets": 4}, "more than 3 puppets"),
        ({"puppets": ["Crow", "crow"]}, "names of their own"),
        ({"puppets": ["Pass"]}, "already means something"),
        ({"summon": {"name": "Toad"}}, "'hp' is missing"),
        ({"summon": {"name": "Toad", "hp": 9, "tier": 6}}, "less than or equal to 5"),
        (knows("ninjutsu", "B"), "must state its damage"),
        (knows("taijutsu", "S"), "must state its damage"),
        (knows(chakra=-1), "negative"),
        (knows(footing=10), "chakra: passive"),
        (knows(effects=[{"status": "prone", "lasts": "10s"}]), "doesn't count seconds"),
        (knows(effects=[{"heal": 3, "lasts": "2 rounds"}]), "happens once"),
    ],
)
def test_a_faulty_sheet_is_refused_with_its_cause(sheet, words):
    with pytest.raises(Refusal, match=words):
        dojo(Aiko=sheet)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"imbue": 4}, "no weapon"),
        ({"feats": ["master speed"]}, "widget"),
        (knows(control=2), "chakra_control: 2"),
        (knows(combo=True) | {"puppets": 1}, "two puppets"),
    ],
)
def test_a_review_names_what_a_sheet_lists_but_could_never_use(sheet, words):
    table = dojo(Aiko=sheet)
    (fault,) = (fault for some in hooks.review_sheet(table.fight, table["Aiko"]) for fault in some)
    assert words in fault
