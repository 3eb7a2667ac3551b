"""What an amount may be taken from in Ninpocho alone: a stat, and the penalties to a number."""

import re

from kumite import Amount, FighterSource, Occasion, Rulebook, choose, fold
from kumite_ninpocho.data.sheets import Sheet


class Stat(FighterSource):
    pattern = rf"{FighterSource.WHOSE} (?P<stat>agility|stamina|ninjutsu|taijutsu|genjutsu|chakra control)"
    examples = ("my stamina", "target ninjutsu")

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        super().__init__(words, rules)
        self.stat = fold(words["stat"]).replace(" ", "_")

    def amount(self, occasion: Occasion) -> Amount:
        fighter = self.fighter(occasion)
        return getattr(fighter.sheet.stats, self.stat) if fighter and isinstance(fighter.sheet, Sheet) else 0


class Penalty(FighterSource):
    """The points that penalties take off a number, whatever their `only`. Or those that bonuses add."""

    pattern = rf"{FighterSource.WHOSE} (?P<number>[\w ]+) (?P<side>penalty|bonus)"
    examples = ("my NUMBER penalty", "my NUMBER bonus")

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        super().__init__(words, rules)
        self.quantity = rules.quantities[choose(words["number"], rules.quantities, "number")]
        self.bonus = fold(words["side"]) == "bonus"

    def amount(self, occasion: Occasion) -> Amount:
        # A penalty that is itself counted from penalties is left out, or the count would never end.
        if isinstance(occasion.about, Penalty) or not (fighter := self.fighter(occasion)):
            return 0
        number = occasion.fight.number(fighter, self.quantity, (), self, frozenset(self.quantity.tags or ()))
        losers = number.outranked()
        counted = (each for place, each in enumerate(number.modifiers) if place not in losers)
        if self.bonus:  # A bonus in percent counts its points, so +20% is 20.
            return sum(each.value for each in counted if each.stage in ("add", "percent") and each.value > 0)
        return -sum(each.value for each in counted if each.stage == "add" and each.value < 0)
