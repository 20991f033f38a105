"""The session cookie. A device stays signed in until it is signed out, whatever the laptop's clock says."""

import datetime
from typing import Any

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData

NAME, DEMO_NAME = "larp", "larp-demo"
"""Cookies ignore ports, so under one name the demo and a real game would sign each other out."""

_NEVER = datetime.datetime(2999, 1, 1, tzinfo=datetime.UTC)


class LastingSessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Flask's own refuses a cookie that seems too old, or to have been signed in the future."""
        return self.session_class(self._signed(app, request.cookies.get(self.get_cookie_name(app))))

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime.datetime | None:
        return _NEVER if session.permanent else None

    def get_cookie_name(self, app: Flask) -> str:
        """Whichever this chronicle has signed, so that a kept demo may be served with `--demo` or without."""
        usual = super().get_cookie_name(app)
        other = NAME if usual == DEMO_NAME else DEMO_NAME
        is_other = self._signed(app, request.cookies.get(other)) and not self._signed(
            app, request.cookies.get(usual)
        )
        return other if is_other else usual

    def _signed(self, app: Flask, cookie: str | None) -> dict[str, Any]:
        serializer = self.get_signing_serializer(app) if cookie else None
        try:
            return dict(serializer.loads(cookie)) if serializer and cookie else {}
        except BadData:
            return {}
