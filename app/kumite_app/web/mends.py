"""How a remedy is carried out on a page, where its own words don't say enough."""

from kumite.hosting.remedies import Wording
from kumite_app import remedies

WORDING: Wording = {
    remedies.WAIT_OR_PASS: "Wait for it, post for them, or tick 'Pass'.",
    remedies.FILL_BLANK: "Fill it in on the entry's page in the library.",
}
