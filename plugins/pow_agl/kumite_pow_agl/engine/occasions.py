"""What conditions and amounts can ask about this game's actions and attacks."""

from kumite import Deployed, Occasion, Status, hook
from kumite_pow_agl.data.sheets import Fight, Technique
from kumite_pow_agl.engine.actions import TurnAction
from kumite_pow_agl.engine.answers import Answer
from kumite_pow_agl.engine.harm import Harm


@hook(phase="early")
def fill_occasion(fight: Fight, occasion: Occasion) -> None:
    about, me = occasion.about, occasion.me
    if isinstance(about, Technique):
        occasion.technique = Deployed.of(about)
    elif isinstance(about, Status) and about.source in fight.fighters:  # Harm, or a restraint.
        source = fight.fighters[about.source]
        name, tags = (about.cause, about.tags) if isinstance(about, Harm) else ("attack", ())
        entry = next((each for each in source.sheet.techniques if each.name == name), None)
        victim = fight.fighters.get(about.bearer)
        occasion.place(source, victim, Deployed(name, tags, entry=entry))
    # A stat knows only its technique, so the rest comes of the action that it is worked out for.
    action = fight.action if about is None or isinstance(about, Technique) else about
    if isinstance(action, TurnAction) and action.actor == me.name:
        occasion.target = fight.fighters.get(action.targets[0]) if action.targets else None
        if action.technique and not occasion.technique:
            occasion.technique = Deployed.of(action.technique)
        if isinstance(action, Answer) and (attacks := action.attacks(fight)):
            occasion.attacker = fight.fighters[attacks[0].thrower]
            occasion.incoming = Deployed.of(attacks[0].technique)
    for used in (occasion.technique, occasion.incoming):
        if used and isinstance(technique := used.entry, Technique):
            used.tags, used.rank = technique.tags, technique.rank
            used.costs = {"chakra": technique.chakra, "actions": technique.actions}
