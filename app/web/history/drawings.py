"""Where the marks of the history's pictures go. The templates draw them."""

from datetime import date
from typing import NamedTuple

from app.records.history.calendar import WEEKS
from app.records.tallies import Tally

MOST_MARKS = 40
_CELL, _LEFT, _TOP = 16, 30, 18
_UPRIGHTS = ("M5 4l-1 28", "M13 3v30", "M21 4l1 28", "M29 3l-1 29")
_STRIKE = "M1 26L34 9"


class Night(NamedTuple):
    x: int
    y: int
    day: date
    tally: Tally


class Sky(NamedTuple):
    """A calendar with a column to a week."""

    nights: list[Night]
    months: list[tuple[int, str]]
    weekdays: list[tuple[int, str]]
    width: int = _LEFT + WEEKS * _CELL
    height: int = _TOP + 7 * _CELL

    @property
    def quiet(self) -> str:
        """One path with a dot for each day on which nothing was finished."""
        return "".join(f"M{x} {y}h0" for x, y, _, tally in self.nights if not any(tally))

    @property
    def played(self) -> list[Night]:
        return [night for night in self.nights if any(night.tally)]


def tally_marks(count: int) -> list[str]:
    """A path for each gate of five, the last perhaps unfinished."""
    shown, strokes = min(count, MOST_MARKS), (*_UPRIGHTS, _STRIKE)
    return ["".join(strokes[: shown - done]) for done in range(0, shown, len(strokes))]


def sky_of(days: dict[date, Tally]) -> Sky:
    """The first of the days is a Monday."""
    nights = [
        Night(_LEFT + n // 7 * _CELL + _CELL // 2, _TOP + n % 7 * _CELL + _CELL // 2, day, tally)
        for n, (day, tally) in enumerate(days.items())
    ]
    months = [(night.x, f"{night.day:%b}") for night in nights[::7] if night.day.day <= 7]
    return Sky(nights, months, [(night.y, f"{night.day:%a}") for night in nights[:7:2]])
