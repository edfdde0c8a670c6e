"""The tarot's style: one dark line, shading in short cuts, and a few colours laid on flat."""

from art.svg import Point, group, line, pair, path

BLACK = "#2b1c19"
OCHRE, AMBER = "#edbd4c", "#cf8f2a"
RED, ROSE = "#c9432f", "#efb3a2"
BLUE, SKY, PALE_BLUE = "#5b93b8", "#9fcbe4", "#d8e5e8"
LILAC = "#a582b8"
GREEN, PALE_GREEN = "#7fa95a", "#dbe6ac"
FLESH, WOOD = "#f9dfbd", "#b97c42"

#: The edge of every picture. All are drawn round the origin.
PANEL = "M-43-48H43V48H-43Z"


def inked(*parts: str, width: float = 0.9, **attributes: str) -> str:
    """Shapes with the block's outline round them."""
    return group(
        *parts,
        stroke=BLACK,
        stroke_width=width,
        stroke_linejoin="round",
        stroke_linecap="round",
        **attributes,
    )


def wash(outline: str, colour: str) -> str:
    """Colour with no outline."""
    return path(outline, fill=colour, stroke="none")


def cuts(outline: str, width: float = 0.55) -> str:
    """Fine lines: folds, veins and shading."""
    return line(outline, BLACK, width)


def hatching(start: Point, cut: Point, step: Point, count: int) -> str:
    """Parallel strokes, each a step from the one before."""
    back = pair((step[0] - cut[0], step[1] - cut[1]))
    return f"M{pair(start)}" + f"m{back}".join([f"l{pair(cut)}"] * count)
