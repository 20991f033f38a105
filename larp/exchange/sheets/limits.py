"""How a sheet that is typed or imported stands against the book's limits."""

from larp.rules.experience.prices import ceiling_of
from larp.rules.experience.wares import Ware
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.generation import flags
from larp.rules.rulebook.house import HouseRules


def sheet_flags(sheet: Sheet, rules: HouseRules) -> list[str]:
    found, most = flags(sheet, rules), ceiling_of(Ware.HUMANITY, sheet, rules)
    if sheet.humanity > most:
        found.append(f"{sheet.path or 'Humanity'} {sheet.humanity} is over the limit of {most}.")
    return found


def usual_humanity(sheet: Sheet, rules: HouseRules) -> int:
    """For a sheet that gives none. The default is out of ten, so a shorter scale goes by the virtues."""
    if sheet.humanity <= ceiling_of(Ware.HUMANITY, sheet, rules):
        return sheet.humanity
    return (sheet.conscience + sheet.self_control + 1) // 2
