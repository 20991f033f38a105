"""The pages for forgetting a player, and for deleting the backups that still hold them."""

import zlib
from pathlib import Path

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.rules.core.actor import ORGANISERS
from larp.rules.core.record import Id
from larp.rules.core.words import count
from larp.rules.model.character import Player
from larp.rules.upkeep.players import characters_of
from larp.store.forgetting import Person, copies, copies_holding, person_of
from larp.web import forgetting
from larp.web.desk.players import blueprint
from larp.web.site import look, off_the_loop, require_role, site


def _mark(file: Path) -> str:
    """A page names a backup by this, and so can't name any other file."""
    return f"{zlib.crc32(bytes(file)):08x}"


@blueprint.route("/players/<id>/forget", methods=["GET", "POST"])
def forget(id: Id) -> ResponseReturnValue:
    game = look()
    player, person = game.get(Player, id), person_of(game.store, {id})
    if request.method != "POST":
        spared = sorted(forgetting.redactor_for(game, person).spared)
        parts = characters_of(game, id)
        return render_template(
            "desk/players/forget.html", player=player, person=person, parts=parts, spared=spared
        )
    return forget_and_list_backups(person)


def forget_and_list_backups(person: Person) -> ResponseReturnValue:
    folder = site().folder
    if warning := forgetting.forget(site().engine, folder, require_role(ORGANISERS), person):
        flash(warning, "problem")
    holding = off_the_loop(lambda: copies_holding(folder, person.details))
    return redirect(url_for("players.forgotten", held="-".join(map(_mark, holding))), 303)


@blueprint.route("/players/forgotten", methods=["GET", "POST"])
def forgotten() -> ResponseReturnValue:
    folder, marks = site().folder, request.args.get("held", "").split("-")
    holding = [file for file in copies(folder) if _mark(file) in marks]
    if request.method != "POST" or not holding:
        return render_template("desk/players/forgotten.html", holding=holding, second=folder.second_folder)
    off_the_loop(lambda: forgetting.delete_copies(folder, holding))
    flash(f"A new backup is made, and {count(len(holding), 'old one is', 'old ones are')} deleted.")
    return redirect(url_for(".forgotten"), 303)
