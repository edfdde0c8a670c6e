"""One viewer for guides, reviews and replays: a hand shown a move at a time."""

from collections.abc import Sequence
from typing import Any

from flask import render_template, request

from app import coach
from app.engine import Deal, Timeline
from app.web.http.visitors import is_htmx
from app.web.render.spread import lay_out
from app.web.views.shown import note_shown


class Viewer:
    """The frame that the address asks for. A page's defaults hold until its form is used."""

    def __init__(
        self,
        deal: Deal,
        frames: Sequence[coach.Frame],
        *,
        reveal: bool = False,
        turning: coach.Turning | None = None,
    ) -> None:
        self.deal, self.game, self.frames = deal, deal.game, frames
        self.last = len(frames) - 1
        args = request.args
        step = args.get("step", turning.cursor if turning else 0, type=int)
        self.step = min(max(step, 0), self.last)
        self.frame = frames[self.step]
        self.reveal = "reveal" in args if "step" in args else reveal
        self.layout = lay_out(self.game, self.frame.table, reveal=self.reveal)
        self.chosen = self.frame.move.presses if self.frame.move else ()
        self.turning = turning if turning and turning.cursor == self.step else None
        self.marked = self.turning.better.presses if self.turning else ()
        self.sentence = self.turning.reason if self.turning else self.frame.sentence

    def render(self, page: str, **context: Any) -> str:
        """Whoever is shown this has had help with the deal."""
        note_shown(self.deal)
        template = "coaching/viewer.html" if is_htmx() else page
        return render_template(template, viewer=self, deal=self.deal, **context)


def render_replay(timeline: Timeline, back_url: str) -> str:
    """Somebody's play, with no opinion of it."""
    viewer = Viewer(timeline.deal, coach.replay(timeline))
    return viewer.render("coaching/replay.html", back_url=back_url)
