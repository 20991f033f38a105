"""How large a request may be. It is settled from the headers, before anything reads the body."""

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from larp.rules.core.actor import Role
from larp.web.pacing import STAFF_ALLOWANCE
from larp.web.site import visitor

MOST_FROM_ANYONE = 8_000
MOST_FROM_THE_BUILDER = 32_000
MOST_FORM = 8 * 2**20
MOST_UPLOAD = 64 * 2**20


def limit_the_body() -> None:
    """Register it before the guard against forged forms, which reads them."""
    length = request.content_length
    if not length and "Transfer-Encoding" not in request.headers:
        return
    most = request.max_content_length = _most_bytes()
    if length is None and request.mimetype != "multipart/form-data":
        # A body of no stated length would be cut off at the limit, and then be taken for the whole.
        request.max_content_length = most + 1
        length = len(request.get_data())
    if (length or 0) > most:
        raise RequestEntityTooLarge


def _most_bytes() -> int:
    if request.blueprint == "builder":
        return MOST_FROM_THE_BUILDER
    actor = visitor()
    if actor is None or actor.is_player or request.blueprint in (None, "entrance"):
        return MOST_FROM_ANYONE
    if actor.role is not Role.ORGANISER or request.blueprint == "api":
        return STAFF_ALLOWANCE.largest_message
    return MOST_UPLOAD if request.mimetype == "multipart/form-data" else MOST_FORM
