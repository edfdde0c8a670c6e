"""Progress: the share of real choices made well in a game's last plays, beside those before."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from math import sqrt

from app.coach.reviews.judging import Judgement
from app.engine import Game
from app.records.history import judgements
from app.records.people.visitor import Visitor

PERIOD = judgements.LATEST // 2
#: The fewest plays with a real choice, in a period, that can bear a percentage or a claim.
_MIN_PLAYS = 5
#: In standard deviations: once in a hundred by chance, since a player looks at several games.
_CLEAR_CHANGE = 2.58


class Trend(StrEnum):
    TOO_FEW = "too-few"
    BETTER = "better"
    WORSE = "worse"
    NO_CLEAR_CHANGE = "unclear"


@dataclass(frozen=True)
class Period:
    plays: int
    choices: int
    made_well: int
    #: Whether enough of its plays had a real choice to give a percentage.
    is_enough: bool


@dataclass(frozen=True)
class Progress:
    recent: Period
    earlier: Period
    trend: Trend
    #: Moves on which the search ran out, and which are left out.
    undecided: int


def judged_in(visitor: Visitor, games: Iterable[Game]) -> dict[Game, list[Judgement]]:
    """Each game's last first tries, newest first."""
    return {game: list(judgements.last_first_tries(visitor, game).values()) for game in games}


def progress_in(by_game: Mapping[Game, Sequence[Judgement]]) -> dict[Game, Progress]:
    """Of the games whose last first tries have all been judged, and did not all have help."""
    found = {}
    for game, judged in by_game.items():
        has_unaided = any(judgement is not judgements.HELPED for judgement in judged)
        if has_unaided and all(judgement.is_complete for judgement in judged):
            found[game] = progress_of(judged)
    return found


def games_to_go(by_game: Mapping[Game, Sequence[Judgement]]) -> tuple[Game, int] | None:
    """The game that is nearest to having a trend, and the fewest plays that it still needs."""
    waiting = [(game, n) for game, judged in by_game.items() if (n := plays_needed(judged))]
    return min(waiting, key=lambda each: each[1], default=None)


def plays_needed(newest_first: Sequence[Judgement]) -> int:
    """It takes the plays to come, and those still to be judged, to have a real choice each."""
    hoped = Judgement(choices=1)
    known = [judgement if judgement.is_complete else hoped for judgement in newest_first]
    return next(more for more in count() if _can_tell([hoped] * more + known))


def _can_tell(newest_first: Sequence[Judgement]) -> bool:
    recent, earlier = newest_first[:PERIOD], newest_first[PERIOD : 2 * PERIOD]
    return len(earlier) == PERIOD and _is_enough(recent) and _is_enough(earlier)


def _is_enough(judged: Sequence[Judgement]) -> bool:
    return sum(j.choices > 0 for j in judged) >= _MIN_PLAYS


def progress_of(newest_first: Sequence[Judgement]) -> Progress:
    recent, earlier = newest_first[:PERIOD], newest_first[PERIOD:]
    undecided = sum(judgement.undecided for judgement in newest_first)
    return Progress(_period(recent), _period(earlier), _trend(recent, earlier), undecided)


def _period(judged: Sequence[Judgement]) -> Period:
    choices, made_well = sum(j.choices for j in judged), sum(j.made_well for j in judged)
    return Period(len(judged), choices, made_well, _is_enough(judged))


def _trend(recent: Sequence[Judgement], earlier: Sequence[Judgement]) -> Trend:
    """A permutation test of whole plays, by its normal approximation.

    One play's choices hang together, so each play gives one number: the choices that it made well
    beyond the player's own share. If nothing has changed, any of them could be the recent ones.
    """
    if not _can_tell([*recent, *earlier]):
        return Trend.TOO_FEW
    both = _period([*recent, *earlier])
    beyond = [j.made_well - j.choices * both.made_well / both.choices for j in (*recent, *earlier)]
    variance = sum(b * b for b in beyond) * PERIOD**2 / (both.plays * (both.plays - 1))
    lead = sum(beyond[:PERIOD])
    if abs(lead) <= _CLEAR_CHANGE * sqrt(variance):
        return Trend.NO_CLEAR_CHANGE
    return Trend.BETTER if lead > 0 else Trend.WORSE
