"""Choosing a new deal."""

import secrets
from collections import Counter
from itertools import islice

from sqlalchemy import select

from app import coach, searches
from app.coach.deals import difficulty
from app.engine import GAMES, Deal, Game, Status
from app.records.db.database import db
from app.records.db.models.plays import Origin, Play
from app.records.people.preferences import DealKind
from app.records.people.visitor import Visitor
from app.records.play import plays

ORIGINS = {
    DealKind.ANY: Origin.FRESH,
    DealKind.WINNABLE: Origin.WINNABLE,
    DealKind.GENTLE: Origin.GENTLE,
    DealKind.TRICKY: Origin.TRICKY,
}
_DIFFICULTIES = {DealKind.GENTLE: difficulty.GENTLE, DealKind.TRICKY: difficulty.TRICKY}
_WINNABLE_TRIES = 100


def new_deal(visitor: Visitor, game: Game) -> tuple[Deal, Origin]:
    """A deal of the kind that the player has chosen for this game. A first Wish cannot be lost."""
    if visitor.preferences.young and (numbers := _sure_in_family(game)):
        return Deal(game, _least_played(visitor, game, numbers)), Origin.GENTLE
    sure = difficulty.listed(game, difficulty.SURE)
    has_chosen = game.id in visitor.preferences.winnable_only
    if sure and not has_chosen and not plays.has_played(visitor, game):
        return Deal(game, secrets.choice(sure)), Origin.GENTLE
    return deal_of_kind(visitor, game, visitor.preferences.deal_kind(game))


def deal_of_kind(visitor: Visitor, game: Game, kind: DealKind) -> tuple[Deal, Origin]:
    """A random deal with a first move. If none of the kind turns up, the origin says what did."""
    seed = secrets.randbits(64)
    numbers = difficulty.random_numbers(seed)
    if wanted := _DIFFICULTIES.get(kind):
        played = _played(visitor, game, difficulty.listed(game, wanted))
        if number := searches.run(difficulty.find_deal, game, wanted, seed, played):
            return Deal(game, number), ORIGINS[kind]
    if kind is not DealKind.ANY:
        tries = list(islice(numbers, _WINNABLE_TRIES))
        if number := searches.run(coach.first_winnable, game, tries):
            return Deal(game, number), Origin.WINNABLE
    number = next(n for n in numbers if game.status(game.deal(n)) is Status.PLAYING)
    return Deal(game, number), Origin.FRESH


def suits_young(play: Play) -> bool:
    """Whether a young player would have been given its deal."""
    sure = _sure_in_family(play.deal.game)
    return play.number in sure if sure else play.origin is Origin.GENTLE


def _sure_in_family(game: Game) -> tuple[int, ...]:
    """Where every choice wins, it makes no difference which cards are face up."""
    return difficulty.listed(GAMES[game.family], difficulty.SURE)


def _least_played(visitor: Visitor, game: Game, numbers: tuple[int, ...]) -> int:
    family = [other.id for other in GAMES.values() if other.family == game.family]
    query = select(Play.number).filter_by(player_id=visitor.player_id).where(Play.game.in_(family))
    times = Counter(db.session.scalars(query.where(Play.number.between(numbers[0], numbers[-1]))))
    fewest = min(times[number] for number in numbers)
    return secrets.choice([number for number in numbers if times[number] == fewest])


def _played(visitor: Visitor, game: Game, numbers: tuple[int, ...]) -> set[int]:
    query = select(Play.number).filter_by(player_id=visitor.player_id, game=game.id)
    return set(db.session.scalars(query.where(Play.number.in_(numbers)))) if numbers else set()
