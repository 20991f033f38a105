"""Choosing the book that is played: at set-up, and later with a preview."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.rules.core.schema import parse
from larp.rules.night.books import ChooseBook, consequences, rules_under
from larp.rules.rulebook.house import CHRONICLE_RULES, DEFAULT_RULESET, RULESETS, Rulebook
from larp.rules.ruleset import Ruleset, ruleset_called
from larp.web.desk.rulebook import blueprint
from larp.web.site import look, run

_GISTS = {
    "house": "Traits are plain numbers, and none are bid or lost. The console's own rules.",
    "laws_1999": "Adjectives, bids, negative traits and the Bomb. Most Grapevine files are for this book.",
}


@blueprint.app_template_global()
def books() -> list[tuple[Ruleset, str]]:
    """Each with a line that tells it from the others."""
    keys = sorted(RULESETS, key=lambda key: key != DEFAULT_RULESET)
    return [(ruleset_called(key), _GISTS.get(key, "")) for key in keys]


@blueprint.app_template_global()
def book_is_unchosen() -> bool:
    game = look()
    return not (game.latest_night or game.find(Rulebook, CHRONICLE_RULES))


@blueprint.get("/rules/book")
def book() -> str:
    game = look()
    played = game.chronicle_rules.ruleset
    previews = {key: consequences(game, rules_under(game, key)) for key in RULESETS if key != played}
    return render_template("desk/rules/book.html", previews=previews)


@blueprint.post("/rules/book")
def choose_book() -> ResponseReturnValue:
    command = parse(ChooseBook, {"ruleset": request.form.get("ruleset", "")})
    run(command)
    flash(f"The chronicle plays by {ruleset_called(command.ruleset).title}.")
    return redirect(url_for("overview.page" if "_first" in request.form else ".page"), 303)
