"""What conditions and amounts can ask about this game's actions and attacks."""

from kumite import Amount, Deployed, Occasion, hook
from kumite_d20_rp.data.sheets import Fight
from kumite_d20_rp.data.techniques import Technique
from kumite_d20_rp.engine.casting import RANK_COST, Cast
from kumite_d20_rp.engine.records import Attack, CastUse, HitUse


@hook(phase="early")
def fill_occasion(fight: Fight, occasion: Occasion) -> None:
    about = occasion.about
    if isinstance(about, Attack):
        profile, known = about.profile, about.attacker.sheet.techniques
        entry = next((each for each in known if each.name == profile.name), None)
        occasion.place(about.attacker, about.target, Deployed(profile.name, profile.tags, entry=entry))
    elif isinstance(about, Cast | Technique):
        occasion.technique = Deployed.of(about.technique if isinstance(about, Cast) else about)
    elif isinstance(about, HitUse):
        blows = (each.damage for each in fight.changes if each.damage)
        occasion.damage = sum(
            each.dealt for each in blows if about.attack and each.number.about is about.attack
        )
    elif isinstance(about, CastUse):
        blows = (each.damage for each in fight.changes[about.since :] if each.damage and each.pool == "hp")
        occasion.damage = sum(
            each.dealt for each in blows if each.by == about.user.name and each.cause == about.name
        )
    for used in (occasion.technique, occasion.incoming):
        if used and isinstance(technique := used.entry, Technique):
            chakra = RANK_COST[technique.rank] if technique.chakra is None else technique.chakra
            used.tags, used.rank = {*used.tags, *technique.tags}, technique.rank
            used.costs = {"chakra": 0 if chakra == "passive" else chakra}


@hook
def condition_word(occasion: Occasion, word: str) -> Amount | None:
    """The `natural` face and the `margin` of an attack's roll."""
    attack = occasion.about.attack if isinstance(occasion.about, HitUse) else occasion.about
    if word in ("natural", "margin") and isinstance(attack, Attack):
        return attack.face if word == "natural" else attack.margin
    return None
