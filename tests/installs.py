"""`python -m tests.installs`: larp runs outside the checkout, however it is installed.

That is from a folder, from a git URL, and on the oldest libraries that it allows. It needs a package index,
and so is run by CI and not by pytest.
"""

import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import requests
from openpyxl import Workbook

from tests.demo_server import demo
from tests.safety.devices import Device
from tests.server import ROOT

PIP = [
    sys.executable,
    "-m",
    "pip",
    "install",
    "--quiet",
    "--disable-pip-version-check",
    "--no-warn-conflicts",
]


def oldest_allowed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [re.sub(r">=([\d.]+)(,<[\d.]+)?", r"==\1", one) for one in project["dependencies"]]


def check(scratch, source, *libraries):
    """With no libraries named, it borrows this Python's."""
    target = scratch / "site"
    subprocess.run([*PIP, "--target", target, source, *(libraries or ["--no-deps"])], check=True)
    assert list((target / "bin").glob("larp*"))
    # -S leaves out site-packages, and with it the editable install of the checkout.
    larp = [sys.executable, "-S", "-m", "larp"]
    paths = [str(target)] if libraries else [str(target), sysconfig.get_path("purelib")]
    where = {"cwd": scratch, "env": os.environ | {"PYTHONPATH": os.pathsep.join(paths)}}
    with demo(larp, **where) as links, requests.Session() as browser:
        browser.trust_env = False
        assert "Ashes of Saint Brannock" in browser.get(links["Organiser"]).text
        address = urlsplit(links["Organiser"])
        browser.get(f"http://{address.netloc}/static/js/console/main.js").raise_for_status()
        play_a_challenge(address.port, f"larp-demo={browser.cookies['larp-demo']}")
        subprocess.run([*larp, "cards", "--data", "data", "-o", "cards.pdf"], check=True, **where)
        assert (scratch / "cards.pdf").read_bytes().startswith(b"%PDF")
        book = Workbook()
        book.active.append(["Name", "Physical"])
        book.active.append(["Ana", 7])
        book.save(scratch / "roster.xlsx")
        preview = subprocess.check_output(
            [*larp, "import", "roster.xlsx", "--dry-run", "--data", "data"], **where
        )
        assert b"Ana" in preview


def play_a_challenge(port, cookie):
    tablet = Device({}, cookie, topics=["cast", "open_challenges"]).connect(port)
    one, other, *_ = (id for id, one in tablet.views["cast"].items() if one["here"] and one["state"] == "up")
    opened = tablet.insist("open_challenge", by=one, against=other, category="mental")
    assert opened["made"] in tablet.views["open_challenges"]
    thrown = tablet.insist("throw", challenge=opened["made"], prompt=opened["revision"], result="win")
    tablet.insist("accept", challenge=opened["made"], prompt=thrown["revision"])
    assert opened["made"] not in tablet.views["open_challenges"]
    tablet.close()


if __name__ == "__main__":
    for how, *wanted in (
        ("on the oldest libraries", str(ROOT), *oldest_allowed()),
        ("from a folder", str(ROOT)),
        ("from a git URL", f"git+{ROOT.as_uri()}"),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            check(Path(scratch), *wanted)
        print(f"Installed {how}, and it runs.")
