"""An encounter file: a ruleset, fighters and, if wanted, their posts and dice."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from kumite import (
    Fight,
    Model,
    Name,
    Refusal,
    Rulebook,
    Ruleset,
    Whole,
    choose,
    hooks,
    lazy_dataclass,
    limits,
    reads,
)
from kumite.hosting.fights import Dice, Faces, GivenDice, OpenRound, choose_name, play_by_tactics
from kumite.hosting.reports import Step, write_opening, write_up
from kumite.hosting.sheets import Setup, post_lines, read_setup
from kumite.refusals import Problem, Problems, under
from kumite.words import fold_key
from kumite_app import remedies
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.exported import is_export
from kumite_app.files.numbered_copies import with_copies
from kumite_app.files.rules import load_rules, starter_entries
from kumite_app.files.text import rewording


def _as_list(typed: object) -> object:
    """One item may be given without its list."""
    return typed if isinstance(typed, list) else [typed]


_Post = Annotated[str, reads(lambda typed: "\n".join(post_lines(typed)))]
_Round = Annotated[dict[str, _Post], reads(lambda typed: {} if typed is None else typed)]
_Faces = Annotated[list[Whole], reads(_as_list)]


class RulesChoice(Model):
    """The keys that an encounter and a campaign share."""

    ruleset: Name = Field(description="An installed ruleset.")
    house_rules: Annotated[list[Name], reads(_as_list)] = Field([], description="By name, in order.")
    rulings: dict[str, Any] = Field({}, description="The options of the ruleset and the house rules.")
    scene: dict[str, Any] = Field({}, description="Where the fight is, if the ruleset asks.")


class EncounterFile(RulesChoice):
    """An encounter's own keys. The ruleset's sections, such as `techniques`, stand beside them."""

    seed: str | None = Field(None, description="Fixes the dice, unless another seed is given for the run.")
    fighters: list[Any]
    rounds: list[_Round] | None = Field(None, description="Posts, by fighter.")
    dice: dict[str, dict[str, _Faces]] = Field({}, description="Real dice, by fighter and purpose.")


class Played(NamedTuple):
    steps: list[Step]  # The first is the opening.
    reports: list[Problem]


@lazy_dataclass(eq=False, repr=False)
class Encounter:
    """An encounter file that has been read and is ready to play."""

    document: Document
    setup: Setup
    seed: str | None
    rounds: Sequence[Mapping[str, str]] | None
    faces: Faces

    def begin(self, dice: Dice) -> Fight:
        with self.document.locating(), self.setup.rules.blaming():
            return begin_fight(self.setup, dice)

    def play(self, seed: str, finish: bool = False) -> Played:
        """Play the posted rounds. Then play by tactics, if no rounds are posted or `finish` is set."""
        fight = self.begin(GivenDice(seed, self.faces) if self.faces else Dice(seed))
        steps, reports = [], []
        with self.document.locating(), self.setup.rules.blaming():
            steps.append(write_opening(fight))
            for place, posts in enumerate(self.rounds or ()):
                if fight.over:
                    cause = f"The fight was over before round {place + 1}, so the rest was not played."
                    reports.append(Problem(cause, "", ("rounds", place)))
                    break
                reports += [report.under("rounds", place) for report in _play_round(fight, posts, place)]
                steps.append(write_up(fight, advise=False))
            if finish or self.rounds is None:
                steps += finish_by_tactics(fight)
        return Played(steps, [self.document.locate(report) for report in reports])

    def review(self) -> list[Problem]:
        """Faults in the sheets that don't stop them from playing."""
        fight = self.begin(Dice(""))
        with self.setup.rules.blaming():
            return [self.document.locate(problem) for problem in review_sheets(fight)]


def begin_fight(setup: Setup, dice: Dice) -> Fight:
    fight: Fight = Fight.begin(setup, dice)
    if len({fighter.team for fighter in fight.fighters.values()}) < 2:
        raise Refusal("A fight needs two teams.", "Add a fighter, or change a 'team'.", ("fighters",))
    fight.judge()
    return fight


def review_sheets(fight: Fight) -> list[Problem]:
    players = [fighter for fighter in fight.fighters.values() if not fighter.owner]
    return [
        Problem(
            fault if fault.startswith(fighter.name) else f"{fighter.name}: {fault}", "", ("fighters", place)
        )
        for place, fighter in enumerate(players)
        for faults in hooks.review_sheet(fight, fighter)
        for fault in faults
    ]


def finish_by_tactics(fight: Fight) -> list[Step]:
    """Play to the end, written up a round at a time."""
    steps = []
    while not fight.over:
        play_by_tactics(fight)
        _advise(fight)
        if fight.over or not fight.in_round:
            steps.append(write_up(fight, advise=False))
    return steps


