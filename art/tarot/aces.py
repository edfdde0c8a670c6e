"""The four aces: a staff and a sword held out of a cloud, a fountain, and a coin in flower."""

from art.palette import INK, IVORY
from art.shapes import beads, dot, flames, rays, spikes
from art.svg import at, both_sides, line, path, symmetric, use
from art.tarot.greenery import flower, leaf, quartered
from art.tarot.woodcut import BLUE, FLESH, OCHRE, PALE_BLUE, RED, WOOD, cuts, hatching, wash

GLORY = wash(spikes(16, 8, 39, 13), OCHRE) + cuts(rays(16, 22, 36, 11.25))

_HAND_FROM_A_CLOUD = (
    path("M39 12Q32 8 29 15Q21 14 22 22Q16 27 22 32Q19 41 28 40Q33 46 39 41Z", fill=PALE_BLUE)
    + cuts("M29 15Q33 16 32 20M28 40Q27 36 31 35" + hatching((35, 21), (4, 0), (0, 2.5), 7))
    + path("M13 24L27 21Q31 28 27 35L13 34Z", fill=INK)
    + path("M-4 23Q4 20 9 25H13V33H8Q3 38-4 36Q-7 30-4 23Z", fill=FLESH)
    + path("M11 23H15V35H11Z", fill=OCHRE)
    + cuts("M-5 26.5H3M-5 29.7H2M-5 33H2")
)

_WANDS = (
    use("glory", y=-5)
    + both_sides(leaf(2, -27, 1.1, 55))
    + path("M2-6L13-17L15-14L3 1ZM-2 6L-13-4L-15-1L-2 13Z", fill=WOOD)
    + leaf(13, -15, 1.3, 25)
    + leaf(13, -14, 1.2, 95)
    + leaf(-13, -2, 1.3, -25)
    + leaf(-13, -2, 1.2, -95)
    + path("M-5-29Q-3-18-5-10Q-2 10-3 42L3 43Q2 10 5-8Q3-18 5-29Z", fill=WOOD)
    + cuts("M-1-24V-14M-1 4V18" + hatching((1.6, -22), (2, -1), (-0.08, 3), 14) + dot(-1, -7, 1.3))
    + path("M0-44Q11-34 0-26Q-11-34 0-44Z", fill=RED)
    + path("M0-25Q-10-26-8-37Q-2-36 0-31Q2-36 8-37Q10-26 0-25Z", fill=INK)
    + flower(16, -16, 0.6)
    + flower(-16, -3, 0.6)
    + _HAND_FROM_A_CLOUD
)

_SWORDS = (
    use("glory", y=-5)
    + both_sides(
        cuts("M10-24Q30-28 29 0", 0.8),
        *(
            leaf(x, y, 0.75, turn)
            for x, y, turn in (
                (17, -24, 60),
                (24, -20, 100),
                (24, -20, 185),
                (28, -11, 135),
                (28, -11, 205),
                (29, -2, 180),
            )
        ),
    )
    + path("M0-45L4.4-35V17H-4.4V-35Z", fill=PALE_BLUE)
    + wash("M0-43.5L4-35V17H0Z", INK)
    + path(symmetric("M0-29L4-23L8-28L10-23L15-30L12-17Q6-15 0-15"), fill=OCHRE)
    + cuts("M-12-20Q0-17 12-20")
    + path(dot(0, -30, 1.7) + dot(-15, -31, 1.7) + dot(15, -31, 1.7), fill=RED)
    + path("M-2 20H2V38H-2Z", fill=RED)
    + path(symmetric("M0 15Q8 17 13 13Q18 12 16 17Q10 22 0 21") + dot(0, 40, 3.2), fill=OCHRE)
    + _HAND_FROM_A_CLOUD
)

_CUPS = (
    use("glory", y=-5)
    + path("M-43 33Q-36 28-29 33T-15 33T0 33T15 33T29 33T43 33V48H-43Z", fill=BLUE)
    + line("M-36 41q4-3 8 0t8 0M20 41q4-3 8 0t8 0", IVORY, 0.9)
    + use("pip-C", transform=at(0, 12, 0.58))
    + both_sides(
        path("M0-12C0-44 36-42 35-6Q35 6 33 14C33-36 6-38 3-12Z", fill=BLUE),
        path("M2-12C6-30 28-28 27-2C24-22 10-22 6-12Z", fill=PALE_BLUE),
        path("M33 18q4 7 0 7t0-7M27 2q4 7 0 7t0-7M25 14q4 7 0 7t0-7", fill=BLUE),
    )
    + path("M0-44Q7-35 2-26L2-12H-2L-2-26Q-7-35 0-44Z", fill=PALE_BLUE)
)

_PENTACLES = (
    quartered(
        cuts("M0 26C2 44 20 42 29 35", 0.8),
        leaf(9, 39, 0.75, 50),
        leaf(30, 33, 0.9, 10),
        flower(31, 36, 0.85),
    )
    + path(flames(20, 26, 36, 9), fill=RED)
    + path(dot(0, 0, 28), fill=IVORY)
    + wash(beads(30, 25.4, 1), INK)
    + use("pip-P", transform="scale(.47)")
)

ACES = {"W": _WANDS, "C": _CUPS, "S": _SWORDS, "P": _PENTACLES}
