"""Wins, losses and streaks in each game."""

from dataclasses import dataclass

from sqlalchemy import and_, bindparam, case, func, select

from app.engine import GAMES, Game
from app.records.db.database import db
from app.records.db.models.plays import TOUCHED, Play, Result
from app.records.people.visitor import Visitor

WON, LOST = Play.result == Result.WON, Play.result == Result.LOST
UNAIDED = and_(
    *(Play.undos == 0, Play.restarts == 0, Play.hints == 0),
    *(~Play.saw_odds, ~Play.seen_before, ~Play.was_shown),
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
        return self.won / (self.won + self.lost) if self.won + self.lost else None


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
