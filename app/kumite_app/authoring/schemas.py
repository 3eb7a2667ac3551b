"""JSON Schemas for the files that users keep, from the models that read those files."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from kumite import Entry, Expression, Lasts, Model, Rulebook, Sheet, limits
from kumite_app.files.campaign import CampaignFile
from kumite_app.files.encounter import EncounterFile

KINDS = ("encounter", "sheet", "technique", "campaign")

Schema = JsonSchemaValue

_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_FACES: Schema = {"type": ["integer", "array"], "items": {"type": "integer"}}


def file_schema(kind: str, rulebooks: Sequence[Rulebook]) -> Schema:
    """The schema of a kind of file, in any of these rulesets."""
    games = {rules.ruleset.name: _Game(rules) for rules in rulebooks}
    shapes = {name: game.file(kind) for name, game in games.items()}
    body: Schema
    if len(shapes) == 1:
        (body,) = shapes.values()
    elif kind in ("sheet", "technique"):
        body = {"anyOf": list(shapes.values())}
    else:
        chosen = [
            {"if": {"properties": {"ruleset": _words([name])}, "required": ["ruleset"]}, "then": shape}
            for name, shape in shapes.items()
        ]
        body = {"type": "object", "properties": {"ruleset": _words(shapes)}, "allOf": chosen}
        body["allOf"].append(_holding("ruleset"))
    definitions = {name: each for game in games.values() for name, each in game.definitions.items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **body,
        "title": f"Kumite {kind} ({', '.join(games)})",
        "$defs": _referred_to(body, definitions),
    }


def _referred_to(body: Schema, definitions: dict[str, Schema]) -> dict[str, Schema]:
    found: dict[str, Schema] = {}
    unread = [body]
    while unread:
        for part in _parts(unread.pop()):
            name = str(part.get("$ref")).removeprefix("#/$defs/")
            if name in definitions and name not in found:
                found[name] = definitions[name]
                unread.append(found[name])
    return found


def _parts(schema: object) -> Iterator[Schema]:
    if isinstance(schema, dict):
        yield schema
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from _parts(inner)


class _Game:
    """One rulebook's definitions, each named with its ruleset so that several can share a schema."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        ruleset = rules.ruleset
        models = [rules.sheet, rules.rulings, ruleset.scene, *ruleset.sections.values()]
        references, found = models_json_schema(
            [(model, "validation") for model in (*models, *rules.effects.values())],
            ref_template=f"#/$defs/{ruleset.name}.{{model}}",
            schema_generator=_AsTyped,
        )
        self.reference = {model: schema for (model, _), schema in references.items()}
        self.definitions = {f"{ruleset.name}.{name}": each for name, each in found["$defs"].items()}
        for part in _parts(self.definitions):
            if part.get("title") == "Effect" and "properties" not in part:
                part["$ref"] = f"#/$defs/{ruleset.name}.AnyEffect"
        effects = [self.reference[effect] for effect in rules.effects.values()]
        self.definitions[f"{ruleset.name}.AnyEffect"] = {"anyOf": effects}

    def file(self, kind: str) -> Schema:
        if kind == "campaign":
            return _keyed(self._choice(CampaignFile), ["ruleset"])
        return {"encounter": self._encounter, "sheet": self._sheet, "technique": self._techniques}[kind]()

    def _choice(self, model: type[Model]) -> dict[str, Schema]:
        """A file's top-level keys, with those that depend on the ruleset filled in."""
        schema = model.model_json_schema(schema_generator=_AsTyped)
        self.definitions |= schema.get("$defs", {})
        fields: dict[str, Schema] = schema["properties"]
        ruleset = self.rules.ruleset
        fields["ruleset"] = _words([ruleset.name])
        for key, kind in (("rulings", self.rules.rulings), ("scene", ruleset.scene)):
            fields[key] = _or_blank(self.reference[kind] | {"description": fields[key]["description"]})
        return fields

    def _read_sections(self) -> dict[str, Schema]:
        return {
            section: {"type": ["object", "null"], "additionalProperties": self.reference[kind]}
            for section, kind in self.rules.ruleset.sections.items()
        }

    def _encounter(self) -> Schema:
        fields = self._choice(EncounterFile) | self._read_sections()
        fighter = {"allOf": [self.reference[self.rules.sheet], _holding("name")]}
        fields["fighters"] = {"type": "array", "items": fighter, "maxItems": limits.FIGHTERS}
        faces = _keyed(dict.fromkeys(self.rules.purposes, _FACES), spellings=["defense"])
        for key, shape in (
            ("rounds", {"type": ["array", "null"], "items": {"type": ["object", "null"]}}),
            ("dice", {"type": ["object", "null"], "additionalProperties": faces}),
        ):
            fields[key] = {"description": fields[key]["description"], **shape}
        return _keyed(fields, ["ruleset", "fighters"])

    def _sheet(self) -> Schema:
        """A sheet outside any campaign may name its ruleset."""
        sheet: Schema = self.definitions[self.reference[self.rules.sheet]["$ref"].rpartition("/")[2]]
        return sheet | {"properties": sheet["properties"] | {"ruleset": _words([self.rules.ruleset.name])}}

    def _techniques(self) -> Schema:
        """A file holds one technique with a `name`, or else sections and techniques by name."""
        first = next((self.reference[kind] for kind in self.rules.ruleset.sections.values()), False)
        several = _keyed(self._read_sections()) | {"type": ["object", "null"], "additionalProperties": first}
        return {"if": {"type": "object", **_holding("name")}, "then": first, "else": several}


