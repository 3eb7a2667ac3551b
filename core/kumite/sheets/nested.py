"""Fields whose inner types are built only if a file has one. Building a model takes up to 20 ms."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import pydantic
from pydantic import (
    BaseModel,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    ValidationInfo,
)
from pydantic_core import CoreSchema, core_schema

M = TypeVar("M", bound=BaseModel)


def read_by(
    read: Callable[[Any, ValidationInfo], object], write: Callable[[Any], object], typed_as: Any
) -> GetPydanticSchema:
    """Annotates a field that these functions read and write whole. `typed_as` is for JSON Schemas.

    pydantic's `PlainValidator` would build the schemas of both types, again for each such field.
    """
    writing = core_schema.plain_serializer_function_ser_schema(write)
    return GetPydanticSchema(
        lambda *_: core_schema.with_info_plain_validator_function(read, serialization=writing),
        lambda _, as_json: as_json(_schema_of(typed_as)),
    )


def _schema_of(kind: Any) -> CoreSchema:
    adapter = pydantic.TypeAdapter(kind)
    adapter.rebuild()
    return adapter.core_schema


class Nested:
    """Annotates a model's field as `BeforeValidator` would, but leaves the inner model to read itself."""

    def __init__(self, before: Callable[[object, ValidationInfo], object] | None = None) -> None:
        self.before = before

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if not (isinstance(kind, type) and issubclass(kind, BaseModel)):  # Such as a union of models.
            return self._around(handler(kind))

        def read(typed: object, info: ValidationInfo) -> BaseModel:
            return kind.model_validate(
                self.before(typed, info) if self.before else typed, context=info.context
            )

        def describe(_: CoreSchema, as_json: GetJsonSchemaHandler) -> dict[str, Any]:
            kind.model_rebuild()
            return as_json(self._around(kind.__pydantic_core_schema__))

        writing = core_schema.plain_serializer_function_ser_schema(_write, info_arg=True)
        reading = core_schema.with_info_plain_validator_function(read, serialization=writing)
        return handler.generate_schema(Annotated[Any, GetPydanticSchema(lambda *_: reading, describe)])

    def _around(self, inner: CoreSchema) -> CoreSchema:
        if self.before:
            return core_schema.with_info_before_validator_function(self.before, inner)
        return core_schema.chain_schema([inner])  # Bare, a JSON Schema would repeat it at each use.


Seldom = Annotated[M, Nested()]  # A model that most files lack, as in `summon: Seldom[Summon] | None`.


def _write(model: BaseModel, info: core_schema.SerializationInfo) -> object:
    return model.model_dump(
        mode=info.mode,
        by_alias=info.by_alias,
        exclude_unset=info.exclude_unset,
        exclude_defaults=info.exclude_defaults,
        exclude_none=info.exclude_none,
    )
