"""Once a fight, `second wind` heals a quarter of the poster's HP. It is a standard action."""

from kumite import Action, Fight, Fighter, Status, hook, verb

RULESET = "d20_rp"


class Winded(Status):
    name = "winded"

    @hook
    def forbid_action(self, action: Action) -> str | None:
        return "a second wind comes once a fight" if isinstance(action, SecondWind) else None


@verb("second wind")
class SecondWind(Action):
    """Heal a quarter of maximum HP, once a fight."""

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        healed = fight.change(fighter, "hp", fighter.pools["hp"].max // 4)
        fight.tell("action", "{actor} finds a second wind, and heals {hp} HP.", fighter, hp=healed)
        fight.attach(fighter, Winded())


@hook
def post_options() -> list[str]:
    return ["second wind"]
