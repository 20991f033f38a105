"""The printing page. Each PDF is made in another process, and the page asks how far it has got."""

from io import BytesIO
from urllib.parse import urlsplit

from flask import Response, render_template, request, send_file, session

from larp.exchange.paper.order import Document, Order, Size, address_of, is_local
from larp.exchange.paper.press import press
from larp.rules.core.schema import parse
from larp.web.desk import desk_blueprint
from larp.web.desk.long_work import paced
from larp.web.site import look, site

blueprint = desk_blueprint("paper")


@blueprint.get("/paper")
def page() -> str:
    game, address = look(), site().base_url
    return render_template(
        "desk/paper.html",
        address=address,
        unreachable=is_local(address),
        printed_for=site().folder.printed_for,
        cards=len(Order(document=Document.CARDS, base_url=address).cast(game)),
        chronicle=game.chronicle,
        size=_usual_size(),
    )


@blueprint.post("/paper")
def pdf() -> Response:
    form, folder = request.form, site().folder
    order = parse(
        Order,
        {
            "document": form.get("document"),
            "base_url": address_of(form.get("base_url") or site().base_url, urlsplit(site().base_url).port),
            "size": form.get("size", _usual_size()),
            "only": form.getlist("only"),
        },
    )
    session["paper"] = order.size.value
    with paced() as progress:
        made = press(look(), order, progress)
    if order.replaces(folder.printed_for):
        folder.note_printed_for(order.base_url)
    return send_file(
        BytesIO(made), "application/pdf", as_attachment=True, download_name=f"{order.document}.pdf"
    )


def _usual_size() -> str:
    """The last one used, or else what the browser's country uses."""
    american = (request.accept_languages.best or "").upper().endswith(("-US", "-CA", "-MX", "-PH"))
    return str(session.get("paper", Size.LETTER if american else Size.A4))
