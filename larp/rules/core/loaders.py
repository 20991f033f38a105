"""marshmallow schemas, derived from the dataclasses that they load, so that the two can't disagree."""

import dataclasses
import datetime
import re
from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from marshmallow import Schema, ValidationError, fields, post_load, validate

from larp.rules.core.limits import ANY_LIST, ANY_NUMBER, ANY_TEXT, Between
from larp.rules.core.schema import unwrap

# Control characters and lone surrogates can't be stored, printed or put in a spreadsheet.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@cache
def loader_of(shape: type) -> Schema:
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
    return fields.Nested(loader_of(shape), **common)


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
