"""Why a move of Pyramid is advised. No reason names a card that has not been seen."""

from collections.abc import Sequence
from itertools import permutations

from app.coach.hints.adviser import freed
from app.coach.hints.reasons import Reason
from app.coach.wording import AnyOf, Reasons, Sentence
from app.engine import Card, Game, Step, Table, Take
from app.i18n import N_

_MAX_RANKS = 3


class PyramidReason(Reasons):
    # Translators: {ranks} is one card, such as "a six".
    BACK = N_("Then {ranks} is on top of the waste again, and it has a partner.")
    BOTH = N_("Both cards are in the pyramid, so two go at once.")
    NO_RIVAL = N_("No other card in the pyramid needs {card}.")
    HALFWAY = N_("Then only one card will lie on {card}.")
    SMALLER = N_("That is one card fewer in the pyramid.")
    OUT_OF_THE_WAY = N_("Then you will not have to draw them again.")
    # Translators: {card} and {other} are two cards that go together.
    SAVE = N_("{card} may be needed for {other}.")
    WAIT = N_("Leave {pair} for now.")
    LOOK_FOR = N_("Look for {ranks}.")
    NEXT_PASS = N_("Nothing in the stock goes with a free card of the pyramid.")
    # Translators: {ranks} is one card, such as "a six".
    COMING = N_("{ranks} is coming, to go with {card}.")
    # Translators: {ranks} is one card, such as "a six". A pass is once through the stock.
    COMING_ROUND = N_("In the next pass, {ranks} will go with {card}.")
    # Translators: {ranks} is two cards, such as "a six and a seven".
    MEET = N_("Keep going until {ranks} show together.")


def why_take(game: Game, table: Table, move: Take, traps: Sequence[Take] = ()) -> Sentence:
    after, opened = table.without(move.cards), freed(game, table, move)
    if game.is_won(after):
        return Reason.WINS(game, table, move=move)
    if trap := next((trap for trap in traps if set(trap.cards) & set(move.cards)), None):
        return Reason.TRAP(game, table, move=move, trap=trap)
    # The card that a take turns up on the stock is left out, as it may be unseen.
    showing = [card for card in game.playable(after) if card not in table.stock[1:]]
    for pair in game.takes(after, among=showing):
        for card, other in permutations(pair.cards, 2):
            if card in opened:
                return Reason.FREES_A_PAIR(game, table, move=move, ranks=[card.rank])
            if card in table.waste[:-1] and other in table.tops:
                return PyramidReason.BACK(game, table, move=move, ranks=[card.rank])
    if opened:
        return Reason.FREES(game, table, move=move, ranks=[card.rank for card in opened])
    if len(move.cards) == 1:
        return Reason.GOES_ALONE(game, table, move=move)
    return _why_clear(game, table, move)


def _why_clear(game: Game, table: Table, move: Take) -> Sentence:
    """For a pair that frees nothing yet."""
    after = table.without(move.cards)
    loose = [card for card in move.cards if card not in table.tops]
    if len(loose) != 1:
        kind = PyramidReason.OUT_OF_THE_WAY if loose else PyramidReason.BOTH
        return kind(game, table, move=move)
    if not _wanting(game, after, loose[0]):
        return PyramidReason.NO_RIVAL(game, table, move=move, card=loose[0])
    taken = {table.pile_of(card) for card in move.cards}
    for pile, place in zip(after.piles, game.layout.piles, strict=True):
        still_on_it = [index for index in place.covered_by if after.piles[index]]
        if pile and taken.intersection(place.covered_by) and len(still_on_it) == 1:
            return PyramidReason.HALFWAY(game, table, move=move, card=pile[0])
    return PyramidReason.SMALLER(game, table, move=move)


def why_wait(game: Game, table: Table, pairs: list[Take], traps: list[Take]) -> Sentence | None:
    """For a draw while a pair is showing, if there is something to say against the pair."""
    for pair in pairs:
        for card in pair.cards:
            if card not in table.tops and (
                rivals := _wanting(game, table.without(pair.cards), card)
            ):
                return PyramidReason.SAVE(game, table, move=Step.DRAW, card=card, other=rivals[-1])
    if pairs:
        return PyramidReason.WAIT(game, table, move=Step.DRAW, pair=pairs[0].cards)
    return Reason.TRAP(game, table, move=Step.DRAW, trap=traps[0]) if traps else None


def why_look(game: Game, table: Table) -> Sentence:
    """For a draw with nothing to take, which does not depend on the order of the stock."""
    coming = {card.rank for card in (table.stock[1:] if table.stock else table.waste)}
    wanted = [game.partner(card.rank) for card in game.free_cards(table) or game.in_hand(table)]
    if ranks := [rank for rank in dict.fromkeys(wanted) if rank in coming]:
        return PyramidReason.LOOK_FOR(game, table, move=Step.DRAW, ranks=AnyOf(ranks[:_MAX_RANKS]))
    return PyramidReason.NEXT_PASS(game, table, move=Step.DRAW)


def why_draw_for(game: Game, table: Table, planned: Take) -> Sentence:
    """For a draw on the way to a pair of a win."""
    card, loose = sorted(planned.cards, key=lambda card: card not in table.tops)
    if card not in table.tops:
        if table.stock:
            return PyramidReason.MEET(game, table, move=Step.DRAW, ranks=[card.rank, loose.rank])
        return Reason.KEEPS_WIN(game, table, move=Step.DRAW)
    kind = PyramidReason.COMING if loose in table.stock else PyramidReason.COMING_ROUND
    return kind(game, table, move=Step.DRAW, ranks=[loose.rank], card=card)


def _wanting(game: Game, table: Table, card: Card) -> list[Card]:
    """The cards of the pyramid that go with this one."""
    return [other for other in table.tops if other.rank == game.partner(card.rank)]
