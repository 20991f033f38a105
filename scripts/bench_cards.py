"""Time `larp cards` from start to exit on invented troupes: `python scripts/bench_cards.py`."""

import contextlib
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from larp.play.engine import Engine
from larp.rules.core.actor import COMMAND_LINE
from larp.rules.house import shipped_rules
from larp.rules.roster import AddCharacter
from larp.rules.sheet import Sheet
from larp.store.folder import DataFolder

SIZES = (100, 300, 1_000)


def sheet(number: int, chance: random.Random) -> Sheet:
    rules = shipped_rules()
    return Sheet(
        name=f"{chance.choice(('Aurelia', 'Zoë', 'Ярослава', '山田'))} of the House of {number}",
        pronouns="they/them",
        generation=chance.randint(7, 13),
        willpower=chance.randint(2, 10),
        abilities={skill: chance.randint(1, 5) for skill in chance.sample(list(rules.skills), 12)},
        main_hand=chance.choice(rules.armoury),
    )


def measure(folder: DataFolder) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and the most megabytes held."""
    arguments = [
        f"--data={folder.path}",
        f"--output={folder.path / 'cards.pdf'}",
        "--base-url",
        "192.168.8.2:8000",
    ]
    began, busy, memory = time.perf_counter(), 0.0, 0
    child = psutil.Popen([sys.executable, "-m", "larp", "cards", *arguments], stdout=subprocess.DEVNULL)
    while child.poll() is None:
        with contextlib.suppress(psutil.Error):
            busy, memory = sum(child.cpu_times()[:2]), max(memory, child.memory_info().rss)
        time.sleep(0.01)
    if child.returncode:
        sys.exit("larp cards failed.")
    return time.perf_counter() - began, busy, memory / 1e6


def main() -> None:
    chance, made = random.Random(1), 0
    print("| Cards | Clock | Processor | Memory |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = DataFolder(Path(scratch))
        with contextlib.closing(folder.open()) as store:
            engine = Engine(store)
            for size in SIZES:
                for number in range(made, size):
                    joining = AddCharacter(sheet=sheet(number, chance), player=f"Player {number}")
                    engine.execute(COMMAND_LINE, joining).or_raise()
                made = size
                print("| {:,} | {:.1f} s | {:.1f} s | {:.0f} MB |".format(size, *measure(folder)))


if __name__ == "__main__":
    main()
