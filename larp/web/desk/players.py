"""The people who play the characters."""

from collections import defaultdict

from flask import flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from larp.rules.characters.roster import SavePlayer
from larp.rules.core.record import Id
from larp.rules.core.schema import parse
from larp.rules.core.words import alphabetical
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.upkeep.players import RemovePlayer
from larp.web.desk import desk_blueprint
from larp.web.desk.forms.form import Form
from larp.web.desk.forms.page import Saved, serve
from larp.web.site import look, run

blueprint = desk_blueprint("players")


@blueprint.get("/players")
def page() -> str:
    game = look()
    players = sorted(game.all(Player), key=lambda player: alphabetical(player.name))
    return render_template("desk/players/list.html", players=players, parts=_parts(game))


@blueprint.route("/players/new", methods=["GET", "POST"])
@blueprint.route("/players/<id>", methods=["GET", "POST"])
def edit(id: Id | None = None) -> ResponseReturnValue:
    game = look()
    player = game.get(Player, id) if id else None
    form = Form(SavePlayer, player, only=("name", "email", "phone", "notes"))

    def save() -> Saved:
        command = parse(SavePlayer, form.read() | {"player": id})
        run(command)
        return f"{command.name} is saved.", url_for(".page")

    return serve(form, save, "desk/players/edit.html", player=player, parts=_parts(game)[id] if id else [])


@blueprint.post("/players/<id>/remove")
def remove(id: Id) -> ResponseReturnValue:
    run(RemovePlayer(player=id))
    flash("The player is removed.")
    return redirect(url_for(".page"), 303)


def _parts(game: Game) -> defaultdict[Id | None, list[Character]]:
    parts: defaultdict[Id | None, list[Character]] = defaultdict(list)
    for character in game.all(Character):
        parts[character.player].append(character)
    return parts
