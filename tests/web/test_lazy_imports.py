"""A command that only reads imports little, and still sees every record."""

import subprocess
import sys

from larp.rules.challenge.record import Challenge
from larp.rules.core.record import Record
from larp.rules.game import Game
from larp.store.folder import DataFolder
from tests.server import ROOT
from tests.table import NARRATOR, Table

EXPORT = """
import sys
from larp.cli import main
main(["export", "characters", "--data", sys.argv[1]], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


def play_a_little(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("open_challenge", by=ana, against=bo, category="physical")
    table.win()
    table.do("open_challenge", by=bo, against=ana, category="physical")


def test_a_world_decoded_on_demand_is_the_whole_world(table):
    play_a_little(table)
    whole, game = table.game, Game(table.store.world_on_demand(), NARRATOR, table.now)
    (closed,) = whole.finished(Challenge)
    assert game.get(Challenge, closed.id) == closed
    assert (game.serial, game.rules) == (whole.serial, whole.rules)
    for kind in Record.KINDS.values():
        assert (game.finished(kind), game.all(kind)) == (whole.finished(kind), whole.all(kind))


def test_an_export_imports_neither_the_referee_nor_the_slow_libraries(tmp_path):
    store = DataFolder(tmp_path / "troupe").open()
    play_a_little(Table(store))
    store.close()
    done = subprocess.run(
        [sys.executable, "-c", EXPORT, tmp_path / "troupe"], cwd=ROOT, capture_output=True, check=True
    )
    assert b'"Ana"' in done.stdout
    slow = {"larp.rules.referee", "sqlalchemy.orm", "sqlalchemy.dialects.postgresql", "alembic", "flask"}
    assert not slow & set(done.stderr.decode().split())
