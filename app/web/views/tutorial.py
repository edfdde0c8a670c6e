"""Learning a game by playing its tutorial. The form holds how far the player has come."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.coach.tutorial import Tutorial, explain, tutorial_of
from app.coach.wording import Naming, announce_move, instruction
from app.engine import Deal, Game, Pick, parse_deal_number
from app.i18n import _, sentences
from app.records.play import plays
from app.records.play.seat import Seat
from app.web.http.limits import Rate, spend
from app.web.http.visitors import current_visitor, is_htmx
from app.web.render.spread import lay_out
from app.web.views.table import narration
from app.web.views.table.client_rules import groups_on_show
from app.web.views.table.narration import Notes
from app.web.views.table.picking import pick_from_form

blueprint = Blueprint("tutorial", __name__)


def is_offered(seat: Seat) -> bool:
    """Until the player has made a move in this game, or has answered the offer."""
    visitor, game = seat.visitor, seat.deal.game
    if seat.timeline.moves or game.id in visitor.preferences.tutorials_seen:
        return False
    return not plays.has_played(visitor, game)


@blueprint.get("/<game:game>/tutorial")
def show(game: Game) -> str:
    """`from` is the number of the deal that waits."""
    return _render(game, 0, Notes())


@blueprint.post("/<game:game>/tutorial")
def press(game: Game) -> ResponseReturnValue:
    spend(Rate.CLICKS)
    _note_seen(game)
    if request.form.get("do") == "leave":
        deal = _waiting_deal(game)
        table = url_for("table.show", deal=deal) if deal else url_for("table.enter", game=game)
        return redirect(table, 303)
    tutorial = tutorial_of(game)
    done = min(max(request.form.get("done", 0, type=int), 0), len(tutorial.turns))
    return _render(game, *_play(tutorial, done))


def _play(tutorial: Tutorial, done: int) -> tuple[int, Notes]:
    """How many turns are done after this press, and what to say of it."""
    if done == len(tutorial.turns):
        return done, Notes()
    game, table, move = tutorial.game, tutorial.table_after(done), tutorial.turns[done].move
    do = request.form.get("do")
    picked = Pick() if do == "deselect" else pick_from_form(game, table)
    made = game.step if game.step and do == game.step else picked.move
    if made == move:
        return done + 1, Notes(spoken=announce_move(game, table, move))
    if made:
        return done, narration.say(_("For now, follow the star."))
    notes = narration.tell_pick(game, picked.selected, picked.refusal or "")
    return done, notes._replace(spoken=narration.read_out(game, table)) if do == "read" else notes


def _note_seen(game: Game) -> None:
    visitor = current_visitor()
    if game.id not in visitor.preferences.tutorials_seen:
        visitor.save_preferences({"tutorials_seen": {game.id: True}})


def _waiting_deal(game: Game) -> Deal | None:
    number = request.args.get("from", type=parse_deal_number)
    return Deal(game, number) if number else None


def _render(game: Game, done: int, notes: Notes) -> str:
    tutorial, waiting = tutorial_of(game), _waiting_deal(game)
    small, table = tutorial.game, tutorial.table_after(done)
    turn = tutorial.turns[done] if done < len(tutorial.turns) else None
    idea = explain(small, turn.idea) if turn else ""
    asked = instruction(small, table, turn.move, Naming.IN_FULL) if turn else ""
    return render_template(
        "tutorial/board.html" if is_htmx() else "tutorial/page.html",
        game=game,
        small=small,
        waiting=waiting,
        done=done,
        total=len(tutorial.turns),
        move=turn and turn.move,
        idea=idea,
        asked=asked,
        notes=notes,
        spoken=notes.spoken if notes.selected else sentences(notes.spoken, idea, asked),
        view=lay_out(small, table),
        groups=groups_on_show(small, table),
        can_step=small.can_step(table),
    )
