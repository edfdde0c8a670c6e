"""Which puzzles a player has tried, and so which are due and what their level is.

A missed mistake comes back on a later day. A new puzzle never does.
A puzzle is known by its table, not by a play, so a mistake that was made twice is one puzzle.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import delete, select

from app.coach.reviews.new_puzzles import LEVELS
from app.engine import Deal, Game, Timeline
from app.records.db.database import db
from app.records.db.models.practice import PuzzleTry
from app.records.db.transactions import transaction
from app.records.history import judgements
from app.records.history.judgements import Mistake
from app.records.people import days
from app.records.people.visitor import Visitor

#: The latest so many are remembered for each player. They fit in one value of an export.
MAX_TRIES = 4000
#: So many right answers in a row lead up a level, and so many misses in a row lead down.
RIGHT_TO_RISE, MISSES_TO_FALL = 3, 2


class Try(NamedTuple):
    day: date
    was_missed: bool
    #: Of a new puzzle: its game's id, and its place among that day's.
    game: str | None = None
    turn: int | None = None


class Standing(NamedTuple):
    """Where a player's answers to one game's new puzzles have led."""

    level: int = LEVELS[0]
    #: The latest answers in a row at this level that were right, or that were missed.
    right: int = 0
    missed: int = 0
    solved: int = 0

    def after(self, *, was_missed: bool) -> "Standing":
        level, solved = self.level, self.solved + (not was_missed)
        right, missed = (0, self.missed + 1) if was_missed else (self.right + 1, 0)
        if right >= RIGHT_TO_RISE and level < LEVELS[-1]:
            return Standing(level + 1, solved=solved)
        if missed >= MISSES_TO_FALL and level > LEVELS[0]:
            return Standing(level - 1, solved=solved)
        return Standing(level, min(right, RIGHT_TO_RISE), missed, solved)


def key_of(deal: Deal, moves: Iterable[object]) -> str:
    """The order in which a move's cards were picked makes no difference."""
    takes = ("-".join(sorted(str(move).split("-"))) for move in moves)
    return sha256(" ".join((deal.game.id, str(deal.number), *takes)).encode()).hexdigest()[:32]


def tries_of(player_id: int | None) -> dict[str, Try]:
    """By the puzzle's key."""
    query = select(PuzzleTry.puzzle, *(getattr(PuzzleTry, field) for field in Try._fields))
    rows = db.session.execute(query.filter_by(player_id=player_id).order_by(PuzzleTry.puzzle))
    return {key: Try(*rest) for key, *rest in rows}


def standing(tries: dict[str, Try], game: Game) -> Standing:
    reached = Standing()
    for tried in sorted((t for t in tries.values() if t.game == game.id), key=_when):
        reached = reached.after(was_missed=tried.was_missed)
    return reached


def _when(tried: Try) -> tuple[date, int]:
    return tried.day, tried.turn or 0


def due(visitor: Visitor) -> list[Mistake]:
    """What was missed before today, then the mistakes not yet tried, newest first."""
    tries, today = tries_of(visitor.player_id), visitor.today
    puzzles: dict[str, Mistake] = {}
    for mistake in judgements.mistakes_of(visitor):
        play = mistake.play
        puzzles.setdefault(key_of(play.deal, play.moves.split()[: mistake.cursor]), mistake)
    new = [puzzle for key, puzzle in puzzles.items() if key not in tries]
    missed = {key for key, tried in tries.items() if tried.was_missed and tried.day < today}
    return [puzzle for key, puzzle in puzzles.items() if key in missed] + new


def note_try(
    visitor: Visitor, timeline: Timeline, *, was_missed: bool, is_new: bool = False
) -> Try:
    """It returns the answer that counts: the day's first, or a new puzzle's very first."""
    key, tried = key_of(timeline.deal, timeline.played), Try(visitor.today, was_missed)
    with transaction():
        player_id = visitor.lock()
        if is_new:
            known = tries_of(player_id)
            turn = 1 + max((t.turn or 0 for t in known.values() if t.day == tried.day), default=0)
            tried = known.get(key) or tried._replace(game=timeline.deal.game.id, turn=turn)
        return add(player_id, {key: tried})[key]


def add(player_id: int, tries: dict[str, Try]) -> dict[str, Try]:
    """Each replaces one of an earlier day. The caller holds the player's lock, and commits."""
    known = tries_of(player_id)
    later = {key: t for key, t in tries.items() if key not in known or known[key].day < t.day}
    joined = known | later
    forgotten = set(sorted(joined, key=lambda key: _when(joined[key]))[:-MAX_TRIES])
    theirs = delete(PuzzleTry).filter_by(player_id=player_id)
    db.session.execute(theirs.where(PuzzleTry.puzzle.in_(known.keys() & {*later, *forgotten})))
    for key in later.keys() - forgotten:
        db.session.add(PuzzleTry(player_id=player_id, puzzle=key, **later[key]._asdict()))
    return joined


def to_json(player_id: int | None) -> list[Sequence[object]]:
    return [
        (key, t.day.isoformat(), t.was_missed, *((t.game, t.turn) if t.game else ()))
        for key, t in tries_of(player_id).items()
    ]


def from_json(stored: object) -> dict[str, Try]:
    """What `to_json` gave, after a trip through a file. Anything else is passed over."""
    tries = {}
    for item in stored if isinstance(stored, list) else ():
        match item:
            case [str(key), str(day), bool(was_missed), *rest] if re.fullmatch("[0-9a-f]{32}", key):
                with suppress(ValueError):
                    tries[key] = Try(date.fromisoformat(day), was_missed, *_game_and_turn(rest))
    # A try from the far future would never be replaced.
    return {key: t for key, t in tries.items() if (t.day - days.now().date()).days <= 1}


def _game_and_turn(stored: Sequence[object]) -> tuple[str | None, int | None]:
    match stored:
        case [str(game), int(turn)] if re.fullmatch("[a-z0-9-]{1,32}", game) and 0 < turn < 10**9:
            return game, int(turn)
    return None, None
