"""What to print. Importing this loads no PDF library, so a server that never prints stays small."""

import re
from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import urlsplit

from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character

# A longer link makes a QR too fine to scan at 25 mm.
MOST_ADDRESS_LENGTH = 100


class Size(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Document(StrEnum):
    CARDS = "cards"
    SHEETS = "sheets"
    STAFF_SHEETS = "staff-sheets"
    ROSTER = "roster"
    STAFF_ROSTER = "staff-roster"
    ITEMS = "item-cards"
    ARMOURY = "armoury-cards"
    POSTER = "door-poster"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ")

    @property
    def for_staff(self) -> bool:
        return self in (Document.STAFF_SHEETS, Document.STAFF_ROSTER)

    @property
    def when_empty(self) -> str:
        if self is Document.ARMOURY:
            return "The armoury is empty. Add items under Rules."
        if self is Document.ITEMS:
            return "There are no items to print. Put some on a sheet, or print the armoury's."
        return "There is nobody to print. Add or import characters first."


@dataclass(frozen=True, kw_only=True)
class Order:
    document: Document
    base_url: str
    size: Size = Size.A4
    only: tuple[Id, ...] = ()
    """These characters, whoever they are. With none, everyone in play but NPCs and guests, as a rule."""

    def cast(self, game: Game) -> list[Character]:
        if self.only:
            return [game.character(id) for id in self.only]
        return [
            character
            for character in game.all(Character)
            if character.in_play
            and not character.extra
            and (self.document.for_staff or not character.sheet.npc)
            and (self.document in (Document.ROSTER, Document.STAFF_ROSTER) or not character.guest)
        ]

    def replaces(self, printed_for: str | None) -> bool:
        """Whether its address becomes the one that the cards are known to have. One card isn't enough."""
        return self.document is Document.CARDS and not (self.only and printed_for)


def is_local(address: str) -> bool:
    """Whether only the machine itself could open it."""
    return bool(re.fullmatch(r"localhost|127(\.\d+){3}|0\.0\.0\.0|::1?", urlsplit(address).hostname or ""))


def address_of(typed: str, port: int | None = None) -> str:
    """`address_of("192.168.8.2/", 8000)` is "http://192.168.8.2:8000".

    `port` is the server's. An address for HTTPS is a proxy's, and never gets it.
    """
    address = typed.strip() if "://" in typed else f"http://{typed.strip()}"
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or re.search(r"[\s?#@\\]", address) or not address.isprintable():
        raise Refusal("bad_address", f"{typed[:60]!r} isn't an address like http://192.168.8.2:8000.")
    if len(address) > MOST_ADDRESS_LENGTH:
        raise Refusal("bad_address", f"An address on a card may be at most {MOST_ADDRESS_LENGTH} characters.")
    host = parts.netloc.lower()
    if port and parts.scheme == "http" and parts.port is None:
        host = f"{host.removesuffix(':')}:{port}"
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}"
