"""A house rule whose verbs read the state of the fight, or whose actions change as they are played."""

from dataclasses import dataclass, field

from kumite import Action, Status, hook, verb

LINES_READ = []


@dataclass
class Say(Action):
    words: object = ""

    def perform(self, fight, fighter):
        words = self.words() if callable(self.words) else self.words
        fight.tell("action", "{words}", fighter, words=str(words))


@dataclass
class Count(Action):
    played: list = field(default_factory=list)

    def perform(self, fight, fighter):
        self.played.append(fight.round)
        fight.tell("action", "{words}", fighter, words=f"{self.played} in round {self.line.fight.round}")


@dataclass(kw_only=True, eq=False)
class Mood(Status):
    name = "mood"
    word: str = "calm"


@dataclass(kw_only=True, eq=False)
class Dialect(Status):
    name = "dialect"
    word: str = "aye"

    @hook
    def read_line(self, line):
        return Say(line.actor, words=self.word) if line.text == "say yes" else None


@verb("say {what}")
def read_say(line, what):
    """Say something that was so as the line was read."""
    LINES_READ.append(line.text)
    poster, mood = line.poster, line.poster.get(Mood)
    answers = {
        "round": lambda: line.fight.round,
        "hp": lambda: poster.pools["hp"].now,
        "hp later": lambda: lambda: poster.pools["hp"].now,
        "mood": lambda: mood and mood.word,
        "foes": lambda: [each.name for each in line.fight.enemies(poster)],
        "their teams": lambda: [each.sheet.team for each in line.fight.enemies(poster)],
    }
    return Say(line.actor, words=answers.get(what, lambda: what)())


@verb("count")
def read_count(line):
    """Say in which rounds this very action has been played."""
    return Count(line.actor)
