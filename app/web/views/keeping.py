"""What a browser should keep, so that its player can play with no connection."""

import json
from contextlib import suppress
from hashlib import sha256
from itertools import zip_longest
from typing import Any

from flask import Blueprint, Response, abort, current_app, g, request, session, url_for
from werkzeug.exceptions import HTTPException, TooManyRequests

from app import searches
from app.engine import GAMES, Deal, Game
from app.i18n import language
from app.records.db.models.plays import Play
from app.records.people import players
from app.records.people.visitor import Visitor
from app.records.play import ahead, daily, plays
from app.records.play.dealing import suits_young
from app.web.http.limits import Rate, spend
from app.web.http.tabs import HEADER
from app.web.http.visitors import current_visitor
from app.web.views.table import stamps

blueprint = Blueprint("keeping", __name__)
blueprint.add_app_template_global(stamps.make, "stamp_of")

#: More deals than any browser holds.
_MOST_HELD = 200
#: As in service-worker.js.
_MOST_AT_ONCE = 12
#: In characters. Gzip looks back 32 KB, so it sees a few slices but never a whole page.
_SLICE = 8000


@blueprint.app_template_global()
def is_for_keeping() -> bool:
    """Whether the service worker is asking for a page that nobody is looking at."""
    return request.method == "GET" and "Wishdeck-Keeping" in request.headers


@blueprint.before_app_request
def _set_the_session_aside() -> None:
    """Its notes are for the next page that the player opens. Only its language holds here too."""
    if is_for_keeping():
        for note in session.keys() - {"language"}:
            del session[note]
        session.modified = False


@blueprint.after_app_request
def _say_whose_page(response: Response) -> Response:
    if request.method == "GET" and "visitor" in g and g.visitor.tag.isalnum():
        response.headers[HEADER] = g.visitor.tag
    return response


@blueprint.post("/offline/plan")
def plan() -> dict[str, Any]:
    """The form has the deals ahead that are `held`, their `difficulty`, and the `open` table."""
    visitor = current_visitor()
    people = players.on_device(visitor.device_id)
    tags = [person.tag for person in people]
    if not ahead.has_ended_a_game(visitor):
        return {"players": tags}

    preferences, played = visitor.preferences, ahead.games_played(visitor)
    in_hand = _in_hand(visitor, played)
    games = {*map(preferences.variation_of, played), *(play.deal.game for play in in_hand)}
    difficulty = _digest(preferences.young, [preferences.deal_kind(g) for g in GAMES.values()])
    held = _deals_in("held") if request.form.get("difficulty") == difficulty else []
    deals = {game: _deals_ahead(visitor, game, held) for game in games}
    todays = None if preferences.young else _todays_deal(visitor)
    tables = {*(play.deal for play in in_hand), *_deals_in("open"), *filter(None, [todays])}

    release = current_app.config["RELEASE"]
    edition = _digest(release, visitor.player_id, preferences, language())
    latest = plays.latest_game(visitor)
    home = _digest(edition, latest and latest.game, [person[:4] for person in people])
    revisions = {play.deal: (play.uid, play.revision) for play in in_hand}
    pages = [_page(url_for("home.show"), home, "page")]
    pages += [_page(_path(d), _digest(edition, revisions.get(d)), "table") for d in tables]
    pages += [_page(_path(d), _digest(edition, None), "ahead") for ds in deals.values() for d in ds]
    games |= {deal.game for deal in tables}
    if not preferences.young:
        pages += [_page(url_for("pages.rules", game=game), edition, "sheet") for game in games]
    return {
        "players": tags,
        "pages": sorted(pages, key=lambda page: page["path"]),  # Alike tables travel together.
        "files": current_app.extensions["assets"].urls_to_keep(GAMES.values()),
        "kept": {
            "difficulty": difficulty,
            "ahead": {game.id: list(map(_path, some)) for game, some in deals.items()},
            "inHand": {play.game: _path(play.deal) for play in in_hand},
            "today": todays and {"deal": _path(todays), "day": visitor.today.isoformat()},
        },
    }


@blueprint.get("/offline/tables")
def tables() -> Response:
    """The page of each `table`, in rows: the first slice of every page, then the second, and so on.

    Tables of one game are much alike, and side by side they compress to a third.
    """
    deals = _deals_in("table")
    if not 0 < len(deals) == len(request.args.getlist("table")) <= _MOST_AT_ONCE:
        abort(400)
    pages = (str(current_app.view_functions["table.show"](deal)) for deal in deals)
    sliced = ([page[at : at + _SLICE] for at in range(0, len(page), _SLICE)] for page in pages)
    rows = list(zip_longest(*sliced, fillvalue=""))
    return Response(json.dumps(rows, ensure_ascii=False), mimetype="application/json")


def _in_hand(visitor: Visitor, games: list[Game]) -> list[Play]:
    latest = (play for game in games for play in plays.unfinished_plays(visitor, [game], limit=1))
    return [play for play in latest if not visitor.preferences.young or suits_young(play)]


def _deals_ahead(visitor: Visitor, game: Game, held: list[Deal]) -> list[Deal]:
    """A busy site leaves the browser with what it has."""
    deals = ahead.still_waiting(visitor, game, (d.number for d in held if d.game is game))
    if len(deals) < ahead.DEALS_AHEAD:
        with suppress(TooManyRequests, searches.Busy):
            spend(Rate.SEARCHES)
            return ahead.top_up(visitor, game, deals)
        g.pop("spares_database", None)  # The plan still needs the player's language.
    return deals


def _todays_deal(visitor: Visitor) -> Deal | None:
    if not (game := daily.find_game_of(visitor.today)):
        return None
    deal = daily.deal_of(game, visitor.today)
    ahead.note_handed(visitor, deal)
    return deal


def _deals_in(field: str) -> list[Deal]:
    """A path that is no table's is passed over."""
    deals, routes = [], current_app.url_map.bind("")
    for path in request.values.getlist(field)[:_MOST_HELD]:
        with suppress(HTTPException):
            endpoint, fields = routes.match(path, "GET")
            if endpoint == "table.show":
                deals.append(fields["deal"])
    return deals


def _path(deal: Deal) -> str:
    return url_for("table.show", deal=deal)


def _page(path: str, version: str, use: str) -> dict[str, str]:
    """The worker fetches it again when its version changes."""
    return {"path": path, "version": version, "use": use}


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:12]
