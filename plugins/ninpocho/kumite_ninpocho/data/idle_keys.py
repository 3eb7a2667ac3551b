"""Keys that would load and then change nothing, such as `hits` on a heal. Each is refused with its mend."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from kumite import Catalogue, Effect, Model, Refusal, under
from kumite_ninpocho.data.figures import Qualities
from kumite_ninpocho.data.specials import Special
from kumite_ninpocho.data.vocabulary import TECHNIQUE_TAGS
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.quantities import BEYOND_A_USE

if TYPE_CHECKING:
    from kumite_ninpocho.data.techniques import Technique

_HOW_OFTEN = ("chance", "lasts", "uses", "cooldown", "shares")  # Keys of an effect.


class Need(NamedTuple):
    """What a technique must have for one of its keys to matter."""

    met: Callable[[Technique], object]
    lack: str
    mend: str = ""
    guides: bool = False  # The key still tells the moderator something, if the technique has reminders.


def _aimed(form: Technique) -> bool:
    return not any(option.takes_no_target for option in form.options)


def _takes_duration(form: Technique) -> bool:
    if form.barrier or form.bind or form.dodge or form.maintain is not None:
        return True
    if form.school == "genjutsu" and form.landing:
        return True
    return any(not each.lasts for each in form.lingering)


def _stackable(form: Technique) -> bool:
    return any(each.key in ("modifier", "drain", "regain", "extra_damage") for each in form.lingering)


_AN_ATTACK = Need(lambda form: form.damage_parts or form.harmful, "is no attack", "Add 'damage'", True)
NEEDS = {
    "hits": _AN_ATTACK._replace(met=lambda form: _AN_ATTACK.met(form) or form.hits == 1),
    "hits_a_target": Need(lambda form: form.hits > 1, "has one hit", "Add 'hits'", True),
    "damage_type": _AN_ATTACK,
    "past_barriers": _AN_ATTACK,
    "targets": Need(lambda form: _aimed(form) or form.targets == 1, "takes no target", "", True),
    "accuracy": Need(_aimed, "takes no target", "", True),
    "heals_illusions": Need(lambda form: form.heals, "heals nothing", "Add 'heal'"),
    "dodges_genjutsu": Need(lambda form: form.dodge, "is no auto-dodge", "Add 'dodge: true'"),
    "anytime": Need(lambda form: form.reflexive, "is not reflexive", "Add 'reflexive: true'"),
    "ap": Need(lambda form: not form.free, "is free", "Take 'free' out"),
    "timing": Need(lambda form: not form.free, "is free", "Take 'free' out"),
    "stacks": Need(_stackable, "leaves no modifier, drain or extra damage", "", True),
    "lasts": Need(_takes_duration, "leaves nothing that needs a duration", "Add an effect", True),
    "maintain": Need(
        lambda form: form.keeps_up or form.open_ended,
        "leaves nothing to keep up",
        "Add an effect that lasts, such as {drain: 100}",
        True,
    ),
}


def check_technique(technique: Technique, catalogue: Catalogue) -> None:
    """A key stands if it matters at either rank, or with any special action."""
    _check(technique, technique, technique.every_form, catalogue)
    best = technique.but(mastered=True).best if technique.master else technique
    if technique.master:
        with under("master"):
            _check(technique.master, best, best.forms, catalogue)
    for name, special in technique.specials.items():
        with under("specials", name):
            for key in sorted(special.model_fields_set & {"by_rank", "cases"}):
                cause = f"'{key}' is for an ability's special action, which may go on many techniques."
                raise Refusal(cause, "Write the figures by themselves, or under 'master'.", (key,))
            form = technique.special(name)
            _check(special, form, (form, best.special(name)), catalogue)
            if form.barrier and form.damage_parts and not technique.barrier:
                mend = "Add 'without: damage', or write its HP like '115% of damage'."
                raise Refusal("This would hurt the one that it shields.", mend, ("barrier",))


def check_added_special(special: Special) -> None:
    """An ability's special action has no technique to be checked against, but a boost can still be idle."""
    for place, boost in enumerate(special.boosts):
        with under("boosts", place):
            refuse_keys(boost, ("chance", "on", "lasts", "stacks"), "a boost holds for its own use alone")
            modifier = boost.as_modifier("") if isinstance(boost, NinpochoEffect) else None
            if not modifier or modifier.number in BEYOND_A_USE:
                cause = "'boosts' holds only modifiers to the numbers of one use."
                raise Refusal(cause, "Put this under 'effects'.")
    parts: dict[tuple[str | int, ...], Special] = {("master",): special.master} if special.master else {}
    parts |= {("by_rank", rank): each for rank, each in special.by_rank.items()}
    parts |= {("cases", place): each for place, each in enumerate(special.cases)}
    for where, part in parts.items():
        with under(*where):
            check_added_special(part)


