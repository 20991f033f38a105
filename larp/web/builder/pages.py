"""The builder's routes."""

import msgspec
from flask import Blueprint, Response, get_template_attribute, render_template, request

from larp.exchange.sheets.outline import outline
from larp.rules.characters.cards import Card
from larp.rules.core.actor import CONSOLE
from larp.rules.core.schema import parse
from larp.rules.core.staff_text import public
from larp.rules.experience.creation.choices import Choices, sheet_of
from larp.rules.experience.creation.drafts import DraftStage, SendDraft, draft_behind
from larp.store.access import digest
from larp.web.builder.steps import guide
from larp.web.site import look, site

blueprint = Blueprint("builder", __name__, url_prefix="/build")


@blueprint.get("/<token>")
def page(token: str) -> str:
    game = look()
    draft, rules = draft_behind(game, digest(token)), game.chronicle_rules
    if draft.stage is DraftStage.BUILDING:
        return render_template(
            "builder/building.html",
            draft=draft,
            choices=msgspec.to_builtins(draft.choices),
            answer=public(draft.answer),
        )
    sheet = game.character(draft.character).sheet if draft.character else sheet_of(draft.choices, rules)
    return render_template(
        "builder/sent.html",
        draft=draft,
        name=sheet.public_name,
        sections=outline(sheet, rules, for_staff=False),
        card=game.find(Card, draft.character),
    )


@blueprint.get("/<token>/stage")
def stage(token: str) -> dict[str, str]:
    return {"stage": draft_behind(look(), digest(token)).stage}


@blueprint.post("/<token>/check")
def check(token: str) -> Response:
    """What the choices so far cost, and what to offer next. It stores nothing."""
    game = look()
    draft_behind(game, digest(token))
    rules = game.chronicle_rules
    sheet = sheet_of(parse(Choices, request.get_json()), rules)
    readable = get_template_attribute("sheet/sheet.html", "readable")
    shown = {**guide(sheet, rules), "sheet": str(readable(outline(sheet, rules, for_staff=False)))}
    return Response(msgspec.json.encode(shown), mimetype="application/json")


@blueprint.post("/<token>/send")
def send(token: str) -> dict[str, bool]:
    link = draft_behind(look(), digest(token)).link
    site().engine.execute(
        CONSOLE, SendDraft(link=link, choices=parse(Choices, request.get_json()))
    ).or_raise()
    return {"ok": True}
