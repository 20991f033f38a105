"""Our own JSON, which is the one format that holds everything about every character."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import msgspec

from larp.exchange.grapevine.ratings import bands, health_track
from larp.exchange.progress import Progress
from larp.rules.core.points import figure
from larp.rules.importing.applying import Earning
from larp.rules.importing.origin import Markers, Origin
from larp.rules.rulebook.house import HouseRules
from larp.rules.ruleset import ruleset_called

if TYPE_CHECKING:  # It would bring SQLAlchemy into the process that reads an upload.
    from larp.exchange.characters.holdings import Holding, Holdings

VERSION = 1
USUAL_TRACK = "usual_track"
"""Repeats `track` for a sheet that has none of its own, and so follows the book's."""
_ENCODER = msgspec.json.Encoder(decimal_format="number")


def json_bytes(holdings: "Holdings", progress: Progress) -> bytes:
    """One record to a line: small enough to import again, and still easy to search."""
    lists: dict[str, Iterable[object]] = {
        "characters": (_character(one, holdings.rules) for one in holdings.characters(progress)),
        "players": (
            _with_folio({k: v for k, v in vars(one).items() if k != "id"}, origin)
            for one, origin in holdings.players
        ),
        "items": (_with_folio(vars(item), origin) for item, origin in holdings.items),
        "boons": holdings.boons,
    }
    parts = [b'"version": %d' % VERSION, *(_listed(name, records) for name, records in lists.items())]
    if holdings.markers != Markers():
        parts.append(b'"grapevine_markers": ' + _ENCODER.encode(holdings.markers))
    return b"{\n" + b",\n".join(parts) + b"\n}\n"


def _listed(name: str, records: Iterable[object]) -> bytes:
    return b'"%s": [%s\n]' % (name.encode(), b",".join(b"\n  " + _ENCODER.encode(one) for one in records))


def _exact(amount: Decimal) -> Decimal:
    return Decimal(figure(amount))


def _character(one: "Holding", rules: HouseRules) -> dict[str, Any]:
    history = [
        Earning(
            date=line.date,
            amount=_exact(line.amount),
            earned=_exact(line.earned),
            reason=line.reason,
            posting=line.posting,
        )
        for line in one.ledger
    ]
    xp = {"xp_earned": _exact(one.character.xp_earned), "xp_unspent": _exact(one.character.xp_unspent)}
    track = {} if one.character.sheet.track else dict.fromkeys(("track", USUAL_TRACK), _track(one, rules))
    return _with_folio(one.fields | track | xp | {"xp_history": history}, one.origin)


def _track(one: "Holding", rules: HouseRules) -> list[int]:
    """Under a book with no bands, as Grapevine would divide so many boxes."""
    sheet = one.character.sheet
    boxes = Counter(ruleset_called(rules.ruleset).health.bands(rules, sheet))
    if "" in boxes:
        return list(bands(health_track(sheet.health_levels, sheet.is_vampire)) or ())
    return [boxes[band] for band in ("healthy", "bruised", "wounded")]


def _with_folio(fields: dict[str, Any], origin: Origin) -> dict[str, Any]:
    return fields | {"grapevine": msgspec.Raw(origin.grapevine)} if origin.grapevine else fields
