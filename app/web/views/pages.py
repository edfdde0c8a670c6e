"""The rules, and going to a deal by its number, or to any page by its link."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.routing import RequestRedirect

from app import coach
from app.engine import (
    GAMES,
    Deal,
    EngineError,
    Game,
    find_game,
    parse_deal_number,
    quoted,
)
from app.i18n import _
from app.records.sharing import shares
from app.web.http import network
from app.web.http.links import absolute_url
from app.web.http.pasted import Paste, PastedLink
from app.web.http.urls import WHOLE_TOKEN
from app.web.http.visitors import is_htmx
from app.web.views import keys

blueprint = Blueprint("pages", __name__)


@blueprint.get("/<game:game>/rules")
def rules(game: Game) -> str:
    """`from` is the number of the deal to go back to."""
    number = request.args.get("from", type=parse_deal_number)
    return render_template(
        "rules/outline.html" if is_htmx() else "rules/page.html",
        game=game,
        came_from=number and Deal(game, number),
        showcase=coach.showcase(game),
    )


@blueprint.route("/go", methods=["GET", "POST"])
def go() -> ResponseReturnValue:
    typed, game = request.values.get("deal", ""), next(iter(GAMES.values()))
    deal = None
    try:
        game = find_game(request.values.get("game", game.id))
        if not typed.strip():
            return render_template("go.html", game=game)
        # A link is read by its path, and a spare key's token is in its fragment.
        paste = Paste(typed.replace(f"{url_for('keys.ask')}#", "/key/"))
        if link := paste.link():
            with suppress(EngineError):
                deal = paste.mention()  # To offer, if the link opens nothing.
            return redirect(_address_of(link))
        return redirect(url_for("table.show", deal=paste.deal(game)))
    except EngineError as refusal:
        error = str(refusal)
    return render_template("go.html", game=game, typed=typed, error=error, deal=deal), 400


def _address_of(link: PastedLink) -> str:
    """The button says Play, so a page about a deal or a result leads to the thing itself."""
    try:
        endpoint, fields = current_app.url_map.bind("").match(link.path, "GET")
    except RequestRedirect:  # To the same page, under its usual path.
        return link.path
    if "deal" in fields:
        return url_for("table.show", deal=fields["deal"])
    if endpoint in ("results.result", "results.replay"):
        if not shares.find_share(fields["token"]):
            raise EngineError(_why_no_result(link, fields["token"]))
        return url_for("results.result", token=fields["token"])
    # At home, one Wishdeck has several addresses.
    is_public = network.reach_of(link.host.rsplit(":", 1)[0]) is network.Reach.ANYONE
    if re.search(WHOLE_TOKEN, link.path) and is_public and not _is_ours(link):
        raise EngineError(
            _(
                "That link is for another Wishdeck, at {address}. Open it in your browser.",
                address=quoted(link.host),
            )
        )
    if endpoint == "keys.old_link":
        return keys.hand_over(fields["token"])
    return link.path + (link.query if endpoint == "real.show" else "")


def _is_ours(link: PastedLink) -> bool:
    return link.host in ("", request.host, urlsplit(absolute_url("/")).netloc.lower())


def _why_no_result(link: PastedLink, token: str) -> str:
    if not re.fullmatch(WHOLE_TOKEN, token):
        return _("Part of that result’s link is missing or wrong. Please copy it again.")
    if _is_ours(link):
        return _("This result is not shared any more, or the link has a mistake in it.")
    return _(
        "That result is from another Wishdeck, at {address}. Open its link to see it there.",
        address=quoted(link.host),
    )
