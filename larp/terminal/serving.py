"""Starting the server, and telling the organiser where it is."""

import contextlib
import io
import signal
import sys
import tempfile
from pathlib import Path

import click
import gevent

from larp.play.engine import Engine
from larp.play.staffing import organisers
from larp.rules.characters.cards import Card
from larp.rules.core.actor import COMMAND_LINE, Role
from larp.rules.core.refusal import Refusal
from larp.rules.night.books import ChooseBook
from larp.rules.rulebook.house import RULESETS
from larp.store.folder import DataFolder
from larp.web.address import Address
from larp.web.app import create_app
from larp.web.invitations import invitation_path
from larp.web.running import load, set_running
from larp.web.server import listen


def serve(host: str, port: int, path: Path | None, *, demo: bool, rules: str | None = None) -> None:
    if rules and rules not in RULESETS:
        raise Refusal("malformed", f"There is no book called {rules}. Give one of: {', '.join(RULESETS)}.")
    with contextlib.ExitStack() as stack:
        if demo and path is None:
            path = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="larp-demo-")))
        folder = DataFolder(path)
        stack.enter_context(folder.held())
        server = listen(host, port)
        engine = load(folder)
        stack.callback(engine.store.close)
        if rules and not demo and rules != engine.look().chronicle_rules.ruleset:
            engine.execute(COMMAND_LINE, ChooseBook(ruleset=rules)).or_raise()
        links = _demo_links(engine, rules) if demo else _set_up_link(engine)
        address = Address(folder, host, server.server_port or port)
        server.application = app = create_app(folder, engine, address=address, demo=demo)
        stack.callback(set_running(app, folder, engine).stop)
        server.start()
        for stop in _stopping_signals():
            gevent.signal_handler(stop, server.close)
        _announce(folder, address(), address.warning, links)
        server.serve_forever(stop_timeout=0)


def _stopping_signals() -> list[signal.Signals]:
    """Closing the terminal stops it as Ctrl+C does, with a last backup, unless it was started by `nohup`."""
    stops = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        stops.append(signal.SIGHUP)
    return stops


def _set_up_link(engine: Engine) -> dict[str, str]:
    if organisers(engine.look()):
        return {}
    return {"Set up (works once)": invitation_path(engine, COMMAND_LINE, Role.ORGANISER)}


def _demo_links(engine: Engine, rules: str | None) -> dict[str, str]:
    from larp.demo.loading import load_demo

    staff, player = load_demo(engine, rules)
    links = {
        one.role.capitalize(): invitation_path(engine, COMMAND_LINE, one.role, one.id, reusable=True)
        for one in staff
    }
    return links | {"Player": f"/demo/{engine.look().get(Card, player).secret}"}


def _announce(folder: DataFolder, address: str, doubt: str, links: dict[str, str]) -> None:
    if sys.stdout.isatty():
        click.echo(_qr(address))
    click.echo(f"The data is in {folder.path}")
    if doubt:
        click.secho(f"Warning: {doubt} The desk's first page lists the laptop's addresses.", fg="yellow")
    if folder.printed_for not in (None, address):
        click.secho(
            f"Warning: the cards were printed for {folder.printed_for}. Give this laptop that address again, "
            "or players must type the private code from their card.",
            fg="yellow",
        )
    width = max(map(len, links), default=0) + 1
    for label, path in links.items():
        click.echo(f"  {label + ':':<{width}} {address}{path}")
    click.echo(f"larp is ready at {address} (Ctrl+C stops it)")


def _qr(link: str) -> str:
    import qrcode

    code, text = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(link)
    code.print_ascii(text, invert=True)
    return text.getvalue()
