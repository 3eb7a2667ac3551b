from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo


def test_the_moderator_is_reminded_of_the_echo_on_a_hit():
    table = dojo(armed(augments=having("echo_edge")["items"])).play(Aiko="attack Ren")
    assert "roll a free echo" in table.text()
