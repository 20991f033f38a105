"""Everyone's XP, each character's ledger, and purchases."""

import json
import re
from collections.abc import Callable, Mapping
from decimal import Decimal

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.xp import statement
from larp.rules.command import Command
from larp.rules.core.points import figure, signed
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.core.words import alphabetical
from larp.rules.experience.approvals import ApprovePurchase, DeclinePurchase, RefundPurchase
from larp.rules.experience.grids import Payout, recent_months
from larp.rules.experience.ledger import AwardXp, CorrectXp
from larp.rules.experience.offers import NAMED_FREELY, offers, unlisted
from larp.rules.experience.purchases import Buy, Purchase, Stage
from larp.rules.experience.stories import Story, current_story
from larp.rules.experience.wares import Ware
from larp.rules.model.character import Character, Player
from larp.rules.referee import objection
from larp.web.desk import desk_blueprint
from larp.web.errors import status_of
from larp.web.site import look, run

blueprint = desk_blueprint("ledger")
blueprint.add_app_template_filter(figure, "xp")
blueprint.add_app_template_filter(signed, "signed_xp")

# Three digits after a comma could be thousands, so those are asked for again.
_AMOUNT = re.compile(r"[+-]?(\d{1,4}|\d{0,4}(\.\d{1,6}|,(?!\d{3}$)\d{1,6}))", re.ASCII)


def typed_amount(text: str, of: str) -> Decimal:
    """As people type one: "1,5" and "−2" too."""
    written = text.strip().replace("−", "-")
    if not _AMOUNT.fullmatch(written):
        raise Refusal("malformed", f"{of}: “{text[:20]}” isn't an amount of XP. Write it as 2 or 0.5.")
    return Decimal(written.replace(",", "."))


def run_and_tell(command: Command) -> None:
    """Give it, overruling if the form gives a reason, and show on the next page what the log says of it."""
    reason = " ".join(request.form.get("overrule", "").split())[:500]
    serial = run(command, overrule=reason or None).revision or 0
    for entry in look().store.entries(after=serial - 1, before=serial + 1):
        flash(entry.headline)


@blueprint.get("/experience")
def page(refusal: Refusal | None = None) -> str:
    game = look()
    characters = [one for one in game.all(Character) if not one.sheet.npc or one.xp_earned or one.xp_unspent]
    return render_template(
        "desk/xp/everyone.html",
        characters=sorted(characters, key=lambda one: (not one.in_play, alphabetical(one.name))),
        players={player.id: player.name for player in game.all(Player)},
        waiting=waiting_requests(None),
        latest=game.latest_night,
        story=current_story(game),
        stories=game.all(Story)[::-1],
        months=recent_months(game),
        payouts={payout.id: payout for payout in game.all(Payout)},
        refusal=refusal,
    )


def waiting_requests(character: str | None) -> list[tuple[Purchase, str, Refusal | None]]:
    """Each request, who made it, and why approving it would be refused."""
    game = look()
    asked = game.involving(Purchase, character) if character else game.all(Purchase)
    return [
        (one, game.name(one.character), objection(game, ApprovePurchase(purchase=one.id))) for one in asked
    ]


@blueprint.get("/experience/characters/<id>")
def character(id: str, refusal: Refusal | None = None) -> str:
    game = look()
    one = game.character(id)
    bought = (each for each in game.finished(Purchase) if each.character == id and each.stage is Stage.BOUGHT)
    return render_template(
        "desk/xp/character.html",
        character=one,
        player=game.find(Player, one.player),
        lines=statement(game, game.ledger_of(id))[::-1],
        waiting=waiting_requests(id),
        bought=sorted(bought, key=lambda each: -each.asked_at),
        menu={ware: offers(game, one, ware) for ware in Ware},
        named_freely=[ware for ware in NAMED_FREELY if ware is not Ware.RITUAL or unlisted(game, one, ware)],
        refusal=refusal,
    )


def _give(command: Callable[[], Command], id: str | None) -> ResponseReturnValue:
    """Then back to that character's page, or everyone's. A refusal keeps what was typed."""
    try:
        run_and_tell(command())
    except Refusal as refusal:
        return (character(id, refusal) if id else page(refusal)), status_of(refusal)
    return redirect(url_for("ledger.character", id=id) if id else url_for("ledger.page"))


def _typed(*names: str) -> Mapping[str, str]:
    return {name: request.form.get(name, "") for name in names}


@blueprint.post("/experience/characters/<id>/lines")
def add_line(id: str) -> ResponseReturnValue:
    def command() -> Command:
        kind, amount = request.form.get("kind"), typed_amount(request.form.get("amount", ""), "Amount")
        fields = {"character": id, "amount": amount, **_typed("reason")}
        if kind == "award" and amount < 0:
            raise Refusal("malformed", "An award only adds. To take XP away, make it a correction.")
        if kind == "award":
            return parse(AwardXp, fields)
        return parse(CorrectXp, {**fields, "earned": kind == "earned"})

    return _give(command, id)


@blueprint.post("/experience/characters/<id>/purchases")
def buy(id: str) -> ResponseReturnValue:
    def command() -> Command:
        if "offer" in request.form:
            goods = dict(_offer(request.form["offer"]))
        else:
            price = request.form.get("price", "").strip()
            goods = {**_typed("ware", "name"), "price": typed_amount(price, "Price") if price else None}
        said = {"word": request.form.get("word", "").strip(), "level": request.form.get("level", 0, type=int)}
        goods |= {name: value for name, value in said.items() if not goods.get(name)}
        return parse(Buy, {**goods, **_typed("teacher"), "character": id})

    return _give(command, id)


def _offer(picked: str) -> Mapping[str, object]:
    try:
        ware, name, path, price, *more = json.loads(picked)
        return {"ware": ware, "name": name, "path": path, "price": price, **dict(*more)}
    except (ValueError, TypeError):
        raise Refusal("malformed", "Pick what to buy.") from None


@blueprint.post("/experience/characters/<id>/refunds")
def refund(id: str) -> ResponseReturnValue:
    return _give(
        lambda: parse(RefundPurchase, {**_typed("purchase"), "reason": request.form.get("why", "")}), id
    )


@blueprint.post("/experience/purchases/<purchase>/approve")
def approve(purchase: str) -> ResponseReturnValue:
    return _give(lambda: ApprovePurchase(purchase=purchase), request.form.get("back_to"))


@blueprint.post("/experience/purchases/<purchase>/decline")
def decline(purchase: str) -> ResponseReturnValue:
    fields = {"purchase": purchase, "reason": request.form.get("answer", "")}
    return _give(lambda: parse(DeclinePurchase, fields), request.form.get("back_to"))
