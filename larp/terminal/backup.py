"""`larp backup`."""

import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from larp.rules.core.refusal import Refusal
from larp.terminal.options import DATA, existing_folder
from larp.terminal.output import spare_the_chronicle

if TYPE_CHECKING:
    from larp.store.folder import DataFolder


@click.command("backup")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A file, or a folder to put it in. Otherwise it joins the automatic backups.",
)
@DATA
def command(output: Path | None, data: Path | None) -> None:
    """Save the whole chronicle in one file. The server may be running."""
    from larp.store.backups import SUFFIX, Occasion

    folder = existing_folder(data)
    folder.open().close()
    if output is None:
        output = folder.backups.make(Occasion.ASKED).file
        try:
            folder.backups.copy_out()
        except Refusal as refusal:
            click.echo(refusal.sentence, err=True)
    else:
        if output.is_dir():
            output /= f"chronicle-{datetime.datetime.now():%Y-%m-%d-%H%M%S}{SUFFIX}"
        folder.backups.write(_replaceable(output, folder))
    click.echo(f"Saved {output}. It holds every card's secret, so keep it to staff.")


def _replaceable(output: Path, folder: "DataFolder") -> Path:
    target = output.resolve()
    if target.exists() and not target.is_file():
        raise Refusal("not_a_file", f"{output} isn't an ordinary file.")
    spare_the_chronicle(output, folder)
    return target
