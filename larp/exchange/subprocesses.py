"""Heavy work in a process of its own. In the server's, it would hold up every tablet."""

import contextlib
import importlib
import io
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeVar

import larp
from larp.exchange.progress import Progress
from larp.rules.core.record import Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.world import World
from larp.rules.game import Game

T = TypeVar("T")

_OUT_OF_MEMORY = 12


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: int
    """Only Linux holds a process to this."""
    sentence: str
    """The refusal of work that passes either."""


class Worker:
    """A subprocess that imports `module` at once, and then waits for work. Close it when done."""

    def __init__(self, module: str, limits: Limits, *first: str) -> None:
        """While it waits it calls the module's functions that `first` names."""
        self._limits = limits
        # Started beside this copy of the package, the child imports the same one.
        self._child = subprocess.Popen(
            [sys.executable, "-m", __name__, module, str(limits.megabytes), *first],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(larp.__file__).parents[1],
        )

    def run(self, work: Callable[..., T], *arguments: object, progress: Progress) -> T:
        """`work(*arguments, progress)`, or its refusal. The work is a module's function. All is pickled."""
        child, job, overdue = self._child, pickle.dumps((work, arguments)), threading.Event()
        assert child.stdin and child.stdout

        def stop() -> None:
            overdue.set()
            child.kill()

        timer = threading.Timer(self._limits.seconds, stop)
        timer.start()
        try:
            child.stdin.write(job)
            child.stdin.flush()
            made: T = _outcome(child.stdout, progress)
        except (EOFError, OSError, pickle.UnpicklingError):
            if overdue.is_set() or child.wait() == _OUT_OF_MEMORY:
                raise Refusal("too_heavy", self._limits.sentence) from None
            raise Refusal("fault", "That couldn't be done. The server's terminal says why.") from None
        finally:
            timer.cancel()
        return made

    def close(self) -> None:
        self._child.kill()
        self._child.communicate()


def in_subprocess(work: Callable[..., T], *arguments: object, progress: Progress, limits: Limits) -> T:
    with contextlib.closing(Worker(work.__module__, limits)) as worker:
        return worker.run(work, *arguments, progress=progress)


def excerpt(game: Game, *records: Record) -> Game:
    """A game that holds only these records, and so is quick to hand to a subprocess."""
    world = World()
    world.absorb({record.key: record for record in records}, revision=0)
    return Game(world, game.actor, game.now)


class _Reporting(io.RawIOBase):
    """Repeats the last progress at each read, so that a large result is taken in between taps."""

    def __init__(self, pipe: Any, progress: Progress) -> None:
        self._pipe, self._progress = pipe, progress
        self.how_far = ("Starting", 0, 1)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._progress(*self.how_far)
        data = self._pipe.read1(len(buffer))  # gevent's pipe on Windows has no `readinto` that yields.
        buffer[: len(data)] = data
        return len(data)


def _outcome(pipe: IO[bytes], progress: Progress) -> Any:
    reporting = _Reporting(pipe, progress)
    messages = io.BufferedReader(reporting)
    while True:
        match pickle.load(messages):
            case "progress", how_far:
                reporting.how_far = how_far
            case "done", made:
                return made
            case "refused", (code, sentence):
                raise Refusal(code, sentence)


def _serve(module: str, megabytes: int, *first: str) -> None:
    def send(kind: str, content: object) -> None:
        pickle.dump((kind, content), sys.stdout.buffer)
        sys.stdout.buffer.flush()

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C reaches it too, and the parent has its own answer.
    imported = importlib.import_module(module)
    for name in first:
        getattr(imported, name)()
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # The system's own limit is lower still.
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * 2**20,) * 2)
    for work, arguments in _jobs():
        try:
            send("done", work(*arguments, lambda *how_far: send("progress", how_far)))
        except Refusal as refusal:
            send("refused", (refusal.code, refusal.sentence))
        except MemoryError:
            os._exit(_OUT_OF_MEMORY)  # Anything tidier needs memory.


def _jobs() -> Iterator[Any]:
    with contextlib.suppress(EOFError):
        while True:
            yield pickle.load(sys.stdin.buffer)


if __name__ == "__main__":
    _serve(sys.argv[1], int(sys.argv[2]), *sys.argv[3:])
