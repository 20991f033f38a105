"""Handing out sheets, and pasting in what players send back."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

from flask import render_template, request, send_file
from flask.typing import ResponseReturnValue

from larp.exchange.progress import tracked
from larp.exchange.sheets import take_home
from larp.exchange.sheets.request_text import Garbled, Request, command_for, requests_in
from larp.rules.core.points import figure
from larp.rules.core.refusal import Refusal
from larp.rules.experience.purchases import Purchase
from larp.rules.model.character import Character
from larp.web.desk.between import blueprint
from larp.web.desk.ledger import waiting_requests
from larp.web.desk.long_work import paced
from larp.web.site import look, require_role, site

_VERDICTS = {
    "already_asked": "Asked before",
    "stale": "Out of date",
    "not_found": "Out of date",
    "already_known": "Out of date",
    "malformed": "Garbled",
}


@dataclass(frozen=True)
class Outcome:
    who: str
    verdict: str
    sentence: str

    @property
    def is_asked(self) -> bool:
        return self.verdict.startswith("Asked")


@blueprint.get("/between")
def page(outcomes: list[Outcome] | None = None, problem: str = "") -> str:
    return render_template(
        "desk/between/page.html",
        bundles=take_home.bundles(look()),
        waiting=waiting_requests(None),
        outcomes=outcomes,
        problem=problem,
    )


@blueprint.get("/between/sheets")
def sheets() -> ResponseReturnValue:
    """Everyone's in a zip, or one player's by itself."""
    game, wanted = look(), request.args.get("player")
    if not wanted:
        with paced() as progress:
            archive = take_home.export(game, game.store, "zip", progress)
        return send_file(io.BytesIO(archive), "application/zip", True, f"sheets-{game.today}.zip")
    for bundle in take_home.bundles(game):
        if bundle.id == wanted:
            file = take_home.page(game, game.store, bundle).encode()
            return send_file(io.BytesIO(file), "text/html", True, bundle.file_name)
    raise Refusal("not_found", "That player has no sheet.")


@blueprint.post("/between")
def paste() -> ResponseReturnValue:
    found = requests_in(request.form.get("pasted", ""))
    if not found:
        return page(
            problem="There is no request in that. One begins “XP request from”, and ends with its check."
        ), 400
    with paced() as progress:
        return page([outcome for one in tracked(found, "Reading", progress) for outcome in _pass_on(one)])


def _pass_on(text: Request | Garbled) -> Iterator[Outcome]:
    if isinstance(text, Garbled):
        advice = "It was changed or cut short on its way. Ask for it again, whole."
        yield Outcome(f"“{text.beginning}…”", "Garbled", advice)
        return
    character = next((one for one in look().all(Character) if one.public_code == text.code), None)
    if character is None:
        yield Outcome(text.name, "Not asked", f"No character here has the code {text.code}.")
        return
    for line in text.lines:
        try:
            command, seen = command_for(text, line, character)
            # Not `run`: the form's key would repeat the first answer, where this must say "pasted before".
            site().engine.execute(require_role(command.who), command).or_raise()
        except Refusal as refusal:
            yield Outcome(character.name, _VERDICTS.get(refusal.code, "Not asked"), refusal.sentence)
        else:
            asked = look().get(Purchase, command.purchase)
            changed = "" if seen == figure(asked.price) else f" Their sheet said {seen}."
            yield Outcome(character.name, "Asked", f"{asked.label}, at {figure(asked.price)} XP.{changed}")
