"""Each turn ends with what the next fighter has incoming, what answers each attack, and what it would do."""

from kumite import hook, listed, show_number
from kumite_pow_agl import Block, Dodge, Fight, Fighter, Incoming, hooks
from kumite_pow_agl.engine.answers import combined, why_barred
from kumite_pow_agl.engine.clock import next_up
from kumite_pow_agl.engine.genjutsu import IncomingGenjutsu
from kumite_pow_agl.engine.harm import harm_from
from kumite_pow_agl.engine.stats import AGL, POW, SOL, rate


@hook
def advise(fight: Fight) -> None:
    fighter = next_up(fight)[1]
    if fighter is None:
        fight.tell("advice", "Nobody else has a turn in this round.")
        return
    attacks = fighter.all(Incoming)
    if not attacks:
        fight.tell("advice", "{actor} is next, with nothing incoming.", fighter)
        return
    power, agility = rate(fight, fighter, POW, "block").total, rate(fight, fighter, AGL, "dodge").total
    template = "{actor} is next, with {pow} POW and {agl} AGL against {count} incoming:"
    fight.tell("advice", template, fighter, pow=power, agl=agility, count=len(attacks))
    for incoming in attacks:
        needs, sentences = _assess(fight, fighter, incoming)
        outlook = " ".join([*sentences, *hooks.advise_on(fight, fighter, incoming)])
        template, number, what = "#{number}, {attack}: {needs}. {outlook}", incoming.number, incoming.what
        fight.tell("advice", template, fighter, number=number, attack=what, needs=needs, outlook=outlook)
    attacks = [each for each in attacks if each.can_be_met]
    if len(attacks) > 1 and (needs := _needs(fight, fighter, attacks)):
        fight.tell("advice", "All in one action: {needs}.", fighter, needs=needs)


def _needs(fight: Fight, fighter: Fighter, attacks: list[Incoming]) -> str:
    ways = (
        f"{show_number(combined(fight, [getattr(each, stat) for each in attacks]))} {stat.upper()} {way}s"
        for way, stat in (("block", "pow"), ("dodge", "agl"))
        if not why_barred(fight, fighter, way, attacks)
    )
    return ", ".join(ways)


def _assess(fight: Fight, fighter: Fighter, incoming: Incoming) -> tuple[str, list[str]]:
    """What would stop an attack, and sentences on how the fighter stands against it."""
    if isinstance(incoming, IncomingGenjutsu):
        will = rate(fight, fighter, SOL, "resist").whole
        outlook = f"It {'takes hold' if incoming.sol > will else 'fails'} against {show_number(will)} SOL."
        return f"{show_number(incoming.sol)} SOL resists", [outlook]
    sentences = []
    if enough := _answers_that_work(fight, fighter, incoming):
        sentences.append(f"Enough: {listed(enough, 'or')}.")
    leftover = incoming.pow - rate(fight, fighter, POW, "block").whole
    if leftover > 0 and not hooks.cannot_defend(fight, fighter, "block", incoming):
        sentences.append(f"A plain block leaves {_harm(fight, fighter, incoming, leftover)}.")
    sentences.append(f"Taken, it leaves {_harm(fight, fighter, incoming, incoming.pow)}.")
    return _needs(fight, fighter, [incoming]) or "it can't be blocked or dodged", sentences


def _answers_that_work(fight: Fight, fighter: Fighter, incoming: Incoming) -> list[str]:
    """The cheapest block and the cheapest dodge on the sheet that stop it."""
    aids = sorted(
        (t for t in fighter.sheet.techniques if t.kind not in ("buff", "genjutsu")),
        key=lambda each: each.chakra,
    )
    found = []
    for kind, stat, needed in ((Block, POW, incoming.pow), (Dodge, AGL, incoming.agl)):
        for aid in () if hooks.cannot_defend(fight, fighter, kind.word, incoming) else (None, *aids):
            answer = kind(fighter.name, (), aid)
            strong = rate(fight, fighter, stat, answer.purpose, aid).total >= needed
            if strong and not answer.unusable(fight, fighter):
                found.append(f"a {answer.describe()}" if aid else f"a plain {answer.word}")
                break
    return found


def _harm(fight: Fight, fighter: Fighter, incoming: Incoming, leftover: int) -> str:
    if incoming.technique.manual and leftover:
        return "what the moderator calls"
    if incoming.technique.kind == "buff" and leftover:
        return f"{incoming.technique.name} on them"
    harms = harm_from(fight, fighter, incoming.technique, leftover)
    return listed(f"a T{harm.level} {harm.noun}" for harm in harms) or "no harm"
