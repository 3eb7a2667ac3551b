"""What players have sent for the moderator to approve. Each is a JSON file in `submissions/`."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock
from typing import Literal

from pydantic import BaseModel, ValidationError

from kumite import Refusal, fold
from kumite.refusals import Problems
from kumite_app.authoring.proposals import Proposal
from kumite_app.files.text import read_text, write_all

MOST_CHARACTERS = 50_000
MOST_WAITING = 10  # For each player.
_MOST_ANSWERED = 20  # A player's older ones are deleted.
_MOST_BYTES = 5_000_000
_changing = Lock()

State = Literal["waiting", "approved", "turned down"]


class Submission(BaseModel):
    id: str
    player: str
    sent: datetime
    names: list[str]
    proposals: list[Proposal]
    state: State = "waiting"
    answer: str = ""


def refuse_long(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise Refusal(f"That is past the limit of {MOST_CHARACTERS:,} characters.", "Send it in parts.")


class Submissions:
    def __init__(self, campaign_folder: Path) -> None:
        self._folder = campaign_folder / "submissions"
        self.faults = Problems()  # Of files that can't be read, once they have been listed.

    def all(self) -> list[Submission]:
        """Newest first."""
        found, self.faults = [], Problems()
        for path in self._folder.glob("[!.]*.json"):
            with self.faults.under():
                try:
                    read = Submission.model_validate_json(read_text(path, _MOST_BYTES))
                except ValidationError:
                    raise Refusal("This is not a submission.", "Delete it.", file=str(path)) from None
                found.append(read.model_copy(update={"id": path.stem}))
        return sorted(found, key=lambda each: each.sent, reverse=True)

    def of(self, player: str) -> list[Submission]:
        return [each for each in self.all() if fold(each.player) == fold(player)]

    def waiting(self, id: str) -> Submission:
        found = next((each for each in self.all() if each.id == id), None)
        if not found or found.state != "waiting":
            raise Refusal(f"That submission was {found.state if found else 'withdrawn'} meanwhile.")
        return found

    def send(self, player: str, proposals: Sequence[Proposal], names: Sequence[str]) -> None:
        refuse_long(sum(len(each.pasted) for each in proposals))
        refuse_long(sum(len(each.text) for each in proposals))
        with _changing:
            own = self.of(player)
            waiting = [each for each in own if each.state == "waiting"]
            if any(each.proposals == proposals for each in waiting):
                return
            if len(waiting) >= MOST_WAITING:
                raise Refusal(f"You have {MOST_WAITING} waiting.", "Withdraw one, or wait for an answer.")
            new = Submission(
                id=secrets.token_hex(8),
                player=player,
                sent=datetime.now(UTC),
                names=list(names),
                proposals=list(proposals),
            )
            write_all([(self._path(new), new.model_dump_json(indent=1), False)])
            for old in [each for each in own if each.state != "waiting"][_MOST_ANSWERED:]:
                self._path(old).unlink()

    def answer(self, id: str, state: State, answer: str) -> Submission:
        refuse_long(len(answer))
        with _changing:
            answered = self.waiting(id).model_copy(update={"state": state, "answer": answer})
            write_all([(self._path(answered), answered.model_dump_json(indent=1), True)])
        return answered

    def withdraw(self, player: str, id: str) -> None:
        with _changing:
            if any(each.id == id for each in self.of(player)):
                self._path(self.waiting(id)).unlink()

    def _path(self, submission: Submission) -> Path:
        return self._folder / f"{submission.id}.json"
