"""From an order to a PDF."""

import datetime
from collections.abc import Iterator
from typing import TypeVar

from larp.exchange.paper.cards import draw_cards
from larp.exchange.paper.cast import cast, public_item
from larp.exchange.paper.items import draw_items
from larp.exchange.paper.order import Document, Order
from larp.exchange.paper.pages import Pages
from larp.exchange.paper.poster import draw_poster
from larp.exchange.paper.roster import draw_roster
from larp.exchange.paper.sheets import draw_sheets
from larp.exchange.progress import Progress, tracked, unwatched
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.game import Game

T = TypeVar("T")


def render(game: Game, order: Order, progress: Progress = unwatched) -> bytes:
    def counted(things: list[T]) -> Iterator[T]:
        if not things:
            raise Refusal("nothing_to_print", order.document.when_empty)
        return tracked(things, "Drawing", progress)

    chronicle, for_staff = public(game.chronicle.name), order.document.for_staff
    pages = Pages(order.size, f"{chronicle}: {order.document.label}")
    parts = cast(game, order.cast(game), for_staff=for_staff)
    date = str(datetime.date.fromtimestamp(game.now))
    footer = f"{'STAFF ONLY · ' * for_staff}{chronicle} · {date}"
    match order.document:
        case Document.CARDS:
            draw_cards(pages, counted([part for part in parts if part.card]), order.base_url)
        case Document.SHEETS | Document.STAFF_SHEETS:
            draw_sheets(pages, counted(parts), footer, game.rules)
        case Document.ROSTER | Document.STAFF_ROSTER:
            draw_roster(pages, counted(parts), footer, for_staff=for_staff)
        case Document.ITEMS:
            carried = [(item, part.sheet.name) for part in parts for item in part.items]
            numbers = [
                f"{part.character.public_code}-{n + 1}" for part in parts for n in range(len(part.items))
            ]
            draw_items(pages, counted(carried), date, numbers)
        case Document.ARMOURY:
            stock = filter(None, map(public_item, game.rules.armoury))
            draw_items(pages, counted([(item, chronicle) for item in stock]), date)
        case Document.POSTER:
            draw_poster(pages, game.chronicle, order.base_url)
    return pages.finished()
