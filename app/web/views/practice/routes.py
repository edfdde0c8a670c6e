"""Practice: the next puzzle, each puzzle's own address, and the page between rounds."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from flask import (
    Blueprint,
    abort,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from app import coach, searches
from app.coach.reviews.grading import grade
from app.coach.reviews.puzzles import lessons_of, recall_move
from app.engine import GAMES, Deal, Game, Status, Timeline
from app.records.db.transactions import transaction
from app.records.history import judgements, practice
from app.records.history.judgements import Mistake
from app.records.history.practice import Lesson
from app.records.play import chances
from app.web.http.limits import Rate, spend
from app.web.http.visitors import current_visitor, finished_play, is_htmx, own_play
from app.web.views.practice.puzzle import Puzzle
from app.web.views.shown import note_shown

blueprint = Blueprint("practice", __name__)

PUZZLES_IN_A_ROUND = 3
#: Without JavaScript, one press judges for so many rounds at most.
_ROUNDS_OF_JUDGING = 8


class Round(NamedTuple):
    """A few puzzles in a row. It travels in the address, and nothing stored depends on it."""

    #: For each puzzle so far, 1 if its first answer was right, or else 0.
    stars: str = ""
    size: int = 1
    #: The game whose lessons these are.
    lessons: str | None = None

    @classmethod
    def asked_for(cls) -> "Round":
        stars, size = request.args.get("stars", ""), request.args.get("size", 1, type=int)
        stars = stars if re.fullmatch("[01]{1,9}", stars) else ""
        return cls(stars, min(max(size, 1), 9), request.args.get("lessons"))

    def next_url(self, has_star: bool) -> str:
        return url_for("practice.show", stars=self.stars + str(int(has_star)), lessons=self.lessons)


@blueprint.get("/practice")
def show() -> ResponseReturnValue:
    visitor, round = current_visitor(), Round.asked_for()
    done, due = len(round.stars), practice.due(visitor)
    puzzles: Sequence[Mistake | Lesson] = due[: max(PUZZLES_IN_A_ROUND - done, 0)]
    if game := GAMES.get(round.lessons or ""):
        puzzles = [Lesson(game, tip) for tip in lessons_of(game)][done:]
    if puzzles:
        round = round._replace(size=done + len(puzzles))
        if isinstance(first := puzzles[0], Lesson):
            return lesson(first.game, first.tip, round)
        return mistake(first.play.uid, first.cursor, round)
    lessons: dict[Game, list[bool]] = {}
    for each, tried in practice.lessons_tried(visitor).items():
        lessons.setdefault(each.game, []).append(bool(tried and not tried.was_missed))
    return render_template("practice/page.html", lessons=lessons, **_outlook(round, len(due)))


@blueprint.post("/practice")
def look_for_mistakes() -> ResponseReturnValue:
    visitor, round = current_visitor(), Round.asked_for()
    spend(Rate.SEARCHES)
    for _round in range(1 if is_htmx() else _ROUNDS_OF_JUDGING):
        judgements.judge_some(visitor)
        if due := practice.due(visitor):
            break
    if not is_htmx():
        return redirect(url_for("practice.show"), 303)
    if due and not round.stars:
        return "", {"HX-Redirect": url_for("practice.show")}
    return render_template("practice/outlook.html", **_outlook(round, len(due)))


@blueprint.route("/practice/<game:game>/<tip>", methods=["GET", "POST"])
def lesson(game: Game, tip: str, round: Round | None = None) -> ResponseReturnValue:
    timeline, round = lessons_of(game).get(tip) or abort(404), round or Round.asked_for()
    address = url_for("practice.lesson", game=game, tip=tip, **round._asdict())
    puzzle = Puzzle(timeline, shows_chance=chances.may_show(game))
    return _serve(puzzle, address, round=round, tip=_words_of_tip(game, tip))


@blueprint.route("/practice/<token:uid>/<int:cursor>", methods=["GET", "POST"])
def mistake(uid: str, cursor: int, round: Round | None = None) -> ResponseReturnValue:
    round = round or Round.asked_for()
    address = url_for("practice.mistake", uid=uid, cursor=cursor, **round._asdict())
    return _serve(_puzzle_in(uid, cursor), address, round=round)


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


def _serve(puzzle: Puzzle, address: str, **context: Any) -> ResponseReturnValue:
    timeline = puzzle.timeline
    if request.method == "POST":
        spend(Rate.CLICKS)
        puzzle.press()
    elif is_htmx():
        puzzle.marking()
        return "", 204
    note_shown(timeline.deal)
    if timeline.can_redo:
        context["last_time"] = recall_move(timeline)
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


def _outlook(round: Round, due: int) -> dict[str, object]:
    visitor = current_visitor()
    tries = practice.tries_of(visitor.player_id).values()
    return {
        "round": round,
        "due": due,
        "is_judging": not due and bool(judgements.waiting(visitor)),
        "some_come_back": practice.Try(visitor.today, was_missed=True) in tries,
    }


def _words_of_tip(game: Game, tip: str) -> Markup:
    """As the rules page has them, without a link that may follow."""
    tips = render_template("practice/tips.html", game=game)
    return Markup(tips).partition(f'data-tip="{tip}">')[2].partition("<")[0]
