"""Choosing a new deal."""

import secrets
from collections.abc import Iterator

from app import coach
from app.engine import LAST_DEAL, Deal, Game, Status
from app.records.db.models.plays import Origin
from app.records.people.visitor import Visitor


def new_deal(visitor: Visitor, game: Game) -> tuple[Deal, Origin]:
    """A random deal that has a first move, and is winnable if the player asked for that."""
    numbers = _playable_numbers(game)
    wants_winnable = visitor.preferences.wants_winnable(game)
    if wants_winnable and (number := coach.first_winnable(game, numbers)):
        return Deal(game, number), Origin.WINNABLE
    return Deal(game, next(numbers)), Origin.FRESH


def _playable_numbers(game: Game) -> Iterator[int]:
    while True:
        number = secrets.randbelow(LAST_DEAL) + 1
        if game.status(game.deal(number)) is Status.PLAYING:
            yield number
