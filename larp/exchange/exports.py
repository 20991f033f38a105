"""Everything that can be taken out as a file. The command line and the desk both choose from here."""

from collections.abc import Mapping, Sequence

from larp.exchange import log, rules_file, xp
from larp.exchange.characters import export as characters
from larp.exchange.period import EVERYTHING, Period
from larp.exchange.progress import Progress, unwatched
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.store.store import Store

_HISTORY = {"xp": xp.export, "log": log.export}

FORMATS: Mapping[str, Sequence[str]] = {
    "xp": xp.FORMATS,
    "characters": characters.FORMATS,
    "log": log.FORMATS,
    "rules": rules_file.FORMATS,
    "sheets": ("zip",),
}
"""The first of each is its default."""

WARNINGS = characters.WARNINGS


def export(
    game: Game,
    store: Store,
    what: str,
    format: str,
    period: Period = EVERYTHING,
    progress: Progress = unwatched,
) -> bytes:
    if format not in FORMATS[what]:
        raise Refusal("no_format", f"The {what} export comes as {listed(FORMATS[what], 'or')}, not {format}.")
    if what in _HISTORY:
        return _HISTORY[what](game, store, format, period, progress)
    if period != EVERYTHING:
        raise Refusal("no_history", f"Only {listed(_HISTORY)} can be limited to a night or a range of dates.")
    if what == "characters":
        return characters.export(game, store, format, progress)
    if what == "sheets":
        from larp.exchange.sheets import take_home  # The others need none of the shop that it imports.

        return take_home.export(game, store, format, progress)
    return rules_file.export(game, store, format)
