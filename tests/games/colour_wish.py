"""A Wish whose pairs must share a colour."""

from app.engine.games.wish import Wish

RED = "DH"


class ColourWish(Wish):
    id = "colour-wish"
    name = "The Colour Wish"
    prompt = "Pick two top cards of the same rank and colour."

    def go_together(self, cards):
        return super().go_together(cards) and (cards[0].suit in RED) == (cards[1].suit in RED)

    def why_stuck(self):
        return "No two top cards share a rank and a colour."
