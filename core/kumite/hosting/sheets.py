"""Reading sheets, and a fight's set-up."""

from kumite.sheets.fight_setup import Setup, read_setup, read_setup_from, read_sheet
from kumite.sheets.models import post_lines
from kumite.sheets.sheets import Sections, name_only_fields
