"""Phrases about cards that hints, reviews and guides share."""

from app.engine import Card, Game, Move, Pair, Step, Table, rank_name


def the_card(game: Game, card: Card) -> str:
    return f"the {game.deck.name(card)}"


def the_pair(game: Game, table: Table, pair: Pair) -> str:
    """ "the two queens", with the suits only when other cards in play could be meant."""
    first, second = pair.cards
    alike = [card for card in game.playable(table) if card.rank in (first.rank, second.rank)]
    if first.rank != second.rank:
        if len(alike) > 2:
            return f"{the_card(game, first)} and {the_card(game, second)}"
        return f"the {rank_name(first.rank)} and the {rank_name(second.rank)}"
    ranks, suits = rank_name(first.rank, plural=True), game.deck.suits
    if len(alike) > 2:
        return f"the {ranks} of {suits[first.suit]} and {suits[second.suit]}"
    return f"the two {ranks}"


def doing(game: Game, table: Table, move: Move) -> str:
    """The move as the subject of a sentence: "taking the two queens", "closing up"."""
    if isinstance(move, Pair):
        return f"taking {the_pair(game, table, move)}"
    if move is Step.CLOSE:
        return "closing up"
    return "drawing" if table.stock else "turning the waste over"


def uncovered(table: Table, pair: Pair) -> list[Card]:
    """The pile cards that become tops when the pair leaves."""
    return [pile[-2] for pile in table.piles if len(pile) > 1 and pile[-1] in pair.cards]
