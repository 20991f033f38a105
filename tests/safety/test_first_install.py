"""`scripts/run.py`, with a real virtual environment and a stand-in for the install, which needs a network."""

import os
import venv

import pytest

from scripts import run


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """How pip ends each time: an exit status, or what it is interrupted by."""
    place, endings, create = tmp_path / ".venv", [], venv.create

    def pip(command, **_):
        ending = endings.pop(0) if "pip" in command else 0
        if isinstance(ending, BaseException):
            raise ending
        return ending

    def create_quickly(path, *, with_pip, **options):
        create(path, **options)
        next(path.rglob("site-packages")).joinpath("pip.py").touch()

    for name in ("PYTHON", "UNFINISHED", "VENV"):
        monkeypatch.setattr(run, name, place / getattr(run, name).relative_to(run.VENV))
    monkeypatch.setattr(run.subprocess, "call", pip)
    monkeypatch.setattr(venv, "create", create_quickly)
    return endings


def test_python_is_linked_and_a_second_start_installs_nothing(installs):
    installs.append(0)
    run.install("")
    run.install("")
    assert (installs, run.PYTHON.is_symlink()) == ([], os.name != "nt")


@pytest.mark.parametrize("mishap", ["no pip", "interrupted", "a dead Python"])
def test_a_half_made_environment_is_made_again(installs, mishap):
    installs.extend([KeyboardInterrupt(), 0] if mishap == "interrupted" else [0, 0])
    if mishap == "interrupted":
        with pytest.raises(KeyboardInterrupt):
            run.install("")
    else:
        run.install("")
    if mishap == "no pip":
        next(run.VENV.rglob("pip.py")).unlink()
        (run.VENV / "installed").unlink()
    elif mishap == "a dead Python":
        run.PYTHON.unlink()
        run.PYTHON.write_text("It was upgraded.")
    (run.VENV / "leftover").touch()
    run.install("")
    assert installs == []
    assert not (run.VENV / "leftover").exists()
    assert (run.VENV / "installed").exists()


def test_an_install_that_fails_on_the_wrong_windows_python_says_so(installs, monkeypatch):
    installs.append(1)
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: "win-arm64")
    with pytest.raises(SystemExit, match="x64 Python"):
        run.install("")
