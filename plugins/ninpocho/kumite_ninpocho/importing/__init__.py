"""`kumite import`: drafts of sheets and entries, from forum text."""

from kumite_ninpocho.importing.entries import draft_ability, draft_item, draft_technique
from kumite_ninpocho.importing.sheets import draft_sheet
from kumite_ninpocho.importing.threads import split_page

__all__ = ["DRAFTERS", "split_page"]

DRAFTERS = {"sheet": draft_sheet, "technique": draft_technique, "ability": draft_ability, "item": draft_item}
