"""The stored judgements of finished plays, which progress, practice and a flawless win read.

They are made from the moves alone, so they can be thrown away. One is of a single revision of
its play, and is deleted with it. So a merge, an import or an Undo needs to know nothing of them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from sqlalchemy import Select, and_, bindparam, delete, insert, select

from app import searches
from app.coach.reviews.judging import Judgement, judge_plays
from app.engine import GAMES, Game
from app.records.db import damaged_rows
from app.records.db.database import db
from app.records.db.models.plays import Play, PlayJudgement, Result
from app.records.db.transactions import transaction
from app.records.history.figures import FIRST_TRY, LOST, OF_GAME, UNAIDED, WON, keys
from app.records.people.visitor import Visitor

#: The plays that are judged: a player's last so many, and as many first tries of each game.
LATEST = 40
#: How long one round keeps a search worker, but for the end of the move that it is judging.
ROUND_SECONDS = 0.5
#: Enough for nearly every win. The page asks again if they are not.
_ROUNDS_FOR_A_WIN = 4
_PLAYS_WITH_MISTAKES = 200

ITS_JUDGEMENT = and_(PlayJudgement.play_id == Play.id, PlayJudgement.revision == Play.revision)

_COLUMNS = (getattr(PlayJudgement, field.name) for field in fields(Judgement))
_JUDGED = select(Play.id, *_COLUMNS).outerjoin(PlayJudgement, ITS_JUDGEMENT)
_LAST_FIRST_TRIES = (
    _JUDGED.add_columns(UNAIDED)
    .where(OF_GAME, WON | LOST, FIRST_TRY)
    .order_by(Play.finished_at.desc(), Play.id.desc())
    .limit(LATEST)
)
_LAST_OF_ALL = (
    _JUDGED.where(Play.player_id == bindparam("player"), WON | LOST)
    .order_by(Play.started_at.desc())
    .limit(LATEST)
)
#: What a play with help counts as. Its moves are not judged, since Undo erases the bad ones, and to
#: leave it out would leave only the plays that went well.
HELPED = Judgement(choices=1, mistakes=(0,), is_complete=True)


class Mistake(NamedTuple):
    play: Play
    #: The number of moves made before it.
    cursor: int


def last_first_tries(visitor: Visitor, game: Game) -> dict[int, Judgement]:
    """By the play's id, newest first. Those that are still waiting are not complete."""
    rows = db.session.execute(_LAST_FIRST_TRIES, keys(visitor, game))
    return {id: _judgement(*columns) if is_unaided else HELPED for id, *columns, is_unaided in rows}


def waiting(visitor: Visitor) -> list[int]:
    """The ids of the plays to judge next, newest first."""
    wanted = _read(_LAST_OF_ALL, {"player": visitor.player_id})
    for game in GAMES.values():
        wanted |= {id: j for id, j in last_first_tries(visitor, game).items() if j is not HELPED}
    return [id for id, judgement in wanted.items() if not judgement.is_complete]


def mistakes_of(visitor: Visitor) -> list[Mistake]:
    """Those of the latest plays that have any, where a better move could be seen."""
    found = _read(
        _JUDGED.where(Play.player_id == visitor.player_id, PlayJudgement.mistakes != "")
        .order_by(Play.started_at.desc())
        .limit(_PLAYS_WITH_MISTAKES)
    )
    plays = damaged_rows.readable_plays(list(found))
    return [Mistake(plays[id], at) for id in found if id in plays for at in found[id].mistakes]


def may_be_flawless(play: Play) -> bool:
    return play.result is Result.WON and play.unaided


def known_flawless(plays: Iterable[Play]) -> set[int]:
    """The ids of the wins that have been judged flawless. It runs no search."""
    ids = [play.id for play in plays if may_be_flawless(play)]
    return {id for id, found in _of_plays(ids).items() if found.is_flawless} if ids else set()


def judge_win(visitor: Visitor, play: Play) -> bool | None:
    """Whether it was flawless, or None if that takes another call. It is not for a click."""
    judgement = _of_plays([play.id]).get(play.id, Judgement())
    for _ in range(_ROUNDS_FOR_A_WIN):
        if not judgement.is_complete:
            judgement = _judge(visitor, [play.id])[play.id]
    return judgement.is_flawless if judgement.is_complete else None


def judge_some(visitor: Visitor) -> bool:
    """One round, which may end in the middle of a play. False if none was waiting."""
    if ids := waiting(visitor):
        _judge(visitor, ids[:LATEST])
    return bool(ids)


def _judge(visitor: Visitor, ids: Sequence[int]) -> dict[int, Judgement]:
    readable, so_far = damaged_rows.readable_plays(ids), _of_plays(ids)
    plays = [readable[id] for id in ids if id in readable]
    work = [(p.deal, p.moves, p.cursor, so_far.get(p.id, Judgement())) for p in plays]
    db.session.commit()  # So that no search holds a connection.
    judged = searches.run(judge_plays, work, ROUND_SECONDS)
    found = {id: Judgement(is_complete=True) for id in ids if id not in readable}
    found |= zip((play.id for play in plays), judged, strict=False)
    _store(visitor, found, {play.id: play.revision for play in plays})
    return found


def _store(visitor: Visitor, found: dict[int, Judgement], revisions: dict[int, int]) -> None:
    """A play may have changed or gone during the search. A damaged one has no revision here."""
    with transaction():
        visitor.lock()
        kept = select(Play.id, Play.revision).where(Play.id.in_(found))
        rows = [
            asdict(found[id])
            | {"play_id": id, "revision": revisions.get(id, revision)}
            | {"mistakes": " ".join(map(str, found[id].mistakes))}
            for id, revision in db.session.execute(kept.with_for_update(read=True, key_share=True))
        ]
        if rows:
            db.session.execute(delete(PlayJudgement).where(PlayJudgement.play_id.in_(found)))
            db.session.execute(insert(PlayJudgement), rows)


def _of_plays(ids: Sequence[int]) -> dict[int, Judgement]:
    return _read(_JUDGED.where(Play.id.in_(ids)))


def _read(
    query: Select[*tuple[Any, ...]], values: dict[str, object] | None = None
) -> dict[int, Judgement]:
    return {id: _judgement(*columns) for id, *columns in db.session.execute(query, values)}


def _judgement(cursor: int | None, choices: int, mistakes: str, *rest: Any) -> Judgement:
    if cursor is None:
        return Judgement()
    return Judgement(cursor, choices, tuple(map(int, mistakes.split())), *rest)
