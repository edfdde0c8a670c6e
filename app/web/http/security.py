"""Refusing another site's forms, and a host name that links cannot be built from."""

from urllib.parse import quote, urlencode, urlsplit

from flask import Flask, current_app, g, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadHost

from app.i18n import _
from app.web.http import device_cookie, errors, logs, network, sessions

_LONGEST_HOST = 253 + len(":65535")
#: Marks a redirect, so that a proxy which hides the public name from us makes no loop.
_SENT_ON = "public"


def init_app(app: Flask) -> None:
    sessions.init_app(app)
    device_cookie.init_app(app)
    app.before_request(_check_host)
    if (app.config["SETTINGS"].public_url or "").startswith("https:"):
        app.before_request(_send_to_public_address)
    app.before_request(_check_form)


def _check_host() -> None:
    """Links and their QR codes are built from it."""
    if not 0 < len(request.host) <= _LONGEST_HOST:
        # The name is left out, or made-up names could fill the log.
        logs.warn(
            "the host name is refused: it may have only letters, digits, hyphens and dots, "
            "so no underscore, and at most 63 of them between dots"
        )
        raise BadHost


def _send_to_public_address() -> ResponseReturnValue | None:
    """Once the site is HTTPS, a browser that comes another way cannot keep its cookie."""
    public_url = current_app.config["SETTINGS"].public_url
    if request.is_secure or device_cookie.has_cookies():
        return None
    host = urlsplit(request.host_url).hostname or ""
    if (
        host == urlsplit(public_url).hostname
        or network.reach_of(host) is network.Reach.THIS_DEVICE
        or request.method != "GET"
        or request.blueprint in (None, "health")
        or _SENT_ON in request.args
    ):
        return None
    query = urlencode([*request.args.items(multi=True), (_SENT_ON, "1")])
    return redirect(f"{public_url}{quote(request.path)}?{query}")


def _check_form() -> ResponseReturnValue | None:
    if not request.endpoint or request.method in ("GET", "HEAD", "OPTIONS"):
        return None
    if _is_cross_origin():
        g.is_refused = True
        return errors.problem(
            400,
            _("That came from another site"),
            _("Another site sent that form, so Wishdeck did nothing. Your games are safe."),
        )
    if not device_cookie.has_cookies():
        return errors.problem(
            400,
            _("Cookies are blocked"),
            _(
                "Wishdeck needs a cookie to remember your game. Allow cookies for this site, "
                "then reload the page."
            ),
        )
    return None


def _is_cross_origin() -> bool:
    """The check of Go's `CrossOriginProtection`. It needs no token, so no page goes stale."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    # Over plain http a browser sends only `Origin`. What sends neither is not a browser.
    if not (origin := request.headers.get("Origin")):
        return False
    settings, host = current_app.config["SETTINGS"], origin.partition("://")[2]
    if settings.public_url:
        if origin == settings.public_url.lower():
            return False
    elif settings.trusted_proxy and host.rpartition(":")[0] == request.host:
        return False  # nginx's `$host` leaves the port out.
    return host != request.host
