"""The pydantic base class of all that users write as data, and the types of its fields."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import CoreSchema, PydanticCustomError, PydanticUndefined, core_schema

from kumite import limits
from kumite.engine.numbers import Number, Quantity
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Problem, Refusal
from kumite.sheets.dice_expressions import Expression
from kumite.sheets.dice_notation import read_dice
from kumite.words import (
    NUMBER,
    Amount,
    choose,
    fold,
    fold_key,
    nearest,
    quote,
    read_number,
    read_whole,
    suggest,
    tidy,
)

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.engine.secrets import Audience

HOUSE_RULE_HINT = "If a house rule adds it, list the rule under house_rules."
_SHAPES = {
    "model_type": "keys and values",
    "dict_type": "keys and values",
    "tuple_type": "a list, like [one, two]",
    "list_type": "a list, like [one, two]",
    "string_type": "text",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


def as_field_error(refusal: Refusal) -> PydanticCustomError:
    """A refusal in the form that pydantic gathers, so that it gets its place in the file."""
    return PydanticCustomError("refusal", "refused", {"problems": refusal.problems})


@contextmanager
def refusing() -> Iterator[None]:
    """Inside a validator, give any `Refusal` its place in the file."""
    try:
        yield
    except Refusal as refusal:
        raise as_field_error(refusal) from None


class _Reads(BeforeValidator):
    """It spares pydantic a slow look at the function's signature, for each field of each model."""

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        typed = self.json_schema_input_type
        return core_schema.no_info_before_validator_function(
            self.func,  # type: ignore[arg-type]
            handler(kind),
            json_schema_input_schema=None if typed is PydanticUndefined else handler.generate_schema(typed),
        )


def reads(read: Callable[[Any], object]) -> BeforeValidator:
    """Annotates a field with a function that reads what was typed, and may raise `Refusal`."""

    def validate(typed: object) -> object:
        try:
            return read(typed)
        except Refusal as refusal:
            raise as_field_error(refusal) from None

    return _Reads(validate)


def one_of(*choices: str, **spellings: str) -> BeforeValidator:
    """Annotates a field that takes one of these words in any case, or another spelling of one."""
    read = reads(lambda typed: spellings.get(fold_key(str(typed))) or choose(str(typed), choices, "choice"))
    return _Reads(read.func, json_schema_input_type=Literal[(*choices, *spellings)])


class _Unknown(NamedTuple):
    """Stands in for an unknown key's value, to carry the mend into pydantic's error."""

    key: str
    known: tuple[str, ...]


class Model(BaseModel):
    """Frozen, strict about keys, and easy about their case. A key left blank takes its default.

    A validator may raise `ValueError` with a sentence for the user. `functools.cached_property` works.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
    )
    spellings: ClassVar[Mapping[str, str]] = {}  # Other names for keys, as `fold_key` leaves them.

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, typed: object) -> object:
        if not isinstance(typed, Mapping):
            return typed
        known = tuple(field.alias or name for name, field in cls.model_fields.items())
        folded: dict[str, object] = {}
        seen: dict[str, object] = {}
        for key, value in typed.items():
            name = fold_key(str(key))
            name = cls.spellings.get(name, name)
            if seen.setdefault(name, key) != key:
                twice = f"{quote(seen[name])} and {quote(key)} are the same key."
                raise as_field_error(Refusal(twice, "Keep one.", (str(key),)))
            if name not in known:
                folded[str(key)] = _Unknown(str(key), known)
            elif value is not None:
                folded[name] = value
        return folded

    @classmethod
    def read(cls, typed: object, context: object = None) -> Self:
        """Validate a user's data, or refuse it with every problem."""
        try:
            return cls.model_validate({} if typed is None else typed, context=context)
        except ValidationError as error:
            found = error.errors(include_url=False)
            raise Refusal.of(problem for details in found for problem in _problems(details)) from None

    def written(self) -> dict[str, Any]:
        """As plain data that `read` takes back."""
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed, unchecked. Unlike `model_copy`, it drops cached properties."""
        fields = {name: getattr(self, name) for name in type(self).model_fields} | changes
        return self.model_construct(self.model_fields_set | changes.keys(), **fields)


def _problems(details: "ErrorDetails") -> list[Problem]:
    where, kind, typed = details["loc"], details["type"], details["input"]
    where = tuple(part for part in where if part != "[key]")
    key = next((f"{part}: " for part in reversed(where) if isinstance(part, str)), "")
    if kind == "refusal":
        return [
            Problem(p.cause if p.where or p.file else key + p.cause, p.mend, where + p.where, p.file, p.line)
            for p in details["ctx"]["problems"]
        ]
    if isinstance(typed, _Unknown):
        mend = suggest(typed.key, typed.known)
        mend = mend if nearest(typed.key, typed.known) else f"{mend} {HOUSE_RULE_HINT}".strip()
        return [Problem(f"Unknown key {quote(typed.key)}.", mend, where)]
    if kind == "missing" and isinstance(where[-1], str):
        return [Problem(f"'{where[-1]}' is missing.", "Add it.", where)]
    if kind in _SHAPES:
        return [Problem(f"{key}expected {_SHAPES[kind]}.", "", where)]
    message = details["msg"].removeprefix("Value error, ").replace("Input should", "this should")
    return [Problem(f"{key}{message.rstrip('.')}{'' if message.endswith('?') else '.'}", "", where)]


def post_lines(typed: object) -> list[str]:
    """A post's lines, however YAML took them: an unquoted `1ap: Ember` arrives as a key and a value."""
    if isinstance(typed, list | tuple):
        notes = [
            [f"- {line}" for line in post_lines(i)] if isinstance(i, list) else post_lines(i) for i in typed
        ]
        return [line for lines in notes for line in lines]
    if isinstance(typed, dict):
        return [
            f"{key}: {line}".strip() for key, value in typed.items() for line in post_lines(value) or [""]
        ]
    return [] if typed is None else [str(typed)]


