"""Histories for tests: writing one quickly, and reading the pages about it."""

import io
import json
import re
from contextlib import contextmanager
from functools import cache
from random import Random

from sqlalchemy import text

from app.engine import Status, Timeline
from app.records.db.database import db
from app.records.db.models.plays import Origin
from app.records.db.transactions import transaction
from app.records.people.visitor import Visitor
from app.records.play import plays

#: By the address that a form goes to, the page that has it. Others go to their own page.
_PAGES = {
    r"/devices/link": "/devices",
    r"/data/import": "/data",
    r"/history/(verdicts|\w+/resume|\w+/again)": "/history",
    r"(/plays/\w+)/\w+": r"\1",
    r"(/circles/\w+)/(join|sign)": r"\1",
    r"/circles/\w+/cards": "/history/{play}/share",
    r"(/circles/\w+)/\w+": r"\1/settings",
}


@contextmanager
def as_visitor(player):
    player.client.get("/devices")  # It gives a newcomer their session.
    device = player.device
    with player.client.application.app_context():
        yield Visitor(device)


def keep(player, *hands, origin=Origin.FRESH, give_up=False, **help_used):
    """Store each hand as if it had been clicked through. Returns the last one's uid."""
    with as_visitor(player) as visitor:
        for hand in hands:
            with transaction():
                play = plays.start_play(
                    visitor, hand, origin, plays.latest_play(visitor, hand.deal)
                )
                for name, value in help_used.items():
                    setattr(play, name, value)
                if give_up:
                    plays.give_up(visitor, play)
    return play.uid


@cache
def random_hand(deal, seed=0):
    """Played to its end by any take, and drawing or closing only when none shows."""
    dice, hand = Random(seed), Timeline.replay(deal)
    while hand.status is Status.PLAYING:
        hand = hand.play(dice.choice(deal.game.takes(hand.table) or [deal.game.step]))
    return hand


def hand_lost_on(deal):
    hands = (random_hand(deal, seed) for seed in range(200))
    return next(hand for hand in hands if hand.status is Status.STUCK)


def run_sql(app, statement, **values):
    with app.app_context():
        result = db.session.execute(text(statement), values)
        rows = result.all() if result.returns_rows else None
        db.session.commit()
        return rows


def figures(player):
    """Each game's figures, as the history page shows them."""
    return {
        game["data-game"]: {cell["data-figure"]: cell.text for cell in game.select("[data-figure]")}
        for game in player.open("/history").page.select("[data-game]")
    }


def check_all(player):
    while player.open("/history").page.select_one("[data-unchecked]"):
        player.submit("/history/verdicts")
    return player


def listed(player, query=""):
    """The uids on a page of the list."""
    rows = player.open(f"/history{query}").page.select(".plays li")
    return [row["id"].removeprefix("play-") for row in rows]


def send(player, path, **typed):
    """Open the page that has the form for `path`, and submit it there."""
    path = path.removeprefix("http://localhost")
    for action, page in _PAGES.items():
        if match := re.fullmatch(action, path):
            return player.open(match.expand(page).format(**typed)).submit(path, **typed)
    return player.open(path).submit(path, **typed)


def link_up(host, guest):
    """Put the host's player on the guest's device, and join to it whoever was playing there."""
    send(guest, send(host, "/devices/link").path)
    if guest.open("/devices").page.select(".others a"):
        guest.click(".others li:last-child a").click("#join button")
    return guest


def export(player, query=""):
    return player.client.get(f"/data/export.json{query}").data


def upload(player, content):
    """Import bytes, or anything else as JSON."""
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    send(player, "/data/import", file=(io.BytesIO(content), "wishdeck.json"))
    return player
