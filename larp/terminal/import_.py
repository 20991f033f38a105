"""`larp import`."""

import sys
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
@click.option(
    "--answer", multiple=True, metavar="KEY=ANSWER", help="Read a row another way, as a dry run offers."
)
@click.option("--rules", metavar="BOOK", help="Play by this book from now on: house or laws_1999.")
@DATA
def command(
    file: BinaryIO,
    dry_run: bool,
    overwrite: bool,
    answer: tuple[str, ...],
    rules: str | None,
    data: Path | None,
) -> None:
    """Bring in characters or house rules from a file.

    FILE is a roster (CSV, TSV, XLSX), a Grapevine file, or one of larp's own exports. It comes in whole or
    not at all, and importing it again changes nothing.
    """
    from larp.exchange.upload_reader import started_reader

    # First, so that the reader's process starts up while this one does.
    reader = click.get_current_context().with_resource(started_reader())

    from larp.exchange.intake.contents import MOST_BYTES, require_size
    from larp.exchange.intake.plan import plan
    from larp.exchange.intake.preview import answers_in
    from larp.play.engine import Engine
    from larp.rules.core.actor import COMMAND_LINE
    from larp.rules.ruleset import ruleset_called
    from larp.store.backups import Occasion

    content = file.read(MOST_BYTES + 1)
    require_size(len(content))
    folder = data_folder(data)
    with nullcontext() if dry_run else folder.held(), closing(folder.open()) as store:
        engine = Engine(store)

        def planned(book: str) -> "Preview":
            with progress_line() as progress:
                game, answers = engine.look(COMMAND_LINE), answers_in(answer)
                return plan(
                    content,
                    game,
                    store,
                    overwrite=overwrite,
                    progress=progress,
                    answers=answers,
                    book=book,
                    reader=reader,
                )

        preview = planned(rules or "")
        if (book := preview.book_offered) and not rules and not preview.blockers:
            offer = f"Grapevine's sheets are written for {ruleset_called(book).title}."
            if dry_run or not sys.stdin.isatty():
                click.echo(f"{offer} To play by it, import with --rules {book}.\n")
            elif click.confirm(f"{offer} Play by that book?", default=True):
                preview = planned(book)
        if unasked := answers_in(answer).items() - {(one.key, one.answer) for _, one in preview.questions}:
            raise click.ClickException(f"The preview doesn't offer {'='.join(min(unasked))}. Try --dry-run.")
        _show(preview)
        if preview.command and not dry_run:
            backup = folder.backups.make(Occasion.IMPORT)
            engine.execute(COMMAND_LINE, preview.command).or_raise()
            click.echo(f'\nTo go back to before this import: larp restore "{backup.file}"')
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
