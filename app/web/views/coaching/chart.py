"""The chance of winning, move by move, as points to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.coach import Frame

LEFT, TOP, WIDTH, HEIGHT = 42, 10, 306, 130


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    #: Where the line falls to at once, if the move made from here gave something up.
    after_choice: float


@dataclass(frozen=True)
class Chart:
    points: list[Point]
    #: Each labelled chance, and its height.
    levels: list[tuple[float, float]]

    @property
    def line(self) -> str:
        return " ".join(f"{p.x},{p.y} {p.x},{p.after_choice}" for p in self.points)


def chart_of(frames: Sequence[Frame]) -> Chart | None:
    """None for a game without odds, or a play without moves."""
    if frames[0].chance is None or len(frames) == 1:
        return None
    points = [
        Point(
            round(LEFT + WIDTH * index / (len(frames) - 1), 1),
            _height(frame.chance or 0),
            _height((frame.chance or 0) + (frame.choice or 0)),
        )
        for index, frame in enumerate(frames)
    ]
    return Chart(points, [(level, _height(level)) for level in (0, 0.5, 1)])


def _height(chance: float) -> float:
    return round(TOP + HEIGHT * (1 - chance), 1)
