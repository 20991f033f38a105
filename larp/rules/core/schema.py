"""marshmallow schemas, derived from the dataclasses that they load, so that the two can't disagree."""

import dataclasses
import datetime
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from marshmallow import Schema, ValidationError, fields, post_load, validate

from larp.rules.core.limits import ANY_LIST, ANY_NUMBER, ANY_TEXT, Between, Help, Only
from larp.rules.core.refusal import Refusal

T = TypeVar("T")

# Control characters and lone surrogates can't be stored, printed or put in a spreadsheet.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse(shape: type[T], data: object) -> T:
    """Load plain data as a dataclass, or refuse it, naming the keys at fault."""
    try:
        loaded: T = schema_for(shape).load(data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise Malformed(dict(_faults(error.messages))) from None
    return loaded


class Malformed(Refusal):
    """`faults` maps a dotted path, such as "sheet.physical", to what is wrong there."""

    def __init__(self, faults: Mapping[str, str]) -> None:
        first = [f"{path}: {fault}" if path else fault for path, fault in list(faults.items())[:5]]
        super().__init__("malformed", " ".join(first))
        self.faults = faults


@cache
def schema_for(shape: type) -> Schema:
    hints = get_type_hints(shape, include_extras=True)
    declared = {
        field.name: _field(
            hints[field.name], required=field.default is field.default_factory is dataclasses.MISSING
        )
        for field in dataclasses.fields(shape)
    }

    class Loader(Schema):
        @post_load
        def build(self, data: dict[str, Any], **_: object) -> object:
            try:
                return shape(**data)
            except ValueError as error:  # A dataclass checks how its fields fit together in __post_init__.
                raise ValidationError(str(error)) from None

    return Loader.from_dict(declared, name=shape.__name__)()


@dataclasses.dataclass(frozen=True)
class Hint:
    """A type annotation taken apart."""

    type: Any
    optional: bool = False
    bounds: Between | None = None
    help: str = ""
    book: str | None = None


def unwrap(annotation: Any) -> Hint:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        (inner,) = (argument for argument in arguments if argument is not NoneType)
        return dataclasses.replace(unwrap(inner), optional=True)
    if origin is not Annotated:
        return Hint(annotation)
    hint = unwrap(arguments[0])
    for mark in arguments[1:]:
        if isinstance(mark, Between):
            hint = dataclasses.replace(hint, bounds=mark)
        elif isinstance(mark, Help):
            hint = dataclasses.replace(hint, help=mark.text)
        elif isinstance(mark, Only):
            hint = dataclasses.replace(hint, book=mark.book)
    return hint


def _field(annotation: Any, *, required: bool = True, is_key: bool = False) -> fields.Field[Any]:
    hint = unwrap(annotation)
    shape, origin, inner = hint.type, get_origin(hint.type), get_args(hint.type)
    common: dict[str, Any] = {"required": required, "allow_none": hint.optional}
    if hint.help:
        common["metadata"] = {"description": hint.help}
    if origin is tuple:
        return _Tuple(_field(inner[0]), validate=_length(hint.bounds or ANY_LIST), **common)
    if origin is Mapping:
        keys, values = _field(inner[0], is_key=True), _field(inner[1])
        return fields.Dict(keys, values, validate=_length(hint.bounds or ANY_LIST), **common)
    if shape is bool:
        return fields.Boolean(**common)
    if shape in (int, Decimal):
        bounds = hint.bounds or ANY_NUMBER
        common["validate"] = validate.Range(bounds.least, bounds.most, error="Must be {min} to {max}.")
        # JSON and TOML can only spell a key as text.
        return fields.Integer(strict=not is_key, **common) if shape is int else _Exact(**common)
    if shape is str:
        return _Text(validate=_length(hint.bounds or ANY_TEXT), **common)
    if shape is datetime.date:
        return fields.Date(**common)
    if issubclass(shape, Enum):
        return fields.Enum(shape, by_value=True, **common)
    return fields.Nested(schema_for(shape), **common)


def _length(bounds: Between) -> validate.Length:
    return validate.Length(bounds.least, bounds.most, error="Must be {min} to {max} long.")


class _Text(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs)
        if _UNPRINTABLE.search(text):
            raise ValidationError("Holds a character that can't be printed.")
        return text.strip()


class _Exact(fields.Decimal):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Decimal:
        number = super()._deserialize(value, attr, data, **kwargs)
        if number and not (-7 < number.adjusted() < 12 and number == round(number, 6)):
            raise ValidationError("Must have at most 12 digits before the point and 6 after it.")
        return number or Decimal(0)


class _Tuple(fields.List[Any]):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return tuple(super()._deserialize(value, attr, data, **kwargs))


def _faults(messages: object, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = "" if key in ("_schema", "value") else ascii(key)[:60].strip("'")
            yield from _faults(inner, ".".join(filter(None, (path, step))))
    elif isinstance(messages, list):
        yield path, " ".join(map(str, messages))
