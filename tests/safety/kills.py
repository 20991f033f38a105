"""Kill a real server again and again while a troupe plays: `python -m tests.safety.kills --kills 200`."""

import argparse
import random
import tempfile
import time
from contextlib import closing
from pathlib import Path

from larp.play.engine import Engine
from larp.rules.model.character import Character
from larp.rules.rulebook.house import DEFAULT_RULESET, RULESETS
from larp.store.folder import DataFolder
from tests.safety.devices import eventually
from tests.safety.troupe import Troupe
from tests.server import Server
from tests.table import Table

_LONGEST_LIFE = 0.5
_SHARE_KILLED_WHILE_STARTING = 0.1


def play_through_kills(folder, store, kills, seed=0, rules=DEFAULT_RULESET):
    """Raises AssertionError if anything was lost, doubled or half applied. Returns what was played."""
    chance, table = random.Random(seed), Table(store)
    table.now = time.time()
    table.book(rules)
    clocks = 1 + kills // 20 if rules == DEFAULT_RULESET else 0  # The other book has no death clock.
    dying = [dying_in(table, seconds=4 + 20 * number) for number in range(clocks)]
    troupe, server = Troupe(table), Server(folder)
    try:
        with troupe.playing(server.port):
            try:
                for number in range(1, kills + 1):
                    _live_and_die(server, troupe, chance)
                    print(f"Kill {number}, after {len(troupe.acknowledged)} commands.", flush=True)
            finally:
                server.stop()
                server.start()
        eventually(lambda: all(Engine(store).look().get(Character, id).dead for id in dying))
        troupe.audit()
    finally:
        server.stop()
    rung = [entry for entry in store.entries() if entry.command == "ring_clock"]
    assert len(rung) == len(dying)
    return {
        "kills": kills,
        "acknowledged": len(troupe.acknowledged),
        "resent": troupe.resent,
        "clocks": len(rung),
    }


def dying_in(table, seconds):
    mortal = table.add(f"Mortal {seconds}", kind="mortal", npc=True)
    now, table.now = table.now, table.now + seconds - 60 * table.game.rules.dying_minutes
    wounds = {"lethal": table[mortal].sheet.health_levels}
    table.do("adjust", character=mortal, wounds=wounds, reason="Setting the scene")
    table.now = now
    assert table[mortal].death_clock.ends_at
    return mortal


def _live_and_die(server, troupe, chance):
    if chance.random() < _SHARE_KILLED_WHILE_STARTING:
        server.launch()
        time.sleep(chance.uniform(0, 2))
    else:
        before = len(troupe.acknowledged)
        server.start()
        eventually(lambda: len(troupe.acknowledged) > before)
        time.sleep(chance.uniform(0, _LONGEST_LIFE))
    server.stop()
    assert "Traceback" not in server.output, server.output


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", choices=RULESETS, default=DEFAULT_RULESET)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        data = DataFolder(Path(scratch) / "data")
        with closing(data.open()) as opened:
            print(
                "Nothing was lost, doubled or half applied:",
                play_through_kills(data, opened, **vars(options)),
            )
