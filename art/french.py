"""The picture on each card of the ordinary deck."""

from art import courts, pips
from art.frames import BODY_CENTRE, FRAME, HALO
from art.palette import GOLD, IVORY
from art.svg import at, circle, group, use


def _court(code: str, figure: str) -> str:
    """The figure wears a medallion for the suit's sign."""
    medallion = circle(0, 38, 8, fill=IVORY, stroke=GOLD, stroke_width=1.4)
    return group(figure, medallion, id=f"court-{code}", transform=at(*BODY_CENTRE))


PARTS = (
    group(FRAME, id="frame"),
    group(HALO, id="halo"),
    *courts.PARTS,
    *(_court(code, figure) for code, figure in courts.FIGURES.items()),
)


def picture(rank: str, suit: str) -> str:
    sign = f"sign-{suit}"
    if rank + suit in courts.FIGURES:
        return use(f"court-{rank}{suit}") + use(sign, transform=at(50, 123, 0.115))
    if rank == "A":
        return use("frame") + use("halo") + use(sign, transform=at(*BODY_CENTRE, 0.43))
    return use("frame") + pips.arrange(rank, sign)
