"""The desk's first page: the address to join at, and what to do next."""

from flask import render_template

from larp.exchange.paper.order import is_local
from larp.rules.characters.presence import is_here
from larp.rules.model.character import Character
from larp.store.access import Staff
from larp.web.desk import desk_blueprint
from larp.web.site import look, site

blueprint = desk_blueprint("overview")


@blueprint.get("/")
def page() -> str:
    game = look()
    played = [one for one in game.all(Character) if one.in_play and not one.sheet.npc]
    return render_template(
        "desk/overview.html",
        chronicle=game.chronicle,
        night=game.open_night,
        played=len(played),
        here=sum(is_here(game, one) for one in played),
        staff=len(game.all(Staff)),
        address=site().base_url,
        unreachable=is_local(site().base_url),
        printed_for=site().folder.printed_for,
    )
