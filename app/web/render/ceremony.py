"""How a game is begun and ended in words: with a wish, or plainly."""

from typing import NamedTuple

from app.engine import Game
from app.engine.cards import TAROT
from app.i18n import _, pgettext
from app.records.history.wishes import LONGEST_WISH


class Ceremony(NamedTuple):
    #: The buttons that begin a game, that begin another from the home page, and from an ending.
    play: str
    play_again: str
    next_game: str
    #: What a win is called, if not just a win.
    headline: str = ""
    #: Whether there is a place to write a wish, and a book to keep it in.
    has_written_wish: bool = False
    longest_wish: int = LONGEST_WISH
    #: Quiet lines under the headline of a win.
    verse: tuple[str, ...] = ()


def ceremony_of(game: Game) -> Ceremony:
    if not game.begins_with_wish:
        verse = _tarot_verse() if game.deck is TAROT else ()
        return Ceremony(pgettext("button", "Play"), _("Play again"), _("New Game"), verse=verse)
    return Ceremony(
        play=_("Make a wish"),
        play_again=_("Make a wish"),
        next_game=_("Wish Again"),
        headline=_("Your wish comes true!"),
        has_written_wish=True,
    )


def _tarot_verse() -> tuple[str, ...]:
    return (
        _("Suit and picture are only the surface."),
        _("Beneath it, every number had its twin."),
        _("Turn the deck again. They will be waiting."),
    )
