"""What the page's address holds, and what each of its buttons does to that."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from app.coach.real_cards.real_game import BadTap, RealGame
from app.engine import Card, Game, Pile, layouts, pick
from app.i18n import _
from app.web.render.geometry import pile_id

#: For all of an address's parts together.
MAX_ADDRESS = 3500
ANY_PLACE = "any"


class BadAddress(BadTap):
    """No game leads to this address."""


#: What the sentence that a link stood in has left on its end. A comma inside a list is a fault.
_AFTER_THE_LINK = re.compile(r"(?![ ,;:][a-z0-9])[^a-z0-9.-].*", re.DOTALL)


@dataclass(frozen=True)
class State:
    real: RealGame
    selected: tuple[Card, ...] = ()
    #: While a wrong card is being chosen: the id of its place, or `ANY_PLACE`.
    editing: str = ""
    #: Why the last press came to nothing. It is no part of the address.
    refusal: str = ""

    @classmethod
    def read(cls, game: Game, query: Mapping[str, str]) -> Self:
        parts = [query.get(name, "") for name in ("layout", "taps", "win", "pick", "fix")]
        if sum(map(len, parts)) > MAX_ADDRESS:
            raise BadAddress(_("The address is too long."))
        layout, taps, win, picks, editing = (
            [word for word in _AFTER_THE_LINK.sub("", part.lower()).split(".") if word]
            for part in parts
        )
        try:
            real = RealGame.start(game, layout)
            for tap in taps:
                real = real.after(tap)
            state = cls(real.with_win(win))
            for number in picks[: max(game.take_sizes)]:
                state = state.press(f"c{number}")
            return state.press(f"fix-{editing[0]}") if editing else state
        except BadTap as error:
            raise BadAddress(str(error)) from None

    @property
    def query(self) -> dict[str, str]:
        real = self.real
        parts = {
            "layout": [key.code for key in real.layout],
            "taps": real.taps,
            "win": [real.tap_for(move) for move in real.win],
            "pick": [str(real.number(card)) for card in self.selected],
            "fix": [self.editing],
        }
        return {name: text for name, words in parts.items() if (text := ".".join(words))}

    def press(self, button: str) -> Self:
        """One of the real game's taps, or a button that belongs to the page."""
        real, at = self.real, type(self)
        match button.split("-", 1):
            case ["undo"]:
                return at(real if self.selected or self.editing else real.undo())
            case ["next"] if real.win:
                return at(real.after(real.tap_for(real.win[0])))
            case ["cancel" | "next"]:
                return at(real.with_win(()))
            case ["fix", place]:
                return self._edit(place)
            case ["reverse", "piles"] if real.layout and not real.taps:
                table = layouts.reverse_piles(real.game, real.table)
                return at(RealGame.from_table(real.game, table))
            case ["reverse", "stock"] if real.layout and not real.taps:
                return at(RealGame.from_table(real.game, layouts.reverse_stock(real.table)))
            case [word] if word[:1] == "c" and word[1:].isdecimal():
                return self._pick(real.card(word[1:]))
        return at(real.after(button))

    def editable(self) -> dict[str, Pile]:
        """The cards that may be entered again, by the ids of their places."""
        real, table = self.real, self.real.table
        if real.game.is_won(table):
            return {}
        places = {pile_id(index): pile for index, pile in enumerate(table.piles)}
        places |= {"stock": table.stock, "waste": table.waste[::-1]}
        known = set(real.shown) - real.unknown
        found = {id: tuple(card for card in pile if card in known) for id, pile in places.items()}
        return {id: cards for id, cards in found.items() if cards}

    def _pick(self, card: Card) -> Self:
        real = self.real
        if real.wanted or card not in real.game.playable(real.table):
            raise BadTap(_("That card is not free to play."))
        picked = pick(real.game, real.table, self.selected, card)
        if picked.move:
            return type(self)(real.after(real.tap_for(picked.move)))
        return replace(self, selected=picked.selected, editing="", refusal=picked.refusal or "")

    def _edit(self, place: str) -> Self:
        cards = self.editable().get(place, ())
        if len(cards) == 1:
            return type(self)(self.real.after(f"x{self.real.number(cards[0])}"))
        if not cards and place != ANY_PLACE:
            raise BadTap(_("That card cannot be changed now."))
        return type(self)(self.real, editing=place)
