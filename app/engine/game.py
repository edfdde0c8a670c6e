"""A game: the facts that it declares, and the rules that follow from them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations, permutations
from typing import Self

from app.engine.cards import Card, Deck, Rank, a_rank, shuffle
from app.engine.errors import IllegalMove, WrongCount, quoted
from app.engine.moves import Move, Pair, Step, Take, take
from app.engine.places import Layout, Place, pile_layout
from app.engine.table import Pile, Status, Table
from app.i18n import Translated, _, noun, pgettext

#: The methods that decide what may be played, what the player has seen, and what wins.
RULES = (
    "apply",
    "can_step",
    "check_playable",
    "free_cards",
    "go_together",
    "in_hand",
    "in_reach",
    "is_won",
    "legal_moves",
    "overlaps",
    "partner",
    "playable",
    "remove",
    "take_step",
    "takes",
    "unseen",
    "unseen_stock",
)


class Game:
    """Piles whose tops pair by rank. A game declares its facts, and the coach reads them.

    A rule that no fact can express is a method to override: see `rules_in_code`.
    """

    id: str
    name: Translated
    deck: Deck
    pile_count: int
    cards_in_piles: int
    #: The rule in one sentence, shown beside the dealt table.
    prompt = Translated("Pick two cards that match.")

    # The rules. What covers what is in `layout`.

    #: How many cards one move may take.
    take_sizes: tuple[int, ...] = (2,)
    #: What each rank counts for, in a game of sums.
    values: Mapping[Rank, int] = {}
    #: Cards go together only from places that are `neighbours`.
    must_touch = False
    #: A free card may pair with a card that it lies on, if nothing else covers that card.
    pairs_overlap = False
    #: The stock fills each emptied place at once.
    refills = False
    #: The move that brings the stock into play, if one does.
    step: Step | None = None
    #: How often the stock may be gone through, if that is limited.
    passes: int | None = None
    #: To win, the stock and the waste must be cleared as well as the piles.
    must_clear_all = True
    #: Cards under the tops lie face down.
    hides_buried = False
    #: The stock's next card lies face up, and is playable.
    shows_stock = False

    # How the game is offered and shown

    #: Drawn in the stock's place when it is empty.
    step_icon = "new"
    #: Unseen cards can decide the game, so a winnable deal may be lost without a mistake.
    has_luck = False
    begins_with_wish = False
    #: A win that leaves nothing in the stock or the waste is marked as a clean sweep.
    has_clean_sweep = False
    winnable_only_at_first = False
    #: A deal for the rules page that the hints win, with a real choice on the way.
    showcase: int | None = None

    #: Those of `RULES` that the game overrides. With any, its facts are not the whole truth.
    rules_in_code: frozenset[str] = frozenset()

    def __init_subclass__(cls, *, follows_facts: bool = False) -> None:
        """`follows_facts` marks the engine's own base classes, whose code the solvers know."""
        super().__init_subclass__()
        cls._follows_facts = follows_facts
        own = [base for base in cls.__mro__ if not vars(base).get("_follows_facts")]
        cls.rules_in_code = frozenset(name for base in own for name in RULES if name in vars(base))
        # It is a claim about one set of rules, so a variation does not inherit it.
        cls.showcase = vars(cls).get("showcase")

    _follows_facts = True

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

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each pile, those that touch it side to side, top to bottom or corner to corner."""
        spots = [place.wide for place in self.layout.piles]
        return tuple(
            tuple(
                i for i, to in enumerate(spots) if 0 < max(abs(at.x - to.x), abs(at.y - to.y)) <= 1
            )
            for at in spots
        )

    @cached_property
    def piles_over(self) -> tuple[frozenset[int], ...]:
        """For each pile, those that cover it, those that cover these, and so on."""

        @cache
        def over(index: int) -> frozenset[int]:
            covers = self.layout.piles[index].covered_by
            return frozenset(covers).union(*map(over, covers))

        return tuple(map(over, range(len(self.layout.piles))))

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
        return piled + self.in_hand(table)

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

    @cached_property
    def groups(self) -> tuple[frozenset[Card], ...]:
        """Every set of the deck's cards that goes together, wherever they may lie."""
        sets = (cards for size in self.take_sizes for cards in combinations(self.deck.cards, size))
        return tuple(frozenset(cards) for cards in sets if self.go_together(cards))

    @cached_property
    def plays_like(self) -> Mapping[Card, Pile]:
        """For each card, those of its rank that can stand in for it in every move, itself too."""
        company = {card: [g - {card} for g in self.groups if card in g] for card in self.deck.cards}

        def apart_from(card: Card, other: Card) -> set[frozenset[Card]]:
            return {cards for cards in company[card] if other not in cards}

        return {
            card: tuple(
                other
                for other in self.deck.cards
                if other.rank == card.rank and apart_from(card, other) == apart_from(other, card)
            )
            for card in self.deck.cards
        }

    @cached_property
    def lone_ranks(self) -> frozenset[Rank]:
        """The ranks that go alone, as kings do in Pyramid."""
        return frozenset(card.rank for group in self.groups if len(group) == 1 for card in group)

    @cached_property
    def kinds(self) -> tuple[frozenset[Rank], ...]:
        """The sets of ranks that go together: a rank with its partner, or one rank by itself."""
        return tuple(dict.fromkeys(frozenset(card.rank for card in group) for group in self.groups))

    def in_reach(self, table: Table, first: Card, second: Card) -> bool:
        """Whether two face-up cards lie so that they may go together."""
        if self.pairs_overlap:
            covers = self.overlaps(table)
            if covers.get(first, second) != second or covers.get(second, first) != first:
                return False
        if self.must_touch:
            one, other = table.pile_of(first), table.pile_of(second)
            return one is None or other is None or other in self.neighbours[one]
        return True

    def free_cards(self, table: Table) -> tuple[Card, ...]:
        """The cards of the piles that nothing covers, in reading order."""
        if not self._covers:
            return table.tops
        piles = table.piles
        covered = {under for under, over in self._covers if piles[over]}
        return tuple([pile[-1] for i, pile in enumerate(piles) if pile and i not in covered])

    def in_hand(self, table: Table) -> Pile:
        """The playable cards of the stock and the waste."""
        return table.stock[: self.shows_stock] + table.waste[-1:]

    def overlaps(self, table: Table) -> dict[Card, Card]:
        """Each covered card that may pair with the one free card that lies on it, and that card."""
        if not self.pairs_overlap:
            return {}
        piles, found = table.piles, {}
        for pile, place in zip(piles, self.layout.piles, strict=False):
            if not pile:
                continue
            on_top = [card for index in place.covered_by for card in piles[index]]
            two = (pile[-1], *on_top) if on_top else pile[-2:]
            if len(two) == 2 and two in self._matches and two[1] in self.free_cards(table):
                found[two[0]] = two[1]
        return found

    def playable(self, table: Table) -> tuple[Card, ...]:
        """The cards that may be selected, in reading order."""
        if self.is_won(table):
            return ()
        cards = self.free_cards(table)
        if self.pairs_overlap and (under := self.overlaps(table)):
            cards = tuple(card for card in table.cards if card in under or card in cards)
        return cards + self.in_hand(table)

    def check_playable(self, table: Table, *cards: Card) -> None:
        playable = self.playable(table)
        for card in cards:
            if card not in playable:
                raise self._not_free(table, card)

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
        """The table after a legal take."""
        after = table.without(cards)
        if not self.refills:
            return after
        piles, stock = list(after.piles), after.stock
        for index, pile in enumerate(piles):
            if not pile:
                piles[index], stock = stock[:1], stock[1:]
        return after._replace(piles=tuple(piles), stock=stock)

    # The step

    def can_step(self, table: Table) -> bool:
        return False

    def take_step(self, table: Table) -> Table:
        return table

    def step_label(self, table: Table) -> str:
        """The step's button."""
        return pgettext("button", "Draw")

    def step_doing(self, table: Table) -> str:
        """The step as the subject of a sentence."""
        # Translators: the subject of a sentence, as in "Drawing would lose."
        return noun("move", "drawing")

    def tell_step(self, table: Table) -> str:
        """What the step does to this table. It may name a card that the step turns up."""
        return _("A card is drawn.")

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
            raise IllegalMove(
                _("{game} has no {move} move.", game=self.name, move=quoted(str(move)))
            )
        if not self.can_step(table):
            raise IllegalMove(self.why_no_step(table))
        return self.take_step(table)

    def state_key(self, table: Table) -> Table:
        """Equal for tables that play on alike, so that a search knows where it has been."""
        return table if self.passes else table._replace(cycles=0)

    def is_won(self, table: Table) -> bool:
        return not any(table.piles) and not (self.must_clear_all and table.stock)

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
        return (
            _("That card needs a partner.") if len(cards) == 1 else _("Those do not go together.")
        )

    def why_ranks_differ(self, first: Card, second: Card) -> str:
        return _(
            "{first} and {second} do not match.",
            first=a_rank(first.rank),
            second=a_rank(second.rank),
        )

    def why_no_step(self, table: Table) -> str:
        return _("That move is not possible now.")

    def why_won(self) -> str:
        """For a win that leaves cards behind."""
        return _("You took all the cards that you needed.")

    def why_stuck(self) -> str:
        return _("No two top cards match.")

    @cached_property
    def _matches(self) -> frozenset[tuple[Card, ...]]:
        """The groups, in every order."""
        return frozenset(cards for group in self.groups for cards in permutations(group))

    @cached_property
    def _paired(self) -> frozenset[Card]:
        return frozenset(group[0] for group in self._matches if len(group) == 2)

    @cached_property
    def _covers(self) -> list[tuple[int, int]]:
        """Each pile with one that lies on it."""
        return [(i, over) for i, place in enumerate(self.layout.piles) for over in place.covered_by]

    def _all_in_reach(self, table: Table, cards: Iterable[Card]) -> bool:
        return all(self.in_reach(table, *two) for two in combinations(cards, 2))

    def _check_take(self, table: Table, cards: tuple[Card, ...]) -> None:
        if len(cards) not in self.take_sizes:
            raise WrongCount(self.why_apart(cards))
        if len(set(cards)) < len(cards):
            raise IllegalMove(_("A card cannot pair with itself."))
        self.check_playable(table, *cards)
        if cards not in self._matches:
            raise IllegalMove(self.why_apart(cards))
        if not self._all_in_reach(table, cards):
            if covered := [card for card in cards if card in self.overlaps(table)]:
                raise self._not_free(table, covered[0])
            raise IllegalMove(_("Those two match, but they do not touch."))

    def _not_free(self, table: Table, card: Card) -> IllegalMove:
        name = self.deck.the_card(card)
        if card in self.face_up(table) and not self.is_won(table):
            return IllegalMove(_("{card} is not free to play, because it is covered.", card=name))
        # One wording for face down, in the stock and gone, so that asking reveals nothing.
        return IllegalMove(_("{card} is not free to play.", card=name))
