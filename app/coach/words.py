"""Phrases about cards that hints, reviews and guides share."""

from collections.abc import Sequence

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


def listed(phrases: Sequence[str], conjunction: str = "and") -> str:
    *most, last = phrases
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float, decimals: int = 0) -> str:
    """Never rounded to a certainty that is not one."""
    least = 10.0**-decimals
    shown = min(max(chance * 100, least), 100 - least) if 0 < chance < 1 - 1e-9 else chance * 100
    return f"{shown:.{decimals}f}%"


def percents(one: float, other: float) -> tuple[str, str]:
    """Two different chances, with as many decimals as it takes to tell them apart."""
    decimals = next((d for d in range(3) if percent(one, d) != percent(other, d)), 3)
    return percent(one, decimals), percent(other, decimals)


def uncovered(table: Table, pair: Pair) -> list[Card]:
    """The pile cards that become tops when the pair leaves."""
    return [pile[-2] for pile in table.piles if len(pile) > 1 and pile[-1] in pair.cards]
