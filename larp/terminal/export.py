"""`larp export`. It only reads, so it works while the server runs."""

import sys
import time
from contextlib import closing
from pathlib import Path

import click

from larp.terminal.options import DATA, existing_folder
from larp.terminal.output import progress_line, spare_the_chronicle


@click.command("export")
@click.argument(
    "what", type=click.Choice(["xp", "characters", "log", "rules", "sheets"], case_sensitive=False)
)
@click.option("--format", "format", metavar="F", help="Otherwise FILE's ending, or the first listed above.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    metavar="FILE",
    help="Otherwise standard output.",
)
@click.option("--night", metavar="DATE", help="Only the night of that date, or `last`. For xp and log.")
@click.option("--from", "first", metavar="DATE", help="Only from that day on, such as 2026-03-07.")
@click.option("--to", "last", metavar="DATE", help="Only up to and including that day.")
@click.option(
    "--only", multiple=True, metavar="NAME", help="Only that character, with no staff text. May be repeated."
)
@DATA
def command(
    what: str,
    format: str | None,
    output: Path | None,
    night: str | None,
    first: str | None,
    last: str | None,
    data: Path | None,
    only: tuple[str, ...] = (),
) -> None:
    """Write XP, characters, the log, the house rules or sheets to take home as a file.

    \b
    xp          csv, xlsx, json
    characters  json, csv, gex
    log         csv, json
    rules       json, toml
    sheets      zip, of one HTML file for each player
    """
    from larp.exchange import exports
    from larp.exchange.period import period_of
    from larp.rules.core.actor import COMMAND_LINE
    from larp.rules.game import Game

    file = None if output == Path("-") else output
    ending = file.suffix.lower().removeprefix(".") if file else ""
    is_a_format = any(ending in formats for formats in exports.FORMATS.values())
    format = (format or (ending if is_a_format else exports.FORMATS[what][0])).lower()
    if format in ("xlsx", "zip") and file is None and sys.stdout.isatty():
        raise click.UsageError("That file can't be shown in a terminal. Name a file with -o.")
    if only and (what != "characters" or night or first or last):
        raise click.UsageError("--only is for characters, and takes no dates.")

    folder = existing_folder(data)
    if file:
        spare_the_chronicle(file, folder)
    with closing(folder.open()) as store, progress_line() as progress:
        game = Game(store.world_on_demand(), COMMAND_LINE, time.time())
        if only:
            from larp.exchange.chosen import called, export_chosen

            chosen = [called(game, name) for name in only]
            content = export_chosen(game, store, chosen, format, for_staff=False, progress=progress)
        else:
            content = exports.export(game, store, what, format, period_of(game, night, first, last), progress)
    if file:
        file.write_bytes(content)
    else:
        click.echo(content, nl=False)
    if warning := exports.WARNINGS.get(format):
        click.echo(warning, err=True)
