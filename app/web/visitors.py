"""The session cookie, which names a device."""

import secrets
from datetime import timedelta
from urllib.parse import unquote

from flask import Flask, g, request, session

from app.engine import Deal
from app.records.models import Origin
from app.records.players import Visitor
from app.web.limits import Rate, spend

COOKIE = "wishdeck"
ZONE_COOKIE = "wishdeck-zone"
_DEALS_REMEMBERED = 12


def init_app(app: Flask) -> None:
    app.config.update(
        SESSION_COOKIE_NAME=COOKIE,
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        # Page visits renew it. A click does not, so it never overwrites another tab's cookie.
        SESSION_REFRESH_EACH_REQUEST=False,
    )


def current_visitor() -> Visitor:
    if "visitor" not in g:
        if "device" not in session or (request.method == "GET" and not is_htmx()):
            session.setdefault("device", secrets.token_hex(16))
            session.permanent = True
        zone = unquote(request.cookies.get(ZONE_COOKIE, ""))
        g.visitor = Visitor(session["device"], zone, admit=lambda: spend(Rate.NEW_PLAYERS))
    visitor: Visitor = g.visitor
    return visitor


def is_htmx() -> bool:
    return "HTTP_HX_REQUEST" in request.environ


def deal_key(deal: Deal) -> str:
    return f"{deal.game.id}/{deal.number}"


def remember_origin(deal: Deal, origin: Origin) -> None:
    """Until a play starts there is no record to hold this, and the address must stay plain."""
    others = [item for item in session.get("dealt", []) if item[0] != deal_key(deal)]
    session["dealt"] = [*others, [deal_key(deal), origin.value]][-_DEALS_REMEMBERED:]


def origin_of(deal: Deal) -> Origin:
    return Origin(dict(session.get("dealt", [])).get(deal_key(deal), Origin.LINK))
