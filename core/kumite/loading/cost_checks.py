"""A slip that would leave a house rule's costed action free or unchecked is refused as the rule loads."""

from kumite.kit.costs import CostedAction, CostedRuleset
from kumite.loading.plugins import Plugin
from kumite.refusals import Refusal
from kumite.ruleset import Ruleset


def check_costed_actions(rule: Plugin, ruleset: Ruleset) -> None:
    for kind in rule.subclasses(CostedAction):
        has, line = f"has a class {kind.__name__} that", rule.line_of(kind.__name__)
        if "perform" in vars(kind) and "costs" in vars(kind):
            cause = f"{has} overrides perform, so it would never be paid for."
            raise rule.refuse(cause, "Name the method act.", line)
        if (
            kind.perform is CostedAction.perform
            and kind.act is CostedAction.act
            and not kind.__subclasses__()
        ):
            raise rule.refuse(f"{has} lacks a method act(self, fight, fighter).", "Add it.", line)
        if isinstance(ruleset, CostedRuleset):
            try:
                kind.costs_for(type(ruleset))
            except Refusal as refusal:
                problem = refusal.problems[0]
                raise rule.refuse(f"has a slip: {problem.cause}", problem.mend, line) from None
