"""`larp forget`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from larp.rules.core.words import count, folded, listed
from larp.terminal.options import DATA, existing_folder

if TYPE_CHECKING:
    from larp.play.engine import Engine
    from larp.store.forgetting import Person


@click.command("forget")
@click.argument("name")
@click.option("--yes", is_flag=True, help="Forget them without asking.")
@click.option(
    "--delete-backups", is_flag=True, help="Also delete the backups that hold them, and make a new one."
)
@DATA
def command(name: str, yes: bool, delete_backups: bool, data: Path | None) -> None:
    """Wipe a player's name and contact details from the chronicle. Their characters and XP stay."""
    from larp.play.engine import Engine
    from larp.rules.core.actor import COMMAND_LINE
    from larp.store.forgetting import copies_holding
    from larp.web.forgetting import delete_copies, forget, redactor_for

    folder = existing_folder(data)
    with folder.held(), closing(folder.open()) as store:
        engine = Engine(store)
        person = _person(engine, name)
        holding = copies_holding(folder, person.details if person else frozenset({name}))
        if person:
            click.echo(f"To be wiped: {listed(sorted(person.details))}.")
            if spared := redactor_for(engine.look(), person).spared:
                click.echo(
                    f"Also a character's, another person's or the rules', so kept: {listed(sorted(spared))}."
                )
            if not yes:
                click.confirm("This can't be undone. Forget them?", abort=True)
            warning = forget(engine, folder, COMMAND_LINE, person)
            click.echo(f"They are forgotten. Their characters and XP stay. {warning}".strip())
        elif delete_backups and holding:
            click.echo(f"The chronicle itself has no player called {name}.")
        else:
            raise click.ClickException(f"There is no player called {name}.")
        click.echo(f"Still held in {count(len(holding), 'backup')}{':' if holding else '.'}")
        click.echo("".join(f"  {file}\n" for file in holding), nl=False)
        if not holding:
            return
        if (yes and delete_backups) or (sys.stdin.isatty() and click.confirm("Delete them?")):
            delete_copies(folder, holding)
            click.echo("They are deleted, and a new backup is made.")
        else:
            click.echo("To delete them, run this again with --yes --delete-backups.")


def _person(engine: "Engine", name: str) -> "Person | None":
    """Today's player of that name, or else the one who used to have it."""
    from larp.rules.model.character import Player
    from larp.store.forgetting import once_called, person_of

    players = engine.look().all(Player)
    ids = {one.id for one in players if folded(one.name) == folded(name)} or once_called(engine.store, name)
    if not ids:
        return None
    person = person_of(engine.store, ids)
    if renamed := [one.name for one in players if one.id in person.ids and folded(one.name) != folded(name)]:
        raise click.ClickException(f"{name} is now called {listed(renamed, 'or')}. Give that name.")
    return person
