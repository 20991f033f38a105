"""The catch-up grid, which takes totals from paper."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.rules.characters.presence import is_here
from larp.rules.core.actor import NARRATORS
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import alphabetical, count
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.night.catching_up import CatchUp, PaperTotals
from larp.web.desk import desk_blueprint
from larp.web.errors import status_of
from larp.web.site import look, run

blueprint = desk_blueprint("catching_up", NARRATORS)

COLUMNS = {
    "blood": "Blood left",
    "willpower": "Willpower left",
    "bashing": "Bashing",
    "lethal": "Lethal",
    "aggravated": "Aggravated",
}


@blueprint.get("/catch-up")
def page(problem: str = "") -> str:
    game = look()
    rows = [(one, is_here(game, one), _totals_now(one)) for one in _listed(game)]
    return render_template(
        "desk/catching_up.html", night=game.open_night, columns=COLUMNS, rows=rows, problem=problem
    )


@blueprint.post("/catch-up")
def take() -> ResponseReturnValue:
    try:
        totals = tuple(filter(None, map(_typed_for, look().all(Character))))
        run(CatchUp(totals=totals))
    except Refusal as refusal:
        return page(f"{refusal.sentence} Nothing was changed."), status_of(refusal)
    flash(f"Caught up: {count(len(totals), 'character')}. The console's log can undo it.")
    return redirect(url_for("catching_up.page"))


def _listed(game: Game) -> list[Character]:
    cast = [one for one in game.all(Character) if one.in_play or is_here(game, one)]
    return sorted(cast, key=lambda one: (one.sheet.npc, alphabetical(one.name)))


def _totals_now(character: Character) -> dict[str, int]:
    return {"blood": character.blood, "willpower": character.willpower, **vars(character.wounds)}


def _typed_for(character: Character) -> PaperTotals | None:
    totals = {}
    for column, heading in COLUMNS.items():
        if typed := request.form.get(f"{column}.{character.id}", "").strip():
            if not (typed.isdecimal() and len(typed) <= 3):
                raise Refusal(
                    "malformed", f"{character.name}, {heading}: “{typed[:20]}” isn't a number from 0 to 999."
                )
            totals[column] = int(typed)
    came = f"came.{character.id}" in request.form
    return PaperTotals(character=character.id, **totals) if totals or came else None
