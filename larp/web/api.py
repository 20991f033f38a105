"""The JSON API: the same commands and views as the socket has, for a program with an API token."""

import msgspec
from flask import Blueprint, Response, request

from larp.play.feeds import snapshot
from larp.rules.core.actor import Actor
from larp.rules.core.refusal import Refusal
from larp.web.errors import status_of
from larp.web.site import site, visitor

blueprint = Blueprint("api", __name__, url_prefix="/api")


def _caller() -> Actor:
    """Never by cookie, which is why these routes need no guard against forged forms."""
    given = request.authorization
    actor = visitor(given.token or "") if given and given.type == "bearer" else None
    if actor is None:
        raise Refusal("signed_out", "Send an API token from the desk's staff page, as Authorization: Bearer.")
    return actor


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


@blueprint.post("/commands")
def commands() -> Response:
    actor = _caller()
    try:
        message = msgspec.json.decode(request.get_data())
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", f"The body isn't JSON: {error}") from None
    answer = site().engine.handle(actor, message)
    return _json(answer, 200 if answer.ok else status_of(Refusal(answer.code, answer.sentence)))


@blueprint.get("/views/<path:topic>")
def views(topic: str) -> Response:
    shown = snapshot(site().engine, _caller(), topic)
    if shown is None:
        raise Refusal("not_found", "There is no such thing.")
    return _json(shown)
