"""Run larp from a checkout, with nothing installed but Python.

    python scripts/run.py demo     the console, with an invented troupe
    python scripts/run.py serve    the console, on your own chronicle (or any other larp command)
    python scripts/run.py test     the tests

What is needed goes into .venv, the first time and whenever pyproject.toml changes.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = VENV / "unfinished"
"""Left behind by an install that was cut short."""


def install(extras: str) -> None:
    """Touches the network only if something has changed, since the hall has none."""
    wanted = hashlib.sha256((CHECKOUT / "pyproject.toml").read_bytes() + bytes(CHECKOUT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    usable = _is_usable()
    if usable and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. This needs the internet, once.", flush=True)
    if not (usable and _runs("-m", "pip", "--version")):
        _make_venv()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    UNFINISHED.touch()
    status = subprocess.call([*pip, "--editable", f".{extras}"], cwd=CHECKOUT)
    if status >= 0:  # Not killed, so pip has tidied up after itself.
        UNFINISHED.unlink()
    if status and sysconfig.get_platform() in ("win32", "win-arm64"):
        shutil.rmtree(VENV, ignore_errors=True)  # Or the next try would use this Python again.
        sys.exit("The install failed. On Windows, larp needs the x64 Python, even on an ARM laptop.")
    if status:
        sys.exit("The install failed; pip says why above.")
    # pip compiles all that it installs but an editable checkout, and a third of a start would go on that.
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "larp"], cwd=CHECKOUT)
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)


def _is_usable() -> bool:
    """Not if it is half made, or the Python that it was made from has been upgraded or removed."""
    return not UNFINISHED.exists() and _runs("-c", "")


def _runs(*arguments: str) -> bool:
    try:
        return subprocess.run([str(PYTHON), *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _make_venv() -> None:
    try:
        # Linked, as `python -m venv` does: a copy of uv's or Homebrew's Python can't find its own library.
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{VENV} couldn't be made: {error}\nOn Debian or Ubuntu, install python3-venv first.")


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
        run("pytest", *(rest or ["--numprocesses", "3", "--dist", "worksteal"]), cwd=CHECKOUT)
    elif verb == "demo":
        run("larp", "serve", "--demo", *rest)
    else:
        run("larp", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
