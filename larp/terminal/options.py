"""The `--data` option that every command takes. Importing this must stay cheap: see `larp.cli`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from larp.store.folder import DataFolder

DATA = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The chronicle's folder. Otherwise LARP_DATA, a checkout's instance/, or your user data folder.",
)


def named_path(data: Path | None) -> Path | None:
    """`--data` may stand before the subcommand or after it."""
    before: Path | None = click.get_current_context().find_root().params.get("data")
    return data or before


def data_folder(data: Path | None) -> "DataFolder":
    from larp.store.folder import DataFolder

    return DataFolder(named_path(data))


def existing_folder(data: Path | None) -> "DataFolder":
    """For a command that only reads. A mistyped `--data` would otherwise give an empty file, and no hint."""
    folder = data_folder(data)
    if not folder.config.database_url and not folder.database.exists() and not folder.backups.kept:
        click.echo(f"There was no chronicle in {folder.path}, so this one is new and empty.", err=True)
    return folder
