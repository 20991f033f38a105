"""Inviting newcomers to the builder, and answering their drafts."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.sheets.outline import outline
from larp.rules.command import Command
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.core.words import folded
from larp.rules.experience.creation.budget import budget_of
from larp.rules.experience.creation.choices import sheet_of
from larp.rules.experience.creation.drafts import (
    ApproveDraft,
    DiscardDraft,
    Draft,
    InviteNewcomer,
    SendDraftBack,
)
from larp.rules.experience.creation.spelling import hints
from larp.rules.model.character import Player
from larp.store.access import digest
from larp.store.forgetting import person_of
from larp.web.desk import desk_blueprint
from larp.web.desk.leaving import forget_and_list_backups
from larp.web.desk.ledger import run_and_tell
from larp.web.errors import status_of
from larp.web.invitations import new_token
from larp.web.site import look, run, site

blueprint = desk_blueprint("newcomers")


@blueprint.get("/newcomers")
def page() -> str:
    game = look()
    drafts = sorted(game.all(Draft), key=lambda draft: draft.stage != "sent")
    return render_template("desk/between/newcomers.html", drafts=drafts, now=game.now)


@blueprint.post("/newcomers")
def invite() -> ResponseReturnValue:
    """Only the token's digest is stored, so this is the one time that the link is known."""
    token, form = new_token(), request.form
    run(
        parse(
            InviteNewcomer,
            {"link": digest(token), "player": form.get("player", ""), "draft": form.get("draft")},
        )
    )
    path = url_for("builder.page", token=token)
    if "here" in form:
        return redirect(path)
    days = look().chronicle_rules.creation.invitation_days
    return render_template("desk/between/invitation.html", link=site().base_url + path, days=days)


@blueprint.get("/newcomers/<id>")
def review(id: str, refusal: Refusal | None = None) -> ResponseReturnValue:
    game = look()
    draft, rules = game.get(Draft, id), game.chronicle_rules
    if draft.character:
        return redirect(url_for("characters.edit", id=draft.character))
    sheet = sheet_of(draft.choices, rules)
    return render_template(
        "desk/between/draft.html",
        draft=draft,
        sections=outline(sheet, rules, for_staff=True),
        budget=budget_of(sheet, rules),
        hints=hints(sheet, rules),
        is_known=any(folded(one.name) == folded(draft.choices.player) for one in game.all(Player)),
        problem=refusal and refusal.sentence,
    )


def _answer(id: str, shape: type[Command], *typed: str) -> ResponseReturnValue:
    fields = {name: request.form.get(name, "") for name in typed}
    try:
        run_and_tell(
            parse(shape, {"draft": id, "sendings": request.form.get("sendings", type=int), **fields})
        )
    except Refusal as refusal:
        shown = review(id, refusal)
        return (shown, status_of(refusal)) if isinstance(shown, str) else shown
    return redirect(
        url_for("newcomers.review", id=id) if shape is ApproveDraft else url_for("newcomers.page")
    )


@blueprint.post("/newcomers/<id>/approve")
def approve(id: str) -> ResponseReturnValue:
    return _answer(id, ApproveDraft, "name", "player")


@blueprint.post("/newcomers/<id>/send-back")
def send_back(id: str) -> ResponseReturnValue:
    return _answer(id, SendDraftBack, "reason")


@blueprint.post("/newcomers/<id>/discard")
def discard(id: str) -> ResponseReturnValue:
    run_and_tell(DiscardDraft(draft=id))
    if "forget" in request.form:
        return forget_and_list_backups(person_of(look().store, {id}))
    return redirect(url_for("newcomers.page"))
