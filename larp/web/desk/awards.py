"""The award grid, which is the same for a night, a story and a month."""

from collections.abc import Mapping
from decimal import Decimal

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.period import date_of
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.core.words import alphabetical
from larp.rules.experience.awards import AwardNight, EndStory, GridBase, PayStipend
from larp.rules.experience.grids import Grid, month_grid, night_grid, story_grid
from larp.rules.experience.stories import Story
from larp.rules.model.character import Player
from larp.rules.model.chronicle import Night
from larp.web.desk.ledger import blueprint, run_and_tell, typed_amount
from larp.web.errors import status_of
from larp.web.site import look


@blueprint.route("/nights/<id>/xp", methods=["GET", "POST"])
def night_awards(id: str) -> ResponseReturnValue:
    game = look()
    night = game.get(Night, id)
    if night.is_open:
        flash("XP is paid once the night is closed.")
        return redirect(url_for("nights.closing"))
    return _page(night_grid(game, night), AwardNight, {"night": id}, night=night)


@blueprint.route("/experience/stories/<int(min=1):number>", methods=["GET", "POST"])
def story_awards(number: int) -> ResponseReturnValue:
    game = look()
    grid = story_grid(game, number)
    fields = {"story": number, "title": request.form.get("title", "")}
    return _page(grid, EndStory, fields, is_story=True, story=game.find(Story, grid.id))


@blueprint.route("/experience/months/<day>", methods=["GET", "POST"])
def month_awards(day: str) -> ResponseReturnValue:
    month = date_of(day)
    return _page(month_grid(look(), month), PayStipend, {"month": month.isoformat()})


def _page(
    grid: Grid, shape: type[GridBase], fields: Mapping[str, object], **more: object
) -> ResponseReturnValue:
    """A refused grid comes back as it was typed."""
    refusal = None
    if request.method == "POST":
        try:
            seen = request.form.get("confirmations", type=int)
            command = parse(shape, {**fields, "awards": _typed_awards(grid), "confirmations": seen})
            run_and_tell(command)
            return redirect(request.path)
        except Refusal as refused:
            if refused.code == "stale":
                flash(refused.sentence, "problem")
                return redirect(request.path)
            refusal = refused
    players = {player.id: player.name for player in look().all(Player)}
    rows = sorted(grid.rows, key=lambda row: alphabetical(row.character.name))
    html = render_template(
        "desk/xp/grid.html", grid=grid, rows=rows, players=players, refusal=refusal, **more
    )
    return html, status_of(refusal) if refusal else 200


def _typed_awards(grid: Grid) -> dict[Id, dict[str, Decimal]]:
    """An emptied cell is 0."""
    awards: dict[Id, dict[str, Decimal]] = {}
    for row in grid.rows:
        for award in grid.terms.awards:
            typed = request.form.get(f"{row.character.id}:{award.name}")
            if typed is not None:
                cell = f"{award.name} for {row.character.name}"
                amount = typed_amount(typed.strip() or "0", cell)
                if amount < 0:
                    raise Refusal("malformed", f"{cell} can't be less than 0.")
                awards.setdefault(row.character.id, {})[award.name] = amount
    return awards
