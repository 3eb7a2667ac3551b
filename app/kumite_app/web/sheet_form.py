"""A form for any ruleset's sheet, made from its model."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo
from werkzeug.datastructures import MultiDict

from kumite import Model, Sheet
from kumite.refusals import Problems
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import Document
from kumite_app.web.sheet_panel import label

Kind = Literal["text", "number", "choice", "flag", "names", "group", "yaml"]


@dataclass(frozen=True)
class FormField:
    """One field of the form. A value with no simpler control is typed as YAML."""

    path: tuple[str, ...]
    kind: Kind
    required: bool
    hint: str
    example: str = ""
    choices: Sequence[str] = ()
    parts: Sequence["FormField"] = ()
    usual: bool = False  # Shown without opening a fold.

    @property
    def name(self) -> str:
        return ".".join(("sheet", *self.path))

    @property
    def wide(self) -> bool:
        return self.kind in ("group", "names", "yaml")

    @property
    def label(self) -> str:
        return label(self.path[-1])


def sheet_fields(campaign: Campaign) -> list[FormField]:
    """The form's fields: the name first, small before wide, and the ruleset's own before common ones."""
    form_fields = list(_form_fields(campaign, campaign.rules.sheet, (), _examples(campaign)))
    return sorted(form_fields, key=_place)


def _place(item: FormField) -> tuple[bool, ...]:
    return item.path != ("name",), item.wide, item.kind == "yaml", item.path[0] in Sheet.model_fields


def _examples(campaign: Campaign) -> dict[str, object]:
    """A value for each key that the ruleset's sample or any of the campaign's sheets has."""
    sheets = (each.mapping("a sheet") for documents in campaign.characters[0].values() for each in documents)
    used = {key: value for sheet in sheets for key, value in sheet.items() if key != "name"}
    return used | dict(campaign.rules.ruleset.sample)


def _on_one_line(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{key}: {_on_one_line(inner)}' for key, inner in value.items())}}}"
    return f"[{', '.join(map(_on_one_line, value))}]" if isinstance(value, list) else str(value)


def _form_fields(
    campaign: Campaign, model: type[Model], path: tuple[str, ...], sample: object
) -> Iterator[FormField]:
    for name, field in model.model_fields.items():
        key = field.alias or name
        example = sample.get(key) if isinstance(sample, Mapping) else None
        yield _form_field(campaign, field, (*path, key), example)


def _form_field(campaign: Campaign, field: FieldInfo, path: tuple[str, ...], example: object) -> FormField:
    kinds = _alternatives(field.annotation)
    only = kinds[0] if len(kinds) == 1 else None
    held = _alternatives(get_args(only)[0]) if get_origin(only) in (tuple, list) else []
    section = next((name for name, kind in campaign.rules.ruleset.sections.items() if held == [kind]), None)
    choices: Sequence[str] = ()
    parts: Sequence[FormField] = ()
    kind: Kind = "yaml"
    if section and (choices := campaign.entry_names(section)):
        kind = "names"
    elif get_origin(only) is Literal:
        kind, choices = "choice", [str(choice) for choice in get_args(only)]
    elif only is bool and not field.default:
        kind = "flag"
    elif only is str:
        kind = "text"
    elif all(each in (int, Decimal) for each in kinds):
        kind = "number"
    elif (
        len(path) == 1 and isinstance(only, type) and issubclass(only, Model) and not issubclass(only, Sheet)
    ):
        kind, parts = "group", list(_form_fields(campaign, only, path, example))
    usual = field.is_required() or example is not None or kind == "names"
    shown = "" if example is None else _on_one_line(example)
    return FormField(path, kind, field.is_required(), field.description or "", shown, choices, parts, usual)


def _alternatives(annotation: object) -> list[object]:
    """The types that a field may hold, less None and any annotations."""
    if get_origin(annotation) is Annotated:
        return _alternatives(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for each in get_args(annotation) for kind in _alternatives(each)]
    return [] if annotation is NoneType else [annotation]


def filled_in(form_fields: Sequence[FormField], form: MultiDict[str, str]) -> dict[str, object]:
    """The sheet's data, without what was left empty. The model judges it later."""
    data, problems = {}, Problems()
    for item in form_fields:
        with problems.under():
            if (value := _value(item, form)) not in (None, "", [], {}):
                data[item.path[-1]] = value
    problems.refuse()
    return data


def _value(item: FormField, form: MultiDict[str, str]) -> object:
    typed = form.get(item.name, "").strip()
    match item.kind:
        case "group":
            return filled_in(item.parts, form)
        case "names":
            return form.getlist(item.name)
        case "flag":
            return bool(typed) or None
        case "number" if re.fullmatch(r"-?[0-9]{1,18}", typed):
            return int(typed)
        case "yaml":
            return Document(typed, item.label).data
    return typed
