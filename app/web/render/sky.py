"""A player's night sky, worked out from how many games they have won. Each win is one star."""

from functools import cache, lru_cache
from itertools import pairwise
from math import dist, sin
from typing import NamedTuple

from app.i18n import pgettext
from app.web.render.constellations import FIGURES

Point = tuple[int, int]
#: Figures are drawn in a square of 200, ten times their grid.
_SCALE = 10
#: The room for each figure in the whole sky.
_CELL = 260
#: The first figures have stars only at their corners. Each later one has more along its lines.
_PLAIN_FIGURES, _MORE_STARS = 8, 3
#: Wins after the last figure go to the Milky Way. It is drawn with at most so many.
MILKY_WAY_DRAWN = 600


class Drawing(NamedTuple):
    """A constellation with some of its stars lit. Each string is the `d` of an SVG path."""

    number: int
    lit: int
    size: int
    corners: str
    small_stars: str
    lines: str
    #: Where the other stars will be.
    waiting: str
    #: The figure's shape and details, to show faintly until it is whole.
    promise: str
    #: These three are empty until the figure is whole.
    body: str
    details: str
    eyes: str
    newest: Point

    @property
    def name(self) -> str:
        return pgettext(*FIGURES[self.number][0])

    @property
    def is_whole(self) -> bool:
        return self.lit == self.size

    @property
    def place(self) -> Point:
        """Its top left corner in the whole sky."""
        return _PLACES[self.number]

    @property
    def tilt(self) -> int:
        """In degrees, so that the whole sky does not look like a grid."""
        return (self.number * 11 + 14) % 29 - 14


class Sky:
    def __init__(self, stars: int) -> None:
        self.stars = left = stars
        #: Those that have a star. An empty sky has the first, waiting.
        self.constellations: list[Drawing] = []
        for number in range(len(FIGURES)):
            if left or not number:
                lit = min(left, len(_stars_of(number)))
                self.constellations.append(_draw(number, lit))
                left -= lit
        self.in_milky_way = left

    @property
    def latest(self) -> Drawing:
        return self.constellations[-1]

    @property
    def earlier(self) -> list[Drawing]:
        """Those that do not hold the newest star. They are all whole."""
        return self.constellations if self.in_milky_way else self.constellations[:-1]

    @property
    def view_box(self) -> str:
        """Of the earlier constellations. The view draws back as the sky fills."""
        xs, ys = zip(*(each.place for each in self.earlier), strict=True)
        left, top = min(xs), min(ys)
        return f"{left - 30} {top - 30} {max(xs) - left + _CELL} {max(ys) - top + _CELL}"

    @property
    def milky_way(self) -> str:
        """A band across a picture of 1000 by 500."""
        return _milky_way(min(self.in_milky_way, MILKY_WAY_DRAWN))


def _strokes(drawing: str) -> list[list[Point]]:
    strokes = ([point.split(",") for point in stroke.split()] for stroke in drawing.split(";"))
    return [[(int(x) * _SCALE, int(y) * _SCALE) for x, y in each] for each in strokes if each]


@cache
def _outline_of(number: int) -> list[list[Point]]:
    """The figure's strokes, with its small stars spread evenly between the corners."""
    strokes = _strokes(FIGURES[number][1])
    corners = {point for stroke in strokes for point in stroke}
    parts = {line: 1 for stroke in strokes for line in pairwise(stroke)}
    for _star in range(len(corners), _MORE_STARS * (number + 1 - _PLAIN_FIGURES)):
        parts[max(parts, key=lambda line: dist(*line) / parts[line])] += 1

    def along(start: Point, end: Point) -> list[Point]:
        (x, y), (to_x, to_y), steps = start, end, parts[start, end]
        return [(x + (to_x - x) * n // steps, y + (to_y - y) * n // steps) for n in range(steps)]

    return [[p for line in pairwise(each) for p in along(*line)] + each[-1:] for each in strokes]


@cache
def _stars_of(number: int) -> list[Point]:
    """In the order in which they light."""
    return list(dict.fromkeys(point for stroke in _outline_of(number) for point in stroke))


@lru_cache(maxsize=256)
def _draw(number: int, lit: int) -> Drawing:
    stars, (_name, outline, details) = _stars_of(number), FIGURES[number]
    strokes, shining, is_whole = _strokes(outline), stars[:lit], lit == len(stars)
    corners = {point for stroke in strokes for point in stroke}
    lines = (line for stroke in _outline_of(number) for line in pairwise(stroke))
    joined = [list(line) for line in lines if set(line) <= set(shining)]
    extras = _strokes(details) if is_whole else []
    return Drawing(
        number=number,
        lit=lit,
        size=len(stars),
        corners=_dots([star for star in shining if star in corners]),
        small_stars=_dots([star for star in shining if star not in corners]),
        lines=_path(strokes if is_whole else joined),
        waiting=_dots(stars[lit:]),
        promise="" if is_whole else _path(strokes + _strokes(details)),
        body=_path([each for each in strokes if is_whole and each[0] == each[-1]]),
        details=_path([each for each in extras if len(each) > 1]),
        eyes=_path([each for each in extras if len(each) == 1]),
        newest=stars[max(lit - 1, 0)],
    )


def _path(strokes: list[list[Point]]) -> str:
    """A stroke ends with a line of no length, so that even a single point shows, as a dot."""
    return "".join("M" + " ".join(f"{x} {y}" for x, y in stroke) + "h0" for stroke in strokes)


def _dots(points: list[Point]) -> str:
    return _path([[point] for point in points])


@lru_cache(maxsize=16)
def _milky_way(stars: int) -> str:
    across = ((n, (500 + n * 618) % 997) for n in range(stars))
    return _dots([(x, round(420 - x / 3 + 80 * sin(n * n) * sin(n))) for n, x in across])


def _places() -> list[Point]:
    """From the middle outwards, wider than high. Every other column stands lower."""
    cells = [(x, y + x % 2 / 2) for x in range(-7, 8) for y in range(-4, 5)]
    cells.sort(key=lambda cell: max(abs(cell[0] - 0.4) / 1.8, abs(cell[1] - 0.2)))
    return [(x * _CELL, round(y * _CELL)) for x, y in cells]


_PLACES = _places()
