"""What is claimed about why a game was lost. The plain search plays the trapped cards alone."""

from functools import cache, reduce
from itertools import combinations

from pytest import approx

from app.coach.hints.hint import Nudge
from app.coach.odds import TIE, chance, pair_chances
from app.coach.reviews.explanation import Lost, Seen
from app.coach.reviews.knots import MAX_CARDS, Tied, is_blocked
from app.coach.solving import Budget, PlainSearch, Verdict, solve
from app.engine import Step
from tests.coach.claims import Undecided, checks


@cache
def with_every_card_in_reach(game):
    """The engine's rules for a table with holes, whose stock can be gone through for ever."""

    def free_cards(self, table):
        return tuple(
            pile[-1]
            for pile, over in zip(table.piles, game.piles_over, strict=False)
            if pile and not any(table.piles[index] for index in over)
        )

    def overlaps(self, table):
        piled = [card for pile in table.piles for card in pile if game.pairs_overlap]
        over = {card: cards_over(game, table, card) for card in piled}
        return {
            card: on[0]
            for card, on in over.items()
            if len(on) == 1 and game.partner(card.rank) == on[0].rank
        }

    rules = {"free_cards": free_cards, "overlaps": overlaps, "layout": game.layout}
    eased = {"passes": None, "must_clear_all": False, "has_clean_sweep": False}
    return type("Eased", (type(game),), rules | eased)()


def cards_over(game, table, card):
    if (index := table.pile_of(card)) is None:
        return []
    pile = table.piles[index]
    return [
        *pile[pile.index(card) + 1 :],
        *(c for i in game.piles_over[index] for c in table.piles[i]),
    ]


def can_be_cleared(game, table, ranks):
    verdict = PlainSearch(with_every_card_in_reach(game), Budget(400_000)).verdict(
        table.only(ranks)
    )
    if verdict is Verdict.UNKNOWN:
        raise Undecided
    return verdict is Verdict.WINNABLE


def every_table(game, part):
    """That the engine's own moves lead to, with the whole stock in reach."""
    game, seen, waiting = with_every_card_in_reach(game), set(), [part]
    while waiting:
        if (table := game.state_key(waiting.pop())) not in seen:
            seen.add(table)
            waiting += [game.apply(table, move) for move in game.legal_moves(table)]
    return seen


def knot_of(at):
    """The knot's cards alone on their table."""
    knot = at.told.explanation.knot
    return knot.table.only({card.rank for card in knot.cards})


def kinds_in(at, table):
    return [kind for kind in at.game.kinds if table.only(kind).cards]


def are_stacked(at, one, other):
    part = knot_of(at)
    return one in cards_over(at.game, part, other) or other in cards_over(at.game, part, one)


def of_rank(at, rank):
    return [card for card in at.told.explanation.knot.table.cards if card.rank == rank]


@checks(*Lost)
def _(at):
    cursor = at.told.explanation.cursor
    assert not at.winnable(at.table) and (not cursor or at.winnable(at.tables[cursor - 1]))


@checks(Lost.BY_MOVE, Lost.BY_HIDDEN_CARDS, Lost.MARKED_BY_MOVE)
def _(at, number):
    assert at.table == at.tables[number] == at.told.explanation.knot.table


@checks(Lost.TOO_MANY_BY_MOVE)
def _(at, number):
    assert at.table == at.tables[number] and at.winnable(at.tables[number - 1])


@checks(Lost.BY_HIDDEN_CARDS)
def _(at):
    before = at.tables[at.told.explanation.cursor - 1]
    assert set(knot_of(at).cards) & set(at.game.unseen(before))


@checks(Lost.FROM_THE_START, Lost.MARKED_FROM_THE_START)
def _(at):
    assert at.told.explanation.knot.table == at.tables[0]


@checks(Lost.FROM_THE_START, Lost.BY_MOVE, Lost.BY_HIDDEN_CARDS)
def _(at):
    assert len(at.told.explanation.knot.trapped) > 1


@checks(Lost.MARKED_FROM_THE_START, Lost.MARKED_BY_MOVE)
def _(at):
    knot = at.told.explanation.knot
    marked = {*knot.trapped, *knot.blocking}
    assert len(marked) > 1
    assert all(marked.intersection(table.cards) for table in every_table(at.game, knot_of(at)))


@checks(Lost.TOO_MANY, Lost.TOO_MANY_BY_MOVE)
def _(at):
    assert is_blocked(at.game, at.table)
    if knot := at.told.explanation.knot:
        assert reduce(at.game.apply, knot.line, at.table) == knot.table != at.table


