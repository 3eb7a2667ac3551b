import pytest

from kumite import Refusal
from tests.pow_agl.ring import ring


def skilled(*skills):
    return ring(Aiko={"abilities": [{"name": f"Skill {place}", **each} for place, each in enumerate(skills)]})


@pytest.mark.parametrize(("tree", "power"), [("skills", 27), ("clan abilities", 32)])
def test_skills_share_a_tree_unless_they_name_another(tree, power):
    first, second = ({"effects": [{"modifier": "pow", "value": value}]} for value in (5, 7))
    assert skilled(first, second | {"tree": tree}).play(Aiko="attack Ren").total("pow", "Aiko") == [power]


def test_a_condition_that_would_never_be_asked_is_refused():
    with pytest.raises(Refusal, match="can't follow an 'if'"):
        skilled({"effects": [{"waive": "chakra", "if": "my chakra is below 50%"}]})
