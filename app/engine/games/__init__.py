"""The list of games, in the order in which they are offered."""

from collections.abc import Mapping

from app.engine.errors import UnknownGame, quoted
from app.engine.game import Game
from app.engine.games.cunning_draw import CunningDraw
from app.engine.games.fourteen_out import FourteenOut
from app.engine.games.monte_carlo import MonteCarlo
from app.engine.games.nestor import Nestor
from app.engine.games.pyramid import Pyramid
from app.engine.games.wish import OpenWish, Wish

GAMES: Mapping[str, Game] = {
    game.id: game.instance()
    for game in (
        Wish,
        CunningDraw,
        OpenWish,
        MonteCarlo,
        FourteenOut,
        Pyramid,
        Nestor,
    )
}


def find_game(text: str) -> Game:
    """The game with this id or name, in any letter case and with any punctuation."""
    if text in GAMES:
        return GAMES[text]
    for game in GAMES.values():
        if _letters(text) in (_letters(game.id), _letters(game.name)):
            return game
    raise UnknownGame(f"There is no game called {quoted(text)}. The games are {', '.join(GAMES)}.")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())).removeprefix("the")
