"""Telling that a game is lost, from what the player can see and nothing else."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from app.coach.hints import Adviser, adviser_for
from app.coach.hints.sampling import arrangements
from app.coach.solving import Verdict, search_for
from app.engine import Table, Timeline

#: Where hidden cards matter, the ways of lying that are tried, and the positions for each.
_WAYS, _ONE_WAY = 6, 1_500


class Lost(NamedTuple):
    #: The cursor of the last table that was found to have a win, if one was.
    back_to: int | None


def proved_lost(timeline: Timeline) -> Lost | None:
    """None unless the game is lost however the unseen cards lie."""
    game = timeline.deal.game
    # With the unseen cards sorted, not even the cost of a search depends on how they lie.
    unseen = game.unseen(timeline.table)
    blind = dict(zip(unseen, sorted(unseen), strict=True))
    adviser, table = adviser_for(search_for(game)), timeline.table.swapped(blind)
    if not adviser.is_hopeless(table):
        return None
    earlier = [before.swapped(blind) for before in timeline.tables()[:-1]]
    return Lost(_last_with_a_win(adviser, table, earlier))


def _last_with_a_win(adviser: Adviser, table: Table, earlier: Sequence[Table]) -> int | None:
    """The cards that have turned up since stay where they were, and the others are imagined."""
    search, hides = adviser.search, adviser.hides_something(table)
    ways = list(islice(arrangements(adviser.game, table), _WAYS)) if hides else [{}]

    def has_no_win(before: Table) -> bool:
        most = _ONE_WAY if hides else search.budget.left / 3
        verdicts = (search.bounded_verdict(before.swapped(way), most) for way in ways)
        return Verdict.WINNABLE not in verdicts

    return adviser.last_before(earlier, has_no_win)
