"""Whether a game is as good as won: no card is hidden, and no way of playing on can lose it.

This is asked on every click, so it looks at few cards and few positions, and otherwise says no.
"""

from collections.abc import Sequence

from app.engine import Card, Game, Move, Table

#: In the piles. A step multiplies the positions, so fewer cards fit the same budget.
MAX_CARDS, MAX_CARDS_WITH_STEP = 16, 10
MAX_POSITIONS = 48

_Onward = dict[Table, list[tuple[Move, Table]]]


def sure_win(game: Game, table: Table) -> tuple[Move, ...]:
    """The moves that play it out, or none if it could still be lost or that is hard to tell."""
    most = MAX_CARDS_WITH_STEP if game.step else MAX_CARDS
    if sum(map(len, table.piles)) > most or game.unseen(table):
        return ()
    return _prove(game, game.state_key(table))


def _prove(game: Game, start: Table) -> tuple[Move, ...]:
    onward: _Onward = {}
    unexplored = [start]
    while unexplored:
        table = unexplored.pop()
        if table in onward:
            continue
        moves = _moves_that_matter(game, table)
        if len(onward) == MAX_POSITIONS or not (moves or game.is_won(table)):
            return ()
        onward[table] = [(move, _after(game, table, move)) for move in moves]
        unexplored += [after for _, after in onward[table]]
    wins = _ways_to_win(onward)
    return wins[start] if len(wins) == len(onward) else ()


def _after(game: Game, table: Table, move: Move) -> Table:
    """The move is known to be legal."""
    return game.state_key(game.remove(table, move.cards) if move.cards else game.take_step(table))


def _ways_to_win(onward: _Onward) -> dict[Table, tuple[Move, ...]]:
    """A shortest win from each position that has one. Drawing can go round without ever ending."""
    wins: dict[Table, tuple[Move, ...]] = {table: () for table in onward if not onward[table]}
    while nearest := {
        table: (move, *wins[after])
        for table, moves in onward.items()
        if table not in wins
        for move, after in reversed(moves)
        if after in wins
    }:
        wins |= nearest
    return wins


def _moves_that_matter(game: Game, table: Table) -> Sequence[Move]:
    """A partial-order reduction: free tops that match only each other may as well go first."""
    moves = game.legal_moves(table)
    # A step that feeds no waste may move the piles' cards out of each other's reach.
    if len(moves) < 2 or (game.step and not game.layout.waste):
        return moves
    tops = set(table.tops)
    legal = {frozenset(m.cards): m for m in moves if m.cards and tops.issuperset(m.cards)}
    if not legal:
        return moves
    cards = set(table.cards)
    possible = [group for group in game.groups if group <= cards]
    for first in legal:
        linked = _linked(first, possible)
        if all(group in legal for group in linked):
            return [legal[group] for group in linked]
    return moves


def _linked(first: frozenset[Card], groups: list[frozenset[Card]]) -> list[frozenset[Card]]:
    """The groups that share a card with the first, or with one that does, and so on."""
    cards = first
    while True:
        linked = [group for group in groups if not cards.isdisjoint(group)]
        if (reached := cards.union(*linked)) == cards:
            return linked
        cards = reached
