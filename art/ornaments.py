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

SUN_FACE = _inked(
    path(spikes(12, 26.5, 49, 7.5)),
    path(flames(12, 26.5, 44, 6, 15), opacity=0.7),
    ring(24, INK, 1.6),
    path(dot(0, 0, 21.5), opacity=0.16),
    both_sides(
        line("M4.5-3.5Q9.5 1 14.5-3.5", INK, 1.4),
        line("M4-8.5Q9.5-13 15.5-8.5", INK, 0.9),
        path(dot(13.5, 5.5, 3.2), opacity=0.45),
    ),
    line("M-3 4.5Q0 7 3 4.5", INK, 1.1),
    path("M-7.5 10Q0 14 7.5 10Q5 16 0 16T-7.5 10Z"),
)

# The eye and the smile are holes, so the moon sits on any background.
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
    line("M-24-33L-37-30Q-43-28-42-22L-30 35Q-28 41-22 40L-18 39", INK, 4),
    path(
        "M-15-42H27Q35-42 35-34V34Q35 42 27 42H-15Q-23 42-23 34V-34Q-23-42-15-42Z"
        + sparkle(5, 2, 23)
        + sparkle(22, -27, 7)
        + dot(-10, 29, 2.6),
        fill_rule="evenodd",
        transform="translate(5) rotate(8)",
    ),
)

# The one wide ornament: it reaches 120 units to either side and 12 up and down.
FLOURISH = _inked(
    path(sparkle(0, 0, 11)),
    both_sides(
        line("M15 0C24 0 28-7 35-7C42-7 42 1 37 1M15 0C24 0 28 6 36 6Q44 6 52 0", INK, 1),
        path("M62-.8L120 0 62 .8Z" + sparkle(56.5, 0, 4) + dot(36.6, 0.2, 1.4)),
    ),
)
