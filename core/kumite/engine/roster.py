"""Who is in the fight, who is still standing, and who has won."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from kumite import hooks, limits
from kumite.engine.field import Field
from kumite.engine.fighters import Fighter, Gauge, Look, Pool, S
from kumite.refusals import Refusal
from kumite.words import Amount, fold, fold_key, show_number

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.loading.rulebook import Rulebook

State = Literal["ongoing", "won", "drawn"]


class Roster(Field[S]):
    """The part of `Fight` that looks after fighters."""

    def __init__(self, rules: Rulebook) -> None:
        super().__init__(rules)
        self.state: State = "ongoing"
        self.over = False
        self.winner: str | None = None
        self._standing: set[str] | None = None
        self._sides: dict[tuple[str, bool], Sequence[Fighter[S]]] = {}

    def join(self, sheet: S, owner: Fighter[S] | None = None) -> Fighter[S]:
        """Bring a fighter in. One with an owner is on the owner's team, and leaves when the owner is out.

        A player who left comes back as hurt and as spent as they were.
        """
        team = owner.team if owner else sheet.team or sheet.name
        present = 0
        for other in self.fighters.values():
            present += not other.gone
            if fold(other.team) == fold(team):
                team = other.team
            if fold_key(other.name) == fold_key(sheet.name) and not _makes_way(other, sheet, owner):
                raise Refusal(f"{other.name} is already in this fight.", "Choose another name.")
        if present >= limits.FIGHTERS:
            raise Refusal(f"A fight is limited to {limits.FIGHTERS} fighters, summons included.")
        fighter = Fighter(
            sheet.name, team, sheet, self.rules.board.always, owner.name if owner else None, sheet.at
        )
        kept = []
        if namesake := self.fighters.get(sheet.name):
            kept = [status for status in namesake.statuses if status.stays]
            for status in [*namesake.statuses]:
                self.lift(status)
        self.enrol(fighter)
        for status in kept:
            self.attach(fighter, status)
        self._prepare(fighter)
        for gauge in self.rules.gauges.values():
            most = self._maximum(fighter, gauge)
            now = sheet.now.get(gauge.name, 0 if gauge.counts_up else most)
            if not (-most if gauge.overdraft else 0) <= now <= most:
                cause = (
                    f"{sheet.name}'s {gauge.label} can't start at {now}: its maximum is {show_number(most)}."
                )
                raise Refusal(cause, "Mend it, or raise the maximum with 'max'.", ("now", gauge.name))
            if namesake and not namesake.owner and not gauge.refills:
                left_with = namesake.pools[gauge.name].now
                now = left_with if gauge.counts_up else min(left_with, most)
            fighter.pools[gauge.name] = Pool(now, most)
        hooks.joins(self._fight, fighter)
        return fighter

    def rename_team(self, team: str, name: str) -> None:
        """Give a team another name, which no other team has."""
        for fighter in self.fighters.values():
            if fighter.team == team:
                fighter.team, fighter.sheet = name, fighter.sheet.but(team=name)
        self._recount()

    def enrol(self, fighter: Fighter[S]) -> None:
        """Put a ready-made fighter on the roster, running no hook."""
        self._admit(fighter)
        self._recount()

    def amend(self, fighter: Fighter[S], sheet: S) -> None:
        """Swap in a corrected sheet. What the fighter has spent or suffered stays spent."""
        for status in [status for status in fighter.statuses if status.innate]:
            self.lift(status)
        earlier, fighter.sheet = fighter.sheet, sheet
        self._prepare(fighter)
        for gauge in self.rules.gauges.values():
            if not gauge.refills:
                pool, most = fighter.pools[gauge.name], self._maximum(fighter, gauge)
                usual = (0, 0) if gauge.counts_up else (pool.max, most)
                gained = sheet.now.get(gauge.name, usual[1]) - earlier.now.get(gauge.name, usual[0])
                pool.max = most
                self._fight.change(fighter, gauge.name, 0 if fighter.out else gained)

    def put_out(self, fighter: Fighter[S], template: str = "{actor} is out.") -> None:
        """Knock a fighter out. Their minions leave."""
        if not fighter.out:
            fighter.out = True
            self._recount()
            self._fight.tell("out", template, fighter)
            hooks.goes_out(self._fight, fighter)
            for minion in self.minions(fighter):
                self.remove(minion, "{actor} is gone, with nobody to command it.")

    def remove(self, fighter: Fighter[S], template: str = "{actor} leaves the fight.") -> None:
        """Take a fighter off the field, with all their statuses but those that stay."""
        if fighter.gone:
            return
        fighter.gone = True
        if fighter.out:
            self._fight.tell("out", template, fighter)
        self.put_out(fighter, template)
        for status in [*fighter.statuses]:
            if fighter.owner or not status.stays:
                self.lift(status)

    def revive(self, fighter: Fighter[S], template: str = "{actor} is back in the fight.") -> None:
        """Bring back one who is out but still on the field."""
        if fighter.out and not fighter.gone:
            fighter.out = False
            self._recount()
            self._fight.tell("revived", template, fighter)

    def enemies(self, fighter: Fighter[S]) -> Sequence[Fighter[S]]:
        """Those standing on other teams, in order of name."""
        return self._sides.get((fighter.team, False)) or self._side(fighter.team, False)

    def allies(self, fighter: Fighter[S]) -> Sequence[Fighter[S]]:
        """Those standing on the fighter's team, the fighter too, in order of name."""
        return self._sides.get((fighter.team, True)) or self._side(fighter.team, True)

    def minions(self, fighter: Fighter[S]) -> list[Fighter[S]]:
        """Those on the field whom the fighter owns."""
        return [other for other in self.fighters.values() if other.owner == fighter.name and not other.gone]

    def look(self, fighter: Fighter[S]) -> Look:
        """Who may see which parts of the fighter just now."""
        look = Look()
        hooks.conceal(self._fight, fighter, look)
        return look

    def judge(self) -> bool:
        """End the fight if at most one team has anyone standing, minions aside. Says whether it is over."""
        if self._standing is None and not self.over:
            self._standing = {each.team for each in self.fighters.values() if not (each.out or each.owner)}
            if len(self._standing) <= 1:
                self.finish(next(iter(self._standing), None))
        return self.over

    def finish(self, winner: str | None) -> None:
        """End the fight with this team as the winner, or with None as a draw."""
        if winner is not None and not any(each.team == winner for each in self.fighters.values()):
            raise ValueError(f"no team is called {winner!r}")
        self.over, self.winner = True, winner
        self.state = "drawn" if winner is None else "won"

    @property
    def _fight(self) -> Fight[S]:
        return self  # type: ignore[return-value]  # A roster is only ever part of a fight.

    def _side(self, team: str, same: bool) -> Sequence[Fighter[S]]:
        named = sorted(self.fighters.items())
        side = self._sides[team, same] = [f for _, f in named if not f.out and (f.team == team) == same]
        return side

    def _recount(self) -> None:
        self._standing = None
        self._sides = {}

    def _prepare(self, fighter: Fighter[S]) -> None:
        before = self.last_id
        hooks.prepare(self._fight, fighter)
        for status in fighter.statuses:
            status.innate |= status.id > before

    def _maximum(self, fighter: Fighter[S], gauge: Gauge) -> Amount:
        stated = fighter.sheet.max.get(gauge.name)
        return self._fight.number(fighter, gauge.maximum).total if stated is None else stated


def _makes_way(other: Fighter[S], sheet: S, owner: Fighter[S] | None) -> bool:
    """Whether a newcomer may have this fighter's name: a lost minion's, or their own on coming back."""
    return other.gone and bool(other.owner or (owner is None and other.name == sheet.name))
