"""The XP ledger as a statement, with each character's balance after each line."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

import msgspec

from larp.exchange.period import EVERYTHING, Period
from larp.exchange.progress import Progress, tracked, unwatched
from larp.exchange.spreadsheet import csv_bytes, xlsx_bytes
from larp.rules.core.points import figure
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.events import LedgerLine
from larp.store.store import Store

FORMATS = ("csv", "xlsx", "json")
COLUMNS = ("date", "player", "character", "amount", "reason", "balance")


@dataclass(frozen=True, kw_only=True)
class StatementLine:
    posted: LedgerLine
    player: str
    character: str
    balance: Decimal

    @property
    def cells(self) -> tuple[datetime.date, str, str, Decimal, str, Decimal]:
        line = self.posted
        return (line.date, self.player, self.character, line.amount, line.reason, self.balance)


def statement(game: Game, ledger: Iterable[LedgerLine], period: Period = EVERYTHING) -> list[StatementLine]:
    """Give it each character's whole ledger: a balance counts the lines from before the period too."""
    balances: defaultdict[Id, Decimal] = defaultdict(Decimal)
    lines = []
    for posted in ledger:
        balances[posted.character] += posted.amount
        if period.covers(posted.date, posted.night):
            character = game.find(Character, posted.character)
            player = game.find(Player, character.player) if character else None
            line = StatementLine(
                posted=posted,
                player=player.name if player else "",
                character=character.sheet.name if character else "Someone",
                balance=balances[posted.character],
            )
            lines.append(line)
    return lines


def export(
    game: Game, store: Store, format: str, period: Period = EVERYTHING, progress: Progress = unwatched
) -> bytes:
    lines = statement(game, tracked(store.ledger(), "Adding up", progress), period)
    to_write = tracked(lines, "Writing", progress)
    if format == "json":
        return msgspec.json.format(msgspec.json.encode({"xp": list(map(_as_json, to_write))})) + b"\n"
    rows = (line.cells for line in to_write)
    return xlsx_bytes(COLUMNS, rows, "XP", progress) if format == "xlsx" else csv_bytes(COLUMNS, rows)


def _as_json(line: StatementLine) -> dict[str, object]:
    """Amounts are written digit for digit, never through a float."""
    return {
        name: msgspec.Raw(figure(value).encode()) if isinstance(value, Decimal) else value
        for name, value in zip((*COLUMNS, "kind"), (*line.cells, line.posted.posting), strict=True)
    }
