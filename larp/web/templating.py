"""What every template can use."""

import datetime
import secrets

from flask import Flask
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from larp.rules.core.staff_text import public
from larp.web import desk
from larp.web.qr import qr_svg
from larp.web.search_letters import search_letters
from larp.web.site import visitor


def register(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(form_fields=form_fields, visitor=visitor, desk_menu=desk.menu, qr_svg=qr_svg)
    app.jinja_env.globals.update(search_letters=search_letters)
    app.jinja_env.filters.update(
        public=public, time=lambda at: _local(at, "%H:%M"), date_time=lambda at: _local(at, "%Y-%m-%d %H:%M")
    )


def form_fields() -> Markup:
    """Every form that posts has these: one against forgery, and one so that sending it twice counts once."""
    fields = (
        '<input type="hidden" name="csrf_token" value="{}"><input type="hidden" name="form_key" value="{}">'
    )
    return Markup(fields).format(generate_csrf(), secrets.token_hex(12))


def _local(at: float, pattern: str) -> str:
    return datetime.datetime.fromtimestamp(at).strftime(pattern)
