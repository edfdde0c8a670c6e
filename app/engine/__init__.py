"""The rules of every game. Everything here is immutable."""

from app.engine.cards import FRENCH, PIQUET, TAROT, Card, Deck, Rank, Suit, a_rank, rank_name
from app.engine.deal import LAST_DEAL, Deal, parse_deal_number
from app.engine.errors import (
    BadDealNumber,
    EngineError,
    IllegalMove,
    MalformedMove,
    PlayFull,
    UnknownGame,
    quoted,
)
from app.engine.game import Game
from app.engine.games import GAMES, find_game
from app.engine.games.monte_carlo import GRID_COLUMNS, places_touch
from app.engine.moves import Move, Pair, Step, Take, parse_move, take
from app.engine.places import Layout, Place, Sign, Spot
from app.engine.selection import Pick, pick
from app.engine.table import Pile, Status, Table
from app.engine.timeline import MAX_MOVES, Timeline

__all__ = [
    "FRENCH",
    "GAMES",
    "GRID_COLUMNS",
    "LAST_DEAL",
    "MAX_MOVES",
    "PIQUET",
    "TAROT",
    "BadDealNumber",
    "Card",
    "Deal",
    "Deck",
    "EngineError",
    "Game",
    "IllegalMove",
    "Layout",
    "MalformedMove",
    "Move",
    "Pair",
    "Pick",
    "Pile",
    "Place",
    "PlayFull",
    "Rank",
    "Sign",
    "Spot",
    "Status",
    "Step",
    "Suit",
    "Table",
    "Take",
    "Timeline",
    "UnknownGame",
    "a_rank",
    "find_game",
    "parse_deal_number",
    "parse_move",
    "pick",
    "places_touch",
    "quoted",
    "rank_name",
    "take",
]
