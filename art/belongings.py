"""What the ordinary courts hold. Each stands upright, with its grip at the origin."""

from art.palette import GOLD, INK, IVORY, LEAF, OLD_GOLD, STEEL
from art.shapes import dot, sparkle, star
from art.svg import both_sides, line, path, symmetric

_ROSE_RED, _WOOD = "#c4303c", "#8a5526"


def _pole(length: int, colour: str) -> str:
    return path(f"M-1.3 14V-{length}H1.3V14Z", fill=colour)


_STEM = _pole(26, LEAF) + path("M0-8Q-8-9-8-18Q0-17 0-8M0-13Q8-14 7-22Q0-21 0-13", fill="#3f9160")

SWORD = (
    path(symmetric("M0-58L3.4-51L3-7L0-7"), fill=STEEL)
    + line("M0-50V-9", "#8794ab", 0.8)
    + path("M-7.5-8H7.5V-4.5H-7.5Z" + dot(0, 7, 2.6), fill=GOLD)
)
SCEPTRE = (
    _pole(36, GOLD)
    + path(star(8, 8.5, 4, 0, -41), fill=GOLD)
    + path(dot(0, -41, 2.6) + dot(0, -28, 2.4), fill=INK)
)
AXE = (
    _pole(52, _WOOD)
    + path("M-3-46H1Q5-46 7-51Q12-41 7-31Q5-37 1-38H-3L-7-42Z", fill=STEEL)
    + path(dot(0, -53, 2.2), fill=GOLD)
)
ORB = path(
    "M-1.4-17V-21H-4.5V-24H-1.4V-28H1.4V-24H4.5V-21H1.4V-17Z" + dot(0, -10, 8), fill=GOLD
) + line("M-8-10Q0-7 8-10M0-18V-9", INK, 1.6)
ROSE = (
    _STEM
    + path(
        "".join(dot(x, y, 4.2) for x, y in ((0, -37), (4, -33), (3, -28), (-3, -28), (-4, -33))),
        fill=_ROSE_RED,
    )
    + path(dot(0, -32, 2.6), fill=GOLD)
)
LILY = (
    _STEM
    + both_sides(path("M0-24Q-8-27-8-38Q-1-35 0-24", fill="#fff"))
    + path("M0-24Q-6-34 0-43Q6-34 0-24", fill="#fff")
)
FAN = (
    path("M0 0L-11-19Q0-30 11-19Z", fill=IVORY)
    + line("M0 0L-5-23M0 0V-24M0 0L5-23", OLD_GOLD, 0.7)
    + line("M-10-18.5Q0-28 10-18.5", INK, 2.2)
)
SPEAR = (
    _pole(40, _WOOD)
    + path("M0-57Q7-44 0-38Q-7-44 0-57", fill=STEEL)
    + path(dot(0, -37, 2.2), fill=GOLD)
)
FLAG = (
    _pole(50, GOLD)
    + path("M1-49H13L9-42L13-35H1Z", fill=INK)
    + path(sparkle(5.5, -42, 3), fill=IVORY, stroke="none")
)
TRUMPET = path(symmetric("M0-42L8-42Q2-35 1.5-22L1.2 12L0 12"), fill=GOLD) + path(
    dot(0, -17, 2.4), fill=INK
)
BOW = line("M-5-46V14", IVORY, 0.9) + path("M-5-48Q13-16-5 15Q7-16-5-48", fill=_WOOD)
