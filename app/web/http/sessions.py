"""The cookie of Flask's `session`. The device has another, so no session can replace a player."""

from datetime import timedelta
from functools import lru_cache
from hashlib import sha256

from flask import Flask, Response
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from itsdangerous import URLSafeTimedSerializer

from app.web.http.links import is_https

LIFETIME = timedelta(days=400)  # The longest that browsers allow.


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()

    @lru_cache(maxsize=1)  # noqa: B019 (Flask would make it anew for every request)
    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer | None:
        return super().get_signing_serializer(app)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if not session.modified:
            return  # Nor is it renewed, or a slow answer would undo what another tab had stored.
        if session.permanent and len(session) == 1:
            session.clear()  # It says only that it lasts, and every click would have to verify it.
        super().save_session(app, session, response)


def init_app(app: Flask) -> None:
    app.session_interface = _Sessions()
    app.config.update(
        SESSION_COOKIE_NAME=cookie_name(app, "session"),
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=LIFETIME,
    )


def cookie_name(app: Flask, purpose: str) -> str:
    """Named after the site's key, because cookies ignore ports and a host may have two sites."""
    site = sha256(f"cookie:{app.secret_key!s}".encode()).hexdigest()[:10]
    return f"wishdeck-{purpose}-{site}"
