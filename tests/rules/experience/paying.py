"""Closing a night, paying for it, and reading the ledger."""

from tests.table import ORGANISER


def close(table):
    return table.do("close_night", ORGANISER)


def pay(table, awards=None, **more):
    night = table.game.latest_night.id
    table.do("award_night", ORGANISER, night=night, awards=awards or {}, **more)


def xp(table, *ids):
    return [table[id].xp_unspent for id in ids]


def lines(table, id):
    return [(line.reason, line.amount) for line in table.store.ledger(character=id)]
