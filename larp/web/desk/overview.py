"""The desk's first page: the address to join at, and what to do next."""

from flask import flash, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from larp.exchange.paper.order import is_local
from larp.play.steady_clock import GAP_SECONDS
from larp.rules.characters.presence import is_here
from larp.rules.core.refusal import Refusal
from larp.rules.experience.creation.drafts import Draft, DraftStage
from larp.rules.model.character import Character
from larp.store.access import Staff
from larp.web.address import Address
from larp.web.desk import desk_blueprint
from larp.web.site import look, site

blueprint = desk_blueprint("overview")


@blueprint.get("/")
def page() -> str:
    game, steady = look(), site().engine.steady
    played = [one for one in game.all(Character) if one.in_play and not one.sheet.npc]
    return render_template(
        "desk/overview.html",
        chronicle=game.chronicle,
        night=game.open_night,
        played=len(played),
        here=sum(is_here(game, one) for one in played),
        drafts=sum(draft.stage is DraftStage.SENT for draft in game.all(Draft)),
        staff=len(game.all(Staff)),
        address=site().base_url,
        unreachable=is_local(site().base_url),
        printed_for=site().folder.printed_for,
        choosing=_address(),
        clock_set_back=steady and steady.ahead > GAP_SECONDS,
        way_back=site().folder.way_back if site().engine.store.damage else "",
    )


@blueprint.post("/address")
def choose_address() -> Response:
    address, ip = _address(), request.form.get("ip", "")
    if address is None or ip not in {str(one.ip) for one in address.choices}:
        raise Refusal("malformed", "The laptop doesn't have that address now. Go back, and reload the page.")
    site().folder.note_chosen_address(ip)
    flash(f"Cards and invitations now use {site().base_url}.")
    return redirect(url_for(".page"), 303)


@blueprint.app_template_global()
def address_warning() -> str:
    """Why phones may not reach the address, for any page that puts it in a QR."""
    address = _address()
    return address.warning if address else ""


def _address() -> Address | None:
    address = site().address
    return address if isinstance(address, Address) else None
