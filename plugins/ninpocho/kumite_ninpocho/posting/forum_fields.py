"""The fields of a pasted sheet, until its reader joins the importing package."""

from kumite_ninpocho.importing.fields import FIGURE, Claims, Draft, Fields, Row, pasted_lines, plain_number

__all__ = ["FIGURE", "Claims", "Draft", "Fields", "Row", "pasted_lines", "plain_number"]
