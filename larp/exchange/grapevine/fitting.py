"""Grapevine's values, cut to fit a sheet's fields. The folio keeps them whole."""

from larp.exchange.grapevine.folio import whole
from larp.rules.core.limits import ANY_TEXT, Name, Prose, Rating
from larp.rules.core.schema import unwrap


def _most(annotation: object) -> int:
    return (unwrap(annotation).bounds or ANY_TEXT).most


_RATING, _NAME, _PROSE = _most(Rating), _most(Name), _most(Prose)


def clamped(number: int) -> int:
    return max(0, min(number, _RATING))


def rating(text: str) -> int:
    return clamped(whole(text))


def name_text(text: str) -> str:
    return " ".join(text.split())[:_NAME].strip()


def line(text: str) -> str:
    return " ".join(text.split())[: ANY_TEXT.most].strip()


def prose(text: str) -> str:
    return text[:_PROSE].strip()
