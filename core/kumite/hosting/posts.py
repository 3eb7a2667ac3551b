"""Reading and checking posts and the moderator's calls."""

from kumite.kit.basic_calls import Note
from kumite.kit.reminders import Reminding
from kumite.posts.adjustments import Adjustment, claims_echoed
from kumite.posts.call_options import call_line, refuse_stray_options
from kumite.posts.calls import LAPSED, PostDue, read_call
from kumite.posts.claims import read_claim
from kumite.posts.manual_techniques import ManualLanding, Unsettled
from kumite.posts.posts import Post, check_post, played_words, read_post
from kumite.posts.verbs import Verb
from kumite.posts.yielding import only_yields
