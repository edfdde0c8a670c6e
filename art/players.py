"""The round pictures by which players are known, and the signs for a child who cannot read."""

from art import portraits
from art.palette import GOLD, INK, IVORY, LINE, OLD_GOLD
from art.svg import at, circle, document, group, line, path, ring, symbol

#: From the darkest ground to the lightest, so that they differ in greyscale too.
PICTURES = {
    "moon": ("#131f4d", portraits.MOON),
    "owl": ("#541d58", portraits.OWL),
    "fox": ("#14533a", portraits.FOX),
    "flower": ("#a82238", portraits.FLOWER),
    "fish": ("#226bb8", portraits.FISH),
    "rabbit": ("#8f6ac4", portraits.RABBIT),
    "boat": ("#2a9da2", portraits.BOAT),
    "cat": ("#ee8a3c", portraits.CAT),
    "bear": ("#82bdea", portraits.BEAR),
    "frog": ("#f7b9c8", portraits.FROG),
    "hedgehog": ("#cde8a0", portraits.HEDGEHOG),
    "bee": ("#fff3cc", portraits.BEE),
}

# The fingertip touches the middle of the top edge. The outline shows on a card, the ivory on cloth.
HAND = (
    path(
        "M43 9A7 7 0 0 1 57 9V36C59 29 69 30 69 39C72 33 81 35 81 44C85 39 92 42 92 50V62"
        "Q92 76 83 85H48C40 78 31 66 24 56C19 48 28 41 35 48L43 57Z",
        fill=IVORY,
        stroke=LINE,
        stroke_width=3,
    ),
    line("M57 36V50M69 39V51M81 44V53", LINE, 2.4),
    path("M46 84H85V97H46Z", fill=GOLD, stroke=LINE, stroke_width=3),
)

AGAIN = (
    line("M77 70A32.5 32.5 0 1 1 69 28", INK, 13),
    path("M82 13L87 44 56 41Z", fill=INK, stroke=INK, stroke_width=5),
)

HOUSE = (
    path(
        "M50 11L68 27V17H77V35L92 49H81V87H61V67A11 11 0 0 0 39 67V87H19V49H8Z",
        fill=INK,
        stroke=INK,
        stroke_width=5,
    ),
)


def _medallion(ground: str, figure: tuple[str, ...]) -> str:
    return group(
        circle(0, 0, 49, fill=ground),
        group(*figure, stroke=LINE, stroke_width=1.6),
        ring(48.4, GOLD, 2.6),
        ring(49.4, OLD_GOLD, 1),
        transform=at(50, 50),
    )


def sprite() -> str:
    drawn = {name: _medallion(*picture) for name, picture in PICTURES.items()}
    drawn |= {"hand": "".join(HAND), "again": "".join(AGAIN), "house": "".join(HOUSE)}
    return document(
        *(
            symbol(name, 100, 100, group(drawing, stroke_linecap="round", stroke_linejoin="round"))
            for name, drawing in drawn.items()
        )
    )
