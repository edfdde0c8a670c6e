"""The picture on each tarot card."""

from art.palette import INK
from art.svg import at, group, line, path, use
from art.tarot import aces, courts, greenery, pips
from art.tarot.woodcut import BLACK, OCHRE, PANEL, inked

#: The scale of each pip in a court's hand, and how far above the hand its centre lies.
_HELD = {"W": (0.7, 14), "C": (0.25, 7), "S": (0.58, 20), "P": (0.22, 12)}

_RULE = line(PANEL, BLACK, 1.6)
_FRAME = path(PANEL, fill=OCHRE, opacity=0.17) + line("M-41-46H41V46H-41Z", INK, 1) + _RULE

PARTS = (
    group(_FRAME, id="frame"),
    group(greenery.LEAF, id="leaf"),
    group(greenery.FLOWER, id="flower"),
    group(aces.GLORY, id="glory"),
    group(courts.FACE, id="face"),
    inked(courts.FIST, id="fist"),
    *(group(pip, id=f"pip-{suit}") for suit, pip in pips.PIPS.items()),
    *(inked(drawing, width=0.7, id=name) for name, drawing in greenery.FILLERS.items()),
    *(inked(ace, id=f"ace-{suit}") for suit, ace in aces.ACES.items()),
    *(
        inked(court.figure, _RULE, width=1.1, id=f"court-{rank}")
        for rank, court in courts.COURTS.items()
    ),
)


def picture(rank: str, suit: str) -> str:
    if rank in courts.COURTS:
        drawing = _court(rank, suit)
    elif rank == "A":
        drawing = use("frame") + use(f"ace-{suit}")
    else:
        drawing = use("frame") + pips.arrange(suit, int(rank))
    return group(drawing, transform=at(50, 85))


def _court(rank: str, suit: str) -> str:
    x, y = courts.COURTS[rank].hand
    scale, rise = _HELD[suit]
    held = use(f"pip-{suit}", transform=at(x, y - rise, scale))
    return use(f"court-{rank}") + held + use("fist", x=x, y=y)
