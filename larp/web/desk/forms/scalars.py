"""One number, word or choice, as people type it."""

import re
from decimal import Decimal
from enum import Enum
from typing import Any

from larp.rules.core.schema import Hint
from larp.rules.core.words import folded, listed
from larp.web.desk.forms.wording import choice_label


def scalar(hint: Hint, text: str) -> Any:
    if not text:
        if hint.optional:
            return None
        if hint.type is not str or (hint.bounds and hint.bounds.least):
            raise ValueError("Fill this in.")
    if hint.type is int:
        if whole := re.fullmatch(r"([-+]?\d{1,12})(?:st|nd|rd|th)?", text.replace("−", "-"), re.I):
            return int(whole[1])
        raise ValueError(f"{text[:60]} isn't a whole number.")
    if hint.type is Decimal:
        # 1,000 is a thousand to some and one to others.
        if re.fullmatch(r"[-+]?(?:\d+\.?\d*|\.\d+|\d+,\d\d?)", text := text.replace("−", "-")):
            return text.replace(",", ".")
        raise ValueError(f"{text[:60]} isn't a number such as 2 or 0.5.")
    if is_enum(hint):
        for value, label in choices_of(hint):
            if folded(text) in (folded(value), folded(label)):
                return value
        raise ValueError(f"{text[:60]} isn't {listed((value for value, _ in choices_of(hint)), 'or')}.")
    return text


def is_enum(hint: Hint) -> bool:
    return isinstance(hint.type, type) and issubclass(hint.type, Enum)


def is_scalar(hint: Hint) -> bool:
    return hint.type in (str, int, Decimal) or is_enum(hint)


def choices_of(hint: Hint) -> list[tuple[str, str]]:
    return [(member.value, choice_label(member)) for member in hint.type]
