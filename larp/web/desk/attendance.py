"""The chart of who came to each night, and the XP that each player has earned."""

from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal

from flask import render_template

from larp.rules.core.points import NOTHING
from larp.rules.core.record import Id
from larp.rules.core.words import alphabetical
from larp.rules.experience.grids import payee
from larp.rules.model.character import Character, Player
from larp.rules.model.chronicle import Attendance
from larp.rules.model.events import Posting
from larp.web.desk.nights import newest_first
from larp.web.desk.players import blueprint
from larp.web.site import look


@dataclass
class Regular:
    """A player, with all of their characters. A character with no player named stands for one."""

    name: str
    player: Player | None
    nights: defaultdict[Id, Decimal] = field(default_factory=lambda: defaultdict(Decimal))
    """Those that they came to, with the XP that each paid."""
    earned: Decimal = NOTHING
    imported: Decimal = NOTHING


@blueprint.get("/players/attendance")
def attendance() -> str:
    game = look()
    regulars: dict[Id, Regular] = {}
    of_character: dict[Id, Regular] = {}
    for one in game.all(Character):
        if not (one.sheet.npc or one.guest):
            player = game.find(Player, one.player)
            new = Regular(player.name if player else one.name, player)
            of_character[one.id] = regulars.setdefault(payee(one), new)
    for came in game.all(Attendance):
        if regular := of_character.get(came.character):
            regular.nights[came.night] += NOTHING
    for line in game.store.ledger():
        if regular := of_character.get(line.character):
            regular.earned += line.earned
            if line.posting is Posting.IMPORT:
                regular.imported += line.earned
            elif line.night and line.night in regular.nights:
                regular.nights[line.night] += line.earned
    rows = sorted(regulars.values(), key=lambda one: (-len(one.nights), -one.earned, alphabetical(one.name)))
    nights = [(night, sum(night.id in one.nights for one in rows)) for night in newest_first(game)[::-1]]
    return render_template("desk/players/attendance.html", rows=rows, nights=nights)
