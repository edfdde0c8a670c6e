"""Practice: the next puzzle, each puzzle's own address, and the page of games."""

from functools import lru_cache
from secrets import randbits
from typing import Any

from flask import (
    Blueprint,
    abort,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from app import coach, searches
from app.coach.reviews.grading import grade
from app.coach.reviews.new_puzzles import LEVELS, make_puzzle
from app.coach.reviews.puzzles import recall_move
from app.engine import GAMES, Deal, Game, Status, Timeline
from app.engine.deal import LAST_DEAL
from app.records.db.transactions import transaction
from app.records.history import judgements, practice
from app.records.play import chances
from app.web.http.limits import Rate, spend
from app.web.http.visitors import current_visitor, finished_play, is_htmx, own_play
from app.web.views.practice.puzzle import Puzzle, parse_or_404
from app.web.views.shown import note_shown

blueprint = Blueprint("practice", __name__)

#: Without JavaScript, one press judges for so many rounds at most.
_ROUNDS_OF_JUDGING = 8


@blueprint.get("/practice")
def show() -> ResponseReturnValue:
    """A mistake of any game that is due, or else the games to choose from."""
    if game := GAMES.get(request.args.get("lessons", "")):  # Links to the first lessons had it.
        return redirect(url_for("practice.next_puzzle", game=game))
    visitor = current_visitor()
    due = practice.due(visitor)
    if due and "choose" not in request.args:
        return mistake(due[0].play.uid, due[0].cursor)
    tries = practice.tries_of(visitor.player_id)
    standings = {game: practice.standing(tries, game) for game in GAMES.values()}
    return render_template("practice/page.html", standings=standings, **_outlook(len(due)))


@blueprint.post("/practice")
def look_for_mistakes() -> ResponseReturnValue:
    visitor = current_visitor()
    spend(Rate.SEARCHES)
    for _round in range(1 if is_htmx() else _ROUNDS_OF_JUDGING):
        judgements.judge_some(visitor)
        if due := practice.due(visitor):
            break
    if not is_htmx():
        return redirect(url_for("practice.show"), 303)
    return render_template("practice/outlook.html", **_outlook(len(due)))


@blueprint.get("/practice/<game:game>")
def next_puzzle(game: Game) -> ResponseReturnValue:
    visitor = current_visitor()
    spend(Rate.SEARCHES)
    if judgements.waiting(visitor):
        judgements.judge_some(visitor)
    with transaction():  # It ends here, so that no search holds a connection.
        own = [(m.play.uid, m.cursor) for m in practice.due(visitor) if m.play.deal.game is game]
        tries = practice.tries_of(visitor.player_id)
    if own:
        return mistake(*own[0], keeps_to_game=True)
    level = practice.standing(tries, game).level
    while made := searches.run(make_puzzle, game, level, randbits(64)):
        if practice.key_of(made.timeline.deal, made.timeline.played) not in tries:
            return _serve_new(made.timeline, made.level)
    return redirect(url_for("practice.show", choose=1))


@blueprint.route("/practice/<game:game>/<int:number>", methods=["GET", "POST"])
def new(game: Game, number: int) -> ResponseReturnValue:
    level = request.args.get("level", LEVELS[0], type=int)
    if not 1 <= number <= LAST_DEAL or level not in LEVELS:
        abort(404)
    return _serve_new(parse_or_404(Deal(game, number), request.args.get("moves", "")), level)


@blueprint.get("/practice/<game:game>/<words:tip>")
def old_lesson(game: Game, tip: str) -> ResponseReturnValue:
    return redirect(url_for("practice.next_puzzle", game=game))


@blueprint.route("/practice/<token:uid>/<int:cursor>", methods=["GET", "POST"])
def mistake(uid: str, cursor: int, keeps_to_game: bool = False) -> ResponseReturnValue:
    puzzle, only = _puzzle_in(uid, cursor), keeps_to_game or "only" in request.args
    address = url_for("practice.mistake", uid=uid, cursor=cursor, only=1 if only else None)
    onward = url_for("practice.next_puzzle", game=puzzle.game) if only else url_for("practice.show")
    return _serve(puzzle, address, onward=onward)


@blueprint.route("/review/<token:uid>/<int:cursor>", methods=["GET", "POST"])
def in_review(uid: str, cursor: int, headline: str = "") -> ResponseReturnValue:
    address = url_for("practice.in_review", uid=uid, cursor=cursor)
    answer = url_for("coaching.review", uid=uid, answer=1)
    return _serve(_puzzle_in(uid, cursor), address, answer=answer, headline=headline)


def offer(uid: str, timeline: Timeline, review: coach.Review) -> ResponseReturnValue | None:
    """The puzzle that a review opens with, if a better move could be seen."""
    cursor = _puzzle_cursor(timeline, review)
    return None if cursor is None else in_review(uid, cursor, review.headline)


def note_answer_shown(timeline: Timeline, review: coach.Review) -> None:
    """A review names the better move, so its puzzle can earn no star until another day."""
    if (cursor := _puzzle_cursor(timeline, review)) is not None:
        practice.note_try(current_visitor(), timeline.rewind(cursor), was_missed=True)


def _puzzle_cursor(timeline: Timeline, review: coach.Review) -> int | None:
    deciding = review.deciding_move
    if not deciding or deciding.hindsight:
        return None
    notation = " ".join(map(str, timeline.moves[: deciding.cursor + 1]))
    return deciding.cursor if _ends_in_mistake(timeline.deal, notation) else None


@lru_cache(maxsize=128)
def _ends_in_mistake(deal: Deal, notation: str) -> bool:
    timeline = Timeline.parse(deal, notation)
    graded = searches.run(grade, timeline.undo(), timeline.moves[-1])
    return graded is not None and timeline.moves[-1] in graded.mistakes


def _serve_new(timeline: Timeline, level: int) -> ResponseReturnValue:
    game, number = timeline.deal.game, timeline.deal.number
    address = url_for(
        "practice.new", game=game, number=number, moves=timeline.notation, level=level
    )
    puzzle = Puzzle(timeline, shows_chance=True, is_new=True)
    return _serve(puzzle, address, onward=url_for("practice.next_puzzle", game=game), level=level)


def _serve(puzzle: Puzzle, address: str, **context: Any) -> ResponseReturnValue:
    timeline = puzzle.start
    if request.method == "POST":
        spend(Rate.CLICKS)
        puzzle.press()
    elif is_htmx():
        puzzle.marking()
        return "", 204
    note_shown(timeline.deal)
    if timeline.can_redo:
        context["last_time"] = recall_move(timeline)
    if puzzle.is_new:
        tries = practice.tries_of(current_visitor().player_id)
        context["standing"] = practice.standing(tries, puzzle.game)
        context["right_to_rise"] = practice.RIGHT_TO_RISE
    template = "practice/board.html" if is_htmx() else "practice/puzzle.html"
    return render_template(template, puzzle=puzzle, deal=timeline.deal, address=address, **context)


def _puzzle_in(uid: str, cursor: int) -> Puzzle:
    timeline = finished_play(uid)
    if (
        cursor >= timeline.cursor
        or (before := timeline.rewind(cursor)).status is not Status.PLAYING
    ):
        abort(404)
    with transaction():  # It ends here, so that no search holds a connection.
        return Puzzle(before, shows_chance=chances.may_show_in_review(own_play(uid)))


def _outlook(due: int) -> dict[str, object]:
    visitor = current_visitor()
    tries = practice.tries_of(visitor.player_id).values()
    return {
        "due": due,
        "is_judging": not due and bool(judgements.waiting(visitor)),
        "some_come_back": practice.Try(visitor.today, was_missed=True) in tries,
    }
