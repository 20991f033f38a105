"""What one flooding phone costs a narrator's taps: `python -m tests.safety.flood`."""

import itertools
import json
import statistics
import tempfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from larp.store.folder import DataFolder
from tests.safety.devices import LOST, phone, tablet
from tests.server import Server
from tests.table import Table

_TAPS = 300


def spends(device, number):
    device.ask(
        json.dumps(["command", {"do": "spend", "by": device.character, "blood": 1, "key": str(number)}])
    )


def watches(device, number):
    topics = [f"my_status/{number}-{one}" for one in range(64)]
    device.ask(json.dumps(["watch", topics]))
    device.ask(json.dumps(["unwatch", topics]))


FLOODS = {
    "None": lambda *_: time.sleep(1),
    "Commands": spends,
    "Views, 64 at a time": watches,
    "Messages of 60 kB": lambda device, _: device.ask(json.dumps(["command", [0] * 20_000])),
    "WebSocket pings": lambda device, _: device.socket.ping(),
}


@contextmanager
def flooding(device, send):
    """As fast as the server will take it. Yields the list of what has come back."""
    answered = []

    def write():
        with suppress(*LOST):
            for number in itertools.count():
                send(device, number)

    def read():
        with suppress(*LOST):
            while True:
                answered.append(device.receive()[:2])

    for work in (write, read):
        threading.Thread(target=work, daemon=True).start()
    try:
        yield answered
    finally:
        with suppress(OSError):
            device.socket.abort()


def measure(folder, table):
    ana, bo = table.cast(Ana={}, Bo={})
    nadia = tablet(table, "Nadia", topics=["cast"])
    for name, send in FLOODS.items():
        flooder = phone(table, ana)
        with Server(folder) as server, flooding(flooder.connect(server.port), send):
            nadia.connect(server.port)
            time.sleep(2)
            process = psutil.Process(server.process.pid)
            process.cpu_percent()
            time.sleep(3)
            busy = process.cpu_percent()
            times = []
            for do in ("spend", "gain") * (_TAPS // 2):
                started = time.perf_counter()
                assert nadia.do(do, by=bo, blood=1)["ok"]
                times.append(1000 * (time.perf_counter() - started))
                time.sleep(0.02)
            megabytes = process.memory_info().rss / 1e6
        cuts = statistics.quantiles(times, n=100)
        print(f"{name}: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, {megabytes:.0f} MB.", end=" ")
        print(f"The flood alone takes {busy:.0f}% of a core.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        data = DataFolder(Path(scratch) / "data")
        with closing(data.open()) as store:
            measure(data, Table(store))
