"""The two file formats that a browser cannot write: ICO, and PNG with a palette."""

import struct
import zlib
from collections import Counter
from math import dist

_PALETTE_SIZE = 256
_NOTICEABLE = 9


def ico(pngs: dict[int, bytes]) -> bytes:
    """Bundle square PNGs, keyed by size: a header, a 16-byte entry for each, then the PNGs."""
    directory = struct.pack("<HHH", 0, 1, len(pngs))
    offset = len(directory) + 16 * len(pngs)
    for size, png in pngs.items():
        directory += struct.pack("<BBBBHHII", size, size, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return directory + b"".join(pngs.values())


def indexed_png(rgba: bytes, width: int) -> bytes:
    """Encode opaque pixels in 256 colours, which flat artwork survives at under half the size."""
    pixels = [rgba[start : start + 3] for start in range(0, len(rgba), 4)]
    counts = Counter(pixels)
    palette = _palette(counts)
    nearest = {colour: _nearest(colour, palette) for colour in counts}
    indices = bytes(nearest[pixel] for pixel in pixels)
    rows = [b"\0" + indices[start : start + width] for start in range(0, len(indices), width)]
    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, 3, 0, 0, 0))
        + _chunk(b"PLTE", b"".join(palette))
        + _chunk(b"IDAT", zlib.compress(b"".join(rows), 9))
        + _chunk(b"IEND", b"")
    )


def _palette(counts: Counter[bytes]) -> list[bytes]:
    """The commonest colours that can be told apart, so flat fills stay exact."""
    palette: list[bytes] = []
    for colour, _ in counts.most_common():
        if all(dist(colour, chosen) >= _NOTICEABLE for chosen in palette):
            palette.append(colour)
        if len(palette) == _PALETTE_SIZE:
            break
    return palette


def _nearest(colour: bytes, palette: list[bytes]) -> int:
    return min(range(len(palette)), key=lambda index: dist(colour, palette[index]))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
