"""The interface of a game, with the rules that games of taking cards away have in common."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations, permutations
from typing import Self

from app.engine.cards import Card, Deck, Rank, a_rank
from app.engine.errors import IllegalMove, WrongCount
from app.engine.moves import Move, Pair, Step, Take, take
from app.engine.places import Layout, Place, pile_layout
from app.engine.shape import Shape
from app.engine.shuffle import shuffle
from app.engine.table import Pile, Status, Table


class Game:
    """Piles whose tops pair by rank. A game states its facts and overrides what differs."""

    id: str
    name: str
    deck: Deck
    pile_count: int
    cards_in_piles: int
    #: The rule in one sentence, shown beside the dealt table.
    prompt = "Pick two top cards of the same rank."
    #: How many cards one move may take.
    take_sizes: tuple[int, ...] = (2,)
    #: What each rank counts for, in a game of sums.
    values: Mapping[Rank, int] = {}
    #: The move that brings the stock into play, if one does.
    step: Step | None = None
    #: Drawn in the stock's place when it is empty.
    step_icon = "new"
    #: How often the stock may be gone through, if that is limited.
    passes: int | None = None
    #: Cards under the tops lie face down.
    hides_buried = False
    #: The stock's next card lies face up, and is playable.
    shows_stock = False
    #: Unseen cards can decide the game, so a winnable deal may be lost without a mistake.
    has_luck = False
    begins_with_wish = False
    #: A win that leaves nothing in the stock or the waste is marked as a clean sweep.
    has_clean_sweep = False
    winnable_only_at_first = False
    #: The name of the coach's fast search and adviser for exactly these rules.
    specialist: str | None = None
    #: A deal for the rules page that the hints win, with a real choice on the way.
    showcase: int | None = None

    def __init_subclass__(cls) -> None:
        # Both are claims about one set of rules, so a variation does not inherit them.
        cls.specialist, cls.showcase = vars(cls).get("specialist"), vars(cls).get("showcase")

    @classmethod
    @cache
    def instance(cls) -> Self:
        """The one object of this game in a process, which a pickled game becomes too."""
        return cls()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).instance, ()

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    # The deal and the table

    @property
    def family(self) -> str:
        """Games of one family lay out the same cards for the same number."""
        return self.id

    def deal(self, number: int) -> Table:
        return self.deal_from(shuffle(self.deck, self.family, number))

    def deal_from(self, pack: Pile) -> Table:
        dealt, stock = pack[: self.cards_in_piles], pack[self.cards_in_piles :]
        return Table(tuple(dealt[i :: self.pile_count] for i in range(self.pile_count)), stock)

    def arrange(self) -> Layout:
        """Declare the places. Everything else reads `layout`."""
        piles, stock, *_ = self.deal(1)
        has = {"stock": stock, "button": self.shows_stock, "waste": self.step is Step.DRAW}
        return pile_layout([len(pile) for pile in piles], [name for name in has if has[name]])

    @cached_property
    def layout(self) -> Layout:
        return self.arrange()

    @property
    def shape(self) -> Shape:
        return Shape.of(self.layout)

    def place_of(self, table: Table, card: Card) -> Place:
        """Where a card of this table lies."""
        if (index := table.pile_of(card)) is not None:
            return self.layout.piles[index]
        place = self.layout.waste if card in table.waste else self.layout.stock
        assert place is not None
        return place

    # What the player knows

    def face_up(self, table: Table) -> tuple[Card, ...]:
        """The cards on show, free or not."""
        piled = table.tops if self.hides_buried else tuple(c for p in table.piles for c in p)
        return piled + self._in_hand(table)

    def unseen(self, table: Table) -> tuple[Card, ...]:
        """The cards never yet shown. The player can work out which they are, but not where."""
        buried = [card for pile in table.piles for card in pile[:-1]] if self.hides_buried else []
        return (*buried, *self.unseen_stock(table))

    def unseen_stock(self, table: Table) -> Pile:
        return () if table.cycles else table.stock[self.shows_stock :]

    # Taking cards

    def partner(self, rank: Rank) -> Rank:
        """The one rank that pairs with this one."""
        return rank

    def go_together(self, cards: Sequence[Card]) -> bool:
        """Whether these cards make a move, wherever they lie. Asked for each of `take_sizes`."""
        return self.partner(cards[0].rank) == cards[1].rank

    def in_reach(self, table: Table, first: Card, second: Card) -> bool:
        """Whether two face-up cards lie so that they may go together."""
        return True

    def playable(self, table: Table) -> tuple[Card, ...]:
        """The cards that may be selected, in reading order."""
        if self.is_won(table):
            return ()
        piles = table.piles
        if self._has_covers:
            places = zip(piles, self.layout.piles, strict=False)
            piles = tuple([p for p, at in places if not any(piles[i] for i in at.covered_by)])
        return tuple([pile[-1] for pile in piles if pile]) + self._in_hand(table)

    def check_playable(self, table: Table, *cards: Card) -> None:
        playable = self.playable(table)
        for card in cards:
            if card not in playable:
                # One wording for buried, stocked and gone, so that asking reveals nothing.
                raise IllegalMove(f"The {self.deck.name(card)} is not free to play.")

    def takes(self, table: Table, among: Sequence[Card] | None = None) -> list[Take]:
        """The legal takes; or those that `among` would offer if all of them were free."""
        cards = self.playable(table) if among is None else among
        return [
            take(*group)
            for size in self.take_sizes
            for group in filter(self._matches.__contains__, combinations(cards, size))
            if self._all_in_reach(table, group)
        ]

    def pairs(self, table: Table) -> list[Pair]:
        return [move for move in self.takes(table) if isinstance(move, Pair)]

    def remove(self, table: Table, cards: Sequence[Card]) -> Table:
        """The table after a legal take. A game that refills by itself does so here."""
        return table.without(cards)

    # The step

    def can_step(self, table: Table) -> bool:
        return False

    def take_step(self, table: Table) -> Table:
        return table

    def step_label(self, table: Table) -> str:
        """The step's button."""
        return "Draw"

    def step_doing(self, table: Table) -> str:
        """The step as the subject of a sentence."""
        return "drawing"

    def tell_step(self, table: Table) -> str:
        """What the step does to this table. It may name a card that the step turns up."""
        return "The stock is drawn from."

    # Playing

    def legal_moves(self, table: Table) -> list[Move]:
        """Takes first, then the step if it is allowed. A won table has none."""
        moves: list[Move] = [*self.takes(table)]
        if self.step and self.can_step(table):
            moves.append(self.step)
        return moves

    def apply(self, table: Table, move: Move) -> Table:
        """The table after the move, or `IllegalMove` with the reason."""
        if cards := move.cards:
            self._check_take(table, cards)
            return self.remove(table, cards)
        if move is not self.step:
            raise IllegalMove(f"{self.name} has no “{move}” move.")
        if not self.can_step(table):
            raise IllegalMove(self.why_no_step(table))
        return self.take_step(table)

    def essence(self, table: Table) -> Table:
        """Equal for tables that play on alike, so that a search knows where it has been."""
        return table if self.passes else table._replace(cycles=0)

    def is_won(self, table: Table) -> bool:
        return not any(table.piles) and not table.stock

    def is_stuck(self, table: Table) -> bool:
        """Asked only of a table that is not won."""
        return not self.can_step(table) and not self.takes(table)

    def status(self, table: Table) -> Status:
        if self.is_won(table):
            return Status.WON
        return Status.STUCK if self.is_stuck(table) else Status.PLAYING

    # Counting

    def cards_left(self, table: Table) -> int:
        if self.is_won(table):
            return 0
        return sum(map(len, table.piles)) + len(table.stock) + len(table.waste)

    def pairs_cleared(self, table: Table) -> int:
        """Cards that went alone or in threes are no pairs."""
        return len(self._paired.difference(table.cards)) // 2 + len(self.leftover_pairs(table))

    def leftover_pairs(self, table: Table) -> list[Pair]:
        """The cards outside the piles of a won table, if they pair off by themselves."""
        if not (self.has_clean_sweep and self.is_won(table)):
            return []
        cards = sorted(table.cards, key=self.deck.cards.index)
        return [Pair(*two) for two in zip(cards[::2], cards[1::2], strict=True)]

    def is_clean_sweep(self, table: Table) -> bool:
        return self.has_clean_sweep and not table.cards

    # Words for players

    def needs(self, card: Card) -> str:
        """What a selected card needs, where that takes some working out."""
        return ""

    def why_apart(self, cards: Sequence[Card]) -> str:
        """Why these cards do not go together."""
        if len(cards) == 2 and self.partner(cards[0].rank) != cards[1].rank:
            return self.why_ranks_differ(*cards)
        return "That card cannot go alone." if len(cards) == 1 else "Those do not go together."

    def why_ranks_differ(self, first: Card, second: Card) -> str:
        return f"{a_rank(first.rank)} and {a_rank(second.rank)} are not the same rank.".capitalize()

    def why_no_step(self, table: Table) -> str:
        return "That move is not possible now."

    def why_won(self) -> str:
        """For a win that leaves cards behind."""
        return "Every card that had to go is gone."

    def why_stuck(self) -> str:
        return "No two top cards match."

    @cached_property
    def _matches(self) -> frozenset[tuple[Card, ...]]:
        """Every set of cards that goes together, in every order."""
        groups = (
            group for size in self.take_sizes for group in combinations(self.deck.cards, size)
        )
        return frozenset(
            o for group in filter(self.go_together, groups) for o in permutations(group)
        )

    @cached_property
    def _paired(self) -> frozenset[Card]:
        return frozenset(group[0] for group in self._matches if len(group) == 2)

    @cached_property
    def _has_covers(self) -> bool:
        return self.layout.has_covers

    def _in_hand(self, table: Table) -> Pile:
        return table.stock[: self.shows_stock] + table.waste[-1:]

    def _all_in_reach(self, table: Table, cards: Iterable[Card]) -> bool:
        return all(self.in_reach(table, *two) for two in combinations(cards, 2))

    def _check_take(self, table: Table, cards: tuple[Card, ...]) -> None:
        if len(cards) not in self.take_sizes:
            raise WrongCount(self.why_apart(cards))
        if len(set(cards)) < len(cards):
            raise IllegalMove("A card cannot pair with itself.")
        self.check_playable(table, *cards)
        if cards not in self._matches:
            raise IllegalMove(self.why_apart(cards))
        if not self._all_in_reach(table, cards):
            raise IllegalMove("Those two match, but they do not touch.")
