"""Rolling a fight's dice, playing its steps and saving it."""

from kumite.engine.dice import PURPOSES, Dice, count_key
from kumite.engine.fight import State
from kumite.kit.reminders import stop_reminding
from kumite.posts.npc_posts import post_by_tactics, tell_by_tactics
from kumite.round_from_posts import OpenRound, play_by_tactics, play_step
from kumite.saving import Saved, from_plain, restore, restorer, save, to_plain
from kumite.sheets.given_dice import Ask, Faces, GivenDice
from kumite.short_fighter_names import choose_name, short_names
