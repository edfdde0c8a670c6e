"""Outlines that recur throughout the artwork: stars, rays, moons and beads."""

from math import cos, radians, sin

from art.svg import Point, number, pair


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """The point at a bearing from (x, y), clockwise from straight up."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def bearings(count: int, first: float = 0) -> list[float]:
    return [first + 360 * step / count for step in range(count)]


def polygon(*points: Point) -> str:
    return f"M{' '.join(map(pair, points))}Z"


def star(
    points: int, outer: float, inner: float, x: float = 0, y: float = 0, turn: float = 0
) -> str:
    corners = enumerate(bearings(2 * points, turn))
    return polygon(*(polar(inner if i % 2 else outer, angle, x, y) for i, angle in corners))


def facets(points: int, outer: float, inner: float, turn: float = 0) -> str:
    """One side of each point of a star, to shade it like a compass rose."""
    return "".join(
        polygon((0, 0), polar(outer, angle), polar(inner, angle + 180 / points))
        for angle in bearings(points, turn)
    )


def sparkle(x: float, y: float, radius: float) -> str:
    """A four-pointed star with hollow sides."""
    a, b, r = number(radius * 0.14), number(radius * 0.86), number(radius)
    return (
        f"M{pair((x, y - radius))}q{a} {b} {r} {r}q-{b} {a}-{r} {r}"
        f"q-{a}-{b}-{r}-{r}q{b}-{a} {r}-{r}z"
    )


def dot(x: float, y: float, radius: float) -> str:
    r, across = number(radius), number(2 * radius)
    return f"M{pair((x - radius, y))}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0z"


def beads(count: int, orbit: float, radius: float, first: float = 0) -> str:
    return "".join(dot(*polar(orbit, angle), radius) for angle in bearings(count, first))


def rays(count: int, start: float, end: float, first: float = 0, centre: Point = (0, 0)) -> str:
    """Straight spokes, to be stroked."""
    return "".join(
        f"M{pair(polar(start, angle, *centre))} {pair(polar(end, angle, *centre))}"
        for angle in bearings(count, first)
    )


def spikes(count: int, start: float, end: float, spread: float, first: float = 0) -> str:
    """Tapering rays whose bases reach `spread` degrees to either side."""
    return "".join(
        polygon(polar(start, angle - spread), polar(end, angle), polar(start, angle + spread))
        for angle in bearings(count, first)
    )


def flames(count: int, start: float, end: float, spread: float, first: float = 0) -> str:
    """The wavy rays of a heraldic sun."""

    def flame(angle: float) -> str:
        def point(along: float, across: float) -> str:
            return pair(polar(start + along * (end - start), angle + across * spread))

        return (
            f"M{point(0, -1)}C{point(0.4, -1.3)} {point(0.55, 0.4)} {point(1, 0)}"
            f"C{point(0.7, 0.95)} {point(0.35, 0.1)} {point(0, 1)}Z"
        )

    return "".join(map(flame, bearings(count, first)))


def notched(left: float, top: float, right: float, bottom: float, notch: float) -> str:
    """A rectangle with a quarter circle bitten from each corner."""
    n = number(notch)
    arc = f"a{n} {n} 0 0 0"
    return (
        f"M{pair((left + notch, top))}H{number(right - notch)}{arc} {n} {n}"
        f"V{number(bottom - notch)}{arc}-{n} {n}H{number(left + notch)}{arc}-{n}-{n}"
        f"V{number(top + notch)}{arc} {n}-{n}Z"
    )
