"""Store a database of the present format, for every later one to open: `python -m tests.safety.stored`.

Run it once for each new format. A stored format that has been released is never made again.
"""

import json
import tempfile
import time
from contextlib import closing
from pathlib import Path

from larp.demo.loading import load_demo
from larp.rules.characters.cards import Card
from larp.rules.model.character import Character
from larp.store.database import FORMAT
from larp.store.folder import DataFolder
from tests.server import token_for
from tests.table import Table

FORMATS = Path(__file__).parent / "formats"


def facts(store):
    """What an upgrade must not change."""
    game = Table(store).game
    return {
        "characters": {
            one.name: [one.blood, one.willpower, one.wounds.total, str(one.xp_earned), str(one.xp_unspent)]
            for one in game.all(Character)
        },
        "cards": {game.name(card.id): card.secret for card in game.all(Card)},
        "entries": len(store.entries()),
        "ledger": [str(line.amount) for line in store.ledger()],
    }


def _play(table):
    """The demo's troupe, stopped in the middle of a fight and a challenge."""
    table.now = time.time()
    load_demo(table.engine)
    token_for(table.engine, "narrator", "Nadia")
    here = [one.id for one in table.game.all(Character) if one.last_night == table.game.tonight.id]
    first, second, third, fourth = [id for id in here if table[id].sheet.is_vampire][:4]
    table.do("start_fight", cast=[first, second])
    table.do("deal_damage", to=second, amount=2, harm="lethal")
    table.do("open_challenge", by=third, against=fourth, category="mental")
    table.step("throw", result="win")
    table.do("spend", by=fourth, blood=1)


if __name__ == "__main__":
    FORMATS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = DataFolder(Path(scratch))
        with closing(folder.open()) as opened:
            _play(Table(opened))
            folder.backups.write(FORMATS / f"{FORMAT}.larp")
            (FORMATS / f"{FORMAT}.json").write_text(json.dumps(facts(opened)) + "\n", encoding="utf-8")
