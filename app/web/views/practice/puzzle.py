"""One puzzle on the table, and what a press does to it. Its form holds all that it remembers."""

from dataclasses import replace
from enum import StrEnum

from flask import abort, request

from app.coach.hints.hint import without_chance
from app.coach.reviews.knots import Knot
from app.coach.reviews.puzzles import (
    WITHOUT_CHANCE,
    Marking,
    mark_moves,
    may_come_again,
    why_it_matters,
)
from app.coach.wording import Naming, instruction
from app.engine import MAX_MOVES, Card, Deal, EngineError, Move, Pick, Status, Timeline
from app.i18n import _, listed, sentences
from app.records.history import practice
from app.web.http.visitors import current_visitor
from app.web.render.spread import PlaceView, Spread, lay_out, with_knot
from app.web.views.asking import ask_coach
from app.web.views.table import narration
from app.web.views.table.client_rules import groups_on_show
from app.web.views.table.narration import Notes, say
from app.web.views.table.picking import pick_from_form


class Stage(StrEnum):
    ASKING = "asking"
    #: The answer is marked, and the player may make it.
    TOLD = "told"
    RIGHT = "right"
    WRONG = "wrong"
    #: The search ran out.
    UNKNOWN = "unknown"


class Puzzle:
    """It asks about the table at the timeline's cursor, until a move settles that question.

    Only a whole move, or the answer, needs the marking.
    """

    def __init__(self, timeline: Timeline, *, shows_chance: bool, is_new: bool = False) -> None:
        self._shows_chance, self.is_new = shows_chance, is_new
        #: `timeline` runs on from `start` by the moves that left the question open.
        self.start = self.timeline = timeline
        self.deal, self.game = timeline.deal, timeline.deal.game
        self.stage, self.notes, self.table = Stage.ASKING, Notes(), timeline.table
        self.knot: Knot | None = None
        self.has_star = False

    @property
    def played_on(self) -> str:
        return " ".join(map(str, self.timeline.played[self.start.cursor :]))

    @property
    def to_come(self) -> list[Card]:
        """A new puzzle's player has not watched the stock go by, and so is told what it holds."""
        game, table = self.game, self.table
        if not self.is_new or not self.is_live or game.hides_buried:
            return []
        cards = [*table.stock, *table.waste]
        if game.unseen(table):
            cards.sort(key=lambda card: game.deck.ranks.index(card.rank))
        return cards

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.ASKING, Stage.TOLD)

    @property
    def groups(self) -> str:
        return groups_on_show(self.game, self.table) if self.is_live else ""

    @property
    def spread(self) -> Spread:
        """What a move would turn up stays face down, since the puzzle may be tried again."""
        spread = with_knot(lay_out(self.game, self.table), self.knot)
        unseen = {card.code for card in self.game.unseen(self.timeline.table)}

        def covered(place: PlaceView) -> PlaceView:
            if unseen.isdisjoint(card.code for card in place.cards):
                return place
            return place._replace(cards=(), face_down=place.face_down + 1, empty_label="")

        return spread._replace(
            piles=tuple(map(covered, spread.piles)),
            stock=spread.stock and covered(spread.stock),
            waste=spread.waste and covered(spread.waste),
        )

    def marking(self, timeline: Timeline | None = None) -> Marking:
        """The page asks for this as it opens, so that a press finds it ready."""
        return ask_coach(mark_moves, timeline or self.timeline)

    def press(self) -> None:
        if played_on := request.form.get("played_on"):
            self.timeline = parse_or_404(
                self.deal, " ".join([*map(str, self.start.played), played_on])
            )
            self.table = self.timeline.table
        form, game, table = request.form, self.game, self.table
        do, hinted = form.get("do"), form.get("hinted", "")
        if do == "hint":
            self._tell()
            return
        self.stage = Stage.TOLD if hinted else Stage.ASKING
        if game.step and do == game.step and game.can_step(table):
            self._make(game.step)
            return
        picked = pick_from_form(self.game, self.table) if do != "deselect" else Pick()
        if picked.move:
            self._make(picked.move)
            return
        self.notes = narration.tell_pick(game, picked.selected, picked.refusal or "")
        self.notes = self.notes._replace(hinted=hinted)
        if do in ("read", "undo"):
            self.notes = self.notes._replace(spoken=narration.read_out(game, table))

    def _question(self) -> list[Move]:
        """The wrong moves that the puzzle is about: the player's own, or else all of them."""
        traps, own = self.marking(self.start).traps, self.start.moves[self.start.cursor :][:1]
        return [trap for trap in traps if trap in own] or traps

    def _open_traps(self, timeline: Timeline) -> list[Move]:
        """Those of the question that lie in wait still."""
        if not (traps := [trap for trap in self._question() if may_come_again(trap, timeline)]):
            return []
        marks = self.marking(timeline).marks
        return [trap for trap in traps if trap not in marks or not marks[trap].is_right]

    def _reason(self, better: Move) -> str:
        """What the move avoids, or nothing if no trap of the question can be made here."""
        marking, question = self.marking(), self._question()
        trap = next((trap for trap in marking.traps if trap in question), None)
        if trap is not None:
            return why_it_matters(self.timeline, better, trap, marking.marks[trap])
        trap = next((trap for trap in question if may_come_again(trap, self.timeline)), None)
        if trap is not None:  # Its card is in the stock just now.
            return why_it_matters(self.start, better, trap, self.marking(self.start).marks[trap])
        return ""

    def _tell(self) -> None:
        game, table, marking = self.game, self.table, self.marking()
        trap = next((trap for trap in self._question() if trap in marking.traps), None)
        move = marking.better_than(trap) if trap else marking.answer.move
        if move and (reason := self._reason(move)):
            told = sentences(instruction(game, table, move), reason)
            spoken = sentences(instruction(game, table, move, Naming.IN_FULL), reason)
            self.notes = Notes(told, spoken, hinted=" ".join(move.presses))
        else:
            answer = marking.answer
            if not self._shows_chance:
                answer = replace(answer, reason=without_chance(game, table, answer.reason))
            self.notes = narration.tell_hint(self.timeline, answer)
        self.stage = Stage.TOLD
        self._note_try(was_missed=True)

    def _make(self, move: Move) -> None:
        game, table = self.game, self.table
        if (mark := self.marking().marks.get(move)) is None:
            self.stage = Stage.UNKNOWN
            self.notes = say(_("There are too many ways to play for me to be sure of this move."))
            return
        after = self.timeline.play(move)
        if mark.is_right and self._open_traps(after):
            self.stage, self.timeline, self.table = Stage.ASKING, after, after.table
            self.notes = say(_("That move is fine, but the real choice is still to come. Go on."))
            return
        self._note_try(was_missed=not mark.is_right)
        self.stage = Stage.RIGHT if mark.is_right else Stage.WRONG
        plain = None if self._shows_chance else WITHOUT_CHANCE.get(mark.remark.kind)
        self.table = game.apply(table, move)
        reason = self._reason(move) if mark.is_right else ""
        self.notes = say(reason or (plain(game, table) if plain else mark.remark))
        if mark.knot:
            self._show_knot(mark.knot)

    def _show_knot(self, knot: Knot) -> None:
        game, unseen = self.game, self.game.unseen(self.timeline.table)
        trapped = tuple(card for card in knot.trapped if card not in unseen)
        blocking = tuple(card for card in knot.blocking if card not in unseen)
        self.table, self.knot = knot.table, replace(knot, trapped=trapped, blocking=blocking)
        # Translators: the table now shows the cards as they lie after those moves.
        played_on = _("I made some more good moves, to show you why.") if knot.line else ""
        told, names = sentences(played_on, knot.reason), [*map(game.deck.the_card, trapped)]
        # Translators: spoken by a screen reader. {cards} is a list of cards.
        locked = _("Trapped: {cards}.", cards=listed(names)) if names else ""
        self.notes = Notes(told, sentences(told, locked))

    def _note_try(self, *, was_missed: bool) -> None:
        counted = practice.note_try(
            current_visitor(), self.start, was_missed=was_missed, is_new=self.is_new
        )
        self.has_star = not counted.was_missed


def parse_or_404(deal: Deal, notation: str) -> Timeline:
    """The moves of an address or a form, which must lead to a table that is still in play."""
    if len(notation.split()) > MAX_MOVES:
        abort(404)
    try:
        timeline = Timeline.parse(deal, notation)
    except EngineError:
        abort(404)
    return timeline if timeline.status is Status.PLAYING else abort(404)
