"""Cuts static/fonts from the Fontsource packages: `python -m art.fonts NODE_MODULES`.

It needs fontTools, which nothing else does. docs/developers/artwork.md has the commands.
"""

import shutil
import sys
from io import BytesIO
from pathlib import Path

from fontTools import merge, subset, ttLib  # type: ignore[import-not-found]

FOLDER = Path(__file__).resolve().parent.parent / "static" / "fonts"

#: A page fetches only the cuts that it has letters from. tokens.css repeats these ranges.
#: Both cuts have the figures and marks, so that a page in Russian needs no Latin cut.
MARKS = "20-40,A0,AB,B7,BB,D7,2009,2013-2014,2018-2019,201C-201D,2022,2026,202F,2212"
LATIN = "41-7E,A1,AA,B0,BA,BF-D6,D8-FF,152-153,201A,201E,2039-203A"
CYRILLIC = "401,410-44F,451,2116"
#: Our name for each face: the package and weight of its Latin letters, then of its Cyrillic.
FACES = {
    "atkinson-regular": (("atkinson-hyperlegible-next", 400), ("golos-text", 400)),
    "atkinson-bold": (("atkinson-hyperlegible-next", 700), ("golos-text", 700)),
    "young-serif": (("young-serif", 400), ("literata", 600)),
}
_THIN_SPACE, _FRENCH_SPACE = 0x2009, 0x202F


def _unslash(font: ttLib.TTFont, name: str) -> None:
    """Redraw a zero whose slash parts its hole in two, with one oval hole that spans both."""
    glyph = font["glyf"][name]
    points, (rim_end, *_), _ = glyph.getCoordinates(font["glyf"])
    rim, hole = list(points)[: rim_end + 1], list(points)[rim_end + 1 :]

    def into_the_hole(value: int, axis: int) -> int:
        low, high, start, end = (f(p[axis] for p in c) for c in (rim, hole) for f in (min, max))
        return int(start + (value - low) * (end - start) / (high - low))

    inner = [(into_the_hole(x, 0), into_the_hole(y, 1)) for x, y in rim]
    flags = glyph.flags[: rim_end + 1]
    glyph.coordinates = type(points)(rim + inner[::-1])
    glyph.flags = flags + flags[::-1]
    glyph.endPtsOfContours = [rim_end, 2 * rim_end + 1]
    glyph.numberOfContours = 2


def _cut(package: Path, script: str, weight: int, unicodes: str) -> BytesIO:
    source = package / "files" / f"{package.name}-{script}-{weight}-normal.woff2"
    font = ttLib.TTFont(source, recalcTimestamp=False)
    if source.name.startswith("atkinson"):
        for zero in ("zero", "zero.tf"):
            if not font["glyf"][zero].isComposite():
                _unslash(font, zero)
    for table in font["cmap"].tables:
        if _THIN_SPACE in table.cmap:
            table.cmap[_FRENCH_SPACE] = table.cmap[_THIN_SPACE]
        # An old-style zero reads as the letter o, so every digit is as tall as a capital.
        lining = {code: f"{name}.lf" for code, name in table.cmap.items()}
        table.cmap.update({code: name for code, name in lining.items() if name in font["glyf"]})
    features = ["kern", "liga", "tnum"]
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=features))
    cutter.populate(unicodes=subset.parse_unicodes(unicodes))
    cutter.subset(font)
    font.save(cut := BytesIO())
    cut.seek(0)
    return cut


def main() -> None:
    packages = Path(sys.argv[1]) / "@fontsource"
    for face, ((latin, weight), (cyrillic, its_weight)) in FACES.items():
        whole = _cut(packages / latin, "latin", weight, f"{MARKS},{LATIN}")
        (FOLDER / f"{face}.woff2").write_bytes(whole.read())
        parts = [("cyrillic", CYRILLIC), ("latin", MARKS)]
        cuts = [_cut(packages / cyrillic, script, its_weight, codes) for script, codes in parts]
        joined = merge.Merger().merge(cuts)
        joined.flavor = "woff2"
        joined.save(FOLDER / f"{face}-cyrillic.woff2")
        for package in (latin, cyrillic):
            shutil.copy(packages / package / "LICENSE", FOLDER / f"{package}-LICENSE.txt")


if __name__ == "__main__":
    main()
