"""Every released name of the engine and the coach is still there, with its members."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

from app import coach
from app.engine import GAMES, PIQUET, Game, Shape

RELEASED = Path(__file__).parent / "fixtures" / "public-names-84bfc13.json"


def members(thing):
    declared = (getattr(base, "__annotations__", {}) for base in getattr(thing, "__mro__", ()))
    return {*dir(thing), *(name for names in declared for name in names)}


@pytest.mark.parametrize(("path", "parameters"), json.loads(RELEASED.read_text()).items())
def test_a_released_name_takes_its_released_parameters_first(path, parameters):
    package, name, *member = path.split(":")
    module = import_module(package)
    assert name in module.__all__
    thing = getattr(module, name)
    assert set(member) <= members(thing)
    if parameters:
        now = inspect.signature(getattr(thing, *member) if member else thing).parameters
        assert list(now)[: len(parameters)] == parameters
        assert all(p.default is not p.empty for p in list(now.values())[len(parameters) :])


def test_the_released_games_keep_their_shapes():
    shapes = [game.shape for game in GAMES.values()][:5]
    assert shapes == [Shape.PILES, Shape.PILES_AND_WASTE, Shape.PILES, Shape.GRID, Shape.PILES]


def test_a_game_written_for_the_release_still_plays():
    class Short(Game):
        id, name, deck, pile_count, cards_in_piles = "short", "Short", PIQUET, 16, 32

    game = Short()
    table = game.deal(1)
    for move in coach.solve(game, table).moves:
        table = game.apply(table, move)
    assert game.is_won(table)
