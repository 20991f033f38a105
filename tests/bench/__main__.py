import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psutil

from larp.rules.rulebook.house import DEFAULT_RULESET, RULESETS
from larp.store.folder import DataFolder
from larp.web.server import raise_open_file_limit as raise_open_file_limit
from tests import bench
from tests.bench import fight, night
from tests.bench.crowd import Client, Crowd
from tests.server import ENVIRONMENT, ROOT, Server, free_port

RATE = 20
"""Commands a second."""


@dataclass
class Tap:
    client: int
    sent: float
    answer: dict | None = None
    answered: float = 0


def tap(client, message, then=None):
    made = Tap(client.number, time.perf_counter())

    def answered(answer):
        made.answer, made.answered = answer, time.perf_counter()
        if then and answer["ok"]:
            then(answer)

    client.emit("command", message, answered)
    return made


def at_rate(crowd, count):
    """Yields on time, whether or not the server has kept up. Lit screens also beat once a second."""
    start = time.perf_counter()
    for number in range(count):
        crowd.listen(start + number / RATE - time.perf_counter())
        yield number
        crowd.listen(start + (number + 0.5) / RATE - time.perf_counter())
        for client in crowd.lit[number % RATE :: RATE]:
            client.emit("beat", then=lambda _: None)
    crowd.listen(2)


def play(crowd, scripts, count):
    """A tablet moves to its next screen as soon as it is answered, and taps when its turn comes round."""
    ready, taps = deque(), []

    def prepare(script, answer=None):
        ready.append((script, *script.send(answer)))

    for script in scripts:
        prepare(script)
    for number in at_rate(crowd, count):
        if ready:
            script, client, command = ready.popleft()
            taps.append(tap(client, command | {"key": str(number)}, partial(prepare, script)))
    return taps


def percentiles(crowd, taps):
    """From the tap to the last push that it caused, or to its answer if it caused none."""
    ends = [(one, crowd.arrivals[one.answer["revision"]].values() or [one.answered]) for one in taps]
    cuts = statistics.quantiles(
        [1000 * (max(times) - one.sent) for one, times in ends], n=100, method="inclusive"
    )
    return round(cuts[49], 2), round(cuts[98], 2)


def measure(folder, staff, players, seconds, history, book):
    store = folder.open()
    tablets, phones = night.gather(store, staff, players, history, book, seconds * RATE)
    crowd, started = Crowd([*tablets, *phones.values()], staff), time.perf_counter()
    with Server(folder) as server:
        ready = time.perf_counter() - started
        crowd.connect(server.port)
        taps = play(crowd, night.scripts(tablets, phones), seconds * RATE)
        accepted = [one for one in taps if one.answer and one.answer["ok"]]
        p50, p99 = percentiles(crowd, accepted)
        memory = psutil.Process(server.process.pid).memory_info
        rss, screens = memory().rss, [client.screen() for client in crowd.clients]
        crowd.disconnect()
        reconnect = crowd.connect(server.port)
        stale = sum(client.screen() != screen for client, screen in zip(crowd.clients, screens, strict=True))
        rss = max(rss, memory().rss)
        crowd.disconnect()
    stored = {entry.serial for entry in store.entries(most=2 * len(taps))}
    store.close()
    figures = {
        "commands": len(taps),
        "p50_ms": p50,
        "p99_ms": p99,
        "rss_mb": round(rss / 1e6, 1),
        "lost": len(taps) - sum(one.answer["revision"] in stored for one in accepted) + stale,
        "reconnect_s": round(reconnect, 2),
        "ready_s": round(ready, 2),
    }
    return figures, [(one.client, list(crowd.arrivals[one.answer["revision"]])) for one in accepted]


def measure_floor(scratch, staff, players, traffic):
    """The same taps from the same clients, pushed to the same recipients."""
    port, crowd = free_port(), Crowd([Client(n, auth={"number": n}) for n in range(staff + players)], staff)
    command = [sys.executable, "-m", "tests.bench.floor", str(port), scratch / "floor.db"]
    with subprocess.Popen(command, env=os.environ | ENVIRONMENT, stdout=subprocess.PIPE) as relay:
        try:
            relay.stdout.readline()
            crowd.connect(port)
            taps = [tap(crowd.clients[traffic[n][0]], traffic[n][1]) for n in at_rate(crowd, len(traffic))]
            crowd.disconnect()
        finally:
            relay.kill()
    return dict(zip(("floor_p50_ms", "floor_p99_ms"), percentiles(crowd, taps), strict=True))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=bench.__doc__)
    parser.add_argument("--staff", type=int, default=10)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--history", type=int, default=0, help="journal entries to make first")
    parser.add_argument("--rules", choices=RULESETS, default=DEFAULT_RULESET, help="the book to play")
    parser.add_argument("--fights", action="store_true", help="only what a tap costs among 12 and among 120")
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    raise_open_file_limit()
    compileall.compile_dir(ROOT / "larp", quiet=1)  # As an install does.
    with tempfile.TemporaryDirectory() as scratch:
        figures = {}
        if not asked.fights:
            folder = DataFolder(Path(scratch) / "data")
            figures, traffic = measure(
                folder, asked.staff, asked.players, asked.seconds, asked.history, asked.rules
            )
            figures |= measure_floor(Path(scratch), asked.staff, asked.players, traffic)
            figures = {"rules": asked.rules, "staff": asked.staff, "players": asked.players} | figures
        figures |= fight.measure(Path(scratch), asked.rules)
    print(
        json.dumps(figures)
        if asked.json
        else "\n".join(f"{name:20}{value}" for name, value in figures.items())
    )


if __name__ == "__main__":
    main()
