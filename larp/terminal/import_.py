"""`larp import`."""

from contextlib import closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from larp.terminal.options import DATA, data_folder
from larp.terminal.output import progress_line

if TYPE_CHECKING:
    from larp.exchange.intake.preview import Preview

_MOST_PROBLEMS = 100


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--overwrite", is_flag=True, help="Let the file undo changes made here since the last import.")
@DATA
def command(file: BinaryIO, dry_run: bool, overwrite: bool, data: Path | None) -> None:
    """Bring in characters or house rules from a file.

    FILE is a roster (CSV, TSV, XLSX), a Grapevine file, or one of larp's own exports. It comes in whole or
    not at all, and importing it again changes nothing.
    """
    from larp.exchange.intake.contents import MOST_BYTES, require_size
    from larp.exchange.intake.plan import plan
    from larp.play.engine import Engine
    from larp.rules.core.actor import COMMAND_LINE

    content = file.read(MOST_BYTES + 1)
    require_size(len(content))
    folder = data_folder(data)
    with nullcontext() if dry_run else folder.held(), closing(folder.open()) as store:
        engine = Engine(store)
        with progress_line() as progress:
            preview = plan(content, engine.look(COMMAND_LINE), store, overwrite=overwrite, progress=progress)
        _show(preview)
        if preview.command and not dry_run:
            engine.execute(COMMAND_LINE, preview.command).or_raise()
    if preview.keeps_anything:
        click.echo("\nWith --overwrite, the file would undo what was changed here.")
    click.echo(
        f"\nA dry run, so nothing is stored: {preview.summary}."
        if dry_run
        else f"\nImported {preview.summary}."
    )


def _show(preview: "Preview") -> None:
    from larp.exchange.intake.report import report
    from larp.rules.core.words import count

    click.echo("\n".join(report(preview)))
    if blockers := preview.blockers:
        shown = [f"  {problem}" for problem in blockers[:_MOST_PROBLEMS]]
        more = [f"  and {len(blockers) - len(shown):,} more."] * (len(blockers) > len(shown))
        heading = f"Nothing was imported. The file has {count(len(blockers), 'problem')}:"
        raise click.ClickException("\n".join([heading, *shown, *more]))