def _read_name(typed: object) -> str:
    if not isinstance(typed, str | int) or not (name := tidy(str(typed))):
        raise Refusal("A name is a word or two of text.", "If it has brackets or a colon, put it in quotes.")
    if len(name) > limits.NAME_CHARACTERS:
        raise Refusal(f"A name is limited to {limits.NAME_CHARACTERS} characters.")
    return name


@lazy_dataclass(frozen=True)
class Lasts:
    """A duration as typed, which a ruleset turns into one of its own boundaries."""

    count: Amount  # With dice, it is their mean, rounded down, until they are rolled.
    unit: str  # second, round, turn or action
    dice: Expression | None = None

    def __str__(self) -> str:
        return f"{self.dice or self.count} {self.unit}{'' if self.count == 1 and not self.dice else 's'}"

    def rolled(
        self, fight: "Fight", roller: "Fighter", bearer: "Fighter | None" = None, seen_by: "Audience" = None
    ) -> "Lasts":
        """This duration with its dice rolled, on the record. One with no dice is given back as it is."""
        if not self.dice:
            return self
        roll = fight.roll(roller, self.dice, "duration", None if bearer is roller else bearer)
        lasts, working = Lasts(roll.value, self.unit), Number(Quantity("duration", ""), roller.name, [roll])
        template = "The duration is {lasts}."
        fight.tell("duration", template, roller, bearer or roller, [working], seen_by, lasts=str(lasts))
        return lasts


def _read_several(typed: object) -> object:
    return (
        typed if isinstance(typed, list | tuple) else [each for each in str(typed).split(",") if each.strip()]
    )


def read_lasts(typed: object) -> Lasts:
    length = rf"(?P<count>{NUMBER})|an?|(?P<dice>(?P<many>\d*)d(?P<sides>\d+)(?: ?\+ ?(?P<plus>\d+))?)"
    match = re.fullmatch(
        rf"(?:{length}) ?(?P<unit>s|secs?|seconds?|rounds?|turns?|actions?)", fold(str(typed))
    )
    count: Amount = read_number(match["count"] or 1) if match else 0
    dice = read_dice(match["dice"]) if match and match["dice"] else None
    if match and dice:
        count = int(match["many"] or 1) * (int(match["sides"]) + 1) // 2 + int(match["plus"] or 0)
    if not match or not count:
        mend = "Write one like 20s, 2 rounds, 1d4 rounds or 1 turn."
        if "end of" in fold(str(typed)):
            mend = "On an effect, write 'ends: this round ends' or 'ends: the next round ends' in its place."
        raise Refusal(f"{quote(typed)} is not a duration.", mend)
    return Lasts(count, "second" if match["unit"].startswith("s") else match["unit"].removesuffix("s"), dice)


def read_percent(typed: object) -> Amount:
    return read_number(typed.strip().removesuffix("%") if isinstance(typed, str) else typed)


def write_amount(amount: object) -> int | str:
    """A whole number as it is, and a decimal or a formula as text."""
    return amount if isinstance(amount, int) else format(amount, "f" if isinstance(amount, Decimal) else "")


def as_typed(read: Callable[[Any], object], write: Callable[[Any], object]) -> GetPydanticSchema:
    """For a type that pydantic needn't look into: we read it from text or a number, and write it back."""
    writing = core_schema.plain_serializer_function_ser_schema(write)
    return GetPydanticSchema(
        lambda *_: core_schema.no_info_plain_validator_function(reads(read).func, serialization=writing),  # type: ignore[arg-type]
        lambda *_: {"type": ["number", "string"]},
    )


def _read_roll(typed: object, info: core_schema.ValidationInfo) -> Expression:
    # A scene is read with no catalogue, so nothing says that it is not stored.
    with refusing():
        return read_dice(str(typed), stored=getattr(info.context, "stored", True))


_ROLL = core_schema.with_info_plain_validator_function(
    _read_roll, serialization=core_schema.plain_serializer_function_ser_schema(str)
)

Name = Annotated[str, reads(_read_name)]
Word = Annotated[str, reads(lambda typed: fold(_read_name(typed)))]
Words = Annotated[tuple[Word, ...], reads(_read_several)]  # A list, or one text with commas.
Whole = Annotated[int, reads(read_whole), WithJsonSchema({"type": ["integer", "string"]})]
Exact = Annotated[Amount, as_typed(read_number, write_amount)]
Percent = Annotated[Amount, as_typed(read_percent, write_amount)]  # `6%` and `6` are both 6.
Roll = Annotated[Expression, GetPydanticSchema(lambda *_: _ROLL, lambda *_: {"type": ["number", "string"]})]
Duration = Annotated[Lasts, as_typed(read_lasts, str)]


class Options(Model):
    """Subclass this in any rule to take settings from `rulings:`. Read them with `fight.options`."""


class SheetFields(Model):
    """Subclass this in a house rule to add fields, each with a default, to every sheet."""
