from kumite import rehearse
from kumite.posts.calls import read_call
from kumite.posts.posts import read_post
from kumite.testing import Table
from tests.core.sparring import Sparring


def test_a_rehearsal_plays_a_copy_and_knows_nothing_of_a_secret_call():
    fight = Table(Sparring).fight
    for call in ("damage Aiko 3 ki --before Aiko", "damage Aiko 9 ki --before Aiko --secret"):
        fight.agenda.add(fight, read_call(fight, call))
    copy = rehearse(fight, {"Aiko": read_post(fight, fight.fighters["Aiko"], "attack Ren").actions})
    assert copy.fighters["Aiko"].pools["ki"].now == 17
    assert copy.fighters["Ren"].pools["hp"].now < fight.fighters["Ren"].pools["hp"].now == 20
