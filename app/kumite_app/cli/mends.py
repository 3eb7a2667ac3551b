"""The command or option that carries out each remedy."""

import shlex

from kumite.hosting.remedies import COUNT_SUCCESSES, MULTIPLY_OR_REPEAT, Wording
from kumite_app import remedies


def fight_command(fight: str, several: bool) -> str:
    """How a suggested command begins, so that it acts on this fight."""
    return f"kumite fight --fight {shlex.quote(fight)}" if several else "kumite fight"


def _end_or_undo(fight: str, several: bool) -> str:
    command = fight_command(fight, several)
    return f"Close it with '{command} end', or go back with '{command} undo'."


def _accept_rule(rule: str, fight: str, several: bool) -> str:
    return f"Put it back, or accept the change with '{fight_command(fight, several)} accept {rule}'."


def _import_and_amend(fighter: str, fight: str) -> str:
    command = f"kumite fight amend {fighter} --fight {shlex.quote(fight)}"
    return f"After importing any, bring it into this fight with: {command}"


WORDING: Wording = {
    remedies.START_FIGHT: "Start one with 'kumite fight start NAME A vs B'.",
    remedies.PICK_FIGHT: "Pick one with --fight NAME.",
    remedies.PICK_FIGHT_AMONG: "Pick one with --fight NAME, such as {fights}.",
    remedies.WAIT_OR_PASS: "Wait for it, or go on without it by giving --pass NAME.",
    remedies.STATE_ROUND: "If it is for round {round}, give --round {round}, or head it 'Round {round}'.",
    remedies.END_OR_UNDO: _end_or_undo,
    remedies.ACCEPT_RULE: _accept_rule,
    remedies.IMPORT_AND_AMEND: _import_and_amend,
    remedies.RESTORE: "Put back your latest backup with 'kumite restore FILE'.",
    remedies.GIVE_BACKUP: "Give one that 'kumite backup' made.",
    remedies.MAKE_EXPORT: "Make one with 'kumite fight export'.",
    remedies.ASK_FOR_FULL_EXPORT: "Ask for the one from 'kumite fight export --view moderator'.",
    remedies.VERIFY_OR_REPLAY: "Check it with 'kumite verify', or replay it with 'kumite resolve'.",
    remedies.ACCEPT_RULE_IN_REPLAY: "Put it back, or accept the change with '--accept {rule}'.",
    remedies.FIND_CAMPAIGN: (
        "Go to a campaign's folder, name one with 'kumite -C DIR', or make one with 'kumite new'."
    ),
    remedies.MAKE_CAMPAIGN: "Make a campaign for it with 'kumite new'.",
    remedies.NAME_RULESET: "Give --ruleset.",
    remedies.PICK_RULESET: "Name one of {rulesets} with --ruleset.",
    remedies.SUPPLY_HOUSE_RULE: (
        "Install it, put it in a campaign's house_rules folder, or give its file with --house-rule."
    ),
    remedies.IMPORT_TEXT: "Only .yaml files are; 'kumite import' makes one from a forum's text.",
    remedies.GIVE_NAME: "Give one with --name.",
    remedies.GIVE_VALUE: "Write it like --set rank=E.",
    remedies.NAME_ENTRY: 'Write it like --set "{example}".',
    remedies.FILL_BLANK: "Import it again with --set {key}=...",
    remedies.CHANGE_FIELD: "--set KEY=VALUE changes a field.",
    remedies.REPLACE_OR_KEEP: (
        "Give --replace to take the new one, or --keep for the old. Nothing was imported."
    ),
    remedies.TAKE_OUT_OR_KEEP: (
        "Take it out of this file, or give --keep to leave it as it is. Nothing was imported."
    ),
    remedies.COMPARE_AS_MODERATOR: (
        "{otherwise} To compare a technique in a campaign's fight, add --view moderator."
    ),
    remedies.USE_ONE_PROCESS: "Try again with --jobs 1.",
    MULTIPLY_OR_REPEAT: (
        "Write * to multiply, ! to explode dice (d6!), or give 'kumite roll' --times to repeat a roll."
    ),
    COUNT_SUCCESSES: (
        "Write 5d10>=8 to count successes. For the chance of a total, give 'kumite odds' --at-least."
    ),
}
