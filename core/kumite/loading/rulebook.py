"""A ruleset and a campaign's house rules, put together once and shared by any number of fights."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from types import ModuleType
from typing import TypeVar, cast

from kumite import hooks, kit
from kumite.engine.dice import PURPOSES
from kumite.engine.dispatch import HookRegistry
from kumite.engine.statuses import Status
from kumite.kit.turn_order import TurnOrder, TurnRuleset
from kumite.loading.hook_answers import implementations
from kumite.loading.house_rules import check_rule
from kumite.loading.installed import RULESETS, importing, installed
from kumite.loading.old_names import refuse_old_names
from kumite.loading.plugins import Plugin, modules_in
from kumite.loading.time_limit import watching
from kumite.posts import adjustments, passing, yielding
from kumite.posts.calls import Agenda
from kumite.refusals import Refusal
from kumite.ruleset import Ruleset
from kumite.sheets import choices, modes, occasions, usage, waiting
from kumite.sheets.effects import Effect
from kumite.sheets.models import Model, Options, SheetFields
from kumite.words import listed, suggest

M = TypeVar("M", bound=Model)


class Rulebook:
    """Rules load in one order: the core's, the ruleset's, then house rules as listed.

    A `dormant` house rule or mechanic does nothing, but files that use what it defines still load.
    """

    new_agenda = Agenda

    def __init__(
        self, ruleset: Ruleset, house_rules: Sequence[Plugin] = (), dormant: Collection[str] = ()
    ) -> None:
        self.ruleset = ruleset
        self.house_rules = list(house_rules)
        self.built_in, self.mechanics = _built_in(ruleset)
        everything = [Plugin("kumite.hooks", hooks), *self.built_in, *house_rules]
        self.switched_off = self._switched_off(dormant)
        self.has_dormant_rule = any(rule.name in dormant for rule in house_rules)
        self.active = [plugin for plugin in everything if plugin.name not in self.switched_off]
        self.house_modules = {rule.module.__name__: rule.name for rule in house_rules}
        self.names = {plugin.module.__name__: plugin.name for plugin in everything}

        # What a mechanic declares outlives switching it off, so that files which mention it still load.
        self.specs = {spec.name: spec for plugin in everything for spec in plugin.specs}
        self.quantities = {gauge.maximum.name: gauge.maximum for gauge in ruleset.gauges}
        self.quantities |= {each.name: each for plugin in everything for each in plugin.quantities}
        self.number_keys = {name: quantity.key for name, quantity in self.quantities.items()}
        self.gauges = {gauge.name: gauge for gauge in ruleset.gauges}
        active_last = sorted(everything, key=lambda plugin: plugin.name not in self.switched_off)
        self.effects = {e.key: e for p in active_last for e in p.subclasses(Effect) if "key" in vars(e)}
        self.purposes = [*PURPOSES, *(name for plugin in everything for name in plugin.names("PURPOSES"))]
        self.statuses = self._statuses(active_last)
        self.sheet = _extended(ruleset.sheet, self.house_rules, SheetFields)
        self.rulings = _extended(Options, everything, Options)

        verbs = [verb for plugin in self.active[::-1] for verb in plugin.verbs]
        self.verbs = [verb for verb in verbs if not verb.moderators]
        self.calls = [verb for verb in verbs if verb.moderators]

        for rule in house_rules:
            refuse_old_names(rule, _package(ruleset))
            check_rule(rule, ruleset)

        layers = {rule: layer for layer, rule in enumerate(house_rules, 1)}
        found = (
            implementations(each, layers.get(each, 0), self.specs, self.quantities) for each in self.active
        )
        self.board = HookRegistry(self.specs, self.quantities, [*chain(*found)])

    def plays(self, kind: type) -> bool:
        """Whether an effect's or a status's mechanic is switched on."""
        return self.names.get(kind.__module__) not in self.switched_off

    def _switched_off(self, dormant: Collection[str]) -> set[str]:
        known = [plugin.name for plugin in self.mechanics]
        replaced = set(dormant)
        for rule in self.house_rules:
            meant_for = rule.names("RULESET")
            if meant_for and self.ruleset.name not in meant_for:
                cause = f"is for {listed(meant_for, 'or')}, and this fight plays {self.ruleset.name}."
                raise rule.refuse(cause, "Take it out of house_rules.", rule.line_of("RULESET"))
            for name in () if rule.name in dormant else rule.names("REPLACES"):
                if name not in known and not self._is_another_rulesets(name, meant_for):
                    cause = f"replaces '{name}', which is not a mechanic here."
                    raise rule.refuse(cause, suggest(name, known), rule.line_of("REPLACES"))
                replaced.add(name)
            if rule.name in known:
                raise rule.refuse("is listed twice.", "Keep one.")
            known.append(rule.name)
        return replaced

    def _is_another_rulesets(self, mechanic: str, meant_for: Sequence[str]) -> bool:
        """A rule that serves several rulesets may replace a mechanic in each."""
        owner = mechanic.partition(".")[0]
        return owner != self.ruleset.name and owner in (meant_for or installed(RULESETS))

    def _statuses(self, plugins: Sequence[Plugin]) -> dict[str, type[Status]]:
        # A ruleset that takes nothing from the kit may have a status named like its turn order.
        uses_kit = isinstance(self.ruleset, TurnRuleset) or self.ruleset.mechanics
        statuses: dict[str, type[Status]] = {}
        for plugin in plugins:
            for kind in plugin.subclasses(Status):
                if "name" not in vars(kind):
                    continue
                taken = statuses.get(kind.name)
                if taken and self.plays(taken) and (taken is not TurnOrder or uses_kit):
                    rival = self.names[taken.__module__]
                    mend = f"Rename it, or add REPLACES = '{rival}'."
                    cause = f"defines the status '{kind.name}', as {rival} does."
                    raise plugin.refuse(cause, mend, plugin.line_of(kind.__name__))
                statuses[kind.name] = kind
        return statuses

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """Turn a rule's crash, exit or endless loop into a refusal that names the rule and its line."""
        try:
            with watching(self.house_modules):
                yield
        except Refusal:
            raise
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)[::-1]
            cause, mend = f"raised {type(error).__name__}: {error}.", "Nothing was changed."
            if isinstance(error, SystemExit):
                cause, mend = "tried to exit the program.", f"Return, or raise kumite.Refusal. {mend}"
            for suspects in (self.house_rules, self.built_in):
                by_file = {plugin.module.__file__: plugin for plugin in suspects}
                if frame := next((frame for frame in frames if frame.filename in by_file), None):
                    raise by_file[frame.filename].refuse(cause, mend, frame.lineno) from error
                if self.house_rules:
                    names = listed(self.house_modules.values())
                    mend = f"A house rule may have given it a wrong answer: try without {names}."
            if self.house_rules:
                raise Refusal(f"The fight {cause}", mend) from error
            raise


