"""The live screens. Each is an empty page whose script draws what the socket sends."""

from flask import Blueprint, Response, jsonify, render_template

from larp.rules.characters.cards import Card
from larp.rules.core.actor import NARRATORS, PLAYERS, STAFF
from larp.web.qr import qr_svg
from larp.web.site import look, require_role, site

blueprint = Blueprint("screens", __name__)


@blueprint.get("/console")
def console() -> str:
    return render_template("live.html", screen="console", actor=require_role(NARRATORS))


@blueprint.get("/door")
def door() -> str:
    return render_template("live.html", screen="door", actor=require_role(STAFF))


@blueprint.get("/me")
def phone() -> str:
    return render_template("live.html", screen="phone", actor=require_role(PLAYERS))


@blueprint.get("/console/cards/<id>")
def card(id: str) -> Response:
    """The inside of a card, to show its player when there is no printer. No view ever carries it."""
    require_role(NARRATORS)
    found, address = look().get(Card, id), site().base_url
    return jsonify(qr=qr_svg(found.link(address)), code=found.typed_code, address=address)
