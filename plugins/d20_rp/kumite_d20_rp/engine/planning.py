"""Fills each turn of a post with what is worth most and is legal."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import kumite
from kumite import Action, actions_for, kept_actions
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import WEIGHED, Slots, Suggestion, TurnAction, payer
from kumite_d20_rp.engine.casting import Cast
from kumite_d20_rp.engine.legality import PostedTurns
from kumite_d20_rp.engine.minions import recruits_of
from kumite_d20_rp.engine.outlook import LEAST_PRICE, PRICED, Outlook
from kumite_d20_rp.engine.playbook import Option, playbook_of
from kumite_d20_rp.engine.practice import aimed
from kumite_d20_rp.engine.tools import ToolUse
from kumite_d20_rp.engine.turns import retinue


class _Choice(NamedTuple):
    worth: float
    slots: Slots
    what: Suggestion | Option
    chakra: int
    at: str = ""  # The names for an option's role.


def _ranked(choices: Sequence[_Choice], outlook: Outlook) -> list[_Choice]:
    """Those that take the standard action, best first."""
    swift = max([0, *(each.worth for each in choices if each.slots == ("swift action",))])
    standard = [each for each in choices if "standard action" in each.slots]
    # Chakra is priced against a free attack, so too dearly if a suggestion, such as a grapple, is better.
    free = [each.worth for each in standard if isinstance(each.what, Suggestion) and not each.chakra]
    dearest = max([0, *(each.chakra for each in standard)]) * (outlook.price - LEAST_PRICE)
    rebate = min(dearest, max([outlook.free_blow, *free]) - outlook.free_blow) * PRICED

    def worth(choice: _Choice) -> float:
        return choice.worth + rebate * bool(choice.chakra) - swift * ("swift action" in choice.slots)

    return sorted(standard, key=worth, reverse=True)


class Plan:
    """One post, as it is put together: the player's turn, and then each minion's."""

    def __init__(self, fight: Fight, player: Fighter, foe: Fighter) -> None:
        self.fight, self.player, self.foe = fight, player, foe
        self.playbook = playbook_of(fight, player, foe)
        self.turns = PostedTurns(fight)
        self.chakra = float(fight.ruleset.available(fight, player, "chakra"))  # type: ignore[attr-defined]
        self.taken: set[str] = set()  # Tools and limited lines, which two of the side can't both count on.

    def post(self) -> list[Action]:
        fight, player = self.fight, self.player
        actions = self._turn(player.name, player, self.playbook.own)
        orders = [(minion.name, minion) for minion in retinue(fight, player)]
        for action in actions:
            if isinstance(action, TurnAction) and (names := action.brings(fight, player)):
                orders += [(name, player) for name in names if getattr(action, "solid", True)]
        called = {each.name: each.called[0] for each in recruits_of(fight, player)} if orders else {}
        copied = [option for option in self.playbook.own if option.at_foe] if orders else ()  # A clone's.
        puppets = {each.name for each in player.sheet.puppets}
        idle = [name for name, _ in orders if called.get(name) in puppets]  # Those yet to act.
        for name, like in orders:
            options = self.playbook.minions.get(called.get(name, ""), copied)
            if called.get(name) not in puppets:
                actions += self._turn(name, like, options)
            elif name in idle:
                idle.remove(name)
                actions += (
                    turn := self._turn(name, like, [each for each in options if idle or not each.combo])
                )
                if any(isinstance(each, Cast) and each.technique.combo for each in turn):
                    del idle[0]  # Its turn goes on the combo.
        return actions

    def _turn(self, name: str, actor: Fighter, options: Sequence[Option]) -> list[Action]:
        """For a minion that has yet to join, `actor` is the player."""
        fight = self.fight
        pays_own = payer(fight, actor) is not self.player
        chakra = float(actor.pools["chakra"].now) if pays_own else self.chakra
        outlook = Outlook(fight, actor, self.foe, options, chakra, self.playbook)
        choices = [
            *self._options(actor, outlook),
            *(self._suggestions(actor, outlook) if actor.name == name else ()),
        ]
        rest = [each for each in choices if "standard action" not in each.slots and each.worth > 0]
        rest.sort(key=itemgetter(0), reverse=True)
        main = next(filter(None, (self._admit(name, actor, each) for each in _ranked(choices, outlook))), [])
        before: list[Action] = []
        marks: set[object] = set()
        for each in rest:
            leaves = each.what.marks if isinstance(each.what, Option) else frozenset()
            if not leaves & marks and (admitted := self._admit(name, actor, each)):
                before += admitted
                marks |= leaves
        return before + main  # Standing up or focusing first helps the standard action.

    def _options(self, actor: Fighter, outlook: Outlook) -> Iterator[_Choice]:
        for option in outlook.options:
            used_up = (option.tool[0] if option.tool else option.line) in self.taken
            if option.chakra <= outlook.chakra and not used_up:
                for friend, names in self._aims(actor, option):
                    worth = outlook.worth(option, friend, len(names))
                    yield _Choice(worth, option.slots, option, option.chakra, ", ".join(names))

    def _aims(self, actor: Fighter, option: Option) -> list[tuple[Fighter, list[str]]]:
        """Each way to aim it: whom it would help, and whom it would name."""
        if option.at_friend:
            return [(each, [each.name]) for each in self.fight.allies(actor)[:WEIGHED] if not each.owner]
        names = [self.foe.name]
        if option.targets > 1 and option.at_foe:
            names += [
                each.name for each in self.fight.enemies(actor) if each is not self.foe and not each.owner
            ]
        return [(actor, names[: option.targets])]

    def _suggestions(self, actor: Fighter, outlook: Outlook) -> Iterator[_Choice]:
        fight = self.fight
        for some in hooks.suggest_actions(fight, actor, self.foe, outlook):
            for each in some:
                cost = each.action.price(fight, actor, "chakra")
                if cost <= outlook.chakra:
                    slots = each.action.takes(fight, actor) + (("swift action",) if each.then else ())
                    yield _Choice(each.worth - cost * outlook.price, slots, each, cost)

    def _admit(self, name: str, actor: Fighter, choice: _Choice) -> list[Action]:
        """Count a choice into the post and give its actions, or none if it can't be done."""
        fight, what, present = self.fight, choice.what, actor.name == name
        action = what.action if isinstance(what, Suggestion) else self._read(name, present, what, choice.at)
        if not (action and self.turns.has_room(action)):
            return []
        if present and (
            kumite.hooks.forbid_action(fight, actor, action)
            or kumite.hooks.prevent_action(fight, actor, action)
        ):
            return []
        shared = payer(fight, actor) is self.player
        cost = action.price(fight, actor, "chakra") if shared and isinstance(action, TurnAction) else 0
        if cost > self.chakra or not self.turns.admits(self.player, action):
            return []
        self.chakra -= cost
        if isinstance(action, ToolUse):
            self.taken.add(action.tool)
        if isinstance(what, Option):
            if what.limited or what.turns > 1:
                self.taken.add(what.line)
        elif what.then and self.turns.admits(self.player, what.then):
            return [action, what.then]
        return [action]

    def _is_own(self, option: Option) -> bool:
        return any(each.line == option.line for each in self.playbook.own)

    def _read(self, name: str, present: bool, option: Option, at: str) -> Action | None:
        fight, player, line = self.fight, self.player, option.line
        if option.at_foe or option.at_friend:
            line = aimed(line, "enemy" if option.at_foe else "me", at)
        if name != player.name:
            if (
                not present
                and (option.tool or option.limited)
                and self._is_own(option)
                and not actions_for(fight, player, line)
            ):
                return None  # A clone can't do what its maker has used up.
            line = f"{name}: {line}"
        actions = kept_actions(fight, player, line)
        return actions[0] if actions and len(actions) == 1 else None
