"""Merging two characters, or two players, who are the same one."""

from decimal import Decimal

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.play.history import GameWithHistory
from larp.rules.core.points import NOTHING
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import alphabetical
from larp.rules.model.character import Character, Player
from larp.rules.model.events import Posting
from larp.rules.referee import objection
from larp.rules.upkeep.doubles import MergeCharacters
from larp.rules.upkeep.merger import Merger
from larp.rules.upkeep.players import MergePlayers, characters_of
from larp.store.backups import Occasion
from larp.web.desk import characters, players
from larp.web.desk.sheet_sections import facts
from larp.web.site import look, off_the_loop, run, site


def _pair(id: Id) -> tuple[Id, Id]:
    """The one who stays, and the one who goes."""
    other = request.values.get("other", "")
    return (other, id) if request.values.get("keep") == "other" else (id, other)


def _in_order(choices: list[tuple[Id, str]]) -> list[tuple[Id, str]]:
    return sorted(choices, key=lambda choice: alphabetical(choice[1]))


def _imported(game: GameWithHistory, id: Id) -> tuple[Decimal, Decimal]:
    lines = [line for line in game.ledger_of(id) if line.posting is Posting.IMPORT]
    return sum((line.amount for line in lines), NOTHING), sum((line.earned for line in lines), NOTHING)


def _merging(game: GameWithHistory, kept: Id, double: Id) -> MergeCharacters:
    return MergeCharacters(
        character=kept,
        double=double,
        doubles_card=request.values.get("card") == double,
        imported_twice=_imported(game, double) if any(_imported(game, kept)) else (NOTHING, NOTHING),
    )


@characters.blueprint.route("/characters/<id>/merge", methods=["GET", "POST"], endpoint="merge")
def merge_characters(id: Id) -> ResponseReturnValue:
    game, (kept, double) = look(), _pair(id)
    if request.method == "POST":
        if not game.find(Merger, double):  # If there is one, the form was sent twice.
            if refusal := objection(game, _merging(game, kept, double)):
                raise refusal
            backups = site().folder.backups
            off_the_loop(lambda: backups.make(Occasion.ASKED))
            run(_merging(look(), kept, double))
        flash("The two are now one character.")
        return redirect(url_for(".edit", id=kept), 303)
    names: dict[Id | None, str] = {one.id: one.name for one in game.all(Player)}
    others = [
        (one.id, " · ".join(filter(None, (one.sheet.name, names.get(one.player)))))
        for one in game.all(Character)
        if one.id != id and not one.extra
    ]
    shown: dict[str, object] = {}
    if kept and double:
        trial = game.trial()
        try:
            _merging(game, kept, double).apply(trial)
            after = trial.character(kept)
            held = set(facts(after.sheet, game.rules))
            dropped = [
                fact[0] for fact in facts(game.character(double).sheet, game.rules) if fact not in held
            ]
            shown = {"after": after, "events": trial.events[1:], "dropped": dropped}
        except Refusal as refused:
            shown = {"problem": refused.sentence}
        shown |= {"kept": game.character(kept), "double": game.character(double)}
    return render_template(
        "desk/characters/merge.html",
        character=game.character(id),
        others=_in_order(others),
        players=names,
        **shown,
    )


@players.blueprint.route("/players/<id>/merge", methods=["GET", "POST"], endpoint="merge")
def merge_players(id: Id) -> ResponseReturnValue:
    game, (kept, double) = look(), _pair(id)
    if request.method == "POST":
        run(MergePlayers(player=kept, double=double))
        flash("The two are now one player.")
        return redirect(url_for(".edit", id=kept), 303)
    shown: dict[str, object] = {}
    if kept and double:
        trial = game.trial()
        MergePlayers(player=kept, double=double).apply(trial)
        shown = {
            "after": trial.get(Player, kept),
            "double": game.get(Player, double),
            "parts": characters_of(trial, kept),
        }
    others = _in_order([(one.id, one.name) for one in game.all(Player) if one.id != id])
    return render_template("desk/players/merge.html", player=game.get(Player, id), others=others, **shown)
