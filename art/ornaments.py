"""The sun, moon and stars, in currentColor, each within 50 units of the origin."""

from art.palette import INK
from art.shapes import beads, bearings, dot, facets, flames, polar, rays, sparkle, spikes, star
from art.svg import at, both_sides, group, line, path, ring


def _inked(*parts: str) -> str:
    return group(*parts, fill=INK, stroke_linecap="round", stroke_linejoin="round")


def _faceted_star(outer: float, inner: float) -> str:
    return path(
        star(5, outer, inner), fill_opacity=0.55, stroke=INK, stroke_width=outer / 45
    ) + path(facets(5, outer, inner))


WISHING_STAR = _inked(
    _faceted_star(36, 15.5),
    line(rays(5, 21, 37, 36), INK, 1),
    line(rays(5, 25, 33, 22) + rays(5, 25, 33, 50), INK, 0.7),
    path("".join(sparkle(*polar(44, angle), 5) for angle in bearings(5, 36))),
    path(beads(5, 42, 1.4) + beads(5, 39, 0.9, 20) + beads(5, 39, 0.9, 52)),
)

# The features of both faces are holes, so that they sit on any background.
_SUN_FEATURES = (
    "M4.5-3Q9.5 0 15-3.5Q13 1 9.5 1T4.5-3ZM-4.5-3Q-9.5 0-15-3.5Q-13 1-9.5 1T-4.5-3Z"
    "M4.5-9Q10-13 16-8Q10-11.3 4.5-9ZM-4.5-9Q-10-13-16-8Q-10-11.3-4.5-9Z"
    "M-3 5Q0 6.5 3 5Q0 8.8-3 5ZM-8.5 10.5Q0 16.5 8.5 10.5Q5.5 16 0 16T-8.5 10.5Z"
)

SUN_FACE = _inked(
    path(spikes(12, 27.5, 49, 7.5)),
    path(flames(12, 27.5, 44, 6, 15), opacity=0.75),
    ring(25.3, INK, 0.8),
    path(dot(0, 0, 23.3) + _SUN_FEATURES, fill_rule="evenodd"),
)

_SLEEPING_MOON = (
    "M10-42A43 43 0 1 0 38 20C28 29 12 31 1 24Q-5 20-6 16Q-3 14-5 12.5Q-12 13-16 8"
    "Q-10 11-5 10L-7 6Q0 5-1 2Q-8-4-10-11C-11-24-3-37 10-42Z"
    "M-28-9Q-22-1-15-8Q-22-5-28-9Z"
)

CRESCENT = _inked(
    path(_SLEEPING_MOON, fill_rule="evenodd", transform=at(2, 0)),
    path(sparkle(23, -12, 11) + sparkle(39, 3, 4.5) + sparkle(35, -30, 4)),
    path(dot(17, 11, 1.2) + dot(10, -26, 1) + dot(45, -16, 1)),
)

# A pair of cards, the nearer one pierced by a star.
LOGO = _inked(
    path("M-21-35L-38-31Q-46-29-44-21L-32 33Q-31 37-28 38Z", opacity=0.7),
    path(
        "M-19-42H23Q31-42 31-34V34Q31 42 23 42H-19Q-27 42-27 34V-34Q-27-42-19-42Z"
        + star(5, 23, 10, 2, 2)
        + dot(20, -30, 3)
        + dot(-16, 30, 3),
        fill_rule="evenodd",
        transform="translate(6) rotate(6)",
    ),
)

# The one wide ornament: it reaches 120 units to either side and 12 up and down.
FLOURISH = _inked(
    path(sparkle(0, 0, 11)),
    both_sides(
        line(
            "M14 0H50M18 0C26 0 28-9 35-8C39-7 38-3 35-4M18 0C26 0 28 9 35 8C39 7 38 3 35 4", INK, 1
        ),
        path("M62-.8L120 0 62 .8Z" + sparkle(56.5, 0, 4)),
    ),
)