class _AsTyped(GenerateJsonSchema):
    """Pydantic describes a value once it is read. An editor sees it as typed, in any case or spelling."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def encode_default(self, dft: object) -> object:
        if isinstance(dft, Model):
            return dft.written()
        return str(dft) if isinstance(dft, Expression | Lasts) else super().encode_default(dft)

    def str_schema(self, schema: core_schema.StringSchema) -> Schema:
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> Schema:
        return {"anyOf": [{"type": "boolean"}, _spelt(["yes", "no", "on", "off"])]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        read = super().function_before_schema(schema)
        inner = schema["schema"]
        while inner["type"] == "function-before":
            inner = inner["schema"]
        if inner["type"] == "model-fields":
            return read
        if "json_schema_input_schema" in schema and ("enum" in read or "const" in read):
            return _words(read.get("enum") or [read["const"]])
        if read.get("type") == "object":
            return {"anyOf": [read, {"type": "array"}, _SCALAR]}
        if read.get("type") == "array" and "items" in read:
            return {"anyOf": [read, read["items"], _SCALAR]}
        return read if read.get("type") == ["string", "number"] else {"anyOf": [read, _SCALAR]}

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        read, model = super().model_schema(schema), schema["cls"]
        if not issubclass(model, Model):
            return read
        # An entry's name may be its key, and a sheet's may be its file's.
        implied = ["name"] if issubclass(model, Entry | Sheet) else []
        required = [key for key in read.pop("required", ()) if key not in implied]
        fields = {
            key: field if key in required else _or_blank(field) for key, field in read["properties"].items()
        }
        keyed = _keyed(fields, spellings=model.spellings)
        if required:
            keyed["allOf"] = [
                _holding(key, *(other for other, meant in model.spellings.items() if meant == key))
                for key in required
            ]
        return read | keyed


def _keyed(fields: dict[str, Schema], required: Sequence[str] = (), spellings: Iterable[str] = ()) -> Schema:
    """These keys and no others. One spelt another way is let through, and its value is left to Kumite."""
    keyed: Schema = {"type": "object", "properties": fields, "additionalProperties": False}
    if fields:
        keyed["patternProperties"] = {_pattern([*fields, *spellings]): True}
    return keyed | ({"allOf": [_holding(key) for key in required]} if required else {})


def _holding(key: str, *spellings: str) -> Schema:
    some_spelling = {"not": {"propertyNames": {"not": {"pattern": _pattern([key, *spellings])}}}}
    return {"anyOf": [{"required": [key]}, some_spelling]}


def _or_blank(field: Schema) -> Schema:
    notes = {key: field[key] for key in ("description", "default") if key in field}
    shape = {key: value for key, value in field.items() if key not in notes}
    choices = shape["anyOf"] if shape.keys() == {"anyOf"} else [shape]
    return notes | {"anyOf": choices if {"type": "null"} in choices else [*choices, {"type": "null"}]}


def _words(words: Iterable[str]) -> Schema:
    """The list is for an editor to offer, and the pattern lets other spellings through."""
    return {"anyOf": [{"enum": list(words)}, _spelt(words)]}


def _spelt(words: Iterable[str]) -> Schema:
    return {"type": "string", "pattern": _pattern(words)}


def _pattern(words: Iterable[str]) -> str:
    """JSON Schema's patterns have no flag to ignore case."""

    def either(letter: str) -> str:
        if letter in " _-":
            return "[ _-]"
        return f"[{letter.lower()}{letter.upper()}]" if letter.isalpha() else re.escape(letter)

    return f"^ *(?:{'|'.join(''.join(map(either, word)) for word in words)}) *$"
