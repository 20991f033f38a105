"""Text between [ST] and [/ST] is for staff alone, wherever it stands."""

import re

# An unclosed marker hides the rest: a typing slip must not leak a secret.
_STAFF_ONLY = re.compile(r" ?\[ST\].*?(?:\[/ST\]|\Z)", re.IGNORECASE | re.DOTALL)


def public(text: str) -> str:
    """`public("Harpy. [ST]Spy.[/ST]")` is "Harpy."."""
    if "[" not in text or "[st]" not in text.lower():
        return text
    return _STAFF_ONLY.sub("", text).strip()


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
