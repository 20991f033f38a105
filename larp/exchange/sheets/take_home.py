"""Sheets to take home: one HTML file for each player, which needs no server and no other file."""

import io
import re
import zipfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from larp.assets import STATIC, TEMPLATES
from larp.exchange.progress import Progress, tracked, unwatched
from larp.exchange.sheets.outline import outline
from larp.exchange.sheets.players_copy import players_copy
from larp.exchange.sheets.request_text import heading_for, line_for
from larp.exchange.xp import statement
from larp.rules.core.points import figure, signed
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.core.words import alphabetical
from larp.rules.experience.grids import payee
from larp.rules.experience.growth import require_may_rise
from larp.rules.experience.offers import Offer, offers, unlisted
from larp.rules.experience.purchases import Purchase, promised
from larp.rules.experience.wares import Ware
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.store.store import Store

if TYPE_CHECKING:
    from jinja2 import Template

_STYLES = ("tokens", "base", "buttons", "components", "sheet", "paper", "take-home")
_TAKEN_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


@dataclass(frozen=True)
class Bundle:
    """What goes in one file. A character with no player named stands for one."""

    id: Id
    name: str
    file_name: str
    characters: list[Character]


def bundles(game: Game) -> list[Bundle]:
    by_player: defaultdict[Id, list[Character]] = defaultdict(list)
    for one in game.all(Character):
        if not (one.sheet.npc or one.extra or one.guest) and (one.player or one.in_play):
            by_player[payee(one)].append(one)
    found, taken = [], Counter[str]()
    for id, characters in by_player.items():
        characters.sort(key=lambda one: (not one.in_play, alphabetical(one.name)))
        player = game.find(Player, characters[0].player)
        name = public(player.name if player else "") or characters[0].name
        stem = " ".join(re.sub(r"[^\w' -]", " ", name).split())[:50].strip() or "Player"
        taken[key := alphabetical(stem)] += 1
        if taken[key] > 1 or _TAKEN_BY_WINDOWS.fullmatch(stem):
            stem += f" ({taken[key]})"
        found.append(Bundle(id, name, f"{stem}.html", characters))
    return sorted(found, key=lambda bundle: alphabetical(bundle.file_name))


def export(game: Game, store: Store, format: str, progress: Progress = unwatched) -> bytes:
    everyone, file = bundles(game), io.BytesIO()
    if not everyone:
        raise Refusal("nobody", "There is nobody to make a sheet for. Add or import characters first.")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for bundle in tracked(everyone, "Writing", progress):
            archive.writestr(bundle.file_name, page(game, store, bundle))
    return file.getvalue()


def page(game: Game, store: Store, bundle: Bundle) -> str:
    return _template().render(
        player=bundle.name,
        chronicle=public(game.chronicle.name),
        date=game.today,
        characters=[_character(game, store, one) for one in bundle.characters],
    )


def _character(game: Game, store: Store, whole: Character) -> dict[str, object]:
    """Everything is made from the player's copy, so that no label or price can hold staff's text."""
    character = whole.but(sheet=players_copy(whole.sheet))
    waiting = game.involving(Purchase, character.id)
    asked = {one.goods.key for one in waiting}
    shelves = {ware.heading: _shelf(game, character, ware, asked) for ware in Ware if character.in_play}
    return {
        "name": character.name,
        "in_play": character.in_play,
        "sections": outline(character.sheet, game.rules, for_staff=False),
        "earned": character.xp_earned,
        "unspent": character.xp_unspent,
        "free": character.xp_unspent - promised(game, character.id),
        "waiting": [(public(one.label), one.price) for one in waiting],
        "lines": [
            (line.posted.date, public(line.posted.reason), line.posted.amount, line.balance)
            for line in reversed(statement(game, store.ledger(character=character.id)))
        ],
        "heading": heading_for(character, game.world.revision),
        "shelves": {heading: shelf for heading, shelf in shelves.items() if shelf},
    }


def _shelf(game: Game, character: Character, ware: Ware, asked: set[str]) -> list[tuple[Offer, str]]:
    """Each offer, and why it can't be had. One that can't is shown only if the sheet has it."""
    shelf = []
    for offer in offers(game, character, ware):
        try:
            require_may_rise(game, character, offer.goods)
            shelf.append((offer, "Already asked for." if offer.goods.key in asked else ""))
        except Refusal as refusal:
            if offer.held:
                shelf.append((offer, public(refusal.sentence)))
    other = unlisted(game, character, ware)
    return [*shelf, (other, "")] if other else shelf


@cache
def _template() -> "Template":
    from jinja2 import Environment, FileSystemLoader  # No other export needs it.

    styles = "\n".join((STATIC / "css" / f"{name}.css").read_text(encoding="utf-8") for name in _STYLES)
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(xp=figure, signed_xp=signed, request_line=line_for)
    environment.globals.update(
        # The display face is a file of its own, and its fallback will do.
        styles=re.sub(r"@font-face \{.*?\}|/\*.*?\*/", "", styles, flags=re.DOTALL),
        script=(STATIC / "js" / "take-home" / "asking.js").read_text(encoding="utf-8"),
    )
    return environment.get_template("sheet/take_home.html")
