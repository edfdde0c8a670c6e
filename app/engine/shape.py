"""A released name, kept for outside code. Nothing here reads it: see `Game.layout`."""

from enum import StrEnum

from app.engine.places import Layout


class Shape(StrEnum):
    PILES = "piles"
    PILES_AND_WASTE = "piles-and-waste"
    GRID = "grid"

    @classmethod
    def of(cls, layout: Layout) -> "Shape":
        return cls.PILES_AND_WASTE if layout.waste else cls.GRID if layout.is_grid else cls.PILES
