"""The ledger of boons and status, fit to print. The Harpy is a player, so it holds nothing staff-only."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass

from flask import render_template, request

from larp.rules.core.actor import NARRATORS
from larp.rules.core.staff_text import public
from larp.rules.core.words import alphabetical
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.standing.boons import Boon
from larp.rules.standing.parties import name_of
from larp.web.desk import desk_blueprint
from larp.web.site import look

blueprint = desk_blueprint("boons", who=NARRATORS)


@dataclass(frozen=True)
class Row:
    debtor: str
    creditor: str
    kind: str
    date: datetime.date | None
    description: str
    former_creditors: list[str]
    paid_on: datetime.date | None


@blueprint.get("/boons")
def ledger() -> str:
    game, with_npcs = look(), "npcs" in request.args
    return render_template(
        "desk/boons.html",
        chronicle=public(game.chronicle.name),
        today=datetime.date.fromtimestamp(game.now),
        owed=_rows(game, game.all(Boon)),
        paid=_rows(game, game.finished(Boon)),
        status=_status(game, with_npcs=with_npcs),
        with_npcs=with_npcs,
    )


def _rows(game: Game, boons: Iterable[Boon]) -> list[Row]:
    rows = [
        Row(
            debtor=name_of(game, boon.debtor),
            creditor=name_of(game, boon.creditor),
            kind=boon.label,
            date=boon.date,
            description=public(boon.description),
            former_creditors=[name_of(game, party) for party in boon.former_creditors],
            paid_on=boon.paid_on,
        )
        for boon in boons
        if not boon.secret
    ]
    return sorted(
        rows,
        key=lambda row: (alphabetical(row.debtor), alphabetical(row.creditor), row.date or datetime.date.min),
    )


def _status(game: Game, *, with_npcs: bool) -> list[tuple[str, list[tuple[str, int]]]]:
    """The most esteemed first. NPCs are listed only if asked for, as some are yet to be met."""
    held = [
        (one.name, sorted((public(name), n) for name, n in one.sheet.status.items() if n and public(name)))
        for one in game.all(Character)
        if one.in_play and public(one.sheet.name) and (with_npcs or not one.sheet.npc)
    ]
    return sorted(
        (row for row in held if row[1]), key=lambda row: (-sum(n for _, n in row[1]), alphabetical(row[0]))
    )