@checks(
    Lost.FROM_THE_START, Lost.BY_MOVE, Lost.BY_HIDDEN_CARDS, Lost.TOO_MANY, Lost.TOO_MANY_BY_MOVE
)
def no_smaller_knot_was_there(at):
    """There are hundreds of ways to choose three kinds, so a few of each size are tried."""
    size = len(kinds_in(at, knot_of(at))) if at.told.explanation.marks else 4
    for count in range(1, size):
        choices = list(combinations(kinds_in(at, at.table), count))
        for kinds in at.dice.sample(choices, min(len(choices), 13 // count**2)):
            ranks = frozenset().union(*kinds)
            if len(at.table.only(ranks).cards) <= MAX_CARDS:
                assert can_be_cleared(at.game, at.table, ranks)


@checks(Lost.NEVER_TOUCH)
def _(at):
    assert at.game.must_touch and at.game.step is Step.CLOSE


@checks(Lost.OUT_OF_PASSES)
def _(at):
    endless = type("Endless", (type(at.game),), {"passes": None})()
    table, solution = at.table, solve(endless, at.table)
    for move in solution.moves:
        table = endless.apply(table, move)
    assert at.game.passes and endless.is_won(table)


@checks(*Tied)
def _(at):
    part = knot_of(at)
    assert part.cards == at.told.explanation.knot.cards
    assert not can_be_cleared(at.game, part, at.game.deck.ranks)
    assert len(part.cards) <= MAX_CARDS
    trapped = set(at.told.explanation.knot.trapped)
    assert all(trapped.issubset(table.cards) for table in every_table(at.game, part))


@checks(Tied.LAST_TWO, Tied.ONE_PILE, Tied.NO_FIRST, Tied.NO_ORDER)
def _(at, ranks):
    trapped = {card.rank for card in knot_of(at).cards}
    assert ranks == [rank for rank in at.game.deck.ranks if rank in trapped]


@checks(Tied.LAST_TWO)
def _(at):
    assert len(knot_of(at).cards) == 2 and knot_of(at).cards in knot_of(at).piles


@checks(Tied.ONE_PILE)
def _(at):
    assert any(len(pile) > len(knot_of(at).cards) / 2 for pile in knot_of(at).piles)


@checks(Tied.NO_PARTNER)
def _(at, card, partner):
    assert partner == [at.game.partner(card.rank)] and of_rank(at, *partner)
    assert all(are_stacked(at, card, other) for other in of_rank(at, *partner) if other != card)


@checks(Tied.FEW_PARTNERS)
def _(at, cards, partner, within_reach):
    assert {at.game.partner(card.rank) for card in cards} == {*partner}
    assert set(within_reach) < set(of_rank(at, *partner)) and len(within_reach) < len(cards)
    others = set(of_rank(at, *partner)) - set(within_reach)
    assert all(card == other or are_stacked(at, card, other) for card in cards for other in others)


def lies_under(at, lower, upper):
    over = (cards_over(at.game, knot_of(at), card) for card in of_rank(at, *lower))
    return any([card.rank] == upper for cards in over for card in cards)


@checks(Tied.TWO_PAIRS, Tied.THREE_PAIRS)
def _(at, a, b, c, d):
    assert lies_under(at, a, b) and lies_under(at, c, d)
    assert len(knot_of(at).cards) == 2 * len(kinds_in(at, knot_of(at)))


@checks(Tied.THREE_PAIRS)
def _(at, e, f):
    assert lies_under(at, e, f)


@checks(Tied.TWO_PAIRS, Tied.THREE_PAIRS, Tied.NO_FIRST)
def _(at):
    part = knot_of(at)
    for one, other in combinations(part.cards, 2):
        if at.game.partner(one.rank) == other.rank:
            assert cards_over(at.game, part, one) or cards_over(at.game, part, other)


@checks(Seen.BEST, Seen.WORSE)
def _(at, theirs):
    assert theirs == pair_chances(at.game, at.table)[at.told.deciding_move.played]


@checks(Seen.BEST)
def _(at, theirs):
    assert theirs == approx(chance(at.game, at.table), abs=2 * TIE)


@checks(Seen.WORSE)
def _(at, likelier, ours, theirs):
    assert pair_chances(at.game, at.table)[likelier] == ours > theirs


@checks(Seen.TALLER)
def _(at, likelier):
    def height(move):
        return sum(len(at.table.piles[at.table.pile_of(card)]) for card in move.cards)

    assert height(likelier) > height(at.told.deciding_move.played)


def lookalikes(at):
    return (at, *(() if at.second_try else at.shuffles(2)))


@checks(Nudge.YES)
def _(at):
    assert all(like.winnable(like.table) for like in lookalikes(at))


@checks(Nudge.NO, Nudge.STEP_BACK, Nudge.NEVER)
def _(at):
    assert not any(like.winnable(like.table) for like in lookalikes(at))


@checks(Nudge.STEP_BACK)
def _(at):
    assert at.winnable(at.tables[at.told.step_back_to])


@checks(Nudge.NEVER)
def _(at):
    assert not at.winnable(at.tables[0])


@checks(Nudge.CHANCE)
def _(at, chance):
    assert 0 < chance == approx(max(pair_chances(at.game, at.table).values())) and chance < 1


@checks(Nudge.HIDDEN)
def _(at):
    assert len(at.game.unseen(at.table)) > 1 and not at.second_try


@checks(Nudge.TANGLED)
def _(at):
    assert solve(at.game, at.table, 10_000).verdict is Verdict.UNKNOWN
