"""What the commands share in writing a file, and in showing how far they have got."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from larp.rules.core.refusal import Refusal

if TYPE_CHECKING:
    from larp.exchange.progress import Progress
    from larp.store.folder import DataFolder


def spare_the_chronicle(output: Path, folder: "DataFolder") -> None:
    """`-o` replaces a file without asking, and a shell's completion can land on this one."""
    if str(output.resolve()).removesuffix("-wal").removesuffix("-shm") == str(folder.database):
        raise Refusal("not_a_file", f"{output} is the chronicle itself. Name another file.")


@contextmanager
def progress_line() -> Iterator["Progress"]:
    """One line that rewrites itself, and only where someone is watching."""
    watched, shown = sys.stderr.isatty(), ""

    def show(text: str) -> None:
        nonlocal shown
        if watched and text != shown:
            click.echo(f"\r{text:<{len(shown)}}\r", err=True, nl=False)
            shown = text

    try:
        yield lambda stage, done, total: show(f"{stage}: {100 * done // max(total, 1)}%")
    finally:
        show("")
