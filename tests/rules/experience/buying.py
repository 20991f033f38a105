"""Characters with XP to spend, and ways to spend it."""

from dataclasses import replace

from larp.rules.characters.roster import EditCharacter
from tests.table import ORGANISER

BRUJAH = {"clan": "Brujah", "abilities": {"Brawl": 3}, "disciplines": {"Potence": 2, "Auspex": 2}}
TREMERE = {
    "clan": "Tremere",
    "disciplines": {"Thaumaturgy": 3},
    "paths": {"Path of Blood": 3, "Lure of Flames": 1},
}


def rich(table, xp=100, name="Ana", **sheet):
    id = table.add(name, **sheet)
    table.do("award_xp", ORGANISER, character=id, amount=xp, reason="Long service")
    return id


def buy(table, id, ware, name="", teacher="Old Tom", **more):
    return table.do("buy", character=id, ware=ware, name=name, teacher=teacher, **more)


def ask(table, id, ware, name="", **more):
    return table.do("ask_to_buy", table.player(id), by=id, ware=ware, name=name, **more)


def edit(table, id, **changes):
    table.do(EditCharacter(character=id, sheet=replace(table[id].sheet, **changes)), ORGANISER)
