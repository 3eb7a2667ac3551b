"""Reading sheets, a fight's set-up, and the words that entries may use."""

from kumite.kit.own_sheet import describe_entry, sheet_facts
from kumite.sheets.catalogue import Sections, name_only_fields
from kumite.sheets.condition_tests import COUNTS, ROLES, TECHNIQUES, rule_words, status_words, technique_words
from kumite.sheets.conditions import COMPARISONS
from kumite.sheets.effect_use import RECIPIENTS
from kumite.sheets.fight_setup import Setup, read_setup, read_setup_from, read_sheet
from kumite.sheets.formulas import source_examples
from kumite.sheets.models import post_lines
from kumite.sheets.tactics import Tactic
from kumite.sheets.triggers import phrases_of
