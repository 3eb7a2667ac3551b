"""Putting each fact into a technique's fields. A fact that fits no field becomes a reminder."""

from __future__ import annotations

from typing import cast

from kumite import limits
from kumite_ninpocho.importing.dodges import place_dodge
from kumite_ninpocho.importing.fields import BLANK, Fields, filled
from kumite_ninpocho.importing.lasting_wordings import place_lasting
from kumite_ninpocho.importing.named_effects import place_named
from kumite_ninpocho.importing.wordings import Facts

OUTPUTS = ("damage", "damage_percent", "cp_damage", "heal", "heal_percent", "barrier", "bind", "effects")
_AS_READ = ("cp", "cp_percent", "ap", "maintain", "heal", "heal_percent", "aim", "once_per", "seals", "combo")
_FLAGS = ("reflexive", "anytime", "dodge")
_BRIEF = ("stunned", "blinded", "immobile", "enraged")  # Statuses that need a duration.
_LASTING = {"modifier", "drain", "regain", "counts_as"}
_AIMING = ("targets", "area", "hits_a_target")
_USING = ("reflexive", "anytime", "once_per", "combo", "seals", "cooldown", "family")
_MOST_CLONES = 20


def place_figures(facts: Facts, classed: Fields) -> Fields:
    """One rank's fields."""
    if classed.get("poison") == "injury":  # It rides on a weapon's hit, so it has no figures of its own.
        return filled(effects=place_effects(facts, bounded=True) + place_lasting(facts, {}))
    if classed.get("type") == "trap":  # It goes off by itself, on whoever springs it.
        facts = facts.without(_AIMING + _USING)
    fields = facts.take_all(*_AS_READ)
    minion = _minion_effect(facts, classed)
    fields |= {} if minion else _attack(facts)
    fields |= _targets(facts, fields, classed) | facts.take_all(*_FLAGS)
    fields |= _family(facts)
    fields |= (place_dodge(facts) if "dodge" in fields else {}) | facts.take_all("cooldown")
    fields |= _barrier(facts, bool(minion)) | _bind(facts)
    fields |= {} if minion else facts.take_all("accuracy")
    effects = minion + place_effects(facts, "maintain" in fields or "lasts" in facts or "lasts" in classed)
    if classed["kind"] == "genjutsu" and "maintain" in fields and "damage" not in fields:
        fields |= _first_round(effects)
    if "lasts" in facts and (fields.keys() & {"barrier", "bind", "maintain"} or any(map(_lingers, effects))):
        fields["lasts"] = facts.take("lasts")
    if effects and all(each.get("on") == "self" or "counts_as" in each for each in effects):
        facts.take("self_only")
    facts.take_all(*fields.keys() & {"bind", "combo"}, prefix="as_any_")  # What goes without saying.
    effects = _on_each_hit(facts, fields, effects) + place_lasting(facts, fields)
    effects, defines = place_named(facts, fields, effects)
    return fields | filled(effects=effects, defines=defines)


def place_effects(facts: Facts, bounded: bool) -> list[Fields]:
    """The effects to play. A lasting effect is played only if something says when it ends."""
    placed: list[Fields] = []
    for fact in facts.every("effects"):
        effects = cast(list[Fields], fact.value)
        fresh = not any(_identity(new) == _identity(old) and new != old for new in effects for old in placed)
        if fresh and all(bounded or "lasts" in each or not _lingers(each) for each in effects):
            fact.played = True
            placed += [each for each in effects if each not in placed]
    return placed + ([{"counts_as": facts.take("counts_as")}] if "counts_as" in facts and bounded else [])


def _on_each_hit(facts: Facts, fields: Fields, effects: list[Fields]) -> list[Fields]:
    """The effects, with any word that a status is rolled for each hit, and how often it may land."""
    things = " ".join(fact.words for fact in facts.every("things"))
    for fact in facts.every("on_each") if "hits" in fields else ():
        noun, effect = cast(tuple[str, Fields], fact.value)
        if effect in effects and (noun == "hit" or f"{noun}s" in things.split()):
            fact.played = True
            effects = [{"when": "each hit"} | each if each == effect else each for each in effects]
    status, most = cast(tuple[str, int], facts.peek("at_most") or ("", 0))
    for place, each in enumerate(effects):
        if each.get("when") == "each hit" and each.get("status") == status:
            facts.take("at_most")
            effects[place] = each | {"at_most": most}
    return effects


