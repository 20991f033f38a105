"""`larp restore`."""

from pathlib import Path

import click

from larp.terminal.options import DATA, data_folder


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Only check the file, and say what it holds.")
@DATA
def command(file: Path, dry_run: bool, data: Path | None) -> None:
    """Replace the chronicle with a backup, keeping what was there."""
    from larp.store.restoring import checked, restore, set_aside_if_unusable

    with checked(file) as backup:
        if dry_run:
            click.echo(f"{file.name} is sound. It holds {backup.summary}.")
            return
        folder = data_folder(data)
        with folder.held():
            if place := set_aside_if_unusable(folder):
                click.echo(f"The database that was here can't be read. It has been moved to {place}")
            before = restore(folder, backup)
    click.echo(f"Restored {backup.summary}.")
    if before:
        click.echo(f"What was here before is in {before}")
