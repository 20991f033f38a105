"""A player's own sheet and log."""

from collections.abc import Iterable

from larp.play.history import GameWithHistory
from larp.play.undo import Undo, slip_lapses_at
from larp.play.view import Shown, view
from larp.play.views.phones.status import own_character
from larp.play.views.traits import sheet_in_words
from larp.rules.core.actor import PLAYERS
from larp.rules.core.staff_text import public
from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import Ratings, Virtue
from larp.store.journal import Entry

_LOG_LENGTH = 200

# Staff's notes and the diablerist's mark are left out, as is any field that is added later.
_WORDS = ("pronouns", "clan", "generation", "sect", "sire", "title", "nature", "demeanor")
_RATINGS = ("abilities", "disciplines", "paths", "attributes", "backgrounds", "influences", "status")
_LISTS = ("rituals", "other_powers", "merits_in_full", "flaws_in_full", "derangements")


@view(PLAYERS)
def my_sheet(game: GameWithHistory, _: str) -> Shown:
    sheet = own_character(game).sheet
    facts = {
        "Kind": sheet.kind.capitalize(),
        **{_label(field): public(str(getattr(sheet, field) or "")) for field in _WORDS},
        **{category.label: sheet.traits(category) for category in Category},
        "Willpower": sheet.willpower,
        **{sheet.virtue_name(virtue): sheet.virtue(virtue) for virtue in Virtue},
        public(sheet.path) or "Humanity": sheet.humanity,
    }
    lists = {
        **{_label(field): _shown(getattr(sheet, field)) for field in _LISTS},
        "Items": [_described(item) for item in sheet.belongings],
    }
    return {
        "facts": [{"label": label, "value": value} for label, value in facts.items() if value != ""],
        "ratings": [
            {"label": _label(field), "rows": rows}
            for field in _RATINGS
            if (rows := _rated(getattr(sheet, field)))
        ],
        "lists": [{"label": label, "rows": rows} for label, rows in lists.items() if rows],
        "in_words": sheet_in_words(game, sheet),
        "biography": sheet.biography,
        "notes": sheet.notes,
    }


def _label(field: str) -> str:
    return field.removesuffix("_in_full").replace("_", " ").capitalize()


def _shown(texts: Iterable[str]) -> list[str]:
    """Scrubbed here, since a heading over nothing would show that something is kept back."""
    return list(filter(None, map(public, texts)))


def _rated(ratings: Ratings) -> list[Shown]:
    return [{"name": name, "rating": rating} for name, rating in ratings.items() if public(name)]


def _described(item: Item) -> str:
    name, *about = _shown((item.name, item.figures, item.notes))
    return f"{name} ({'; '.join(about)})" if about else name


def lines_told(game: GameWithHistory, entries: list[Entry]) -> list[Shown]:
    return [
        {"at": entry.at, "text": text, "undone": entry.undone_by is not None}
        for entry in entries
        if (text := " ".join(_shown(entry.told_to(game.actor.id))))
    ]


@view(PLAYERS)
def my_log(game: GameWithHistory, _: str) -> Shown:
    return {"lines": lines_told(game, game.entries_told(game.actor.id, _LOG_LENGTH))}


@view(PLAYERS)
def my_latest(game: GameWithHistory, _: str) -> Shown:
    """The last thing that the player was told tonight, and the slip that they may still take back."""
    night, own = game.open_night, game.own_last_action()
    tonight = [entry for entry in game.entries_told(game.actor.id, 1) if night and entry.night == night.id]
    slip = None
    if own and (until := slip_lapses_at(game, own)):
        text = " ".join(own.told_to(game.actor.id))
        slip = {"text": text, "until": until, "command": {"do": Undo.NAME, "entry": own.serial}}
    return {"line": next(iter(lines_told(game, tonight)), None), "slip": slip}
