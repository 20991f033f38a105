"""Backups: how old the last one is, downloading one, the second folder, and restoring."""

import contextlib
import functools
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from flask import flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.utils import secure_filename
from werkzeug.wrappers import Response

from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.store import restoring
from larp.store.backups import Backup, Occasion, backups_in
from larp.web.desk import desk_blueprint
from larp.web.errors import status_of
from larp.web.keeping import EVERY_SECONDS, is_backed_up
from larp.web.site import off_the_loop, site

blueprint = desk_blueprint("backups")


@blueprint.get("/backups")
def page(problem: str = "") -> str:
    folder, backups = site().folder, site().folder.backups
    kept = [(backup, label, backup.file.stat().st_size) for backup in backups.kept if (label := backup.label)]
    return render_template(
        "desk/backups.html",
        kept=kept,
        home=backups.home,
        minutes=EVERY_SECONDS // 60,
        second_folder=folder.second_folder,
        emptied=backups.stick_is_out and _disk_of(folder.second_folder) is not None,
        same_disk=_disk_of(folder.second_folder) == _disk_of(folder.path),
        may_choose=_may_choose_folder(),
        problem=problem,
    )


@blueprint.app_template_global()
def last_backup() -> str:
    """One sentence, for any page of the desk."""
    newest = site().folder.backups.newest
    label = newest and newest.label
    if not label:
        return "There is no backup yet."
    since = (
        "Nothing has changed since."
        if is_backed_up(site().folder, site().engine)
        else "There are changes since."
    )
    return f"The last backup was made {_ago(time.time() - label.made_at)}. {since}"


@blueprint.app_template_global()
def stick_trouble() -> str:
    """Empty if there is no second folder, or it has the last backup."""
    folder, backups = site().folder, site().folder.backups
    if backups.stick_is_out:
        return f"No backups are reaching {folder.second_folder}. Is the stick plugged in?"
    newest = backups.newest
    if (
        backups.copies
        and newest
        and newest.file.name not in {one.file.name for one in backups_in(backups.copies)}
    ):
        return f"The last backup hasn't reached {folder.second_folder}. “Back up now” tries again."
    return ""


def _disk_of(place: Path | None) -> int | None:
    try:
        return place.stat().st_dev if place else None
    except OSError:
        return None


def _showing_refusals(action: Callable[[], ResponseReturnValue]) -> Callable[[], ResponseReturnValue]:
    @functools.wraps(action)
    def attempt() -> ResponseReturnValue:
        try:
            return action()
        except Refusal as refusal:
            return page(refusal.sentence), status_of(refusal)

    return attempt


@blueprint.post("/backups")
@_showing_refusals
def make() -> ResponseReturnValue:
    backups = site().folder.backups
    made = off_the_loop(lambda: backups.make(Occasion.ASKED))
    if "download" in request.form:
        with contextlib.suppress(Refusal):  # The page says when the second folder is behind.
            off_the_loop(backups.copy_out)
        return download(made.file.name)
    off_the_loop(backups.copy_out)
    return _back("A backup is made.")


@blueprint.get("/backups/<name>")
def download(name: str) -> Response:
    return send_file(_kept(name).file, mimetype="application/octet-stream", as_attachment=True)


@blueprint.post("/backups/second-folder")
@_showing_refusals
def choose_second_folder() -> Response:
    if not _may_choose_folder():
        raise Refusal("forbidden", "On this server the second folder is set in config.toml.")
    folder = site().folder
    typed = request.form.get("folder", "").strip().strip("\"'")  # Windows copies a path with quotes round it.
    folder.note_second_folder(_existing_folder(typed) if typed else None)
    backups = folder.backups
    if typed and not backups.kept:
        off_the_loop(lambda: backups.make(Occasion.ASKED))
    off_the_loop(backups.copy_out)
    return _back(f"Backups are now copied to {typed}." if typed else "Backups are no longer copied.")


@blueprint.post("/backups/new-stick")
@_showing_refusals
def use_new_stick() -> Response:
    site().folder.start_copies_afresh()
    off_the_loop(site().folder.backups.copy_out)
    return _back("The backups are copied to it.")


@blueprint.post("/backups/restore")
@_showing_refusals
def restore() -> Response:
    if "sure" not in request.form:
        raise Refusal("malformed", "Tick the box to say that the chronicle is to be replaced.")
    folder, engine = site().folder, site().engine
    with contextlib.ExitStack() as stack:
        file = _chosen(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        backup = off_the_loop(lambda: stack.enter_context(restoring.checked(file)))
        with engine.restoring():
            off_the_loop(lambda: restoring.restore(folder, backup))
    return _back(f"Restored {backup.summary}. What was here before is the newest backup.")


def _chosen(scratch: Path) -> Path:
    upload, name = request.files.get("file"), request.form.get("kept")
    if bool(upload) == bool(name):
        raise Refusal("malformed", "Pick either one of the backups kept here, or a file.")
    if not upload:
        return _kept(name or "").file
    file = scratch / (secure_filename(upload.filename or "")[-100:] or "The file")
    upload.save(file)
    return file


def _kept(name: str) -> Backup:
    for backup in site().folder.backups.kept:
        if backup.file.name == name:
            return backup
    raise Refusal("not_found", "That backup is no longer kept.")


def _may_choose_folder() -> bool:
    """A laptop's folders are its organiser's own. A hosted server's are not."""
    config = site().folder.config
    return not (config.second_folder or config.database_url or config.behind_proxy)


def _existing_folder(typed: str) -> Path:
    with contextlib.suppress(OSError, RuntimeError):
        place = Path(typed).expanduser()
        if place.is_absolute() and place.is_dir():
            return place
    raise Refusal("malformed", f"There is no folder {typed[:200]} on the laptop. Give its whole path.")


def _ago(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{count(int(seconds // length), unit)} ago"
    return "just now"


def _back(news: str) -> Response:
    flash(news)
    return redirect(url_for("backups.page"))
