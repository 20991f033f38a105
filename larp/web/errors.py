"""How a refusal or an error is shown: as a sentence, never a traceback."""

import logging

import msgspec
from flask import Flask, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException, InternalServerError

from larp.rules.core.actor import Role
from larp.rules.core.refusal import Refusal
from larp.store.damage import Damaged, cannot_save
from larp.store.disk import UNWRITABLE
from larp.web.site import site, visitor

log = logging.getLogger(__name__)

_STATUSES = {
    "malformed": 400,
    "unknown_command": 400,
    "signed_out": 401,
    "wrong_guess": 401,
    "forbidden": 403,
    "not_found": 404,
    "unknown_view": 404,
    "no_invitation": 410,
    "too_many_tries": 429,
    "not_stored": 503,
    "damaged_database": 503,
    "restoring": 503,
}
_SENTENCES = {
    404: "There is no such page.",
    500: "The console hit a fault of its own. Nothing was half done; the server's terminal has the details.",
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.code, 409)


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _failed)
    app.register_error_handler(Damaged, _damaged)
    app.register_error_handler(msgspec.DecodeError, _unreadable)
    app.register_error_handler(OSError, _not_written)
    app.register_error_handler(OperationalError, _not_written)


def _refused(refusal: Refusal) -> ResponseReturnValue:
    if refusal.code == "signed_out" and not _wants_json():
        return redirect(url_for("entrance.sign_in" if request.path.startswith("/desk") else "entrance.front"))
    return _say(refusal.code, refusal.sentence, status_of(refusal))


def _damaged(damage: Damaged) -> ResponseReturnValue:
    return _say(damage.code, damage.sentence + _way_back(), status_of(damage))


def _unreadable(error: msgspec.DecodeError) -> ResponseReturnValue:
    """One entry of the history is spoilt, which needn't stop play."""
    log.error("Something stored can't be read.", exc_info=error)
    sentence = f"Part of the database is damaged ({error}). An organiser can restore a backup."
    return _say("damaged_database", sentence + _way_back(), 503)


def _way_back() -> str:
    """It names the laptop's folders, which are nobody else's business."""
    actor = visitor()
    return f" The command is: {site().folder.way_back}" if actor and actor.role is Role.ORGANISER else ""


def _not_written(error: OSError | OperationalError) -> ResponseReturnValue:
    if isinstance(error, OSError) and error.errno not in UNWRITABLE:
        log.error("A request failed.", exc_info=error)
        return _failed(InternalServerError())
    return _say("not_stored", cannot_save(error), 503)


def _failed(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if isinstance(error, CSRFError):
        return _say("stale_form", "That page was out of date. Go back, reload it and try again.", status)
    if status == 413:
        return _say("request_entity_too_large", _too_large(), status)
    return _say(error.name.lower().replace(" ", "_"), _SENTENCES.get(status, error.name), status)


def _too_large() -> str:
    most = request.max_content_length or 0
    limit = f"{round(most / 2**20)} MB" if most >= 10**6 else f"{most // 1000} kB"
    advice = "" if visitor() else " If you have been signed out, sign in and send it again."
    return f"That is too large to send: the limit here is {limit}. Nothing was changed.{advice}"


def _say(code: str, sentence: str, status: int) -> ResponseReturnValue:
    if _wants_json():
        return jsonify(ok=False, code=code, sentence=sentence), status
    return render_template("problem.html", sentence=sentence), status


def _wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"
