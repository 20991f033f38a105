"""A chronicle to import into and export from."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl

from larp.exchange.characters.export import export
from larp.exchange.intake.plan import plan
from larp.rules.characters.roster import EditCharacter
from larp.rules.core.refusal import Refusal
from larp.rules.model.character import Character, Player
from tests.table import ORGANISER

ROSTERS = Path(__file__).parent / "rosters"
CASES = Path(__file__).parent / "cases"
CLEAN = (ROSTERS / "clean.csv").read_bytes()


class Troupe:
    """
    troupe.take("Name,Physical\\nAna,7\\n")
    assert troupe["Ana"].sheet.physical == 7
    """

    def __init__(self, table):
        self.table = table

    def preview(self, file, **options):
        data = file.encode() if isinstance(file, str) else file
        return plan(data, self.table.game, self.table.store, **options)

    def take(self, file, **options):
        preview = self.preview(file, **options)
        assert not preview.blockers, [str(problem) for problem in preview.blockers]
        if preview.command:
            self.table.do(preview.command, ORGANISER)
        return preview

    def read(self, file):
        """The sheets that a file would bring, with their players and XP."""
        preview = self.preview(file)
        assert not preview.blockers, [str(problem) for problem in preview.blockers]
        return [
            (one.sheet, one.player, sum(line.amount for line in one.earnings))
            for one in preview.command.characters
        ]

    def sheet(self, file):
        ((sheet, _, _),) = self.read(file)
        return sheet

    def why_not(self, file):
        try:
            preview = self.preview(file)
        except Refusal as refusal:
            return refusal.sentence
        assert preview.blockers and preview.command is None, "It would be imported."
        return "\n".join(map(str, preview.blockers))

    def export(self, format):
        return export(self.table.game, self.table.store, format)

    def __getitem__(self, name):
        (found,) = (one for one in self.table.game.all(Character) if one.sheet.name == name)
        return found

    def xp(self, name):
        """Unspent and earned, which the ledger must add up to."""
        one, lines = self[name], self.table.store.ledger(self[name].id)
        assert (one.xp_unspent, one.xp_earned) == (sum(x.amount for x in lines), sum(x.earned for x in lines))
        return one.xp_unspent, one.xp_earned

    def award(self, name, amount, reason="A good night"):
        self.table.do("award_xp", ORGANISER, character=self[name].id, amount=amount, reason=reason)

    def spend(self, name, amount):
        self.table.do(
            "correct_xp", ORGANISER, character=self[name].id, amount=-amount, reason="Bought", earned=False
        )

    def buy(self, name, ability):
        return self.table.do(
            "buy", ORGANISER, character=self[name].id, ware="ability", name=ability, overrule="A test"
        )

    def edit(self, name, /, **fields):
        one = self[name]
        player = self.table.game.find(Player, one.player)
        change = EditCharacter(
            character=one.id, sheet=replace(one.sheet, **fields), player=player.name if player else ""
        )
        self.table.do(change, ORGANISER)

    def everyone(self):
        game = self.table.game
        return [
            (one.sheet, one.player and game.get(Player, one.player).name, one.dead, *self.xp(one.sheet.name))
            for one in game.all(Character)
        ]


def workbook(edit=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def repacked(file, changes):
    """`changes` has, for each part, a function of its bytes. No part keeps its date."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(file)) as old, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(name), changes.get(name, bytes)(old.read(name)), new.compression)
    return result.getvalue()