def _advise(fight: Fight) -> None:
    if not fight.over:
        hooks.advise(fight)


def _play_round(fight: Fight, posts: Mapping[str, str], place: int) -> list[Problem]:
    with rewording(lambda p: p if p.where[:1] == ("dice",) else p.under("rounds", place)):
        opened = OpenRound(fight, posts)
        while not opened.done:
            opened.step(fight)
            _advise(fight)
    return opened.reports


def read_encounter(
    document: Document,
    folder: Path | None = None,
    rule_files: Sequence[Path] = (),
    adjust: Callable[[Rulebook], Rulebook] = lambda rules: rules,
) -> Encounter:
    """Read an encounter. House rules may be in the campaign's `folder`, or among `rule_files`."""
    if is_export(document):
        mend = remedies.VERIFY_OR_REPLAY()
        raise Refusal("This is a fight's export.", mend, file=document.file)
    with document.locating():
        data = document.mapping("an encounter")
        if isinstance(data.get("fighters"), list):
            sheets = with_copies(data["fighters"])
            data["fighters"] = [typed for _, typed in sheets]
            document = document.with_items("fighters", [place for place, _ in sheets])
    with document.locating():
        choice = RulesChoice.read({key: data[key] for key in RulesChoice.model_fields if key in data})
        rules = adjust(load_rules(choice.ruleset, choice.house_rules, folder, rule_files))
        if isinstance(data.get("rounds"), list) and len(data["rounds"]) > limits.ROUNDS:
            raise Refusal(f"A fight is limited to {limits.ROUNDS:,} rounds.", where=("rounds",))
        problems = Problems()
        by_section = {}
        for section in rules.ruleset.sections:
            with problems.under(section):
                by_section[section] = read_section(data.pop(section, None))
        with problems.under():
            file = _with_sections(rules).read(data)
        if isinstance(data.get("fighters"), list):
            with problems.under(), rules.blaming():
                starter = partial(starter_entries, rules.ruleset)
                setup = read_setup(rules, data["fighters"], by_section, choice.rulings, choice.scene, starter)
        problems.refuse()
        with rules.blaming():
            faces = _read_faces(setup, file.dice, data["dice"]) if file.dice else {}
        return Encounter(document, setup, file.seed, file.rounds, faces)


def read_section(typed: object) -> dict[str, Any]:
    if typed is not None and not isinstance(typed, dict):
        raise Refusal(
            "Expected a name, then its fields, for each entry.", "Write 'Ember: {kind: ninjutsu, ...}'."
        )
    return typed or {}


def _with_sections(rules: Rulebook) -> type[EncounterFile]:
    """The model with the ruleset's sections as keys, so that a misspelt one gets a suggestion."""
    sections = dict.fromkeys(rules.ruleset.sections)
    fields = {"__annotations__": dict.fromkeys(sections, Any), "__module__": __name__}
    return type("Encounter", (EncounterFile,), sections | fields)


def _read_faces(
    setup: Setup, lists: dict[str, dict[str, list[int]]], typed: dict[str, dict[str, object]]
) -> Faces:
    fight: Fight = Fight.begin(setup, Dice(""))
    minions = [
        name for each in fight.fighters.values() for name in fight.ruleset.minions(fight, each).values()
    ]
    faces: dict[str, dict[str, int | list[int]]] = {}
    for roller, purposes in lists.items():
        for spelt, given in purposes.items():
            with under("dice", roller, spelt):
                own = faces.setdefault(choose_name(roller, [*fight.fighters, *minions]), {})
                purpose = choose(
                    fold_key(spelt).replace("defense", "defence"), setup.rules.purposes, "purpose"
                )
                if purpose in own:
                    raise Refusal(f"{roller}'s {purpose} dice are given twice.", "Keep one.")
                own[purpose] = given if isinstance(typed[roller][spelt], list) else given[0]
    return faces


def example_sheet(fighter: Mapping[str, Any]) -> dict[str, Any]:
    """A demo's fighter as a new campaign's character, without what serves only the demo's fight."""
    return {key: value for key, value in fighter.items() if fold_key(key) not in ("team", "tactics")}


def demo_document(ruleset: Ruleset) -> Document:
    """The ruleset's bundled fight or, if it has none, two of its sample sheets."""
    if ruleset.demo:
        return Document.load(ruleset.demo)
    fighters = [{"name": name, **ruleset.sample} for name in ("Ash", "Birch")]
    return Document(as_yaml({"ruleset": ruleset.name, "fighters": fighters}), f"{ruleset.name} demo")
