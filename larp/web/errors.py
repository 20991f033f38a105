"""How a refusal or an error is shown: as a sentence, never a traceback."""

from flask import Flask, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from larp.rules.core.refusal import Refusal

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
}
_SENTENCES = {
    404: "There is no such page.",
    413: "That is too large to send. Nothing was changed.",
    500: "The console hit a fault of its own. Nothing was half done; the server's terminal has the details.",
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.code, 409)


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _failed)


def _refused(refusal: Refusal) -> ResponseReturnValue:
    if refusal.code == "signed_out" and not _wants_json():
        return redirect(url_for("entrance.sign_in" if request.path.startswith("/desk") else "entrance.front"))
    return _say(refusal.code, refusal.sentence, status_of(refusal))


def _failed(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if isinstance(error, CSRFError):
        return _say("stale_form", "That page was out of date. Go back, reload it and try again.", status)
    return _say(error.name.lower().replace(" ", "_"), _SENTENCES.get(status, error.name), status)


def _say(code: str, sentence: str, status: int) -> ResponseReturnValue:
    if _wants_json():
        return jsonify(ok=False, code=code, sentence=sentence), status
    return render_template("problem.html", sentence=sentence), status


def _wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"
