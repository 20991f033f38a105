"""Importing: choose a file, read its preview, confirm."""

import io
from typing import Any

from flask import abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.intake.contents import MOST_BYTES, MOST_CHARACTERS, require_size
from larp.exchange.intake.plan import plan
from larp.exchange.intake.preview import Preview, answers_in
from larp.exchange.intake.uploads import Uploads
from larp.exchange.rosters.writing import TEMPLATE_FORMATS, template_bytes
from larp.exchange.upload_reader import read_upload
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.refusal import Refusal
from larp.rules.ruleset import ruleset_called
from larp.store.backups import Backup, Occasion
from larp.web.desk import desk_blueprint
from larp.web.desk.long_work import paced, render_paced
from larp.web.site import look, off_the_loop, require_role, site

blueprint = desk_blueprint("importing")

_CHANGED_SINCE = "The chronicle has changed since that preview, so nothing was imported. Here is a new one."


@blueprint.get("/import")
def page(problem: str = "") -> str:
    return render_template(
        "desk/import.html",
        problem=problem,
        most_bytes=MOST_BYTES,
        most_characters=MOST_CHARACTERS,
        done="done" in request.args,
        backup=_backup_before_import(),
        revision=site().engine.world.revision,
    )


def _backup_before_import() -> Backup | None:
    """None once a backup has been restored, which may have been this one."""
    newest = next((one for one in site().folder.backups.kept if one.occasion is Occasion.IMPORT), None)
    label = newest.label if newest else None
    return newest if label and label.epoch == site().engine.store.head().epoch else None


@blueprint.get("/import/template.<format>")
def template(format: str) -> ResponseReturnValue:
    if format not in TEMPLATE_FORMATS:
        abort(404)
    return send_file(io.BytesIO(template_bytes(format)), as_attachment=True, download_name=f"roster.{format}")


@blueprint.post("/import")
def upload() -> ResponseReturnValue:
    file = request.files.get("file")
    if file is None or not file.filename:
        return page("Choose a file first."), 422
    content = file.read(MOST_BYTES + 1)
    try:
        require_size(len(content))
    except Refusal as refusal:
        return page(refusal.sentence), 422
    id = Uploads(site().folder.path).keep(content)
    return redirect(url_for(".preview", id=id, name=file.filename[:200], work=request.form.get("work")), 303)


@blueprint.get("/import/<id>")
def preview(id: str) -> ResponseReturnValue:
    try:
        return _preview_page(id, _planned(id))
    except Refusal as refusal:
        return page(refusal.sentence), 422


@blueprint.post("/import/<id>")
def confirm(id: str) -> ResponseReturnValue:
    """It is planned afresh, and carried out only if that gives the preview that the organiser read."""
    try:
        planned = _planned(id)
        if planned.blockers or (planned.command and planned.digest != request.form.get("seen")):
            return _preview_page(id, planned, _CHANGED_SINCE), 409
        if planned.command:
            key = f"{id}:{planned.digest}:{request.form.get('form_key', '')[:24]}"
            backups = site().folder.backups
            off_the_loop(lambda: backups.make(Occasion.IMPORT))
            site().engine.execute(require_role(ORGANISERS), planned.command, key=key).or_raise()
    except Refusal as refusal:
        return page(refusal.sentence), 409
    flash(f"Imported {planned.summary}.")
    return redirect(url_for(".page", done=1), 303)


def _planned(id: str) -> Preview:
    content = Uploads(site().folder.path).content(id)
    with paced() as progress:
        return plan(
            content,
            look(),
            site().engine.store,
            overwrite="overwrite" in request.args,
            progress=progress,
            answers=answers_in(request.args.getlist("answer")),
            book=request.args.get("book", ""),
            reader=read_upload,
        )


def _choices() -> dict[str, Any]:
    """All that has been chosen so far, which each of the preview's buttons carries on."""
    answers = answers_in(request.args.getlist("answer"))
    chosen = {name: request.args[name] for name in ("name", "overwrite", "book") if request.args.get(name)}
    return chosen | {"answer": [f"{key}={answer}" for key, answer in answers.items()]}


def _preview_page(id: str, planned: Preview, problem: str = "") -> str:
    book = planned.book_offered or request.args.get("book")
    return render_paced(
        "desk/import_preview.html",
        id=id,
        choices=_choices(),
        book={"key": book, "title": ruleset_called(book).title} if book else None,
        present_book=ruleset_called(look().chronicle_rules.ruleset).title,
        preview=planned,
        problem=problem,
    )
