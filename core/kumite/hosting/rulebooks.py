"""Finding, loading and describing rulesets and house rules."""

from kumite.engine.decorators import Spec, marking
from kumite.kit.tactics import holds, tactic_actions, tally_key, try_tactics
from kumite.loading.installed import HOUSE_RULES, RULESETS, installed, load_house_rule, load_ruleset, run_rule
from kumite.loading.plugins import Plugin
from kumite.posts.verbs import Verb
