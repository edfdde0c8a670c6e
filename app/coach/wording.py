"""The one wording of a move, and the coach's sentences, which are built on it.

A `name_` function gives a noun, to go into a sentence. The others give whole sentences.
"""

from collections import Counter
from collections.abc import Container, Mapping
from enum import Enum, auto
from typing import Any

from app.engine import Card, Game, Move, Rank, Step, Table, Take
from app.engine.cards import a_rank, rank_name, the_rank
from app.i18n import N_, NN_, Phrase, _, listed, ngettext, noun, percent, percents, sentences


class Naming(Enum):
    """How one card is told from another of its rank."""

    #: The queen of hearts.
    BY_SUIT = auto()
    #: The queen in pile 3: for real cards, whose suits are not known.
    BY_PLACE = auto()
    #: The queen of hearts in pile 3, even if no other queen is free: for a screen reader.
    IN_FULL = auto()


def name_card(game: Game, table: Table, card: Card, naming: Naming = Naming.BY_SUIT) -> Phrase:
    name = the_rank(card.rank) if naming is Naming.BY_PLACE else game.deck.the_card(card)
    if naming is Naming.BY_SUIT:
        return name
    if card in table.waste:
        return noun("card", "{card} on the waste", card=name)
    if card in table.stock:
        return noun("card", "{card} on the stock", card=name)
    # Translators: such as "the queen in pile 3" or "the queen of hearts in row 2, column 4".
    return noun("card", "{card} in {place}", card=name, place=game.place_of(table, card).name)


def name_cards(
    game: Game, table: Table, cards: tuple[Card, ...], naming: Naming = Naming.BY_SUIT
) -> Phrase:
    """Like "the two queens", with suits or places only if another free card could be meant."""
    ranks = {card.rank for card in cards}
    is_in_doubt = any(card.rank in ranks for card in game.playable(table) if card not in cards)
    if len(cards) == 2 and len(ranks) == 1 and naming is not Naming.IN_FULL:
        both = rank_name(*ranks, plural=True)
        if not is_in_doubt:
            # Translators: {ranks} is the plural of a rank, such as "queens".
            return noun("card", "the two {ranks}", ranks=both)
        if naming is Naming.BY_SUIT:
            one, other = (game.deck.suit_name(card.suit) for card in cards)
            # Translators: two cards, such as "the queens of clubs and hearts".
            return noun(
                "card", "the {ranks} of {suit} and {other}", ranks=both, suit=one, other=other
            )
    # In "the jack and the three of spades", the suit would seem to be that of both.
    if is_in_doubt or naming is Naming.IN_FULL:
        return listed([name_card(game, table, card, naming) for card in cards])
    return listed([the_rank(card.rank) for card in cards])


def name_move(game: Game, table: Table, move: Move, naming: Naming = Naming.BY_SUIT) -> str:
    """Like "taking the two queens" or "drawing"."""
    if not move.cards:
        return game.step_doing(table)
    # Translators: a move, as in "Taking the two queens would lose." Any noun will do, such as
    # "the move with {cards}".
    return noun("move", "taking {cards}", cards=name_cards(game, table, move.cards, naming))


def instruction(game: Game, table: Table, move: Move, naming: Naming = Naming.BY_SUIT) -> str:
    """Tells the player to make the move."""
    if move.cards:
        return _("Take {cards}.", cards=name_cards(game, table, move.cards, naming))
    if move is Step.CLOSE:
        return _("Close the gaps.")
    return _("Draw a card.") if table.stock else _("Turn the waste over.")


def describe_move(game: Game, table: Table, move: Move) -> "Sentence":
    """What the move does, with no opinion of it. It may name a card that the move turns up."""
    if not move.cards:
        return Effect.STEP(game, table, told=game.tell_step(table))
    after = game.remove(table, move.cards)
    if game.is_won(after):
        return Effect.WINS(game, table, move=move)
    if not (freed := newly_playable(game, table, after)):
        return Effect.LEAVES(game, table, move=move, count=game.cards_left(after))
    kind = Effect.TURNS_UP if set(freed).isdisjoint(game.face_up(table)) else Effect.UNCOVERS
    return kind(game, table, move=move, ranks=[card.rank for card in freed])


def announce_move(game: Game, table: Table, move: Move) -> str:
    """What the move has done, for a player who cannot see the table. `table` is the one before."""
    after = game.apply(table, move)
    if move.cards:
        told = _("Removed {cards}.", cards=listed([*map(game.deck.the_card, move.cards)]))
        left = ngettext("{count} card is left.", "{count} cards are left.", game.cards_left(after))
    else:
        told = game.tell_step(table)
        left = _tell_stock(len(after.stock))
    if game.is_won(after):
        return told
    drawn = table.stock[:1] if move is Step.DRAW else ()
    return sentences(told, announce_turned_up(game, table, after, drawn), left)


