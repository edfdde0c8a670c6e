"""Wins, losses and streaks in each game, and the tally of each day over all games."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import String, and_, bindparam, case, exists, func, select, type_coerce
from sqlalchemy.orm import aliased

from app.engine import GAMES, Game
from app.records.db.database import db
from app.records.db.models.plays import TOUCHED, Play, Result
from app.records.people.visitor import Visitor
from app.records.play.results import Tally

#: A percentage from fewer finished games would say more than is known.
FEWEST_FOR_A_RATE = 5

WON, LOST = Play.result == Result.WON, Play.result == Result.LOST
UNAIDED = and_(
    *(Play.undos == 0, Play.restarts == 0, Play.hints == 0),
    *(~Play.saw_odds, ~Play.seen_before, ~Play.was_shown),
)
_earlier = aliased(Play)
#: `seen_before` alone will not do: a look at the open deal in the middle of a play sets it too.
FIRST_TRY = ~Play.seen_before | ~exists().where(
    *(_earlier.player_id == Play.player_id, _earlier.game == Play.game),
    *(_earlier.number == Play.number, _earlier.id < Play.id),
)
#: The plays of one player in one game; see `keys`.
OF_GAME = and_(Play.player_id == bindparam("player"), Play.game == bindparam("game"))

# A letter a play, in the order of finishing. One string costs a fraction of as many rows, and
# of a window function. Both databases aggregate a sorted subquery in its order.
_LETTER = case(
    (LOST, "L"),
    (and_(WON, UNAIDED), "U"),
    (WON, "W"),
    else_="",
)
_IN_ORDER = (
    select(_LETTER.label("letter"), Play.clean_sweep)
    .where(OF_GAME)
    .order_by(Play.finished_at, Play.id)
    .subquery()
)
_UNFINISHED = select(func.count()).where(OF_GAME, Play.result == Result.UNFINISHED, TOUCHED)
_FIGURES = select(
    func.coalesce(func.aggregate_strings(_IN_ORDER.c.letter, ""), ""),
    func.count().filter(_IN_ORDER.c.clean_sweep),
    _UNFINISHED.scalar_subquery(),
)

# Counted in the index's own order first, which leaves few rows to sort.
_COUNTS = (
    select(Play.day, Play.result, func.count().label("plays"))
    .where(
        Play.player_id == bindparam("player"),
        Play.game.in_(list(GAMES)),
        Play.result.in_([Result.WON, Result.LOST]),
        Play.day.between(bindparam("first"), bindparam("last")),
    )
    .group_by(Play.game, Play.result, Play.day)
    .subquery()
    .c
)
# The day comes back as it is stored, so that one that is no date is passed over.
_BY_DAY = select(
    type_coerce(_COUNTS.day, String),
    func.sum(_COUNTS.plays).filter(_COUNTS.result == Result.WON),
    func.sum(_COUNTS.plays),
).group_by(_COUNTS.day)


@dataclass(frozen=True)
class Figures:
    won: int
    lost: int
    unfinished: int
    unaided: int
    clean_sweeps: int
    streak: int
    best_streak: int

    @property
    def played(self) -> int:
        return self.won + self.lost + self.unfinished

    @property
    def win_rate(self) -> float | None:
        finished = self.won + self.lost
        return self.won / finished if finished >= FEWEST_FOR_A_RATE else None


def keys(visitor: Visitor, game: Game) -> dict[str, object]:
    return {"player": visitor.player_id, "game": game.id}


def figures_by_game(visitor: Visitor) -> dict[Game, Figures]:
    """Of the games that the visitor has played."""
    found = {}
    for game in GAMES.values():
        letters, clean_sweeps, unfinished = db.session.execute(_FIGURES, keys(visitor, game)).one()
        if letters or unfinished:
            runs = list(map(len, letters.split("L")))
            found[game] = Figures(
                won=sum(runs),
                lost=len(runs) - 1,
                unfinished=unfinished,
                unaided=letters.count("U"),
                clean_sweeps=clean_sweeps,
                streak=runs[-1],
                best_streak=max(runs),
            )
    return found


def by_family(by_game: dict[Game, Figures]) -> dict[Game, dict[Game, Figures]]:
    """Each game's own figures and its variations', under that game."""
    families: dict[Game, dict[Game, Figures]] = {}
    for game, own in by_game.items():
        families.setdefault(GAMES[game.family], {})[game] = own
    return families


def tallies_between(visitor: Visitor, first: date, last: date) -> dict[date, Tally]:
    """Every day from the first to the last, in order."""
    rows = db.session.execute(_BY_DAY, {"player": visitor.player_id, "first": first, "last": last})
    tallies = {str(day): Tally(int(wins or 0), int(both - (wins or 0))) for day, wins, both in rows}
    span = map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))
    return {day: tallies.get(day.isoformat(), Tally()) for day in span}
