"""The desk's pages for the house rules."""

from flask import request

from larp.rules.night.settings import SetHouseRules
from larp.rules.rulebook.house import HouseRules, shipped_rules
from larp.rules.ruleset import ruleset_called
from larp.web.desk import desk_blueprint
from larp.web.site import look, run

blueprint = desk_blueprint("rules")


def played() -> str:
    """The key of the chronicle's book."""
    return look().chronicle_rules.ruleset


def as_shipped() -> HouseRules:
    return shipped_rules(played())


def adopt(rules: HouseRules, news: str) -> str:
    """Make these the chronicle's rules. Returns the news, and when it takes effect."""
    tonight_too = "_tonight" in request.form
    run(SetHouseRules(rules=rules, tonight_too=tonight_too))
    if not look().open_night:
        return news
    return f"{news} It applies {'at once' if tonight_too else 'from the next night'}."


@blueprint.context_processor
def _tonight() -> dict[str, object]:
    game = look()
    return {
        "night": game.open_night,
        "tonight_differs": game.rules != game.chronicle_rules,
        "book_title": ruleset_called(played()).title,
    }
