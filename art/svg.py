"""A small vocabulary for writing compact SVG."""

import re

Value = str | float
Point = tuple[float, float]


def number(value: float, places: int = 2) -> str:
    """Round, so that the output is the same with every platform's trigonometry."""
    return f"{round(value, places) + 0.0:g}"


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def element(name: str, /, *children: str, **attributes: Value) -> str:
    """One element. An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def group(*children: str, **attributes: Value) -> str:
    """A single shape takes the attributes itself, because a browser styles every element anew."""
    shape, own = "".join(children), element("g", **attributes).removeprefix("<g")
    is_single = shape.count("<") == 1
    if is_single and not any(name in shape for name in re.findall(r" [\w-]+=", own)):
        return shape.removesuffix("/>") + own
    return element("g", *children, **attributes)


def path(outline: str, **attributes: Value) -> str:
    return element("path", d=outline, **attributes)


def line(outline: str, colour: str, width: float, **attributes: Value) -> str:
    return path(outline, fill="none", stroke=colour, stroke_width=width, **attributes)


def circle(x: float, y: float, radius: float, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, **attributes)


def ring(radius: float, colour: str, width: float, **attributes: Value) -> str:
    return element("circle", r=radius, fill="none", stroke=colour, stroke_width=width, **attributes)


def use(target: str, **attributes: Value) -> str:
    return element("use", href=f"#{target}", **attributes)


def at(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """The transform that scales and turns a drawing, then puts its origin at (x, y)."""
    steps = [f"translate({pair((x, y))})"]
    if turn:
        steps.append(f"rotate({number(turn)})")
    if scale != 1:
        steps.append(f"scale({number(scale, 3)})")
    return " ".join(steps)


def both_sides(*children: str) -> str:
    """A drawing and its reflection in the y axis."""
    return "".join(children) + group(*children, transform="scale(-1 1)")


def symmetric(half: str) -> str:
    """Close half an outline, made of absolute M, L, Q and C steps, with its reflection.

    One outline avoids the hairline that shows where two filled halves meet.
    """
    points: list[Point] = []
    commands: list[tuple[str, int]] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", half):
        values = [float(value) for value in re.findall(r"-?[\d.]+", arguments)]
        points += zip(values[::2], values[1::2], strict=True)
        commands.append((command, len(values) // 2))
    way_back = (pair((-x, y)) for x, y in reversed(points))
    steps = [f"L{next(way_back)}"]
    for command, count in reversed(commands[1:]):
        steps.append(command + " ".join(next(way_back) for _ in range(count)))
    return f"{half}{''.join(steps)}Z"


def symbol(name: str, width: int, height: int, *children: str) -> str:
    return element("symbol", *children, id=name, viewBox=f"0 0 {width} {height}")


def document(*children: str, **attributes: Value) -> str:
    """A whole file, one child to a line so that changes read well in a diff."""
    lines = "".join(f"\n{child}" for child in children) + "\n"
    return element("svg", lines, xmlns="http://www.w3.org/2000/svg", **attributes) + "\n"
