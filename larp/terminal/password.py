"""`larp password`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from larp.rules.core.refusal import Refusal
from larp.terminal.options import DATA, data_folder

if TYPE_CHECKING:
    from larp.rules.game import Game
    from larp.store.access import Staff


@click.command("password")
@click.argument("name", required=False)
@DATA
def command(name: str | None, data: Path | None) -> None:
    """Give an organiser a new password. NAME is needed only if there are several."""
    from larp.play.engine import Engine
    from larp.play.staffing import SetPassword
    from larp.rules.core.actor import COMMAND_LINE
    from larp.web.passwords import hashed

    folder = data_folder(data)
    with folder.held(), closing(folder.open()) as store:
        engine = Engine(store)
        organiser = _organiser(engine.look(), name)
        password_hash = hashed(_new_password(organiser.name))
        engine.execute(COMMAND_LINE, SetPassword(staff=organiser.id, password_hash=password_hash)).or_raise()
    click.echo(f"{organiser.name} can now sign in with the new password.")


def _organiser(game: "Game", name: str | None) -> "Staff":
    from larp.play.staffing import organisers, staff_called

    every = organisers(game)
    if not every:
        raise Refusal("no_organiser", "There is no organiser yet. `larp serve` prints a link to set one up.")
    if name is None and len(every) == 1:
        return every[0]
    named = staff_called(game, name or "")
    if named is None or named not in every:
        raise Refusal("no_organiser", f"Name one of the organisers: {', '.join(one.name for one in every)}.")
    return named


def _new_password(name: str) -> str:
    """Never from an argument, which the shell's history would keep."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(click.prompt(f"A new password for {name}", hide_input=True, confirmation_prompt=True))
