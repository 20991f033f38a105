"""Heavy work in a process of its own. In the server's, it would hold up every tablet."""

import contextlib
import io
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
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


def in_subprocess(work: Callable[..., T], *arguments: object, progress: Progress, limits: Limits) -> T:
    """`work(*arguments, progress)`, or its refusal. The work is a module's function, and all is pickled."""
    job, overdue = pickle.dumps((work, arguments)), threading.Event()
    # Started beside this copy of the package, the child imports the same one.
    with subprocess.Popen(
        [sys.executable, "-m", __name__, str(limits.megabytes)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(larp.__file__).parents[1],
    ) as child:
        assert child.stdin and child.stdout

        def stop() -> None:
            overdue.set()
            child.kill()

        timer = threading.Timer(limits.seconds, stop)
        timer.start()
        try:
            with child.stdin:
                child.stdin.write(job)
            made: T = _outcome(child.stdout, progress)
        except (EOFError, OSError, pickle.UnpicklingError):
            if overdue.is_set() or child.wait() == _OUT_OF_MEMORY:
                raise Refusal("too_heavy", limits.sentence) from None
            raise Refusal("fault", "That couldn't be done. The server's terminal says why.") from None
        finally:
            timer.cancel()
            child.kill()
    return made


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


def _serve(megabytes: int) -> None:
    def send(kind: str, content: object) -> None:
        pickle.dump((kind, content), sys.stdout.buffer)
        sys.stdout.buffer.flush()

    work, arguments = pickle.load(sys.stdin.buffer)
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # The system's own limit is lower still.
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * 2**20,) * 2)
    try:
        send("done", work(*arguments, lambda *how_far: send("progress", how_far)))
    except Refusal as refusal:
        send("refused", (refusal.code, refusal.sentence))
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)  # Anything tidier needs memory.


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
