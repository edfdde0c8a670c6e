"""One viewer for guides, reviews and replays: a hand shown a move at a time."""

from collections.abc import Sequence
from typing import Any

from flask import render_template, request

from app import coach
from app.engine import Deal, Move, Timeline
from app.web.http.visitors import is_htmx
from app.web.render.spread import lay_out, pointed_at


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
        self.chosen = _names(self.frame.move)

        # The form carries the better move, so that stepping through a review needs no search.
        self.better = [str(turning.cursor), *_names(turning.better)] if turning else []
        self.better = self.better or args.get("better", "").split()[:3]
        self.marked = self.better[1:] if self.better[:1] == [str(self.step)] else []

    def render(self, page: str, **context: Any) -> str:
        template = "coaching/viewer.html" if is_htmx() else page
        return render_template(template, viewer=self, deal=self.deal, **context)


def render_replay(timeline: Timeline, back_url: str) -> str:
    """Somebody's play, with no opinion of it."""
    viewer = Viewer(timeline.deal, coach.replay(timeline))
    return viewer.render("coaching/replay.html", back_url=back_url)


def _names(move: Move | None) -> list[str]:
    return [str(part) for part in pointed_at(move)]
