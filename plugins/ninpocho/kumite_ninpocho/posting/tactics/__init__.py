"""What a fighter does when nobody posts.

Each option of the sheet is tried once against a stand-in, to find what it is worth. A round's post is then
those that are worth the most for each AP, with CP priced to last the fight. It goes for the weakest enemy in
sight, and burns chakra only to finish the fight. A fighter with only basic strikes makes those.
"""

from kumite import Action, hook
from kumite_ninpocho.engine.records import Fight, Fighter


@hook
def choose_post(fight: Fight, fighter: Fighter) -> list[Action]:
    from kumite_ninpocho.posting.tactics.choosing import default_post  # A posted fight needn't load it.

    return default_post(fight, fighter)
