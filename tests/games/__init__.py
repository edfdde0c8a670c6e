"""Games that live only in the tests, to prove that a new game is one file and one rules page."""

from tests.games.colour_wish import ColourWish
from tests.games.elevens import Elevens
from tests.games.giza import Giza
from tests.games.inverted_pyramid import InvertedPyramid
from tests.games.one_pass import OnePass

TRIAL_GAMES = {
    game.id: game.instance() for game in (ColourWish, OnePass, Elevens, Giza, InvertedPyramid)
}
