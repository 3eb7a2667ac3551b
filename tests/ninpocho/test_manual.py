import pytest

from tests.command_line import kumite
from tests.docs import ROOT, blocks
from tests.ninpocho.dojo import armed, dojo

PAGE = "docs/ninpocho.md"


def test_the_pages_encounter_plays_as_shown(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text("\n".join(blocks(PAGE, "yaml")))
    kumite("check", path)
    assert blocks(PAGE, "text")[0] in kumite("resolve", path).stdout


@pytest.mark.parametrize("line", blocks(PAGE, "post")[0].splitlines())
def test_the_pages_conditionals_are_understood(line):
    assert dojo(ren=armed()).play(Aiko=line).events("conditional")


@pytest.mark.parametrize(("name", "rounds"), [("2v2", 3), ("3v3", 5)])
def test_an_example_plays_all_its_rounds(name, rounds):
    assert (
        f"Round {rounds}"
        in kumite("resolve", ROOT / f"examples/ninpocho_{name}.yaml", "--format", "bbcode").stdout
    )


@pytest.mark.parametrize("seed", range(5))
def test_the_demo_is_fought_to_its_end(seed):
    demo = ROOT / "plugins/ninpocho/kumite_ninpocho/demo.yaml"
    assert '"ongoing"' not in kumite("resolve", demo, "--seed", seed, "--finish", "--format", "json").stdout