def _built_in(ruleset: Ruleset) -> tuple[list[Plugin], list[Plugin]]:
    """The kit's and the ruleset's modules in the order they load, and those that are mechanics."""
    home, package = sys.modules[type(ruleset).__module__], _package(ruleset)
    wanted = ruleset.mechanics or [f"kumite.{name}" for name in kit.MECHANICS]
    with importing(f"The ruleset {ruleset.name}", {}):
        later = [f"{package.__name__}.{path}" for path in ruleset.loaded_on_use]
        own = [*modules_in(package, ["importing", *later])]
    shared = [*modules_in(kit), adjustments, choices, modes, occasions, passing, usage, waiting, yielding]
    plugins = {}
    for module in sorted(shared, key=_short_name):
        name = f"kumite.{_short_name(module)}"
        if name in wanted or _short_name(module) not in kit.MECHANICS:
            plugins[name] = Plugin(name, module)
    order = {name: place for place, name in enumerate(("", *ruleset.mechanics))}  # The engine comes first.
    for mechanic, path, module in sorted(_owners(own, ruleset.mechanics), key=lambda each: order[each[0]]):
        name = path if ruleset.mechanics and not mechanic else (mechanic or path).rpartition(".")[2]
        plugins[path] = Plugin(f"{ruleset.name}.{name}", module)
    for path in ruleset.mechanics:
        if path not in plugins:
            cause = f"The ruleset {ruleset.name} lists a mechanic '{path}', but has no such module."
            raise Refusal(cause, suggest(path, plugins), file=home.__file__ or "")
    mechanics = [each for path, each in plugins.items() if path in (ruleset.mechanics or plugins)]
    return [*plugins.values()], mechanics


def _package(ruleset: Ruleset) -> ModuleType:
    home = sys.modules[type(ruleset).__module__]
    return sys.modules[home.__package__ or home.__name__]


def _owners(modules: Sequence[ModuleType], mechanics: Sequence[str]) -> Iterator[tuple[str, str, ModuleType]]:
    """Each module of a package, with the listed mechanic that it is or lies in, if any, and its path."""
    for module in modules:
        mechanic = path = module.__name__.removeprefix(f"{modules[0].__name__}.")
        while mechanic and mechanic not in mechanics:
            mechanic = mechanic.rpartition(".")[0]
        yield mechanic, path, module


def _short_name(module: ModuleType) -> str:
    name = module.__name__.rpartition(".")[2]
    return kit.LISTED_AS.get(name, name)


def _extended(model: type[M], plugins: Sequence[Plugin], base: type[Model]) -> type[M]:
    """The model, with the fields of each plugin's subclasses of `base`."""
    taken = dict.fromkeys(model.model_fields, "the ruleset")
    parts = []
    for plugin in plugins:
        for part in plugin.subclasses(base):
            for name in part.model_fields:
                if name in taken:
                    cause = f"adds the key '{name}', as {taken[name]} does."
                    raise plugin.refuse(cause, "Rename it.", plugin.line_of(part.__name__))
                taken[name] = plugin.name
            parts.append(part)
    bases = (*parts, model) if model is base else (model, *parts)
    return cast(type[M], type(model.__name__, bases, {"__module__": __name__})) if parts else model
