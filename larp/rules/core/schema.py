"""Checking plain data against a dataclass. marshmallow is imported only once there is some to check."""

import dataclasses
from collections.abc import Iterator, Mapping
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, Union, get_args, get_origin

from larp.rules.core.limits import Between, Help, Only
from larp.rules.core.refusal import Refusal

if TYPE_CHECKING:
    from marshmallow import Schema

T = TypeVar("T")


def parse(shape: type[T], data: object) -> T:
    """Load plain data as a dataclass, or refuse it, naming the keys at fault."""
    from marshmallow import ValidationError

    try:
        loaded: T = schema_for(shape).load(data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise Malformed(dict(_faults(error.messages))) from None
    return loaded


def parse_quickly(shape: type[T], data: Mapping[str, object]) -> T:
    """As `parse`, for a tap. The whole schema runs only if something is wrong, to name every fault."""
    fields = schema_for(shape).fields
    try:
        return shape(**{name: fields[name].deserialize(value) for name, value in data.items()})
    except Exception:
        return parse(shape, data)


class Malformed(Refusal):
    """`faults` maps a dotted path, such as "sheet.physical", to what is wrong there."""

    def __init__(self, faults: Mapping[str, str]) -> None:
        first = [f"{path}: {fault}" if path else fault for path, fault in list(faults.items())[:5]]
        super().__init__("malformed", " ".join(first))
        self.faults = faults


def schema_for(shape: type) -> "Schema":
    from larp.rules.core.loaders import loader_of

    return loader_of(shape)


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


def _faults(messages: object, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = "" if key in ("_schema", "value") else ascii(key)[:60].strip("'")
            yield from _faults(inner, ".".join(filter(None, (path, step))))
    elif isinstance(messages, list):
        yield path, " ".join(map(str, messages))
