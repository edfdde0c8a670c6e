"""Flask's signed cookie and Flask-WTF's token, each verified once instead of on every click."""

import json
import time
from functools import lru_cache

from flask import Flask, Request, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature

from app.web.http.links import is_https

_REMEMBERED = 2048
_LONGEST_COOKIE, _LONGEST_TOKEN = 4096, 128
_TOKEN = "csrf_token"
_FORM = "application/x-www-form-urlencoded"


class Sessions(SecureCookieSessionInterface):
    def __init__(self, app: Flask) -> None:
        self._app = app
        # A forgery raises, so only what was truly signed is remembered.
        self._contents = lru_cache(_REMEMBERED)(self._verify)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        cookie = request.cookies.get(self.get_cookie_name(app), "")[:_LONGEST_COOKIE]
        try:
            return self.session_class(json.loads(self._contents(cookie, time.time() // 3600)))
        except BadSignature:
            return self.session_class()

    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()

    def _verify(self, cookie: str, _hour: float) -> str:
        """As text, so that no two requests share an object. Each hour its age is checked anew."""
        signer = self.get_signing_serializer(self._app)
        assert signer is not None
        lifetime = int(self._app.permanent_session_lifetime.total_seconds())
        return json.dumps(signer.loads(cookie, max_age=lifetime))


class Protection(CSRFProtect):  # type: ignore[misc]
    def __init__(self, app: Flask) -> None:
        super().__init__(app)
        self._check = lru_cache(_REMEMBERED)(self._verify)

    def protect(self, apply_exemptions: bool = False) -> None:
        is_form = request.method == "POST" and request.mimetype == _FORM
        token = request.form.get(_TOKEN, "") if is_form else ""
        if not 0 < len(token) <= _LONGEST_TOKEN:
            super().protect(apply_exemptions)
        elif self._check(token, session.get(_TOKEN), request.endpoint):
            setattr(g, _TOKEN, token)  # The answer carries it again, which saves signing another.

    def _verify(self, _token: str, _secret: str | None, _endpoint: str | None) -> bool:
        """Tokens do not expire, so one that matches a session's secret always will."""
        super().protect(apply_exemptions=True)
        return "csrf_valid" in g
