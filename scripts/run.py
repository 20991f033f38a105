"""Run larp from a checkout, with nothing installed but Python.

    python scripts/run.py demo     the console, with an invented troupe
    python scripts/run.py serve    the console, on your own chronicle (or any other larp command)
    python scripts/run.py test     the tests

What is needed goes into .venv, the first time and whenever pyproject.toml changes.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Touches the network only if something has changed, since the hall has none."""
    wanted = hashlib.sha256((CHECKOUT / "pyproject.toml").read_bytes() + bytes(CHECKOUT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. This needs the internet, once.", flush=True)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, clear=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=CHECKOUT):
        sys.exit("The install failed; pip says why above.")
    # pip compiles all that it installs but an editable checkout, and a third of a start would go on that.
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "larp"], cwd=CHECKOUT)
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)


def run(*arguments: str, cwd: Path | None = None) -> None:
    command = [str(PYTHON), "-m", *arguments]
    if os.name != "nt":  # Becoming the command lets it have signals first hand.
        os.chdir(cwd or Path.cwd())
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command, cwd=cwd))
    except KeyboardInterrupt:
        sys.exit(0)


def main(arguments: list[str]) -> None:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit("larp needs Python 3.11 or later.")
    if not arguments:
        sys.exit(__doc__)
    verb, *rest = arguments
    install("[dev]" if verb == "test" else "")
    if verb == "test":
        run("pytest", *(rest or ["--numprocesses", "2", "--dist", "loadfile"]), cwd=CHECKOUT)
    elif verb == "demo":
        run("larp", "serve", "--demo", *rest)
    else:
        run("larp", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
