"""`python -m tests.installs`: larp, installed from a folder and from a git URL, runs outside the checkout.

It needs a package index, and so is run by CI and not by pytest.
"""

import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import requests

from tests.server import ROOT, free_port


def check(source, scratch):
    target = scratch / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    subprocess.run([*pip, "--target", target, source], check=True)
    # -S leaves out the editable install of the checkout, so that only its dependencies are borrowed.
    larp = [sys.executable, "-S", "-m", "larp"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(target), sysconfig.get_path("purelib")])}
    where = {"cwd": scratch, "env": environment}
    serve = [*larp, "serve", "--demo", "--data", "data", "--host", "127.0.0.1", "--port", str(free_port())]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **where) as server:
        try:
            link = next(re.search(r"http\S+", line)[0] for line in server.stdout if "Organiser:" in line)
            with requests.Session() as browser:
                browser.trust_env = False
                assert "Ashes of Saint Brannock" in browser.get(link).text
                browser.get(link.split("/join")[0] + "/static/js/console/main.js").raise_for_status()
            subprocess.run([*larp, "cards", "--data", "data", "-o", "cards.pdf"], check=True, **where)
            assert (scratch / "cards.pdf").read_bytes().startswith(b"%PDF")
        finally:
            server.terminate()
    assert list((target / "bin").glob("larp*"))


if __name__ == "__main__":
    for source in (str(ROOT), f"git+{ROOT.as_uri()}"):
        with tempfile.TemporaryDirectory() as scratch:
            check(source, Path(scratch))
        print(f"Installed from {source}, and it runs.")
