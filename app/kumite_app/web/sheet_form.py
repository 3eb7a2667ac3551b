"""The fields of a form for any ruleset's sheet, made from its model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from kumite import Model, Sheet
from kumite_app.files.campaign import Campaign

Kind = Literal["text", "number", "choice", "flag", "names", "group", "place", "rows", "pairs", "yaml"]


@dataclass(frozen=True)
class FormField:
    """One field of the form. A value with no simpler control is typed as YAML."""

    kind: Kind
    key: str = ""
    required: bool = False
    hint: str = ""
    default: str = ""
    example: str = ""
    choices: Sequence[str] = ()
    parts: Sequence["FormField"] = ()  # A group's fields, a list's one item, or a pair's name and value.
    spellings: Mapping[str, str] = field(default_factory=dict)
    usual: bool = False  # Shown without opening a fold.
    asked: bool = False  # It has a default, but a blank is more likely an oversight than a choice.

    @property
    def wide(self) -> bool:
        return self.kind not in ("text", "number", "choice", "flag")

    @property
    def label(self) -> str:
        return self.key.replace("_", " ")


def sheet_form(campaign: Campaign) -> FormField:
    """The sheet as one group: the name first, small before wide, and the ruleset's own before common."""
    whole = _group(campaign, campaign.rules.sheet, campaign.rules.ruleset.sample, ())
    return replace(whole, required=True, parts=sorted(whole.parts, key=_place))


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
        item = FormField("choice", choices=("true", "false"))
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
    if get_origin(only) in (tuple, list, dict, Mapping):
        return _collection(campaign, only, within)
    if isinstance(only, type) and issubclass(only, Model):
        holds_itself = any(issubclass(outer, only) for outer in within)
        return FormField("yaml") if holds_itself else _group(campaign, only, example, within)
    return FormField("yaml")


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
