from tests.d20_rp.dojo import dojo, knows


def fed(chakra, **sheet):
    return dojo(Aiko={"tools": {"military ration pill": 1}, "now": {"chakra": chakra}, **sheet}).play(
        Aiko="eat ration pill"
    )


def test_a_pill_restores_5_chakra_a_round_from_the_next():
    table = fed(0)
    assert [table.pool("Aiko", "chakra")] + [table.play().pool("Aiko", "chakra") for _ in range(3)] == [
        0,
        5,
        10,
        10,
    ]


def test_it_never_goes_past_the_maximum():
    assert fed(14).play().pool("Aiko", "chakra") == 16


def test_a_post_may_count_on_the_chakra_that_is_due():
    assert fed(0, **knows(rank="C")).play(Aiko="Art at Ren").lost("Ren", "hp") == 6
