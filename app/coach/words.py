"""Phrases about cards that hints, reviews and guides share."""

from app.coach.sentences import the_cards
from app.engine import Card, Game, Move, Table, Take

the_pair = the_cards
__all__ = ["doing", "the_card", "the_pair", "uncovered"]


def the_card(game: Game, card: Card) -> str:
    return f"the {game.deck.name(card)}"


def doing(game: Game, table: Table, move: Move) -> str:
    """The move as the subject of a sentence: "taking the two queens", "closing up"."""
    if isinstance(move, Take):
        return f"taking {the_pair(game, table, move)}"
    return game.step_doing(table)


def uncovered(table: Table, pair: Take) -> list[Card]:
    """The pile cards that become tops when the pair leaves."""
    return [pile[-2] for pile in table.piles if len(pile) > 1 and pile[-1] in pair.cards]
