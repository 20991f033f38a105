"""How long importing, exporting and printing take: `python -m tests.bench_files [--json]`, on Linux or macOS.

Each figure is for a whole `larp` command, start-up included. Exports and cards are of the Grapevine troupe,
which is the heaviest. Last, a real server does the desk's import and export while a narrator taps.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import requests

from larp.exchange.characters.export import FORMATS
from larp.store.folder import DataFolder
from tests.exchange.files.crowd import files_of
from tests.server import ENVIRONMENT, Server, token_for
from tests.table import Table

# A child's peak memory starts from its parent's, so the parent must be small.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run([sys.executable, "-m", "larp", *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""
PEAK_UNIT = 2**20 if sys.platform == "darwin" else 2**10


def measured(*arguments):
    command = [sys.executable, "-c", LAUNCHER, *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    seconds, cpu, peak = map(float, done.stdout.split())
    return {"seconds": round(seconds, 2), "cpu_seconds": round(cpu, 2), "peak_mb": round(peak / PEAK_UNIT)}


def commands(size, files, scratch):
    def importing(name, file):
        sizes = {"file_mb": round(file.stat().st_size / 2**20, 2)}
        return (
            {"work": name, "sheets": size} | measured("import", file, "--data", scratch / file.stem) | sizes
        )

    for format, content in files.items():
        (scratch / format).with_suffix(".in").write_bytes(content)
        yield importing(f"import {format}", (scratch / format).with_suffix(".in"))
    yield importing("import grapevine xml again", scratch / "grapevine xml.in")
    data = ("--data", scratch / "grapevine xml")
    for format in FORMATS:
        figures = measured(
            "export", "characters", "--format", format, "-o", scratch / f"exported.{format}", *data
        )
        yield {"work": f"export {format}", "sheets": size} | figures
    yield importing("import json", scratch / "exported.json")
    figures = measured("cards", "-o", scratch / "cards.pdf", "--base-url", "http://127.0.0.1:8000", *data)
    yield {"work": "cards", "sheets": size} | figures


def taps_during(size, file, scratch):
    """How long a narrator's taps wait while the desk works."""
    folder = DataFolder(scratch / "served")
    with closing(folder.open()) as store:
        table = Table(store)
        table.now = time.time()
        ana = table.add("Ana")
        organiser, narrator = (
            token_for(table.engine, "organiser", "Olga"),
            token_for(table.engine, "narrator", "Nadia"),
        )
    with Server(folder) as server, requests.Session() as desk, ThreadPoolExecutor(1) as pool:
        desk.trust_env = False
        desk.headers["Authorization"] = f"Bearer {organiser}"

        def tap(number):
            assert server.send(narrator, "adjust", character=ana, blood=number % 9, reason="A tap")["ok"]

        def tapping(name, work):
            job, waits = pool.submit(work), []
            while not job.done() or not waits:
                start = time.perf_counter()
                assert server.send(narrator, "adjust", character=ana, blood=len(waits) % 9, reason="A tap")[
                    "ok"
                ]
                waits.append(1000 * (time.perf_counter() - start))
                time.sleep(0.05)
            job.result().raise_for_status()
            figures = {"median_tap_ms": round(statistics.median(waits)), "worst_tap_ms": round(max(waits))}
            return job.result(), {"work": name, "sheets": size} | figures

        def hidden(page):
            return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))

        tap(0)  # The server's very first command is slow for reasons of its own.
        form = hidden(desk.get(f"{server.url}/desk/import"))
        preview, figures = tapping(
            "preview", lambda: desk.post(f"{server.url}/desk/import", form, files={"file": file})
        )
        yield figures
        done, figures = tapping("import", lambda: desk.post(preview.url, hidden(preview)))
        assert f"{size} new" in done.text
        yield figures
        yield tapping("export gex", lambda: desk.get(f"{server.url}/desk/downloads/characters?format=gex"))[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 1000])
    options = parser.parse_args()
    results = {"cores": os.cpu_count(), "load": round(os.getloadavg()[0], 1), "commands": [], "desk": []}
    for size in options.sizes:
        files = files_of(size)
        with tempfile.TemporaryDirectory() as scratch:
            results["commands"] += commands(size, files, Path(scratch))
            results["desk"] += taps_during(size, files["grapevine xml"], Path(scratch))
    if options.json:
        print(json.dumps(results, indent=2))
        return
    print(f"{results['cores']} cores, with a load of {results['load']} at the start")
    for row in (*results["commands"], *results["desk"]):
        work, sheets = row.pop("work"), row.pop("sheets")
        print(f"{work:28}{sheets:6}  " + "  ".join(f"{name} {value:<6}" for name, value in row.items()))


if __name__ == "__main__":
    main()
