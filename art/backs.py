"""The card backs. All leave a margin of paper, so that a pile can be counted."""

from art.ornaments import CRESCENT, SUN_FACE
from art.palette import GOLD, IVORY, LEAF, NIGHT, NIGHT_CLOTH, OLD_GOLD, PLUM, PLUM_CLOTH, WINE
from art.shapes import beads, bearings, dot, notched, polygon, rays, sparkle, star
from art.svg import at, both_sides, circle, element, group, line, path, ring


def _back(field: str, *ornament: str) -> str:
    return group(
        element("rect", x=-45.5, y=-65.5, width=91, height=131, rx=4.5, fill=field),
        line(notched(-42, -62, 42, 62, 6), GOLD, 0.9),
        line(notched(-39.8, -59.8, 39.8, 59.8, 6.4), GOLD, 0.35),
        *ornament,
        transform=at(50, 70),
    )


def _both_ends(*parts: str) -> str:
    return "".join(parts) + group(*parts, transform="scale(1 -1)")


def _four_corners(*parts: str) -> str:
    return _both_ends(both_sides(*parts))


_CONSTELLATION = ((12, -50, 1.1), (21, -44, 2.6), (31, -48, 3.8), (33, -35, 2), (26, -31, 1))

STARLIGHT = _back(
    NIGHT,
    line(rays(36, 31, 38) + rays(36, 31, 35, 5), GOLD, 0.45, opacity=0.75),
    _four_corners(
        path(dot(40.6, -60.6, 1.4), fill=GOLD),
        line("M12-50L21-44 31-48 33-35 26-31", IVORY, 0.3, opacity=0.6),
        path("".join(sparkle(x, y, size * 1.2) for x, y, size in _CONSTELLATION), fill=IVORY),
        path(dot(21, -54, 0.6) + dot(12, -42, 0.6) + dot(36, -24, 0.6), fill=GOLD),
    ),
    _both_ends(path(star(4, 6, 1.6, 0, -49, 45) + sparkle(0, -49, 9), fill=GOLD)),
    circle(0, 0, 29, fill=NIGHT_CLOTH, stroke=GOLD, stroke_width=1.1),
    path(beads(48, 26.4, 0.5), fill=GOLD),
    group(CRESCENT, color=GOLD, transform="scale(.5)"),
)

SUNLIGHT = _back(
    PLUM,
    _four_corners(
        path(dot(40.6, -60.6, 1.4) + star(8, 5.5, 2.2, 30, -47), fill=GOLD),
        path(sparkle(33, -33, 2.8) + dot(22, -38, 0.8) + dot(21, -54, 0.7), fill=OLD_GOLD),
        path("M12-53A4.6 4.6 0 1 1 12-45A4.2 4.2 0 0 0 12-53Z", fill=GOLD),
    ),
    _both_ends(path(star(8, 8, 3, 0, -49), fill=GOLD), circle(0, -49, 1.4, fill=PLUM)),
    circle(0, 0, 36, fill=PLUM_CLOTH, stroke=GOLD, stroke_width=0.9),
    ring(37.8, OLD_GOLD, 0.4),
    path(beads(12, 33, 0.8, 15), fill=IVORY),
    group(SUN_FACE, color=GOLD, transform="scale(.7)"),
)

_LEAF = "M0 0Q5-7 0-15Q-5-7 0 0"
_SPRIG = ((9, -52, 0.7, 60), (18, -49, 0.8, 75), (19, -49, 0.6, 150), (29, -42, 0.85, 40))
_SPRIG_BELOW = ((29, -42, 0.7, 190), (33, -30, 0.7, 205), (33, -32, 0.5, 20))


def _petals(count: int, scale: float, first: float, fill: str) -> str:
    turns = bearings(count, first)
    return group(*(path(_LEAF, transform=at(0, 0, scale, turn)) for turn in turns), fill=fill)


_GARDEN = _back(
    LEAF,
    _four_corners(
        line("M4-51Q30-54 34-24", GOLD, 0.7),
        group(*(path(_LEAF, transform=at(*leaf)) for leaf in _SPRIG + _SPRIG_BELOW), fill=GOLD),
        path(dot(34, -19, 1.5) + dot(14, -39, 1.2), fill=IVORY),
    ),
    _both_ends(
        group(_petals(6, 0.5, 0, IVORY), circle(0, 0, 1.8, fill=GOLD), transform=at(0, -49))
    ),
    ring(28, GOLD, 0.9),
    path(beads(24, 31, 0.8), fill=GOLD),
    _petals(8, 1.7, 22.5, OLD_GOLD),
    _petals(8, 1.5, 0, IVORY),
    circle(0, 0, 4.5, fill=GOLD, stroke=LEAF),
)


def _lozenge(x: float, y: float, size: float = 1) -> str:
    across, down = 9 * size, 14 * size
    return polygon((x, y - down), (x + across, y), (x, y + down), (x - across, y))


_HARLEQUIN = _back(
    WINE,
    _four_corners(
        path("".join(_lozenge(x, y) for x in (9, 27) for y in (-14, -42)), fill=IVORY),
        path("".join(_lozenge(x, y, 0.4) for x in (9, 27) for y in (-14, -42)), fill=NIGHT),
        path("".join(sparkle(x, y, 4) for x in (0, 18) for y in (0, -28)), fill=GOLD),
    ),
)

#: What a player may choose instead of a deck's own.
CHOICES = {"garden": _GARDEN, "harlequin": _HARLEQUIN}