def _identity(effect: Fields) -> list[object]:
    """What makes two effects the same one, whatever their figures."""
    kind = [effect.get(key) for key in ("status", "cure", "modifier", "only", "on")]
    return ["drain" in effect, "regain" in effect, *kind]


def _lingers(effect: Fields) -> bool:
    return effect.get("status") in _BRIEF or bool(effect.keys() & _LASTING)


def _first_round(effects: list[Fields]) -> Fields:
    """A maintained Genjutsu's damage a round is dealt as it lands too."""
    drains = [each["drain"] for each in effects if each.keys() == {"drain"}]
    return {"damage": drains[0]} if drains and not isinstance(drains[0], str) else {}


def _family(facts: Facts) -> Fields:
    """Those of one type are used once a round between them, and each keeps its own cooldown."""
    family = str(facts.take("family") or "").title()
    return {"uses": "1 per round", "shares": f"uses of {family}"} if family else {}


def _attack(facts: Facts) -> Fields:
    fields = facts.take_all("damage", "damage_percent", "cp_damage")
    if not fields:
        return {}
    fields |= facts.take_all("damage_type", "past_barriers")
    things, each = cast(int, facts.peek("things") or 1), cast(int, facts.peek("hits_each") or 0)
    if each and things > 1 and things * each <= limits.HITS:
        fields["hits"] = things * each
        facts.take_all("things", "hits_each")
    elif "hits" in facts and cast(int, facts.peek("hits")) <= limits.HITS:
        fields["hits"] = facts.take("hits")
        facts.take_all(*(["things"] if things == fields["hits"] else []))
    elif "each" in facts and 1 < things <= limits.HITS and things != facts.peek("targets"):
        fields["hits"] = facts.take("things")
    if "hits" in fields or "targets" in facts:
        facts.take_every("each")
    return fields | (facts.take_all("hits_a_target") if "hits" in fields else {})


def _targets(facts: Facts, fields: Fields, classed: Fields) -> Fields:
    """Several hits at several targets may be shared out or not, so that needs a limit for each target."""
    if facts.peek("targets") == 1:
        facts.take("targets")
    elif "targets" in facts and (fields.get("hits", 1) == 1 or "hits_a_target" in fields):
        facts.take("area")
        return facts.take_all("targets")
    elif "area" in facts and "targets" not in facts and classed.get("rank") != "S":
        facts.take("area")
        return {"targets": "area"}
    return {}


def _barrier(facts: Facts, minion: bool) -> Fields:
    key = "hp" if "barrier" in facts and "barrier_hp" not in facts and not minion else "barrier_hp"
    if not facts.peek(key) or "bind" in facts:
        return {}
    facts.take("barrier")
    traits = facts.take_all("resists", "blocks_genjutsu", prefix="barrier_")
    return {"barrier": {"hp": facts.take(key)} | traits}


def _bind(facts: Facts) -> Fields:
    if not facts.take("bind"):
        return {}
    # The attack that breaks it is the only one that can be dodged.
    dodge = ["dodge"] if "bind_breaks" in facts else []
    return {"bind": facts.take_all("escape", "ap", "breaks", *dodge, prefix="bind_")}


def _minion_effect(facts: Facts, classed: Fields) -> list[Fields]:
    """The effect that makes clones or a creation, if there is one."""
    if cast(int, facts.peek("clone") or _MOST_CLONES + 1) <= _MOST_CLONES:
        made = facts.take_all("clone")
    elif "creation" in facts and any(key in facts for key in ("is_creation", "own_ap", "action", "damage")):
        made = {"creation": str(facts.take("creation")).title()}
        facts.take("is_creation")
    else:
        return []
    made |= facts.take_all("hp") if facts.peek("hp") else {}
    made |= facts.take_all("secondaries")
    noun, weakness = cast(tuple[str, Fields], facts.peek("weakness") or ("", {}))
    if noun.removesuffix("s") == str(made.get("creation", "clone")).lower():
        facts.take("weakness")
        made["abilities"] = [{"name": "Weakness", "effects": [weakness]}]
    made |= {"ap": facts.take("own_ap")} if "own_ap" in facts else {}
    if "creation" in made and "action" in facts and BLANK not in classed.values():
        action = {"name": str(facts.take("action")).title()} | classed | {"seals": 0}
        if str(facts.peek("aimed_action")).title() == action["name"]:
            facts.take("aimed_action")
            action |= facts.take_all("aim", prefix="action_")
        made["actions"] = [action | facts.take_all("ap", "damage", prefix="action_")]
    return [made]
