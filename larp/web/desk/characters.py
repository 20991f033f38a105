"""Listing, making and editing characters, and replacing a lost card."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from flask import flash, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.sheets.limits import sheet_flags, usual_humanity
from larp.rules.characters.cards import Card, ReissueCard
from larp.rules.characters.roster import AddCharacter, EditCharacter
from larp.rules.core.record import Id
from larp.rules.core.schema import Malformed, parse
from larp.rules.core.words import alphabetical
from larp.rules.experience.creation.spelling import hints
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.generation import limits_of
from larp.rules.rulebook.house import HouseRules
from larp.rules.upkeep.merger import Merger
from larp.web.desk import desk_blueprint
from larp.web.desk.forms.form import Form
from larp.web.desk.forms.page import Saved, serve
from larp.web.desk.sheet_sections import editable, facts, loose_ends, record_of
from larp.web.site import look, run, site

blueprint = desk_blueprint("characters")


@blueprint.get("/characters")
def page() -> str:
    game = look()
    cast = [character for character in game.all(Character) if not character.extra]
    cast.sort(key=lambda character: (not character.in_play, alphabetical(character.sheet.name)))
    rules = game.rules
    rows = [
        (one, _player_of(game, one), sheet_flags(one.sheet, rules), [*facts(one.sheet, rules)])
        for one in cast
    ]
    return render_template("desk/characters/list.html", rows=rows)


@blueprint.route("/characters/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    game = look()
    templates = game.rules.templates
    wanted = request.form.get("_template") or request.args.get("template")
    blank = Sheet(name="", generation=max(row.generation for row in game.rules.generations))
    blank = replace(blank, humanity=usual_humanity(blank, game.rules))
    start = next((one for one in templates if one.name == wanted), blank)
    form = _form(game, replace(start, name=""), request.args.get("player", ""))
    form.focus = "name"

    def save() -> Saved:
        command = parse(AddCharacter, {"sheet": _typed_sheet(form), "player": form.typed.get("player", "")})
        made = run(command).made
        onward = url_for(".new") if "_another" in request.form else url_for(".edit", id=made)
        return f"{command.sheet.name} joins the chronicle.", onward

    return _editor(game, form, save, "desk/characters/edit.html", templates=templates, start_from=wanted)


@blueprint.route("/characters/<id>", methods=["GET", "POST"])
def edit(id: Id) -> ResponseReturnValue:
    game = look()
    if request.method == "GET" and (merger := game.find(Merger, id)):
        return redirect(url_for(".edit", id=merger.into))
    character = game.character(id)
    form = _form(game, character.sheet, _player_of(game, character))

    def save() -> Saved:
        player = form.typed.get("player", "") if form.edited("player") else None
        edit = {"character": id, "sheet": _typed_sheet(form), "was": form.first_read(), "player": player}
        run(parse(EditCharacter, edit))
        return "The sheet is saved.", url_for(".edit", id=id)

    return _editor(
        game,
        form,
        save,
        "desk/characters/sheet.html",
        character=character,
        player=game.find(Player, character.player),
        warnings=_warnings(character.sheet, game.rules),
        editable=partial(editable, game, character, form),
        record=record_of(game, character),
    )


def _typed_sheet(form: Form) -> dict[str, Any]:
    """Naming more traits than a rating has raises it, unless the rating was typed too."""
    sheet = form.read()
    for category in Category:
        if form.edited(f"adjectives.{category}") and not form.edited(category):
            sheet[category] = max(sheet[category], len(sheet["adjectives"][category]))
    return sheet


@blueprint.post("/characters/check")
def check() -> ResponseReturnValue:
    """How the sheet that is being typed stands against the generation table."""
    form = Form(Sheet)
    form.submitted(request.form.to_dict())
    return jsonify(_standing(look(), form))


@blueprint.get("/characters/<id>/retire")
def retiring(id: Id) -> str:
    game = look()
    character = game.character(id)
    return render_template(
        "desk/characters/retire.html", character=character, groups=loose_ends(game, character)
    )


@blueprint.post("/characters/<id>/retire")
def retire(id: Id) -> ResponseReturnValue:
    game, retired = look(), "back" not in request.form
    character = game.character(id)
    sheet = replace(character.sheet, retired=retired)
    run(EditCharacter(character=id, sheet=sheet))
    flash(f"{character.name} is {'retired. The sheet and its XP are kept' if retired else 'back in play'}.")
    return redirect(url_for(".edit", id=id), 303)


@blueprint.route("/characters/<id>/card", methods=["GET", "POST"])
def card(id: Id) -> ResponseReturnValue:
    if request.method == "POST":
        run(ReissueCard(character=id))
        flash("This is the new card. The old one, and every phone that used it, no longer work.")
        return redirect(url_for(".card", id=id), 303)
    game = look()
    return render_template(
        "desk/characters/card.html",
        character=game.character(id),
        card=game.get(Card, id),
        address=site().base_url,
    )


def _player_of(game: Game, character: Character) -> str:
    player = game.find(Player, character.player)
    return player.name if player else ""


def _form(game: Game, sheet: Sheet, player: str) -> Form:
    return Form(Sheet, sheet, rules=game.rules, also={"player": player})


def _editor(
    game: Game, form: Form, save: Callable[[], Saved], template: str, **context: object
) -> ResponseReturnValue:
    players = sorted(player.name for player in game.all(Player))
    standing = partial(_standing, game, form)
    return serve(form, save, template, players=players, standing=standing, **context)


def _standing(game: Game, form: Form) -> dict[str, object] | None:
    """None while some of what is typed can't be read."""
    try:
        sheet = parse(Sheet, form.root.read(form.typed | {"name": "Unnamed"}))
    except Malformed:
        return None
    limits = limits_of(sheet, game.rules)
    summary = f"Up to {limits.traits} traits and {limits.most_dots} dots."
    summary += f" {limits.blood_pool} blood, {limits.blood_per_round} a round."
    if limits.most_willpower:
        summary += (
            f" Willpower starts at {limits.starting_willpower}, and goes up to {limits.most_willpower}."
        )
    return {"limits": summary, "flags": _warnings(sheet, game.rules)}


def _warnings(sheet: Sheet, rules: HouseRules) -> list[str]:
    return [*sheet_flags(sheet, rules), *(hint.sentence for hint in hints(sheet, rules))]
