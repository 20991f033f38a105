"""The wall's page. It asks every second, so it needs no socket or sign-in, and suits a TV's old browser."""

from functools import lru_cache
from hmac import compare_digest

from flask import Blueprint, Response, abort, jsonify, render_template, request

from larp.play.views.wall import on_the_wall
from larp.rules.characters.cards import as_printed
from larp.rules.core.actor import NARRATORS
from larp.rules.night.wall import wall_of
from larp.web.qr import qr_svg
from larp.web.site import require_role, site

blueprint = Blueprint("wall", __name__)

_join_qr = lru_cache(maxsize=4)(qr_svg)


@blueprint.get("/wall/<link>")
def page(link: str) -> str:
    game = site().engine.look()
    secret = wall_of(game).secret
    if not (secret and compare_digest(secret.encode(), as_printed(link).encode())):
        abort(404)
    template = "wall/news.html" if "news" in request.args else "wall/page.html"
    return render_template(template, address=site().base_url, qr=_join_qr, **on_the_wall(game))


@blueprint.get("/console/address")
def address() -> Response:
    require_role(NARRATORS)
    return jsonify(address=site().base_url)
