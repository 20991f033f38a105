"""Visitors from other chronicles: bringing one in from a file, and the slip of XP that they leave with."""

from collections import defaultdict
from dataclasses import replace

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.intake.contents import MOST_BYTES, Unreadable, require_size
from larp.exchange.intake.plan import plan
from larp.exchange.intake.uploads import Uploads
from larp.exchange.sheets.limits import sheet_flags
from larp.exchange.subprocesses import excerpt
from larp.exchange.upload_reader import read_upload
from larp.rules.core.points import NOTHING
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.core.staff_text import public
from larp.rules.core.words import alphabetical, listed
from larp.rules.experience.grids import Payout
from larp.rules.importing.applying import CharacterIn, ImportFile
from larp.rules.model.character import Character, Player
from larp.rules.model.chronicle import Attendance, Night, attendance_id
from larp.rules.rulebook.house import CHRONICLE_RULES, Rulebook
from larp.rules.upkeep.guests import AddGuest, SetGuest, welcome
from larp.rules.upkeep.many_sheets import ChangeSeveral
from larp.web.desk.characters import blueprint
from larp.web.desk.long_work import paced
from larp.web.site import look, run, site

_MOST_PROBLEMS = 3


@blueprint.get("/guests")
def guests(problem: str = "") -> str:
    game = look()
    visitors = sorted(
        (one for one in game.all(Character) if one.guest), key=lambda one: alphabetical(one.name)
    )
    rows = [(one, game.find(Player, one.player), game.find(Night, one.last_night)) for one in visitors]
    return render_template("desk/guests/list.html", rows=rows, problem=problem)


@blueprint.post("/guests")
def guest_file() -> ResponseReturnValue:
    file = request.files.get("file")
    if file is None or not file.filename:
        return guests("Choose a file first."), 422
    content = file.read(MOST_BYTES + 1)
    require_size(len(content))
    id = Uploads(site().folder.path).keep(content)
    return redirect(url_for(".guest_preview", id=id, home=request.form.get("home", "")[:200].strip()), 303)


@blueprint.route("/guests/<id>", methods=["GET", "POST"])
def guest_preview(id: str) -> ResponseReturnValue:
    home, picked = request.args.get("home", ""), request.form.getlist("place", type=int)
    try:
        found = _characters_in(id)
        if chosen := [one for place, one in enumerate(found) if place in picked]:
            blank = parse(AddGuest, {"sheet": {"name": "A guest"}, "home": home})
            arrivals = tuple(replace(blank, sheet=one.sheet, player=one.player) for one in chosen)
            news = f"Brought in from a file: {listed(one.sheet.public_name for one in chosen)}."
            run(ChangeSeveral(summary=news, changes=arrivals))
            flash(f"{news} The door can check them in.")
            return redirect(url_for(".guests"), 303)
    except Refusal as refusal:
        return guests(refusal.sentence), 422
    game = look()
    rows = [
        (one, welcome(game, one.sheet.name, one.player, home), sheet_flags(one.sheet, game.rules))
        for one in found
    ]
    problem = "Tick who is visiting." if request.method == "POST" else ""
    return render_template("desk/guests/preview.html", rows=rows, home=home, problem=problem)


def _characters_in(upload: str) -> tuple[CharacterIn, ...]:
    """As they would come into an empty chronicle, so that the file can't be matched with anyone here."""
    game, content = look(), Uploads(site().folder.path).content(upload)
    empty = excerpt(game, Rulebook(id=CHRONICLE_RULES, rules=game.rules))
    with paced() as progress:
        preview = plan(content, empty, game.store, progress=progress, reader=read_upload)
    if preview.blockers:
        raise Unreadable(" ".join(map(str, preview.blockers[:_MOST_PROBLEMS])))
    if not isinstance(preview.command, ImportFile) or not preview.command.characters:
        raise Unreadable(f"This is {preview.format}, but it holds no characters.")
    return preview.command.characters


@blueprint.post("/characters/<id>/guest")
def set_guest(id: Id) -> ResponseReturnValue:
    guest = bool(request.form.get("guest"))
    run(SetGuest(character=id, guest=guest))
    flash(f"{look().name(id)} is now {'a guest' if guest else 'one of ours'}.")
    return redirect(url_for(".edit", id=id), 303)


@blueprint.get("/nights/<id>/slips")
def slips(id: Id) -> str:
    """For their own storyteller. The player carries it, so it has no staff text."""
    game = look()
    night, awards = game.get(Night, id), defaultdict(list)
    for line in game.store.ledger(night=id):
        if line.earned:
            awards[line.character].append(replace(line, reason=public(line.reason)))
    came = [
        one for one in game.all(Character) if one.guest and game.find(Attendance, attendance_id(id, one.id))
    ]
    rows = [
        (
            one,
            game.find(Player, one.player),
            awards[one.id],
            sum((line.earned for line in awards[one.id]), NOTHING),
        )
        for one in came
    ]
    return render_template(
        "desk/guests/slips.html", chronicle=game.chronicle, night=night, rows=rows, paid=game.find(Payout, id)
    )
