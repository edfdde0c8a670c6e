"""Games, plays and small tables for the coach's tests."""

from functools import cache
from itertools import permutations
from random import Random

from app.coach import hint
from app.engine import GAMES, Deal, Pair, Status, Table, Timeline

WISH, OPEN, CUNNING = GAMES["wish"], GAMES["wish-open"], GAMES["cunning-draw"]
MONTE, FOURTEEN = GAMES["monte-carlo"], GAMES["fourteen-out"]


def played(game, number, choose, stop=lambda timeline: False):
    timeline = Timeline.replay(Deal(game, number))
    while timeline.status is Status.PLAYING and not stop(timeline):
        timeline = timeline.play(choose(timeline))
    return timeline


def first_pair(timeline):
    return timeline.deal.game.legal_moves(timeline.table)[0]


def by_hint(timeline):
    return hint(timeline).move


def second_try(timeline):
    """The end of the play, for a player who has been shown the deal and takes every hint."""
    while timeline.status is Status.PLAYING:
        timeline = timeline.play(hint(timeline, second_try=True).move)
    return timeline


def replays_to_a_win(game, table, moves):
    for move in moves:
        assert not game.is_won(table)
        table = game.apply(table, move)
    return game.is_won(table)


def dealt_as(game, table):
    """A deal of the same rules that starts from this table."""
    facts = {"deal": lambda *_: table, "layout": game.layout}
    return Deal(type("Rigged", (type(game),), facts)(), 1)


def small_table(game, seed, pairs=7):
    """A random position that could arise late in a game."""
    dice = Random(seed)
    ranks = dice.sample(game.deck.ranks, 4 + (game is MONTE) if game.partner("A") == "A" else 3)
    kinds = {*ranks, *map(game.partner, ranks)}
    pool = [card for card in game.deck.cards if card.rank in kinds]
    dice.shuffle(pool)
    cards = []
    while pool and len(cards) < 2 * pairs:
        card = pool.pop()
        partner = next(other for other in pool if other.rank == game.partner(card.rank))
        pool.remove(partner)
        cards += [card, partner]
    dice.shuffle(cards)
    if game.layout.is_grid:
        places = sorted(dice.sample(range(len(cards) + 3), len(cards)))
        grid = dict(zip(places, cards, strict=True))
        return Table(tuple((grid[place],) if place in grid else () for place in range(25)))
    loose = dice.randint(0, 5) if game.step else 0
    drawn = dice.randint(0, loose)
    count = max(dice.randint(3, 6), -(-len(cards) // 4))
    piles = tuple(tuple(cards[loose:][i::count]) for i in range(count))
    return Table(piles, tuple(cards[drawn:loose]), tuple(cards[:drawn]))


def rearranged(table, swaps):
    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    return table._replace(piles=tuple(map(swapped, table.piles)), stock=swapped(table.stock))


def unseen_cards(game, table):
    buried = [card for pile in table.piles for card in pile[:-1]] if game.hides_buried else []
    return buried + list(table.stock[game.shows_stock :] if not table.cycles else ())


def every_arrangement(game, table):
    unseen = unseen_cards(game, table)
    return [rearranged(table, dict(zip(unseen, p, strict=True))) for p in permutations(unseen)]


def brute_chance(game, table):
    """Best play by definition: one choice for all the arrangements that look alike."""

    @cache
    def wins(worlds):
        if game.is_won(worlds[0]):
            return len(worlds)
        return max((after(worlds, pair) for pair in game.pairs(worlds[0])), default=0)

    def after(worlds, pair: Pair):
        alike = {}
        for world in worlds:
            world = game.apply(world, pair)
            alike.setdefault(world.tops, []).append(world)
        return sum(wins(tuple(group)) for group in alike.values())

    worlds = tuple(every_arrangement(game, table))
    return wins(worlds) / len(worlds)
