"""A player's summary: one file that still opens when the hall's server has gone home."""

from flask import Blueprint, Response, make_response, render_template
from werkzeug.utils import secure_filename

from larp.play.feeds import snapshot
from larp.play.views.phones.sheet import lines_told
from larp.rules.core.actor import PLAYERS
from larp.rules.core.points import figure
from larp.rules.core.staff_text import public
from larp.web.site import require_role, site

blueprint = Blueprint("summary", __name__)

_MOST_LINES = 2_000


@blueprint.get("/me/summary")
def summary() -> Response:
    """It is made of the phone's own views, and so shows nothing that the phone doesn't."""
    actor, engine = require_role(PLAYERS), site().engine
    with engine.lock:
        game = engine.look(actor)
        me, night = game.character(actor.id), game.latest_night
        told = [one for one in game.entries_told(me.id, _MOST_LINES) if night and one.night == night.id]
        page = render_template(
            "summary.html",
            chronicle=public(game.chronicle.name),
            night=night and public(night.label),
            status=snapshot(engine, actor, "my_status"),
            sheet=snapshot(engine, actor, "my_sheet"),
            log=reversed(lines_told(game, told)),
            ledger=[(line.date, figure(line.amount), public(line.reason)) for line in game.ledger_of(me.id)],
            unspent=figure(me.xp_unspent),
            earned=figure(me.xp_earned),
        )
    response = make_response(page)
    name = secure_filename(f"{me.name[:60]} {night.date if night else ''}") or "summary"
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.html")
    return response
