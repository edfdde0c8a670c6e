"""The interface of a game, with the rules that pairing games have in common."""

from enum import StrEnum
from itertools import combinations

from app.engine.cards import Card, Deck, Rank, a_rank
from app.engine.errors import IllegalMove
from app.engine.moves import Move, Pair, Step
from app.engine.shuffle import shuffle
from app.engine.table import Status, Table


class Shape(StrEnum):
    """How a table is built. Layouts and searches are chosen by shape, never by a game's id."""

    PILES = "piles"
    PILES_AND_WASTE = "piles-and-waste"
    GRID = "grid"


class Game:
    """Piles whose tops pair by rank. A game states its facts and overrides what differs."""

    id: str
    name: str
    deck: Deck
    pile_count: int
    cards_in_piles: int

    #: The rule in one sentence, shown beside the dealt table.
    prompt = "Pick two top cards of the same rank."
    shape = Shape.PILES
    #: The move that brings the stock into play, if there is a stock.
    step: Step | None = None
    #: Cards under the tops lie face down.
    hides_buried = False
    #: Unseen cards can decide the game, so a winnable deal may be lost without a mistake.
    has_luck = False
    begins_with_wish = False
    #: A win that leaves nothing in the stock or the waste is marked as a clean sweep.
    has_clean_sweep = False
    winnable_only_at_first = False

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    @property
    def family(self) -> str:
        """Games of one family lay out the same cards for the same number."""
        return self.id

    def deal(self, number: int) -> Table:
        cards = shuffle(self.deck, self.family, number)
        dealt, stock = cards[: self.cards_in_piles], cards[self.cards_in_piles :]
        return Table(tuple(dealt[i :: self.pile_count] for i in range(self.pile_count)), stock)

    def partner(self, rank: Rank) -> Rank:
        """The one rank that pairs with this one."""
        return rank

    def playable(self, table: Table) -> tuple[Card, ...]:
        """The cards that may be selected."""
        return table.tops

    def check_playable(self, table: Table, *cards: Card) -> None:
        playable = self.playable(table)
        for card in cards:
            if card not in playable:
                # One wording for buried, stocked and gone, so that asking reveals nothing.
                raise IllegalMove(f"The {self.deck.name(card)} is not free to play.")

    def pairs(self, table: Table) -> list[Pair]:
        return [
            Pair(first, second)
            for first, second in combinations(self.playable(table), 2)
            if self.partner(first.rank) == second.rank and self.in_reach(table, first, second)
        ]

    def legal_moves(self, table: Table) -> list[Move]:
        """Pairs first, then the step if it is allowed. A won table has none."""
        moves: list[Move] = [*self.pairs(table)]
        if self.step and self.can_step(table):
            moves.append(self.step)
        return moves

    def apply(self, table: Table, move: Move) -> Table:
        """The table after the move, or `IllegalMove` with the reason."""
        if isinstance(move, Pair):
            self._check_pair(table, move)
            return table.without(move.cards)
        if move is not self.step:
            raise IllegalMove(f"{self.name} has no “{move}” move.")
        if not self.can_step(table):
            raise IllegalMove(self.why_no_step(table))
        return self.take_step(table)

    def is_won(self, table: Table) -> bool:
        return not any(table.piles) and not table.stock

    def is_stuck(self, table: Table) -> bool:
        """Asked only of a table that is not won."""
        return not self.legal_moves(table)

    def status(self, table: Table) -> Status:
        if self.is_won(table):
            return Status.WON
        return Status.STUCK if self.is_stuck(table) else Status.PLAYING

    def cards_left(self, table: Table) -> int:
        if self.is_won(table):
            return 0
        return sum(map(len, table.piles)) + len(table.stock) + len(table.waste)

    def pairs_cleared(self, table: Table) -> int:
        return (len(self.deck.cards) - self.cards_left(table)) // 2

    def leftover_pairs(self, table: Table) -> list[Pair]:
        """The cards outside the piles of a won table, which pair off by themselves."""
        if not self.is_won(table):
            return []
        cards = sorted(table.cards, key=self.deck.cards.index)
        return [Pair(*two) for two in zip(cards[::2], cards[1::2], strict=True)]

    def is_clean_sweep(self, table: Table) -> bool:
        return self.has_clean_sweep and not table.cards

    def in_reach(self, table: Table, first: Card, second: Card) -> bool:
        """Whether two playable cards lie so that they may pair."""
        return True

    def why_ranks_differ(self, first: Card, second: Card) -> str:
        sentence = f"{a_rank(first.rank)} and {a_rank(second.rank)} are not the same rank."
        return sentence.capitalize()

    def why_stuck(self) -> str:
        return "No two top cards match."

    def can_step(self, table: Table) -> bool:
        return False

    def why_no_step(self, table: Table) -> str:
        return "That move is not possible now."

    def take_step(self, table: Table) -> Table:
        return table

    def _check_pair(self, table: Table, pair: Pair) -> None:
        first, second = pair.cards
        if first == second:
            raise IllegalMove("A card cannot pair with itself.")
        self.check_playable(table, first, second)
        if self.partner(first.rank) != second.rank:
            raise IllegalMove(self.why_ranks_differ(first, second))
        if not self.in_reach(table, first, second):
            raise IllegalMove("Those two match, but they do not touch.")
