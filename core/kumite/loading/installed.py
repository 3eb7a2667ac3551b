"""Rulesets and house rules found by entry point. Each is imported only when something names it."""

from importlib.metadata import EntryPoint, entry_points
from types import ModuleType

from kumite.loading.old_names import load_failure
from kumite.loading.plugins import Plugin
from kumite.loading.time_limit import watching
from kumite.refusals import Refusal
from kumite.ruleset import Ruleset
from kumite.words import choose

RULESETS = "kumite.rulesets"
HOUSE_RULES = "kumite.house_rules"


def installed(group: str) -> dict[str, EntryPoint]:
    return {point.name: point for point in sorted(entry_points(group=group), key=lambda point: point.name)}


def load_ruleset(name: str) -> Ruleset:
    found = _load(RULESETS, name, "ruleset")[1]
    if not (isinstance(found, type) and issubclass(found, Ruleset)):
        raise Refusal(f"The entry point for the ruleset {name} is not a subclass of kumite.Ruleset.")
    return found()


def load_house_rule(name: str) -> Plugin:
    name, found = _load(HOUSE_RULES, name, "house rule")
    if not isinstance(found, ModuleType):
        raise Refusal(f"The entry point for the house rule {name} is not a module.")
    return Plugin(name, found)


def _load(group: str, name: str, what: str) -> tuple[str, object]:
    points = installed(group)
    name = choose(name, points, what)
    with watching({points[name].module: name} if group == HOUSE_RULES else {}):
        try:
            return name, points[name].load()
        except (Exception, SystemExit) as error:
            raise load_failure(f"The {what} {name}", error) from error
