"""Typed layouts: a whole deal written out as text, by us, by a person or by another program."""

from app.engine.layouts.printing import example, format_layout, how_to_write, tell_order
from app.engine.layouts.reading import (
    TypedLayout,
    can_reverse_piles,
    read_layout,
    reverse_piles,
    reverse_stock,
)
from app.engine.layouts.scanning import BadLayout

__all__ = [
    "BadLayout",
    "TypedLayout",
    "can_reverse_piles",
    "example",
    "format_layout",
    "how_to_write",
    "read_layout",
    "reverse_piles",
    "reverse_stock",
    "tell_order",
]