def _check(written: Qualities, form: Technique, forms: Sequence[Technique], catalogue: Catalogue) -> None:
    """`written` is the technique, its master rank or a special action, and it has a part in these forms."""
    _check_keys(written, forms)
    _check_parts(written, forms)
    for place, boost in enumerate(written.boosts):
        with under("boosts", place):
            _check_boost(boost, forms)
    for place, effect in enumerate(written.effects):
        with under("effects", place):
            _check_effect(effect, form, forms)
    catalogue.check_tags("combo", written.combo, TECHNIQUE_TAGS, "a technique")


def _check_keys(written: Qualities, forms: Sequence[Technique]) -> None:
    for key, need in NEEDS.items():
        if key not in written.model_fields_set or not getattr(written, key):
            continue
        left_open = any(
            (form.reminders or form.manual) and not (key == "hits" and form.heals) for form in forms
        )
        if not (any(map(need.met, forms)) or (need.guides and left_open)):
            mend = f"{need.mend}, or take '{key}' out." if need.mend else "Take it out."
            raise Refusal(f"'{key}' would do nothing, as {forms[0].name} {need.lack}.", mend, (key,))


def _check_parts(written: Qualities, forms: Sequence[Technique]) -> None:
    binds = [form.bind for form in forms if form.bind and "bind" in written.model_fields_set]
    if binds and all("ap" in each.model_fields_set and each.escape is None for each in binds):
        cause = "'ap' is the cost of a try at escaping, and this bind has no 'escape'."
        raise Refusal(cause, "Add a chance like 'escape: 20%', or take 'ap' out.", ("bind", "ap"))
    barriers = [form.barrier for form in forms if form.barrier and "barrier" in written.model_fields_set]
    if barriers and all(each.resists and not (each.hp or each.hp_relative) for each in barriers):
        cause = "'resists' would do nothing, as a barrier with no 'hp' stops the whole technique."
        raise Refusal(cause, "Add 'hp', or take 'resists' out.", ("barrier", "resists"))


def _check_effect(effect: Effect, form: Technique, forms: Sequence[Technique]) -> None:
    damaging = any(each.damage_parts for each in forms)
    if not damaging and any(each.key == "this_hit" for each in effect.parts()):
        raise Refusal(f"'this_hit' would do nothing, as {form.name} deals no damage.", "Add 'damage'.")
    if form.damage_parts and any(map(adds_to_attack, effect.parts())):
        if effect.key == "check":
            cause = "Extra damage is dealt with the attack, before any check."
            raise Refusal(cause, "Move it out of the check.")
        refuse_keys(effect, _HOW_OFTEN, "extra damage is dealt with every use of this attack")


def _check_boost(boost: Effect, forms: Sequence[Technique]) -> None:
    refuse_keys(boost, (*_HOW_OFTEN, "on", "stacks"), "a boost holds for its own use alone")
    if not (isinstance(boost, NinpochoEffect) and (modifier := boost.as_modifier(""))):
        return
    needs = {
        "damage": any(any(not part.of_max for part in form.damage_parts) or form.barrier for form in forms),
        "healing": any(form.heal or form.heal_relative for form in forms),
    }
    if modifier.number in BEYOND_A_USE or not needs.get(modifier.number, True):
        cause = f"A use of {forms[0].name} never works out '{modifier.number}', so a boost can't change it."
        raise Refusal(cause, "Put it under 'effects' to change a fighter's.", ("modifier",))


def adds_to_attack(effect: Effect) -> bool:
    return effect.key == "extra_damage" and effect.on == "target"


def refuse_keys(written: Model, keys: Collection[str], why: str) -> None:
    """Refuse the first of these keys that is written with anything but its default."""
    for key, field in type(written).model_fields.items():
        if key in keys and key in written.model_fields_set and getattr(written, key) != field.default:
            raise Refusal(f"'{key}' would do nothing, as {why}.", "Take it out.", (key,))
