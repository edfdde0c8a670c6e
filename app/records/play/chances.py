"""Whether a player may be shown the exact chance of winning. Every page that has one asks here.

It is the chance of a random shuffle, to somebody who knows only the cards that are face up. A guide
and a replay never show it, since they are read with the outcome known.
"""

from app import coach
from app.engine import Game
from app.records.db.models.plays import Play
from app.records.play import plays, shown


def may_show(game: Game, *, is_chosen: bool = False, knows_more: bool = False) -> bool:
    """`knows_more` is for a player who has seen a hidden card, or is told how the game must end."""
    return coach.has_odds(game) and not (is_chosen or knows_more)


def may_show_in_review(play: Play, *, is_unwinnable: bool = False) -> bool:
    """A review and its puzzles tell what the chance was while the play went on."""
    knew_more = bool(play.undos or play.restarts or play.seen_before or play.was_shown)
    return may_show(
        play.deal.game, is_chosen=play.origin.is_chosen, knows_more=knew_more or is_unwinnable
    )


def may_show_at_table(play: Play) -> bool:
    """The play's own columns do not tell what another tab has shown since it began."""
    return may_show_in_review(play) and not (
        shown.was_shown(play.player_id, play.deal) or plays.knows_layout(play)
    )
