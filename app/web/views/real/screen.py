"""What the page shows and says. Stand-ins and made-up suits never get past this module."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.coach import Verdict
from app.coach.real_cards.hint import RealHint
from app.coach.real_cards.real_game import Key, key_of, keypad
from app.coach.wording import Naming, instruction
from app.engine import Card, Move, Place, Status, a_rank, layouts
from app.i18n import N_, _, capital, ngettext, percent, sentences
from app.records.play import chances
from app.web.render.card_letters import card_letter
from app.web.render.spread import CardView, PlaceButton, PlaceView, Spread, lay_out
from app.web.views.real.state import State

_VERDICTS = {
    Verdict.WINNABLE: N_("This game can be won."),
    Verdict.UNWINNABLE: N_("This game cannot be won now."),
    Verdict.UNKNOWN: N_("The coach cannot tell if this game can be won."),
}


class Mode(StrEnum):
    ASKING = "asking"
    EDITING = "editing"
    ADVISING = "advising"
    STEPPING = "stepping"
    WON = "won"


class Words(NamedTuple):
    headline: str
    detail: str


class Screen:
    """`hint` is None unless the player is to choose a move."""

    def __init__(self, state: State, hint: RealHint | None) -> None:
        self.state, self.hint, self.real = state, hint, state.real
        self.game, self.table = state.real.game, state.real.table
        self.editable = state.editable()

    @cached_property
    def mode(self) -> Mode:
        if self.game.is_won(self.table):
            return Mode.WON
        if self.state.editing:
            return Mode.EDITING
        if self.real.wanted:
            return Mode.ASKING
        return Mode.STEPPING if self.real.win else Mode.ADVISING

    @property
    def status(self) -> Status:
        # A stand-in that lies face up would make nonsense of "stuck".
        return Status.PLAYING if self.real.wanted else self.real.timeline.status

    # The table

    @property
    def is_live(self) -> bool:
        return self.mode in (Mode.ADVISING, Mode.STEPPING)

    @property
    def spread(self) -> Spread:
        """The spread of play, with each card only as far as it has been told."""
        spread, layout = lay_out(self.game, self.table), self.game.layout
        piles = zip(spread.piles, layout.piles, strict=True)
        stock, waste = layout.stock, layout.waste
        return spread._replace(
            piles=tuple(self._place(view, view.id, place) for view, place in piles),
            stock=stock and spread.stock and self._place(spread.stock, "stock", stock),
            waste=waste and spread.waste and self._place(spread.waste, "waste", waste),
            stock_button=None if spread.stock else stock and self._button("stock", stock),
        )

    @property
    def selected(self) -> list[str]:
        return [self._value(card) for card in self.state.selected]

    @property
    def hinted(self) -> list[str]:
        move = self.move
        return ([self._value(card) for card in move.cards] or [str(move)]) if move else []

    def _value(self, card: Card) -> str:
        return f"c{self.real.number(card)}"

    def _place(self, view: PlaceView, id: str, place: Place) -> PlaceView:
        return view._replace(
            cards=tuple(map(self._card, view.cards)), button=self._button(id, place)
        )

    def _card(self, view: CardView) -> CardView:
        real, card = self.real, self.game.deck.card(view.code)
        value = self._value(card)
        if card in real.unknown:
            label = _("{place}, not entered yet", place=self.where(card))
            return CardView(value, value, "", label, False, turn=real.wanted.index(card) + 1)
        key = key_of(self.game)[card]
        label = self.label(card)
        return view._replace(id=value, value=value, code=key.rank, label=label, suits=key.suits)

    def _button(self, id: str, place: Place) -> PlaceButton | None:
        if self.is_live or id not in self.editable:
            return None
        label = _("Change a card: {place}", place=place.name)
        return PlaceButton(f"fix-{id}", label, id == self.state.editing)

    # The panel

    @property
    def move(self) -> Move | None:
        if self.mode is Mode.STEPPING:
            return self.real.win[0]
        return self.hint.move if self.hint else None

    @property
    def keys(self) -> list[tuple[Key, int]]:
        """Each key, and how many more cards there are for it."""
        return [(key, self.real.left(key)) for key in keypad(self.game).values()]

    @property
    def choices(self) -> list[tuple[Card, Key]]:
        """The cards of the place in which one is to be edited."""
        cards = self.editable.get(self.state.editing, ())
        return [(card, key_of(self.game)[card]) for card in cards]

    @property
    def win(self) -> str:
        return ".".join(map(self.real.tap_for, self.hint.win if self.hint else ()))

    @property
    def chance(self) -> float | None:
        may_show = chances.may_show(self.game, knows_more=bool(self.real.layout))
        return self.hint.chance if self.hint and may_show else None

    @property
    def is_just_pasted(self) -> bool:
        """Then the page says how the layout was read, and offers to reverse it."""
        return self.state.query.keys() == {"layout"}

    @property
    def can_reverse_piles(self) -> bool:
        return layouts.can_reverse_piles(self.game)

    # Words

    def label(self, card: Card) -> str:
        return _("{card}, {place}", card=key_of(self.game)[card].name(), place=self.where(card))

    def where(self, card: Card) -> str:
        """Like "Pile 3", or "Pile 3, card 2 of 5" when more than its top is known of it."""
        table = self.table
        place, index = self.game.place_of(table, card).name, table.pile_of(card)
        if index is None:
            above = (table.waste[::-1] if card in table.waste else table.stock).index(card)
            if above:
                return ngettext(
                    "{place}, under {count} card",
                    "{place}, under {count} cards",
                    above,
                    place=place,
                )
        elif len(pile := table.piles[index]) > 1 and not self.game.hides_buried:
            number = pile.index(card) + 1
            return _(
                "{place}, card {number} of {total}", place=place, number=number, total=len(pile)
            )
        return capital(place)

    @property
    def words(self) -> Words:
        if self.mode is Mode.WON:
            wish = (
                _("An old custom says that your wish will come true.")
                if self.game.begins_with_wish
                else ""
            )
            return Words(_("You won!"), wish)
        if self.mode is Mode.EDITING:
            detail = _("Tap it here.") if self.choices else _("Tap the place where it lies.")
            return Words(_("Which card is wrong?"), detail)
        if self.mode is Mode.ASKING:
            return Words(self.where(self.real.wanted[0]), self._question())
        if self.hint:
            return Words(self._outlook(self.hint), self.hint.reason)
        win = self.real.win
        return Words(
            ngettext("{count} move to the win", "{count} moves to the win", len(win)),
            instruction(self.game, self.table, win[0], Naming.BY_PLACE),
        )

    @property
    def notes(self) -> list[str]:
        """What the page read or worked out by itself, so that a mistake can be noticed."""
        real = self.real
        if self.is_just_pasted:
            return layouts.tell_order(self.game, self.table, lambda card: card_letter(card.rank))
        if not real.deduced or (real.before and real.before.deduced):
            return []
        key = key_of(self.game)[min(real.deduced)]
        if len(real.deduced) == 1:
            return [_("The last card must be {card}, so it is filled in.", card=a_rank(key.rank))]
        return [_("Only {ranks} are left, so they are filled in.", ranks=key.name(plural=True))]

    def _outlook(self, hint: RealHint) -> str:
        game, table = self.game, self.table
        if self.status is Status.STUCK:
            return _("Game over")
        if hint.verdict:
            return _(_VERDICTS[hint.verdict])
        if self.chance is not None:
            return _("Your chance is {chance}.", chance=percent(self.chance, 1))
        left = ngettext("{count} card is left.", "{count} cards are left.", game.cards_left(table))
        if (game.passes or 1) == 1:
            return left
        return sentences(
            left, _("Pass {number} of {passes}.", number=table.cycles + 1, passes=game.passes)
        )

    def _question(self) -> str:
        real, game = self.real, self.game
        keys = keypad(game).values()
        if was := real.erased.get(real.number(real.wanted[0])):
            if all(map(real.left, keys)):
                return _("{card} was here. What should it be?", card=a_rank(was.rank))
            return _(
                "What should it be? If you cannot press its key, tap the other wrong card too."
            )
        if not real.taps:
            if game.layout.piles[0].depth > 1 and not game.hides_buried:
                return _("Enter each pile, starting with the card that was dealt first.")
            return _("Deal your cards, then enter each one that shows.")
        if real.timeline.can_undo:
            return _("Which card can you see now?")
        return ngettext(
            "{count} card is still to enter. To change a card, tap it.",
            "{count} cards are still to enter. To change a card, tap it.",
            len(real.wanted),
        )
