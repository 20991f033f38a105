"""Records and the like as JSON text, and back."""

from functools import cache
from typing import Any, TypeVar

import msgspec

from larp.rules.core.modules import import_all
from larp.rules.core.record import Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.value import with_defaults
from larp.store import access  # noqa: F401  Its records are known by being defined.

T = TypeVar("T")

_encoder = msgspec.json.Encoder()


def encode(value: object) -> str:
    return _encoder.encode(value).decode()


def decode(shape: type[T], text: str | msgspec.Raw) -> T:
    value: T = _decoder(shape).decode(text)  # type: ignore[arg-type]
    return with_defaults(value)


def decode_record(kind: str, text: str | msgspec.Raw | None) -> Record | None:
    if kind not in Record.KINDS:
        import_all("larp.rules")
    if kind not in Record.KINDS:
        raise Refusal("newer_format", f"This data holds a {kind}, saved by a newer larp. Upgrade larp first.")
    shape: Any = Record.KINDS[kind] | None
    record: Record | None = decode(shape, text) if text else None
    return record


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)
