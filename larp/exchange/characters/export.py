"""Every character, as a file that can be imported again."""

from larp.exchange.progress import Progress, unwatched
from larp.rules.game import Game
from larp.store.store import Store

FORMATS = ("json", "csv", "gex")

WARNINGS = {
    "gex": "Grapevine replaces whole sheets when it loads this file. Whatever was changed in Grapevine since "
    "the last import is then lost, so import its latest file first, and keep a copy of the game."
}
"""What to tell whoever asks for a format."""


def export(game: Game, store: Store, format: str, progress: Progress = unwatched) -> bytes:
    # Every export imports this module for its FORMATS, and the others need none of these.
    from larp.exchange.characters.holdings import Holdings
    from larp.exchange.characters.json_writer import json_bytes
    from larp.exchange.grapevine.writing import gex_bytes
    from larp.exchange.rosters.writing import roster_bytes

    writers = {"json": json_bytes, "csv": roster_bytes, "gex": gex_bytes}
    return writers[format](Holdings(game, store), progress)