def _tell_stock(count: int) -> str:
    if not count:
        return _("The stock is empty.")
    return ngettext("{count} card is in the stock.", "{count} cards are in the stock.", count)


def announce_turned_up(game: Game, before: Table, after: Table, named: Container[Card] = ()) -> str:
    """The cards that have come into play, but for those that have been `named`. It may be empty."""
    cards = [card for card in newly_playable(game, before, after) if card not in named]
    names = [name_card(game, after, card, Naming.IN_FULL) for card in cards]
    return _("Now you can see {cards}.", cards=listed(names)) if names else ""


def newly_playable(game: Game, before: Table, after: Table) -> list[Card]:
    known = game.playable(before)
    return [card for card in game.playable(after) if card not in known]


class AnyOf(list[Rank]):
    """Ranks that are listed with "or"."""


class Plurals(list[Rank]):
    """Ranks that each stand for all their cards."""


class Named(list[Card]):
    """Cards that are each named with their suit."""


class Sentence(str):
    """The finished words. They remember their kind and facts, so that a test can check them."""

    kind: "Sentences"
    facts: Mapping[str, Any]


class Sentences(Enum):
    """Each member of a subclass is one kind of sentence, and its value is the message.

    | A fact that is   | Reads like                               |
    | a move           | taking the two queens; drawing           |
    | a card           | the queen of hearts                      |
    | a tuple of cards | the two queens                           |
    | a list of ranks  | a six and an ace; with `AnyOf`, "or"     |
    | `Plurals`        | sixes and aces                           |
    | `Named` cards    | the six of clubs and the six of hearts   |
    | a float          | 31%                                      |

    A message from `NN_` has a plural, which the fact `count` chooses.
    """

    def __call__(
        self, game: Game, table: Table, naming: Naming = Naming.BY_SUIT, /, **facts: Any
    ) -> Sentence:
        sentence = Sentence(self.words(game, table, naming, facts))
        sentence.kind, sentence.facts = self, facts
        return sentence

    def words(self, game: Game, table: Table, naming: Naming, facts: Mapping[str, Any]) -> str:
        stated = {name: fact for name, fact in facts.items() if f"{{{name}}}" in str(self.value)}
        fields = {name: _name(game, table, fact, naming) for name, fact in stated.items()}
        chances = {name: fact for name, fact in stated.items() if isinstance(fact, float)}
        if len(set(chances.values())) == 2:
            fields.update(zip(chances, percents(*chances.values()), strict=True))
        if isinstance(self.value, tuple):
            one, many = self.value
            return ngettext(one, many, facts["count"], **fields)
        return _(self.value, **fields)


class Reasons(Sentences):
    """Each gives a reason for its fact `move`, and follows the instruction to make that move."""

    def words(self, game: Game, table: Table, naming: Naming, facts: Mapping[str, Any]) -> str:
        reason = super().words(game, table, naming, facts)
        return sentences(instruction(game, table, facts["move"], naming), reason)


class Effect(Sentences):
    # Translators: {move} is a move, such as "taking the two queens".
    WINS = N_("{move} wins the game.")
    # Translators: {ranks} lay face down, and is such as "a six and an ace".
    TURNS_UP = N_("{move} shows {ranks}.")
    UNCOVERS = N_("{move} uncovers {ranks}.")
    LEAVES = NN_("{move} leaves {count} card to clear.", "{move} leaves {count} cards to clear.")
    STEP = "{told}"


def without_suits(game: Game, table: Table, sentence: Sentence) -> Sentence:
    """The same sentence for a table whose suits are made up."""
    return sentence.kind(game, table, Naming.BY_PLACE, **sentence.facts)


def _name(game: Game, table: Table, fact: object, naming: Naming) -> object:
    match fact:
        case Take() | Step():
            return name_move(game, table, fact, naming)
        case Card():
            return name_card(game, table, fact, naming)
        case tuple():
            return name_cards(game, table, fact, naming)
        case Named():
            return listed([game.deck.the_card(card) for card in fact])
        case Plurals():
            return listed([rank_name(rank, plural=True) for rank in fact])
        case AnyOf():
            return listed([a_rank(rank) for rank in fact], "or")
        case list():
            return listed([_some(rank, count) for rank, count in Counter(fact).items()])
        case float():
            return percent(fact)
    return fact


def _some(rank: Rank, count: int) -> Phrase:
    if count == 1:
        return a_rank(rank)
    if count == 2:
        # Translators: {ranks} is the plural of a rank, such as "queens".
        return noun("card", "two {ranks}", ranks=rank_name(rank, plural=True))
    # Translators: three or four cards. {ranks} is the plural of a rank, such as "queens".
    return noun("card", "several {ranks}", ranks=rank_name(rank, plural=True))
