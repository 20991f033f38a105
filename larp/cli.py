"""The `larp` command. A subcommand is imported only when it runs, so that `serve` can monkey-patch first."""

import atexit
import gc
import importlib
import io
import sys

import click

from larp.rules.core.refusal import Refusal
from larp.terminal.options import DATA

_MODULES = {
    "serve": "serve",
    "import": "import_",
    "cards": "cards",
    "export": "export",
    "backup": "backup",
    "restore": "restore",
    "password": "password",
    "forget": "forget",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = importlib.import_module(f"larp.terminal.{_MODULES[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.sentence) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from None
        except Exception as error:
            _explain_database_fault(error)
            raise


def _explain_database_fault(error: Exception) -> None:
    import msgspec
    from sqlalchemy.exc import SQLAlchemyError

    from larp.store.database import cause

    if isinstance(error, SQLAlchemyError | msgspec.DecodeError):
        sentence = f"The database can't be used: {cause(error)}. If it is damaged, `larp restore` a backup."
        raise click.ClickException(sentence) from None


@click.group(cls=_Commands)
@click.version_option(package_name="larp")
@DATA
def main(data: object) -> None:
    """A staff console for live-action vampire games. An unofficial fan tool."""
    # An import makes a million objects that all live on. By default they are swept again and again.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # And once more as Python exits.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(
            stream, io.TextIOWrapper
        ):  # A name that the terminal can't show must not end a command.
            stream.reconfigure(errors="replace")
