"""Asking who has what, and exporting or changing all who do."""

import io

from flask import flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from larp.exchange import exports
from larp.exchange.chosen import export_chosen
from larp.rules.characters.roster import EditCharacter
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.upkeep.many_sheets import ChangeSeveral
from larp.web.desk.characters import blueprint
from larp.web.desk.forms.sheet_change import FIELDS, How, SheetChange
from larp.web.desk.long_work import paced
from larp.web.desk.sheet_sections import loose_ends
from larp.web.errors import status_of
from larp.web.site import look, run


def _chosen(game: Game) -> list[Character]:
    chosen = [game.character(id) for id in dict.fromkeys(request.form.getlist("character"))]
    if not chosen:
        raise Refusal("malformed", "Nobody was chosen. Go back, and search for someone.")
    return chosen


@blueprint.get("/characters/<id>/travel")
def travel(id: str) -> str:
    return render_template(
        "desk/characters/travel.html", character=look().character(id), formats=exports.FORMATS["characters"]
    )


@blueprint.post("/characters/export")
def export() -> ResponseReturnValue:
    game, format = look(), request.form.get("format", "json")
    chosen = _chosen(game)
    with paced() as progress:
        content = export_chosen(
            game, game.store, chosen, format, for_staff="for_staff" in request.form, progress=progress
        )
    name = f"character-{chosen[0].public_code}" if len(chosen) == 1 else "characters"
    return send_file(
        io.BytesIO(content), "application/octet-stream", as_attachment=True, download_name=f"{name}.{format}"
    )


@blueprint.post("/characters/change")
def change() -> ResponseReturnValue:
    """Nothing is changed until the very change that was previewed is confirmed."""
    game, form = look(), request.form
    chosen = _chosen(game)
    shown = {"chosen": chosen, "fields": FIELDS, "hows": How}
    if "field" not in form:
        return render_template("desk/characters/change.html", **shown)
    try:
        asked = SheetChange.typed(form["field"], form.get("how", ""), form.get("value", ""))
        after = [(one, asked.made_to(one.sheet)) for one in chosen]
        edits = [EditCharacter(character=one.id, sheet=new) for one, new in after if new != one.sheet]
        # A second press must not add a second dot, so the preview is known by what it starts from too.
        seen = asked.digest([one.sheet for one in chosen])
        if edits and form.get("confirm") == seen:
            news = f"{asked.label} is changed on {count(len(edits), 'sheet')}."
            run(ChangeSeveral(summary=news, changes=tuple(edits)))
            flash(news)
            return redirect(url_for(".page"), 303)
    except Refusal as refusal:
        page = render_template("desk/characters/change.html", problem=refusal.sentence, **shown)
        return page, status_of(refusal)
    rows = [
        (
            one,
            asked.shown(one.sheet),
            asked.shown(new),
            loose_ends(game, one) if new.retired > one.sheet.retired else [],
        )
        for one, new in after
    ]
    problem = "That isn't what was previewed, or it is done already. Look again." if "confirm" in form else ""
    return render_template(
        "desk/characters/change.html", rows=rows, changing=len(edits), seen=seen, problem=problem, **shown
    )
