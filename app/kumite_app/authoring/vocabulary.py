"""The words that an entry may use in a condition, a trigger or an amount, from the code that reads them."""

from collections import defaultdict

from kumite import Rulebook
from kumite.hosting.sheets import (
    COMPARISONS,
    COUNTS,
    ROLES,
    TECHNIQUES,
    phrases_of,
    rule_words,
    source_examples,
    status_words,
    technique_words,
)
from kumite_app.authoring.mechanics import Item


def vocabulary(rules: Rulebook) -> dict[str, list[Item]]:
    """Each list, under its heading."""
    spellings = defaultdict(list)
    for word, compare in COMPARISONS.items():
        spellings[compare].append(word)
    in_conditions = {
        "Fighters": [*ROLES, "a choice's word"],
        "A fighter is or has": [*status_words(rules), "a named effect"],
        "Pools": [*rules.gauges],
        "Counts": [*COUNTS, *rule_words(rules)],
        "Techniques": [*TECHNIQUES],
        "A technique is": [*technique_words(rules), "its name"],
        "Comparisons": [" / ".join(each) for each in spellings.values()],
    }
    return {
        "Conditions, after 'if'": [
            Item(head, head, ", ".join(dict.fromkeys(words))) for head, words in in_conditions.items()
        ],
        "Triggers, after 'when'": [Item(each, each) for each in phrases_of(rules)],
        "Amounts, after '50% of' or '2 per'": [Item(each, each) for each in source_examples(rules)],
    }
