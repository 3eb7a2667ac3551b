"""A filter that could never hold, and a key that an effect ignores, are refused in every ruleset."""

from pathlib import Path
from types import ModuleType

import pytest

from kumite import Effect, Fight, Quantity, Refusal, Whole
from kumite.testing import Table
from tests.command_line import kumite

RULESETS = ("ninpocho", "d20_rp", "pow_agl")
EXAMPLES = sorted((Path(__file__).resolve().parents[2] / "examples").glob("*.yaml"))
FIELDS = {
    "ninpocho": {"kind": "ninjutsu", "rank": "E"},
    "d20_rp": {"kind": "ninjutsu", "rank": "E"},
    "pow_agl": {"kind": "buff", "chakra": 1},
}
OWN_WORD = {"ninpocho": "subtype", "d20_rp": "element", "pow_agl": "tree"}


def load(ruleset, effect, fighters=None, house_rules=()):
    techniques = {"Gift": FIELDS[ruleset] | {"effects": [effect]}}
    return Table(ruleset, fighters, house_rules=house_rules, techniques=techniques)


def only(word, number="damage"):
    return {"modifier": number, "value": 1, "only": word}


def house_rule(**contents):
    module = ModuleType("moonlight")
    vars(module).update(contents, __file__=__file__)
    return module


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_misspelt_filter_is_refused_with_the_nearest_word(ruleset):
    with pytest.raises(Refusal, match=r"'ninjustu' would never apply.*Did you mean 'ninjutsu'") as refused:
        load(ruleset, only("ninjustu"))
    assert refused.value.problems[0].where == ("techniques", "Gift", "effects", 0, "only")


@pytest.mark.parametrize(
    ("ruleset", "number", "mend"),
    [
        ("ninpocho", "awareness", "Take 'only' out"),
        ("ninpocho", "stealth", "Choose from hiding"),
        ("d20_rp", "cmb", "Take 'only' out"),
        ("d20_rp", "check", "Choose from taijutsu"),
        ("pow_agl", "sol", "Choose from range, hide, search, genjutsu or resist"),
    ],
)
def test_a_real_tag_is_refused_on_a_number_that_never_has_it(ruleset, number, mend):
    with pytest.raises(Refusal, match=mend):
        load(ruleset, only("buff" if ruleset == "pow_agl" else "fire", number))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_groups_own_word_is_a_tag_once_an_entry_has_it(ruleset):
    with pytest.raises(Refusal, match="'plasma' would never apply"):
        load(ruleset, only("plasma"))
    fighters = {
        "Aiko": {},
        "Ren": {"techniques": [FIELDS[ruleset] | {"name": "Arc", OWN_WORD[ruleset]: "Plasma"}]},
    }
    load(ruleset, only("plasma"), fighters)
    with pytest.raises(Refusal, match="Did you mean 'plasma'"):
        load(ruleset, only("plasm"), fighters)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_house_rule_may_add_tags_and_a_number_that_declares_none_takes_any(ruleset):
    rule = house_rule(TAGS=["moonlit"], LUCK=Quantity("luck", "How lucky."))
    load(ruleset, only("moonlit"), house_rules=[rule])
    load(ruleset, only("anything", "luck"), house_rules=[rule])


def test_an_effect_is_refused_only_the_keys_that_it_disowns():
    class Leech(Effect):
        __module__ = "moonlight"
        key = "leech"
        leech: Whole

        def apply(self, use):
            use.fight.change(use.user, "hp", self.leech)

    class Howl(Leech):
        __module__ = "moonlight"
        key = "howl"
        honours = ("chance",)
        howl: Whole
        leech: Whole = 0

    rules = [house_rule(Leech=Leech, Howl=Howl)]
    load("d20_rp", {"leech": 1, "lasts": "1 round", "on": "self"}, house_rules=rules)
    load("d20_rp", {"howl": 1, "chance": 5}, house_rules=rules)
    with pytest.raises(Refusal, match="A howl effect takes no 'on'"):
        load("d20_rp", {"howl": 1, "on": "self"}, house_rules=rules)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_number_of_a_ruleset_declares_its_tags(ruleset):
    assert [name for name, each in Table(ruleset).rules.quantities.items() if each.tags is None] == []


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_a_tag_that_a_number_has_in_play_is_one_that_it_declares(example, monkeypatch):
    seen, number = set(), Fight.number

    def watched(fight, fighter, quantity, modifiers=(), about=None, tags=()):
        seen.update((quantity, tag) for tag in tags if tag)
        return number(fight, fighter, quantity, modifiers, about, tags)

    monkeypatch.setattr(Fight, "number", watched)
    kumite("resolve", example, "--seed", "1", "--finish")
    starter = Table(next(filter(example.stem.startswith, RULESETS))).rules.ruleset.starter
    written = (example.read_text(encoding="utf-8") + starter.read_text(encoding="utf-8")).casefold()
    assert seen
    for quantity, tag in seen:
        named = tag.removeprefix("summoning: ") in written  # A summoning goes by its contract's name.
        own = named and any(each.startswith("<") for each in quantity.tags)
        assert own or tag in quantity.tags, (quantity.name, tag)
