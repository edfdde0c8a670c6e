"""What hints claim in Pyramid."""

from app.coach.hints.pyramid_reasons import PyramidReason as Why
from app.engine import take
from tests.coach.claims import checks
from tests.coach.claims.hints import keeps_the_win

checks(Why.COMING, Why.COMING_ROUND, Why.MEET)(keeps_the_win)


def make_13(at, *ranks):
    return sum(at.game.values[rank] for rank in ranks) == 13


def drawing_on(at):
    """This table, and each that drawing alone leads to in three passes."""
    table = at.table
    yield table
    while at.game.can_step(table) and table.cycles < at.table.cycles + 3:
        table = at.game.apply(table, at.game.step)
        yield table


def passes_that_win_by(at, wanted):
    """How many turnings over bring about a take that is wanted and keeps the win."""
    return (
        table.cycles - at.table.cycles
        for table in drawing_on(at)
        for move in at.game.takes(table)
        if wanted(table, move) and at.on(table).wins_after(move)
    )


@checks(Why.BACK)
def _(at, ranks):
    card = at.after.waste[-1]
    assert [card.rank] == ranks and card != at.table.waste[-1]
    assert any(card in pair.cards for pair in at.game.pairs(at.after))


@checks(Why.BOTH)
def _(at):
    assert at.game.cards_left(at.after) == at.game.cards_left(at.table) - 2


@checks(Why.OUT_OF_THE_WAY)
def _(at):
    assert len(at.move.cards) == 2 and at.after.piles == at.table.piles


@checks(Why.NO_RIVAL)
def _(at, card):
    assert card in at.move.cards
    assert not any(make_13(at, card.rank, other.rank) for other in at.after.tops)


@checks(Why.HALFWAY)
def _(at, card):
    covers = at.game.place_of(at.table, card).covered_by
    assert [sum(len(t.piles[i]) for i in covers) for t in (at.table, at.after)] == [2, 1]


@checks(Why.SMALLER)
def _(at):
    assert len(at.after.tops) == len(at.table.tops) - 1


@checks(Why.SAVE, Why.WAIT, Why.NEXT_PASS, Why.COMING, Why.MEET)
def draws(at):
    assert at.move is at.game.step and at.table.stock


@checks(Why.SAVE)
def _(at, card, other):
    assert make_13(at, card.rank, other.rank) and other in at.table.tops
    assert any(card in move.cards and other not in move.cards for move in at.takes)


@checks(Why.WAIT)
def _(at, pair):
    assert take(*pair) in at.takes and at.game.unseen(at.table)


@checks(Why.LOOK_FOR)
def _(at, ranks):
    assert at.move is at.game.step
    assert ranks and set(ranks) <= {card.rank for card in at.table.stock or at.table.waste}
    # Once the pyramid has gone, only the stock's and the waste's cards want partners.
    wanting = at.game.free_cards(at.table) if any(at.table.piles) else at.game.playable(at.table)
    for rank in ranks:
        assert any(make_13(at, rank, card.rank) for card in wanting)


@checks(Why.LOOK_FOR)
def _(at):
    """With unlimited passes, two loose cards need never go, so their pair is passed over."""
    assert not [m for m in at.takes if at.game.passes or set(m.cards) & set(at.table.tops)]


@checks(Why.NEXT_PASS)
def _(at):
    free = at.game.free_cards(at.table)
    assert not any(make_13(at, card.rank, other.rank) for card in free for other in at.table.stock)


def passes_until(at, ranks, card):
    def wanted(table, move):
        return card in move.cards and [c.rank for c in move.cards if c not in table.tops] == ranks

    return passes_that_win_by(at, wanted)


@checks(Why.COMING)
def _(at, ranks, card):
    assert 0 in passes_until(at, ranks, card)


@checks(Why.COMING_ROUND)
def _(at, ranks, card):
    assert 1 in passes_until(at, ranks, card)


@checks(Why.MEET)
def _(at, ranks):
    """Kings that lie between them go first."""

    def wanted(table, move):
        return sorted(c.rank for c in move.cards if c not in table.tops) == sorted(ranks)

    stock, waste = (tuple(c for c in pile if c.rank != "K") for pile in at.table[1:3])
    kingless = at.on(at.table._replace(stock=stock, waste=waste))
    assert next(passes_that_win_by(kingless, wanted), None) is not None
