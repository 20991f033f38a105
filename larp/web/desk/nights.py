"""Opening and closing a night, and looking back at past ones."""

import datetime
import math
from collections import Counter
from functools import partial

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.log import entries_of
from larp.exchange.period import Period, date_of
from larp.exchange.progress import tracked
from larp.exchange.report import report_of
from larp.play.summaries import summary
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.core.words import folded
from larp.rules.experience.grids import Payout
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.chronicle import Attendance, Night
from larp.rules.night.closing_time import closing_time
from larp.rules.night.mending import NEAR_DAYS, RedateNight, RemoveNight, far_from_today
from larp.rules.night.nights import CloseNight, OpenNight, ReopenNight
from larp.web.desk import desk_blueprint
from larp.web.desk.chart import chart_of
from larp.web.desk.long_work import paced
from larp.web.errors import status_of
from larp.web.site import look, run

blueprint = desk_blueprint("nights")

ENTRIES_A_PAGE = 300


def newest_first(game: Game) -> list[Night]:
    return sorted(game.all(Night), key=lambda night: (night.date, night.opened_at), reverse=True)


@blueprint.get("/nights")
def page(problem: str = "") -> str:
    game = look()
    guests = {one.id for one in game.all(Character) if one.guest}
    return render_template(
        "desk/nights/list.html",
        visited={came.night for came in game.all(Attendance) if came.character in guests},
        near_days=NEAR_DAYS,
        nights=newest_first(game),
        latest=game.latest_night,
        came=Counter(attendance.night for attendance in game.all(Attendance)),
        payouts={payout.id: payout for payout in game.all(Payout)},
        today=datetime.date.fromtimestamp(game.now),
        problem=problem,
    )


@blueprint.post("/nights")
def open_night() -> ResponseReturnValue:
    try:
        date = date_of(request.form.get("date", ""))
        run(parse(OpenNight, {"date": date.isoformat(), "title": request.form.get("title", "")}))
    except Refusal as refusal:
        return page(refusal.sentence), status_of(refusal)
    flash("The night is open. The door can check people in.")
    _warn_if_far(date)
    return redirect(url_for("overview.page"))


def _warn_if_far(date: datetime.date) -> None:
    if warning := far_from_today(look(), date):
        flash(f"{warning} If that is a mistake, change the date under Nights.", "problem")


@blueprint.post("/nights/<id>/date")
def redate(id: str) -> ResponseReturnValue:
    try:
        date, was = date_of(request.form.get("date", "")), look().get(Night, id).date
        run(parse(RedateNight, {"night": id, "date": date.isoformat(), "title": request.form.get("title")}))
    except Refusal as refusal:
        return page(refusal.sentence), status_of(refusal)
    flash("The night is changed, in its XP lines too.")
    if date != was:
        _warn_if_far(date)
    return redirect(url_for("nights.page"), 303)


@blueprint.post("/nights/<id>/remove")
def remove(id: str) -> ResponseReturnValue:
    run(RemoveNight(night=id))
    flash("The night is removed.")
    return redirect(url_for("nights.page"), 303)


@blueprint.get("/nights/close")
def closing() -> ResponseReturnValue:
    game = look()
    if game.open_night is None:
        return redirect(url_for("nights.page"))
    return render_template(
        "desk/nights/close.html",
        night=game.tonight,
        closing=closing_time(game),
        rules=game.chronicle_rules,
    )


@blueprint.post("/nights/<id>/close")
def close(id: str) -> ResponseReturnValue:
    """A page left open since an earlier night must not close this one."""
    if look().get(Night, id).is_open:
        run(CloseNight())
    flash("The night is closed. Check its XP, and confirm.")
    return redirect(url_for("ledger.night_awards", id=id))


@blueprint.post("/nights/<id>/reopen")
def reopen(id: str) -> ResponseReturnValue:
    game = look()
    night = game.get(Night, id)
    if night != game.latest_night:
        return page("Only the latest night can be reopened."), 409
    if not night.is_open:
        run(ReopenNight())
    flash("The night is open again, with everyone still checked in.")
    return redirect(url_for("nights.page"))


@blueprint.get("/nights/<id>")
def log(id: str) -> str:
    game, sought = look(), request.args.get("q", "")
    night, words = game.get(Night, id), folded(sought).split()
    with paced() as progress:
        whole = entries_of(game.store, Period(nights=(night,)), progress)
        entries = [
            entry
            for entry in tracked(whole, "Searching", progress)
            if (text := folded(" ".join(entry.sentences)))
            and all(word in text or word in folded(entry.actor.name) for word in words)
        ]
    pages = max(1, math.ceil(len(entries) / ENTRIES_A_PAGE))
    number = min(max(1, request.args.get("page", 1, type=int)), pages)
    return render_template(
        "desk/nights/log.html",
        night=night,
        entries=entries[(number - 1) * ENTRIES_A_PAGE : number * ENTRIES_A_PAGE],
        summary=partial(summary, game),
        sought=sought,
        number=number,
        pages=pages,
    )


@blueprint.get("/nights/<id>/report")
def report(id: str) -> str:
    game = look()
    night = game.get(Night, id)
    with paced() as progress:
        found = report_of(game, game.store, night, progress)
    return render_template(
        "desk/nights/report.html",
        chronicle=game.chronicle,
        night=night,
        report=found,
        chart=chart_of(found.bars),
    )
