import subprocess
import sys
from importlib import import_module

import pytest

from kumite import Model, Status
from kumite.loading.installed import load_ruleset
from kumite.loading.plugins import Plugin

RULESETS = ["d20_rp", "ninpocho", "pow_agl"]


def modules_loaded_on_use(name):
    return [f"kumite_{name}.{path}" for path in load_ruleset(name).loaded_on_use]


@pytest.mark.parametrize("name", RULESETS)
def test_a_module_that_is_loaded_on_use_holds_no_rule(name):
    for path in modules_loaded_on_use(name):
        plugin = Plugin(path, import_module(path))
        answers = [each for each in plugin.functions if "kumite_impl" in vars(each)]
        kinds = [*plugin.subclasses(Status), *plugin.subclasses(Model)]
        assert [*answers, *kinds, *plugin.specs, *plugin.verbs, *plugin.names("PURPOSES")] == [], path


@pytest.mark.parametrize("name", RULESETS)
def test_loading_the_rules_imports_none_of_them(name):
    program = f"import sys, kumite_app.files.rules as r; r.load_rules({name!r}); print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert f"kumite_{name}.ruleset" in imported.stdout.split()
    assert set(modules_loaded_on_use(name)) & set(imported.stdout.split()) == set()
