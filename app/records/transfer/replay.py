"""Replaying imported plays. It runs in a search worker, so it needs nothing but the engine."""

from typing import NamedTuple

from app.engine import GAMES, MAX_MOVES, Deal, EngineError, Status, Timeline
from app.i18n import _, sentences


class Reached(NamedTuple):
    """What the engine finds at a play's cursor."""

    moves: str
    status: Status
    cards_left: int
    clean_sweep: bool


def replay_all(plays: list[tuple[str, int, str, int]]) -> list[Reached | str]:
    """For each game, deal, moves and cursor: where they lead, or why they cannot be played."""
    return [_replay(Deal(GAMES[game], deal), moves, cursor) for game, deal, moves, cursor in plays]


def _replay(deal: Deal, moves: str, cursor: int) -> Reached | str:
    if len(moves.split()) > MAX_MOVES:
        return _("It has more moves than the limit of {limit}.", limit=MAX_MOVES)
    try:
        timeline = Timeline.parse(deal, moves)  # Those to be redone must be legal too.
        if timeline.cursor != cursor:
            timeline = timeline.rewind(cursor)
    except EngineError as error:
        return sentences(_("Its moves cannot be played in {deal}.", deal=str(deal)), str(error))
    game, table = deal.game, timeline.table
    return Reached(
        timeline.notation, timeline.status, game.cards_left(table), game.is_clean_sweep(table)
    )
