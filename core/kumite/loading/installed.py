"""Imports rulesets and house rules, by entry point or from a file, and only when something names them."""

import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, distribution, entry_points
from itertools import count
from pathlib import Path
from types import ModuleType

from kumite.loading.old_names import new_imports
from kumite.loading.plugins import Plugin
from kumite.loading.time_limit import watching
from kumite.refusals import Refusal
from kumite.ruleset import Ruleset
from kumite.words import choose

RULESETS = "kumite.rulesets"
HOUSE_RULES = "kumite.house_rules"

_loads = count(1)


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


@cache
def run_rule(path: Path, source: str) -> Plugin:
    """A rule from the very text that was read, so that an edit is never masked by stale bytecode."""
    module = ModuleType(f"kumite_house_rule_{next(_loads)}_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses and pydantic look a class's module up here.
    with importing(f"The house rule {path.stem}", {module.__name__: path.stem}):
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return Plugin(path.stem, module)


def _load(group: str, name: str, what: str) -> tuple[str, object]:
    # Kumite's own come first, which spares reading the entry points of every installed package.
    own = {point.name: point for point in distribution("kumite").entry_points.select(group=group)}
    points = own if name in own else installed(group)
    name = choose(name, points, what)
    with importing(f"The {what} {name}", {points[name].module: name} if group == HOUSE_RULES else {}):
        return name, points[name].load()


@contextmanager
def importing(subject: str, timed: Mapping[str, str]) -> Iterator[None]:
    """Turn a failure to import a plugin into a refusal that points at its line."""
    with watching(timed):
        try:
            yield
        except (Exception, SystemExit) as error:
            frames = [each for each in traceback.extract_tb(error.__traceback__) if each.name == "<module>"]
            file, line = (frames[0].filename, frames[0].lineno) if frames else ("", None)
            if isinstance(error, SyntaxError):
                file, line = error.filename or "", error.lineno
            cause = f"{subject} can't be loaded: {type(error).__name__}: {error}."
            mend = new_imports(file, line) if isinstance(error, ImportError) else ""
            raise Refusal(cause, mend, file=file, line=line) from error
