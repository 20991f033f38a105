"""Importing: choose a file, read its preview, confirm."""

import io

from flask import abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.intake.contents import MOST_BYTES, MOST_CHARACTERS, require_size
from larp.exchange.intake.plan import plan
from larp.exchange.intake.preview import Preview
from larp.exchange.intake.uploads import Uploads
from larp.exchange.rosters.writing import TEMPLATE_FORMATS, template_bytes
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.refusal import Refusal
from larp.web.desk import desk_blueprint
from larp.web.desk.long_work import paced
from larp.web.site import look, require_role, site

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
    )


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
            site().engine.execute(require_role(ORGANISERS), planned.command, key=key).or_raise()
    except Refusal as refusal:
        return page(refusal.sentence), 409
    flash(f"Imported {planned.summary}.")
    return redirect(url_for(".page", done=1), 303)


def _planned(id: str) -> Preview:
    content = Uploads(site().folder.path).content(id)
    with paced() as progress:
        return plan(
            content, look(), site().engine.store, overwrite="overwrite" in request.args, progress=progress
        )


def _preview_page(id: str, planned: Preview, problem: str = "") -> str:
    return render_template(
        "desk/import_preview.html",
        id=id,
        name=request.args.get("name", ""),
        overwrite="overwrite" in request.args,
        preview=planned,
        problem=problem,
    )
