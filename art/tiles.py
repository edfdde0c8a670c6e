"""Seamless, transparent tiles that lie over the cloth."""

from art.palette import GOLD, IVORY
from art.shapes import dot, sparkle, spikes, star
from art.svg import at, document, element, path, use

SIZE = 600
_MARGIN = 16


def _scatter(count: int, seed: int) -> list[tuple[int, int]]:
    """Points that never crowd and never line up, kept clear of the tile's edges."""

    def halton(index: int, base: int) -> float:
        return (index % base + halton(index // base, base)) / base if index else 0

    span = SIZE - 2 * _MARGIN
    return [
        (_MARGIN + round(span * halton(i, 2)), _MARGIN + round(span * halton(i, 3)))
        for i in range(seed, seed + count)
    ]


def _specks(points: list[tuple[int, int]], colour: str, width: float, opacity: float) -> str:
    outline = "".join(f"M{x} {y}h.1" for x, y in points)
    return path(outline, stroke=colour, stroke_width=width, stroke_linecap="round", opacity=opacity)


def _tile(*parts: str) -> str:
    return document(*parts, width=SIZE, height=SIZE, viewBox=f"0 0 {SIZE} {SIZE}")


def starlight() -> str:
    points = _scatter(84, seed=37)
    sparkles = "".join(sparkle(x, y, 3 + i % 3 * 1.5) for i, (x, y) in enumerate(points[:9]))
    return _tile(
        path(sparkles, fill=GOLD, opacity=0.3),
        _specks(points[9:29], IVORY, 2, 0.24),
        _specks(points[29:], IVORY, 1.3, 0.18),
    )


def sunlight() -> str:
    points = _scatter(56, seed=37)
    sun = dot(0, 0, 4.5) + spikes(8, 6, 14, 15)
    return _tile(
        element(
            "defs",
            path(sun, id="sun", fill=GOLD, opacity=0.12),
            path(star(8, 6, 2.3), id="star", fill=GOLD, opacity=0.16),
        ),
        *(use("sun", transform=at(x, y)) for x, y in points[:5]),
        *(
            use("star", transform=at(x, y, 0.7 + i % 2 * 0.3))
            for i, (x, y) in enumerate(points[5:18])
        ),
        _specks(points[18:], GOLD, 1.7, 0.18),
    )


def weave() -> str:
    """Faint threads, dark and light, so that they show on any cloth."""
    threads = path("M0 1h3M3 4h3M4.5 0v3M1.5 3v3", stroke="#000", opacity=0.045)
    sheen = path("M0 2.5h3M3 5.5h3", stroke="#fff", opacity=0.025)
    return document(threads, sheen, width=6, height=6, viewBox="0 0 6 6")
