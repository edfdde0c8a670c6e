"""What the script is told, so that it can play a deal by itself. Every answer has the last word."""

from collections.abc import Iterable
from functools import cache

from app.engine import Card, Deal, Game, Place, Table
from app.i18n import language
from app.web.render.geometry import pile_id
from app.web.views.table.client_words import words_of

#: The script is given every group of cards, so these two may be in code.
_LISTED = {"partner", "go_together"}
#: The script works these out too, though the coach does not mind a game that has its own.
_COUNTED = ("cards_left", "face_up", "is_stuck", "leftover_pairs", "pairs_cleared", "status")


@cache
def plays_on_device(game: Game) -> bool:
    """Whether its facts are the whole truth. If not, each press waits for the server."""
    own = [base for base in type(game).__mro__ if not vars(base).get("_follows_facts")]
    has_own_counts = any(name in vars(base) for base in own for name in _COUNTED)
    return game.rules_in_code <= _LISTED and not has_own_counts


def deal_data(deal: Deal) -> dict[str, object]:
    """Its order is no secret, since a deal's number gives its cards by a published rule."""
    game = deal.game
    piles = [
        {"id": pile_id(index), "kind": place.kind.name}
        | {"number": place.number, "row": place.row, "depth": place.depth}
        for index, place in enumerate(game.layout.piles)
    ]
    return words_of(game, language()) | {
        "rules": declared_rules(game),
        "dealt": written_table(deal.table),
        "beginsWithWish": game.begins_with_wish,
        "deck": _codes(game.deck.cards),
        "values": dict(game.values),
        "total": getattr(game, "total", None),
        "piles": piles,
    }


def declared_rules(game: Game) -> dict[str, object]:
    return {
        "groups": [text for _group, text in _written_groups(game)],
        "coveredBy": [place.covered_by for place in game.layout.piles],
        "neighbours": game.neighbours if game.must_touch else None,
        "step": game.step,
        "passes": game.passes,
        "pairsOverlap": game.pairs_overlap,
        "refills": game.refills,
        "mustClearAll": game.must_clear_all,
        "hidesBuried": game.hides_buried,
        "showsStock": game.shows_stock,
        "hasCleanSweep": game.has_clean_sweep,
    }


def written_table(table: Table) -> dict[str, object]:
    return {
        "piles": [*map(_codes, table.piles)],
        "stock": _codes(table.stock),
        "waste": _codes(table.waste),
        "cycles": table.cycles,
    }


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def places_by_id(game: Game) -> dict[str, Place]:
    """For an outbox that an earlier release stored, which may name a card by its place."""
    layout = game.layout
    piles = {pile_id(index): place for index, place in enumerate(layout.piles)}
    others = {"stock-place": layout.stock, "waste": layout.waste}
    return piles | {id: place for id, place in others.items() if place}


def groups_on_show(game: Game, table: Table) -> str:
    """The face-up cards that go together, free or not: `QH-QS 7C-7D`."""
    face_up = frozenset(game.face_up(table))
    return " ".join([text for group, text in _written_groups(game) if group <= face_up])


@cache
def _written_groups(game: Game) -> list[tuple[frozenset[Card], str]]:
    return [(group, "-".join(_codes(sorted(group)))) for group in game.groups]
