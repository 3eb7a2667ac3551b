"""The fields of a form for any ruleset's sheet or entry, made from its model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from kumite import Effect, Lasts, Model, Sheet
from kumite.hosting.sheets import RECIPIENTS, phrases_of
from kumite_app.files.campaign import Campaign

Kind = Literal[
    "text", "number", "choice", "flag", "names", "group", "place", "rows", "pairs", "effect", "yaml"
]
YES_OR_NO = ("true", "false")


@dataclass(frozen=True)
class FormField:
    """One field of the form. A value with no simpler control is typed as YAML."""

    kind: Kind
    key: str = ""
    required: bool = False
    hint: str = ""
    default: str = ""
    example: str = ""
    choices: Sequence[str] = ()  # For text, they are only suggestions.
    parts: Sequence["FormField"] = ()  # A group's fields, a list's one item, or a pair's name and value.
    spellings: Mapping[str, str] = field(default_factory=dict)
    usual: bool = False  # Shown without opening a fold.
    asked: bool = False  # It has a default, but a blank is more likely an oversight than a choice.
    # The group for each kind of effect. It is made when asked for, since an effect may hold effects.
    kinds: Callable[[], Mapping[str, "FormField"]] = dict

    @property
    def wide(self) -> bool:
        return self.kind not in ("text", "number", "choice", "flag")

    @property
    def label(self) -> str:
        return self.key.replace("_", " ")


def sheet_form(campaign: Campaign) -> FormField:
    """The sheet as one group: the name first, small before wide, and the ruleset's own before common."""
    whole = _group(campaign, campaign.rules.sheet, campaign.rules.ruleset.sample, ())
    return replace(whole, required=True, parts=sorted(whole.parts, key=_place), kinds=_kinds(campaign))


def entry_form(campaign: Campaign, section: str) -> FormField:
    """An entry of a section as one group: the name first, and small before wide."""
    whole = _group(campaign, campaign.rules.ruleset.sections[section], None, ())
    parts = [replace(part, usual=part.required or part.key in ("name", "effects")) for part in whole.parts]
    parts.sort(key=lambda part: (part.key != "name", part.wide, not part.usual))
    return replace(whole, required=True, parts=parts, kinds=_kinds(campaign))


def _kinds(campaign: Campaign) -> Callable[[], Mapping[str, FormField]]:
    effects = campaign.rules.effects
    return cache(lambda: {key: _effect_group(campaign, effects[key]) for key in sorted(effects)})


def _effect_group(campaign: Campaign, kind: type[Effect]) -> FormField:
    """One kind's keys, its own first, with menus of what the campaign's rules define."""
    rules, whole = campaign.rules, _group(campaign, kind, None, ())
    menus = {
        "modifier": sorted({*rules.quantities, *getattr(kind, "aliases", ())}),
        "status": sorted(name for name, status in rules.statuses.items() if status.inflictable),
        "on": list(RECIPIENTS),
    }
    shared = {info.alias or name for name, info in Effect.model_fields.items()}
    parts = []
    for part in whole.parts:
        shown = replace(part, usual=part.key not in shared or part.key in (*kind.honours, "when"))
        if part.key in menus:
            shown = replace(shown, kind="choice", choices=menus[part.key], hint="")
        elif part.key in ("when", "ends"):
            shown = replace(shown, kind="text", choices=phrases_of(rules))
        parts.append(shown)
    parts.sort(key=lambda part: (part.key != kind.key, part.wide, part.key in shared))
    return replace(whole, parts=parts)


def _place(item: FormField) -> tuple[bool, ...]:
    later = not item.usual, item.kind == "yaml", item.key in Sheet.model_fields
    return item.key != "name", item.wide, item.kind != "group" or not item.usual, *later


def _group(campaign: Campaign, model: type[Model], sample: object, within: tuple[type, ...]) -> FormField:
    examples = sample if isinstance(sample, Mapping) else {}
    parts = [
        _field(campaign, info, info.alias or name, examples.get(info.alias or name), (*within, model))
        for name, info in model.model_fields.items()
    ]
    return FormField("group", parts=parts, spellings=model.spellings)


def _field(
    campaign: Campaign, info: FieldInfo, key: str, example: object, within: tuple[type, ...]
) -> FormField:
    item = _control(campaign, info.annotation, example, within)
    if item.kind == "flag" and info.default is not False:
        item = FormField("choice", choices=YES_OR_NO)
    listed = item.kind == "names" or (item.kind == "rows" and item.parts[0].kind == "group")
    has_default = isinstance(info.default, int | Decimal | str)
    return replace(
        item,
        key=key,
        required=info.is_required(),
        hint=(info.description or "").replace("`", ""),
        default=str(info.default) if has_default else "",
        example="" if example is None or item.wide else str(example),
        usual=info.is_required() or example is not None or (listed and key not in Sheet.model_fields),
        asked=item.kind == "number" and has_default and example is not None,
    )


def _control(campaign: Campaign, annotation: object, example: object, within: tuple[type, ...]) -> FormField:
    kinds = _alternatives(annotation)
    only = kinds[0] if len(kinds) == 1 else None
    if get_origin(only) is Literal:
        return FormField("choice", choices=[str(choice) for choice in get_args(only)])
    if only in (bool, str):
        return FormField("flag" if only is bool else "text")
    if all(each in (int, Decimal) for each in kinds):
        return FormField("number")
    if only is Effect:
        return FormField("effect", kinds=_kinds(campaign))
    if only is Lasts or (within and not issubclass(within[0], Sheet) and _is_one_line(kinds)):
        return FormField("number" if int in kinds else "text")
    if get_origin(only) in (tuple, list, dict, Mapping):
        return _collection(campaign, only, within)
    if isinstance(only, type) and issubclass(only, Model):
        holds_itself = any(issubclass(outer, only) for outer in within)
        return FormField("yaml") if holds_itself else _group(campaign, only, example, within)
    return FormField("yaml")


def _is_one_line(kinds: Sequence[object]) -> bool:
    """Whether one way to write it is a figure or a phrase, as a chance or a condition is."""
    return any(isinstance(each, type) and not issubclass(each, Model) for each in kinds)


def _collection(campaign: Campaign, kind: object, within: tuple[type, ...]) -> FormField:
    held = [each for each in get_args(kind) if each is not ...]
    for section, entry in campaign.rules.ruleset.sections.items():
        if held and _alternatives(held[0]) == [entry]:
            return FormField("names", choices=campaign.entry_names(section))
    parts = [_control(campaign, each, None, within) for each in held]
    if len(parts) == 1 and parts[0].kind not in ("yaml", "flag"):
        return FormField("rows", parts=parts)
    if len(parts) == 2 and get_origin(kind) is not tuple:
        name, value = parts
        value = replace(value, key="number" if value.kind == "number" else "value")
        return FormField("pairs", parts=[replace(name, key="name"), value])
    if [part.kind for part in parts] == ["number", "number"]:
        return FormField("place", parts=[FormField("number", axis) for axis in "xy"])
    return FormField("yaml")


def _alternatives(annotation: object) -> list[object]:
    """The types that a field may hold, less None and any annotations."""
    if get_origin(annotation) is Annotated:
        return _alternatives(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for each in get_args(annotation) for kind in _alternatives(each)]
    return [] if annotation is NoneType else [annotation]
