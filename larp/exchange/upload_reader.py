"""Reading an upload in a subprocess: a few kB of XLSX or TOML can cost minutes and gigabytes."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from larp.exchange import rules_file
from larp.exchange.grapevine.power_names import BOOK
from larp.exchange.intake.contents import Contents, require_size
from larp.exchange.intake.fields import CharacterFields
from larp.exchange.intake.reading import read
from larp.exchange.progress import Progress, unwatched
from larp.exchange.subprocesses import Limits, Worker, excerpt
from larp.rules.core.schema import schema_for
from larp.rules.game import Game
from larp.rules.importing.origin import Markers
from larp.rules.rulebook.house import CHRONICLE_RULES, HouseRules, Rulebook, shipped_rules

SECONDS, MEGABYTES = 30, 1000

Reader = Callable[[bytes, Game, Progress], Contents | HouseRules]


@contextmanager
def started_reader() -> Iterator[Reader]:
    """`read_upload`, with its subprocess already starting."""
    sentence = (
        f"Reading the file passed the limit of {SECONDS} seconds or {MEGABYTES:,} MB of memory. "
        "Copy just its data into a new file, or import it in parts."
    )

    def reader(data: bytes, game: Game, progress: Progress) -> Contents | HouseRules:
        require_size(len(data))
        known = excerpt(game, Rulebook(id=CHRONICLE_RULES, rules=game.chronicle_rules), *game.all(Markers))
        return worker.run(read_here, data, known, progress=progress)

    with closing(Worker(__name__, Limits(SECONDS, MEGABYTES, sentence), _get_ready.__name__)) as worker:
        yield reader


def _get_ready() -> None:
    """Every reader of sheets needs this book's names for powers, and a sheet's schema. Both load slowly."""
    shipped_rules(BOOK)
    schema_for(CharacterFields)


def read_upload(data: bytes, game: Game, progress: Progress = unwatched) -> Contents | HouseRules:
    """What the file holds, or a refusal. The readers see the chronicle's rules and markers, and no more."""
    with started_reader() as reader:
        return reader(data, game, progress)


def read_here(data: bytes, game: Game, progress: Progress = unwatched) -> Contents | HouseRules:
    """As `read_upload`, in this process and with no limits."""
    require_size(len(data))
    return rules_file.read(data) if rules_file.recognises(data) else read(data, game, progress)
