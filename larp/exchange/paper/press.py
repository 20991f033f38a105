"""Printing in a process of its own. In the server's, a hundred cards would hold up every tablet."""

import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import larp
from larp.exchange.paper.order import Order
from larp.exchange.progress import Progress
from larp.rules.characters.cards import Card
from larp.rules.core.actor import CONSOLE
from larp.rules.core.record import Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.world import World
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.rulebook.house import CHRONICLE_RULES, Rulebook


def press(game: Game, order: Order, progress: Progress) -> bytes:
    """As `printing.render`. The game is copied before anything is waited for, so a PDF is of one moment."""
    records: list[Record] = [
        replace(game.chronicle, latest_night=None),
        Rulebook(id=CHRONICLE_RULES, rules=game.rules),
        *game.all(Character),
        *game.all(Player),
        *game.all(Card),
    ]
    job = pickle.dumps((records, game.now, order))
    # Started beside this copy of the package, the child imports the same one.
    with subprocess.Popen(
        [sys.executable, "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(larp.__file__).parents[1],
    ) as child:
        assert child.stdin and child.stdout
        try:
            child.stdin.write(job)
            child.stdin.close()
            while True:
                match pickle.load(child.stdout):
                    case bytes(pdf):
                        return pdf
                    case str(stage), int(done), int(total):
                        progress(stage, done, total)
                    case str(code), str(sentence):
                        raise Refusal(code, sentence)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise Refusal(
                "print_failed", "The PDF couldn't be made. The server's terminal says why."
            ) from None


def _work() -> None:
    from larp.exchange.paper.printing import render  # Only this process pays for the PDF library.

    def send(message: object) -> None:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    records, now, order = pickle.load(sys.stdin.buffer)
    world = World()
    world.absorb({record.key: record for record in records}, revision=0)
    try:
        send(render(Game(world, CONSOLE, now), order, lambda *how_far: send(how_far)))
    except Refusal as refusal:
        send((refusal.code, refusal.sentence))


if __name__ == "__main__":
    _work()
