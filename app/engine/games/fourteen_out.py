"""Fourteen Out: tops that add up to fourteen."""

from app.engine.sums import SumGame


class FourteenOut(SumGame):
    id = "fourteen-out"
    name = "Fourteen Out"
    total = 14
    pile_count = 12
    cards_in_piles = 52
    prompt = "Pick two top cards that add up to 14. Ace is 1, jack 11, queen 12, king 13."
    specialist = "partners"
    showcase = 28

    def why_stuck(self) -> str:
        return "No two top cards add up to 14."
