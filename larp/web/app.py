"""The app factory."""

import mimetypes
from collections.abc import Callable

from flask import Flask, Response, request
from flask_compress import Compress
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from larp.assets import STATIC, TEMPLATES
from larp.play.engine import Engine
from larp.store.folder import DataFolder
from larp.web import (
    api,
    body_limits,
    cookies,
    desk,
    entrance,
    errors,
    screens,
    sockets,
    summary,
    templating,
    wall,
)
from larp.web.builder import pages as builder
from larp.web.guessing import Guesses
from larp.web.site import Site

MOST_UPLOAD = body_limits.MOST_UPLOAD

# Windows may have told Python otherwise, and a browser won't run a module that is served as plain text.
mimetypes.add_type("text/javascript", ".js")


def create_app(
    folder: DataFolder,
    engine: Engine | None = None,
    *,
    address: Callable[[], str] | None = None,
    demo: bool = False,
) -> Flask:
    engine = engine or Engine(folder.open())
    head = engine.store.head()
    app = Flask("larp", static_folder=STATIC, template_folder=TEMPLATES)
    app.config.update(
        SECRET_KEY=head.secret_key,
        SESSION_COOKIE_NAME=cookies.DEMO_NAME if demo else cookies.NAME,
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=folder.config.behind_proxy,
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
        MAX_CONTENT_LENGTH=MOST_UPLOAD,
        MAX_FORM_MEMORY_SIZE=body_limits.MOST_FORM,
        MAX_FORM_PARTS=20_000,
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_ALGORITHM_STREAMING="deflate",
    )
    app.session_interface = cookies.LastingSessions()
    app.before_request(body_limits.limit_the_body)
    CSRFProtect(app).exempt(api.blueprint)
    Compress(app)
    app.extensions["larp"] = Site(folder, engine, sockets.serve(app, engine), address, demo)
    app.extensions["larp.guesses"] = Guesses()
    for blueprint in (
        entrance.blueprint,
        screens.blueprint,
        summary.blueprint,
        wall.blueprint,
        builder.blueprint,
        api.blueprint,
        *desk.blueprints(),
    ):
        app.register_blueprint(blueprint)
    errors.register(app)
    templating.register(app)
    app.after_request(_guard)
    if folder.config.behind_proxy:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1, x_host=1)  # type: ignore[method-assign]
    return app


def _guard(response: Response) -> Response:
    """Older Safari doesn't count a WebSocket to the same host as 'self'."""
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src 'self' ws://{request.host} wss://{request.host}; "
        "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Referrer-Policy", "strict-origin")  # A link's path may be a secret.
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response
