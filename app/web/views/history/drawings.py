"""Where the marks of the history's pictures go. The templates draw them."""

from datetime import date
from typing import NamedTuple

from app.records.history.calendar import WEEKS
from app.records.play.tallies import Tally
from app.words import plural

MOST_MARKS = 40
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_WEEKDAYS = {0: "Mon", 2: "Wed", 4: "Fri", 6: "Sun"}
_CELL, _LEFT, _TOP = 16, 30, 18
_UPRIGHTS = ("M5 4l-1 28", "M13 3v30", "M21 4l1 28", "M29 3l-1 29")
_STRIKE = "M1 26L34 9"
# Each is drawn round the point that the path has just moved to.
_STAR = "m0-7q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7"
_RING = "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"
_DOT = "h0"
_FRAME = "m-4-8h8q4 0 4 4v8q0 4-4 4h-8q-4 0-4-4v-8q0-4 4-4"


class Sky(NamedTuple):
    """A calendar with a column to a week."""

    #: One path for each kind of day.
    paths: dict[str, str]
    months: list[tuple[int, str]]
    weekdays: list[tuple[int, str]]
    summary: str
    #: Each day played, the latest first.
    in_words: list[str]
    width: int = _LEFT + WEEKS * _CELL
    height: int = _TOP + 7 * _CELL


def long_date(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def tally_marks(count: int) -> list[str]:
    """A path for each gate of five, the last perhaps unfinished."""
    shown, strokes = min(count, MOST_MARKS), (*_UPRIGHTS, _STRIKE)
    return ["".join(strokes[: shown - done]) for done in range(0, shown, len(strokes))]


def sky_of(days: dict[date, Tally]) -> Sky:
    """The first of the days is a Monday, and the last is today."""
    paths, months, in_words = {"star": "", "ring": "", "dot": ""}, [], []
    for n, (day, (wins, losses)) in enumerate(days.items()):
        x, y = _centre(n)
        kind, shape = ("star", _STAR) if wins else ("ring", _RING) if losses else ("dot", _DOT)
        paths[kind] += f"M{x} {y}{shape}"
        if wins or losses:
            in_words.append(f"{long_date(day)}: {wins} won, {losses} lost")
        if day.weekday() == 0 and day.day <= 7:
            months.append((x, _MONTHS[day.month - 1]))
    paths["frame"] = "M{} {}".format(*_centre(len(days) - 1)) + _FRAME
    weekdays = [(_centre(n)[1], name) for n, name in _WEEKDAYS.items()]
    summary = (
        f"Calendar since {long_date(min(days))}: played on {plural(len(in_words), 'day')}, "
        f"with a win on {sum(tally.wins > 0 for tally in days.values())}."
    )
    return Sky(paths, months, weekdays, summary, in_words[::-1])


def _centre(nth_day: int) -> tuple[int, int]:
    week, weekday = divmod(nth_day, 7)
    return _LEFT + week * _CELL + _CELL // 2, _TOP + weekday * _CELL + _CELL // 2
