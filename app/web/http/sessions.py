"""The cookie that names a device. It is a player's way to their history, and says nothing else.

A request without one cannot know whether the browser has one, or is about to get one from another
tab. So every new cookie takes a name of its own, and no answer can overwrite another's. A browser
may then hold several, and `Visitor` makes one player of them. It also keeps apart the Wishdecks of
one host, which see each other's cookies because cookies ignore ports.
"""

import re
import secrets
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from flask import Flask, Request, Response, current_app, g, request
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import BadData

from app.web.http.links import is_https

#: The shorter names are those that released cookies have.
NAME = re.compile("wishdeck(-[0-9a-f]+)?")
_LIFETIME_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
_MAX_READ = 120
#: Tabs that were opened together need their own cookies for their forms, but a header has a limit.
MAX_SPARE = 24
_MAX_DROPPED = 8


class Cookie(NamedTuple):
    name: str
    device: str
    #: Only in a released cookie: the secret behind its pages' forms, and the deals it was shown.
    csrf_token: str | None = None
    shown: tuple[str, ...] = ()

    @property
    def form_secret(self) -> str:
        return self.csrf_token or sha256(f"forms:{self.device}".encode()).hexdigest()


class Session(dict[str, str]):
    def __init__(self, brought: list[Cookie]) -> None:
        super().__init__()
        self.is_new = not brought
        #: By device. Never empty: a new one stands in, though it may last for this request alone.
        self.cookies = {cookie.device: cookie for cookie in brought or [_new_cookie()]}
        self.surplus: list[Cookie] = []
        self.use(next(iter(self.cookies)))

    def use(self, device: str) -> None:
        self.update(device=device, csrf_token=self.cookies[device].form_secret)

    def settle_on(self, device: str) -> None:
        """Once it is known which cookie is the player's, the others can be thinned out."""
        if len(self.cookies) == 1:
            return
        self.use(device)
        self.surplus = [c for c in self.cookies.values() if c.device != device][MAX_SPARE:]


class _SessionCookie(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()


def init_app(app: Flask) -> None:
    site = sha256(f"cookie:{app.secret_key!s}".encode()).hexdigest()[:10]
    app.session_interface = _SessionCookie()
    app.config.update(
        SESSION_COOKIE_NAME=f"wishdeck-session-{site}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(seconds=_LIFETIME_SECONDS),
    )
    app.extensions["devices"] = devices = Sessions(app)
    app.after_request(devices.save_session)


class Sessions:
    def __init__(self, app: Flask) -> None:
        signer = SecureCookieSessionInterface().get_signing_serializer(app)
        assert signer is not None
        self._signer = signer
        self._cookie = lru_cache(maxsize=1024)(self._read)  # Every click brings the same one.

    def _read(self, name: str, value: str) -> Cookie:
        held = self._signer.loads(value)  # Its age is not checked: that would trust two clocks.
        shown = tuple(deal for deal, _ in held.get("shown", ()))
        return Cookie(name, held["device"], held.get("csrf_token"), shown)

    def open_session(self, request: Request) -> Session:
        named = (item for item in request.cookies.items(multi=True) if NAME.fullmatch(item[0]))
        brought = []
        for name, value in islice(named, _MAX_READ):
            with suppress(BadData, KeyError):
                brought.append(self._cookie(name, value))
        return Session(brought)

    def save_session(self, response: Response) -> Response:
        session = current_session()
        cookie = session.cookies[session["device"]]
        # `shown` has been moved by now, and must not be found again.
        if _is_page_visit(response) or cookie.shown:
            released = {"csrf_token": cookie.csrf_token} if cookie.csrf_token else {}
            value = self._signer.dumps({"device": cookie.device, **released})
            set_cookie(response, cookie.name, value)
            for surplus in session.surplus[:_MAX_DROPPED]:
                response.delete_cookie(surplus.name)
        return response


def current_session() -> Session:
    if "device" not in g:
        g.device = current_app.extensions["devices"].open_session(request)
    session: Session = g.device
    return session


def set_cookie(response: Response, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=_LIFETIME_SECONDS,  # Browsers prefer it to a date from our clock.
        secure=is_https(),
        httponly=True,
        samesite="Lax",
    )


def is_cross_site() -> bool:
    return request.headers.get("Sec-Fetch-Site") == "cross-site"


def has_cookie() -> bool:
    """Whether the request brought one of ours, readable or not."""
    return any(map(NAME.fullmatch, request.cookies))


def _new_cookie() -> Cookie:
    return Cookie(f"wishdeck-{secrets.token_hex(5)}", secrets.token_hex(16))


def _is_page_visit(response: Response) -> bool:
    """A page or a redirect for a whole window. Only that makes a cookie, or renews one."""
    if request.method != "GET" or "HX-Request" in request.headers:
        return False
    # Over plain http a browser does not say what it fetches for.
    purpose = request.headers.get("Sec-Fetch-Dest", "document")
    is_through_worker = purpose == "empty" and "text/html" in request.headers.get("Accept", "")
    is_page = response.status_code < 400 and response.mimetype == "text/html"
    return is_page and (purpose == "document" or is_through_worker)
