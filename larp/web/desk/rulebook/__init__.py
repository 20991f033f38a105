"""The desk's pages for the house rules."""

from flask import request

from larp.rules.night.settings import SetHouseRules
from larp.rules.rulebook.house import HouseRules
from larp.web.desk import desk_blueprint
from larp.web.site import look, run

blueprint = desk_blueprint("rules")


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
    return {"night": game.open_night, "tonight_differs": game.rules != game.chronicle_rules}
