"""A campaign's store: starting fights, and finding them."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from kumite import Model, Name, Refusal, choose, listed
from kumite.hosting.fights import Ask
from kumite.hosting.sheets import Setup
from kumite.refusals import Problem
from kumite.words import fold_key
from kumite_app import remedies
from kumite_app.files.campaign import Campaign, require_campaign
from kumite_app.files.encounter import begin_fight
from kumite_app.store import deadlines
from kumite_app.store.auto_play import due_at
from kumite_app.store.channels import Channels
from kumite_app.store.database import STORE_FILE, Database, now
from kumite_app.store.fight_log import FightLog, Pace, fights_in
from kumite_app.store.fight_runner import FightRunner
from kumite_app.store.house_rules import hashes_of
from kumite_app.store.lineups import encounter_in, line_up
from kumite_app.store.links import Links
from kumite_app.store.log_entries import Start
from kumite_app.store.players import Players
from kumite_app.store.progress import Progress, progress_of
from kumite_app.store.receipts import Receipts
from kumite_app.store.resolving import Resolved
from kumite_app.store.schema import CAMPAIGN
from kumite_app.store.stored_fight import StoredFight
from kumite_app.store.typed_dice import TypedDice

_MODERATED = Pace()


@dataclass(frozen=True)
class Started:
    fight: StoredFight
    warnings: list[Problem]


class Named(Model):
    name: Name


class Store:
    def __init__(self, folder: Path) -> None:
        require_campaign(folder)
        self.folder = folder
        self._database = Database(folder / STORE_FILE)
        self.links = Links(self._database)
        self.receipts = Receipts(self._database)
        self.players = Players(self._database)
        self.channels = Channels(self._database)
        self._due: tuple[int, list[tuple[float, int, str]]] = (-1, [])  # A revision, and its fights' times.

    def revision(self) -> int:
        """A count that rises with every change to the store, secret or not. It is cheap enough to poll."""
        with self._database.reading() as connection:
            return int(CAMPAIGN.require(connection, 1)["revision"])

    def fights(self) -> list[Progress]:
        """Every fight, oldest first."""
        with self._database.reading() as connection:
            return [progress_of(FightLog(connection, id)) for id, _, _ in fights_in(connection)]

    def play_due(self) -> list[tuple[StoredFight, Resolved]]:
        """`StoredFight.play_due`, for each fight that has something due. It is cheap enough to poll."""
        with self._database.reading() as connection:
            revision, (known, times) = CAMPAIGN.require(connection, 1)["revision"], self._due
            if revision != known:
                logs = [FightLog(connection, id) for id, _, ended in fights_in(connection) if not ended]
                times = [(due, each.id, each.name) for each in logs if (due := due_at(each)) is not None]
                self._due = revision, times
        ready = [(id, name) for due, id, name in times if due <= deadlines.clock()]
        fights = (StoredFight(self.folder, self._database, id, name) for id, name in ready)
        return [(fight, fight.play_due()) for fight in fights]

    def fight_names(self) -> list[str]:
        with self._database.reading() as connection:
            return [title for _, title, _ in fights_in(connection)]

    def fight(self, name: str | None = None, guess: bool = True) -> StoredFight:
        """The fight of that name. By default, the only one that has not ended, or else the latest.

        Without `guess`, the name may be left out only in a campaign of one fight.
        """
        with self._database.reading() as connection:
            rows = fights_in(connection)
        if not rows:
            raise Refusal("This campaign has no fight yet.", remedies.START_FIGHT())
        ids = {title: id for id, title, _ in rows}
        if name is None and not guess and len(rows) > 1:
            fights = [f"{title} (open)" for _, title, ended in rows if not ended]
            fights += [f"{title} (ended)" for _, title, ended in rows if ended][-3:]
            raise Refusal(
                "This shows secrets or can't be taken back, and the campaign has more than one fight.",
                remedies.PICK_FIGHT_AMONG(fights=listed(fights, "or")),
            )
        if name is None:
            name, *others = [title for _, title, ended in rows if not ended] or [rows[-1][1]]
            if others:
                cause = f"More than one fight is open: {listed([name, *others])}."
                raise Refusal(cause, remedies.PICK_FIGHT())
        name = choose(name, ids, "fight")
        return StoredFight(self.folder, self._database, ids[name], name)

    def start(
        self, name: str, sides: Sequence[Sequence[str]], ask: Ask | None = None, pace: Pace = _MODERATED
    ) -> Started:
        """Start a fight between the campaign's characters. Given one side, their sheets' teams hold."""
        setup, faults = line_up(Campaign(self.folder), name, sides)
        return Started(self._begin(name, setup, ask, pace), faults)

    def start_from(self, name: str, file: Path, ask: Ask | None = None, pace: Pace = _MODERATED) -> Started:
        """Start a fight from an encounter file's set-up."""
        encounter = encounter_in(Campaign(self.folder), file)
        warnings = encounter.review()
        given = {"rounds": encounter.rounds, "dice": encounter.faces, "seed": encounter.seed}
        if unused := [key for key, value in given.items() if value]:
            warnings.append(
                Problem(f"Only the set-up is taken, not its {listed(unused, 'or')}.", file=str(file))
            )
        source = str(file.resolve()) if file.is_absolute() else os.path.relpath(file, self.folder)
        return Started(self._begin(name, encounter.setup, ask, pace, source), warnings)

    def _begin(
        self, name: str, setup: Setup, ask: Ask | None, pace: Pace, source: str | None = None
    ) -> StoredFight:
        name, rules, seed = Named.read({"name": name}).name, setup.rules, secrets.token_hex(16)
        dice = TypedDice(seed, ask=ask)
        if ask:
            # Asked beforehand, so that nobody else waits while dice are rolled by hand.
            with rules.blaming():
                begin_fight(setup, dice)
        entry = Start(
            when=now(),
            dice=dice.typed,
            auto=pace.auto,
            deadline=pace.deadline,
            rulings=setup.rulings.written(),
            scene=setup.scene.written(),
            # Teams are written out, so that an amendment can be compared.
            fighters=[sheet.but(team=sheet.team or sheet.name).written() for sheet in setup.sheets],
        )
        with self._database.writing() as connection:
            if taken := [title for _, title, _ in fights_in(connection) if fold_key(title) == fold_key(name)]:
                raise Refusal(f"There is already a fight named {taken[0]}.", "Choose another name.")
            fight_log = FightLog.create(
                connection,
                hashes_of(rules),
                name=name,
                ruleset=rules.ruleset.name,
                version=version("kumite"),
                seed=seed,
                source=source,
            )
            FightRunner(fight_log, lambda: rules).start(entry)
        return StoredFight(self.folder, self._database, fight_log.id, name)
