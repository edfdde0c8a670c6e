"""One viewer for guides, reviews and replays: a hand shown a move at a time."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from flask import render_template, request

from app import coach
from app.coach.reviews.explanation import Explanation
from app.coach.reviews.frames import frame_at
from app.engine import Timeline
from app.i18n import sentences
from app.web.http.visitors import is_htmx
from app.web.render.spread import lay_out, with_knot
from app.web.views.shown import note_shown


class Viewer:
    """A timeline, at the step that the address asks for.

    A page's defaults hold until its form is used. A guide gives its own `frames`, with reasons.
    It opens at the deciding move, or else at `start`. The explanation's knot is marked at the move
    that left no win, which may be a later one; or at `start` if no move is to blame.
    """

    def __init__(
        self,
        timeline: Timeline,
        frames: Sequence[coach.Frame] = (),
        *,
        reveal: bool = False,
        deciding: coach.DecidingMove | None = None,
        explanation: Explanation | None = None,
        start: int = 0,
    ) -> None:
        self.timeline, self._frames = timeline, frames
        self.game, self.last = timeline.deal.game, timeline.cursor
        args = request.args
        start = deciding.cursor if deciding else start
        step = args.get("step", start, type=int)
        self.step = min(max(step, 0), self.last)
        shown = Timeline.replay(timeline.deal, timeline.played, self.step)
        self.frame = frames[self.step] if frames else frame_at(shown)
        self.reveal = "reveal" in args if "step" in args else reveal or bool(explanation)
        self.spread = lay_out(self.game, shown.table, reveal=self.reveal)
        self.chosen = self.frame.move.presses if self.frame.move else ()
        if deciding and deciding.cursor == self.step:
            self.marked, self.sentence = deciding.better.presses, str(deciding.reason)
        else:
            self.marked, self.sentence = (), self.frame.sentence
        knot_step = deciding.lost_after - 1 if deciding else start
        shows_knot = self.step == knot_step and not self.spread.is_face_down
        self.knot = explanation.marks if explanation and shows_knot else None
        if explanation and self.knot:
            self.sentence = sentences(*explanation.reason)
            self.spread = with_knot(self.spread, self.knot)
            if not deciding:  # No move is to blame, so none is shown.
                self.chosen = ()

    @cached_property
    def frames(self) -> Sequence[coach.Frame]:
        """Only a whole page lists them. One step does not."""
        return self._frames or coach.replay(self.timeline)

    def render(self, page: str, **context: Any) -> str:
        """Whoever is shown this has had help with the deal."""
        note_shown(self.timeline.deal)
        template = "coaching/viewer.html" if is_htmx() else page
        return render_template(template, viewer=self, deal=self.timeline.deal, **context)
