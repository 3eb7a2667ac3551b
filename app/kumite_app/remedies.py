"""What a refusal or a warning may ask for, where the way to do it depends on the front end.

These words name no command, option or button. A front end puts its own in their place with
`reworded`, from a table such as `cli.mends.WORDING`.
"""

from kumite.hosting.remedies import Remedy

# Fights. `several` says whether the campaign has other fights than `fight`.
START_FIGHT = Remedy("A moderator can start one.")
PICK_FIGHT = Remedy("Pick one.")
PICK_FIGHT_AMONG = Remedy("Pick one, such as {fights}.")
WAIT_OR_PASS = Remedy("Wait for it, or go on without it by passing them.")
STATE_ROUND = Remedy("If it is for round {round}, head it 'Round {round}'.")
END_OR_UNDO = Remedy("A moderator can end it, or undo its last step.")  # fight, several
END_OR_GO_ELSEWHERE = Remedy("End it, or use another channel or a thread.")
ACCEPT_RULE = Remedy("The moderator can put it back, or accept the change.")  # rule, fight, several
IMPORT_AND_AMEND = Remedy("After importing any, reload the sheet of {fighter} in this fight.")  # fight

# The store and its exports.
RESTORE = Remedy("Put back the campaign's latest backup.")
RESTORE_OR_START_AGAIN = Remedy("{restore} To start again with no fights, delete {marker} and any journal.")
UPGRADE_OR_RESTORE = Remedy(
    "Upgrade Kumite. Nothing was changed. If there is none newer, the store is damaged. {restore}"
)
GIVE_BACKUP = Remedy("Give a backup that Kumite made.")
MAKE_EXPORT = Remedy("Export a fight to make one.")
ASK_FOR_FULL_EXPORT = Remedy("Ask for the moderator's export.")
VERIFY_OR_REPLAY = Remedy("It can be verified or replayed, but it is not an encounter.")
ACCEPT_RULE_IN_REPLAY = Remedy("Put it back, or accept the change to {rule}.")

# Campaigns and rules.
FIND_CAMPAIGN = Remedy("Go to a campaign's folder, or make one.")
MAKE_CAMPAIGN = Remedy("Make a campaign for it.")
NAME_RULESET = Remedy("Name its ruleset.")
PICK_RULESET = Remedy("Name one of {rulesets}.")
SUPPLY_HOUSE_RULE = Remedy("Install it, or put it in the campaign's house_rules folder.")

# Importing.
IMPORT_TEXT = Remedy("Only .yaml files are; importing a forum's text makes one.")
GIVE_NAME = Remedy("Give it a name.")
GIVE_VALUE = Remedy("Write it like rank=E.")
NAME_ENTRY = Remedy("Write it like {example}.")
FILL_BLANK = Remedy("Import it again, and give its {key}.")
CHANGE_FIELD = Remedy("Correct those fields, and import it again.")
REPLACE_OR_KEEP = Remedy("Choose whether to replace it or keep the old one. Nothing was imported.")
TAKE_OUT_OR_KEEP = Remedy("Take it out of this file, or keep it as it is. Nothing was imported.")

# Simulating.
COMPARE_AS_MODERATOR = Remedy("{otherwise} Only the moderator may compare a technique in a campaign's fight.")
USE_ONE_PROCESS = Remedy("Try again.")
