"""`larp cards`."""

import re
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import click

from larp.terminal.options import DATA, existing_folder
from larp.terminal.output import progress_line, spare_the_chronicle


@click.command("cards")
@click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), metavar="FILE.pdf"
)
@click.option(
    "--base-url", metavar="URL", help="The address for the QRs. Otherwise this machine's, on port 8000."
)
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)
@click.option(
    "--only", multiple=True, metavar="NAME", help="Just this character, by name or code. May be repeated."
)
@DATA
def command(output: Path, base_url: str | None, paper: str, only: tuple[str, ...], data: Path | None) -> None:
    """Print a card for everyone who isn't an NPC, dead or retired."""
    from larp.exchange.chosen import called
    from larp.exchange.paper.order import Document, Order, Size, address_of, is_local
    from larp.exchange.paper.printing import render
    from larp.rules.core.actor import COMMAND_LINE
    from larp.rules.core.words import count
    from larp.rules.game import Game
    from larp.web.address import url_of

    folder = existing_folder(data)
    spare_the_chronicle(output, folder)
    served_at = folder.config.base_url or url_of("0.0.0.0", 8000)
    # A name that is given in full may well be a proxy's, on port 80. A bare number never is.
    is_whole = re.match(r"http://(?![\d.]+(/|$))", (base_url or "").strip(), re.IGNORECASE)
    address = address_of(base_url or served_at, None if is_whole else urlsplit(address_of(served_at)).port)
    with closing(folder.open()) as store:
        game = Game(store.world_on_demand(), COMMAND_LINE, time.time())
    chosen = tuple(dict.fromkeys(called(game, name).id for name in only))
    order = Order(document=Document.CARDS, base_url=address, size=Size(paper), only=chosen)
    cards = len(order.cast(game))
    with progress_line() as progress:
        pdf = render(game, order, progress)
    output.write_bytes(pdf)
    if order.replaces(folder.printed_for):
        folder.note_printed_for(address)
    click.echo(f"Wrote {count(cards, 'card')} for {address} to {output}")
    if is_local(address):
        click.echo(
            "Warning: phones can't reach that address. Join the venue's network, or give --base-url.",
            err=True,
        )
