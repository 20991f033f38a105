"""Text between [ST] and [/ST] is for staff alone, wherever it stands."""

import re

# An unclosed marker hides the rest: a typing slip must not leak a secret.
STAFF_ONLY = r"(?is:(?>\[ST\].*?(?:\[/ST\]|\Z)))"
"""A pattern for one secret. Whatever divides text must step over it, or its second half would be public."""

_WITH_ITS_SPACE = re.compile(f" ?{STAFF_ONLY}")
_WHOLLY = re.compile(r"(?is)\[ST\]((?:(?!\[/?ST\]).)*)(?:\[/ST\])?")


def public(text: str) -> str:
    """`public("Harpy. [ST]Spy.[/ST]")` is "Harpy."."""
    if "[" not in text or "[st]" not in text.lower():
        return text
    return _WITH_ITS_SPACE.sub("", text).strip()


def unmarked(text: str) -> str | None:
    """`unmarked("[ST]Spy[/ST]")` is "Spy". None unless all of the text is one secret."""
    found = _WHOLLY.fullmatch(text)
    return found[1] if found else None


def scrubbed(value: object) -> object:
    """JSON-like data less its staff-only text. An entry that was wholly staff-only goes altogether."""
    if isinstance(value, str):
        return public(value)
    if isinstance(value, dict):
        return {scrubbed(key): scrubbed(item) for key, item in value.items() if not _hidden(key)}
    if isinstance(value, list | tuple):
        return [scrubbed(item) for item in value if not _hidden(item)]
    return value


def _hidden(value: object) -> bool:
    if isinstance(value, dict):
        return _hidden(value.get("name"))
    return isinstance(value, str) and bool(value) and not public(value)
