"""The review of a play: what decided it, said kindly."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from app.coach.reviews.deciding_move import DecidingMove, Why, find_deciding_move
from app.coach.reviews.explanation import Explanation, explain
from app.coach.reviews.frames import Frame, replay
from app.coach.solving import Verdict, search_for
from app.coach.wording import Sentence, Sentences
from app.engine import Game, Timeline
from app.i18n import N_, NN_


@dataclass(frozen=True, slots=True)
class Review:
    headline: str
    detail: str
    #: Of the deal, with every card known.
    verdict: Verdict
    frames: tuple[Frame, ...]
    deciding_move: DecidingMove | None = None
    #: Sentences with numbers in them, for those who ask.
    figures: tuple[Sentence, ...] = ()
    #: For a loss that was placed at a move, or at the deal.
    explanation: Explanation | None = None


class Cause(StrEnum):
    """Whose doing a loss was."""

    UNWINNABLE = "unwinnable"
    CHOICE = "choice"
    LUCK = "luck"
    #: The losing move is known, but not whether the player could have known better.
    UNJUDGED = "unjudged"
    UNKNOWN = "unknown"


class Headline(Sentences):
    PERFECT_WIN = N_("You played perfectly, and won")
    SWEPT = N_("You won with no card left")
    WON = N_("You won")
    STILL_OPEN = N_("It could still be won")
    IMPOSSIBLE = N_("Nobody could have won these cards")
    TANGLED = N_("I cannot tell what decided this game")
    SLIPPED = N_("Move {number} lost the game")
    LAST_WIN_WENT = N_("After move {number}, no way to win was left")
    LESS_LIKELY = N_("Move {number} made winning less likely")
    PERFECT_LOSS = N_("You played perfectly, but you had bad luck")
    HIDDEN_CARDS = N_("The hidden cards decided this game")


class Detail(Sentences):
    TOOK = NN_("It took {count} move.", "It took {count} moves.")
    HINTS_CAN_WIN = N_("There is a way to win from where you stopped, and the hints can show it.")
    NO_WAY = N_("No order of moves wins it, so it is not your fault.")
    TOO_MANY_WAYS = N_("There are too many ways to play it for me to check them all.")
    HARD_TO_FIND = N_("The game could be won, but I could not find the move that lost it.")
    UNTIL_THEN = N_("Before move {number}, the game could be won.")
    NOT_YET_LOST = N_("The game could still be won after move {number}, but it was harder.")
    HARD_TO_JUDGE = N_("I cannot tell if you could have known that.")
    NO_WAY_TO_KNOW = N_("Move {number} lost the game, but you could not have known.")


class Statistic(Sentences):
    CLEARED = NN_(
        "You cleared {cleared} of {count} card.", "You cleared {cleared} of the {count} cards."
    )
    # Translators: {chance}, {ours} and {theirs} are percentages.
    LOWEST = N_("At its lowest, your chance was {chance}.")
    CHANCE_NOW = N_("Without looking at the hidden cards, your chance from here is {chance}.")
    ALL_BEST = N_("Every choice that you made gave the best chance there was.")
    CHOICES = NN_(
        "{count} choice made winning less likely.", "{count} choices made winning less likely."
    )
    EXACT = N_("At move {number}, another pair had a chance of {ours}, and yours had {theirs}.")
    # Translators: {ours} and {theirs} are percentages. {better} and {played} are moves.
    SAMPLED = N_(
        "I tried many ways that the hidden cards could lie. About {ours} of them could be won "
        "after {better}, and about {theirs} after {played}."
    )


_LOSSES: dict[Sentences, tuple[Headline, Detail]] = {
    Why.SLIP: (Headline.SLIPPED, Detail.UNTIL_THEN),
    Why.COST_ODDS: (Headline.LESS_LIKELY, Detail.NOT_YET_LOST),
    Why.LONG_SHOT: (Headline.HIDDEN_CARDS, Detail.UNTIL_THEN),
    Why.UNJUDGED: (Headline.LAST_WIN_WENT, Detail.HARD_TO_JUDGE),
    Why.CLOSE_CALL: (Headline.HIDDEN_CARDS, Detail.UNTIL_THEN),
    Why.HINDSIGHT: (Headline.HIDDEN_CARDS, Detail.NO_WAY_TO_KNOW),
}
#: Every headline of a lost play, so the table and the review tell one story.
_CAUSES = {
    Headline.IMPOSSIBLE: Cause.UNWINNABLE,
    Headline.SLIPPED: Cause.CHOICE,
    Headline.LESS_LIKELY: Cause.CHOICE,
    Headline.HIDDEN_CARDS: Cause.LUCK,
    Headline.LAST_WIN_WENT: Cause.UNJUDGED,
    Headline.TANGLED: Cause.UNKNOWN,
}


def cause_of_loss(timeline: Timeline) -> Cause:
    """What the review's headline comes to, for a play that can no longer be won."""
    headline, *_ = _judge(timeline)
    return _CAUSES[headline]


def _judge(timeline: Timeline) -> tuple[Headline, Detail, Verdict, DecidingMove | None]:
    game, table = timeline.deal.game, timeline.table
    search, deciding = search_for(game), None
    now = Verdict.WINNABLE if game.is_won(table) else search.verdict(table)
    verdict = now if now is Verdict.WINNABLE else search.verdict(timeline.deal.table)
    if game.is_won(table):
        headline = Headline.SWEPT if game.is_clean_sweep(table) else Headline.WON
        detail = Detail.TOOK
    elif now is Verdict.WINNABLE:
        headline, detail = Headline.STILL_OPEN, Detail.HINTS_CAN_WIN
    elif verdict is Verdict.UNWINNABLE:
        headline, detail = Headline.IMPOSSIBLE, Detail.NO_WAY
    elif Verdict.UNKNOWN in (now, verdict):
        headline, detail = Headline.TANGLED, Detail.TOO_MANY_WAYS
    elif deciding := find_deciding_move(search, timeline):
        headline, detail = _LOSSES[deciding.reason.kind]
    else:
        headline, detail = Headline.TANGLED, Detail.HARD_TO_FIND
    return headline, detail, verdict, deciding


def review(timeline: Timeline) -> Review:
    """For a play that is won, stuck or left unfinished. It sees the hidden cards."""
    game, table, frames = timeline.deal.game, timeline.table, replay(timeline)
    headline, detail, verdict, deciding = _judge(timeline)
    if frames[0].chance is not None and not _slips(frames):
        perfect = {Headline.WON: Headline.PERFECT_WIN, Headline.HIDDEN_CARDS: Headline.PERFECT_LOSS}
        headline = perfect.get(headline, headline)
    facts = {"count": timeline.cursor, "number": deciding and deciding.cursor + 1}
    said = headline(game, table, **facts), detail(game, table, **facts)
    figures = tuple(_figures(game, frames, deciding))
    why = explain(timeline, deciding) if deciding or verdict is Verdict.UNWINNABLE else None
    return Review(*said, verdict, frames, deciding, figures, why)


def _figures(
    game: Game, frames: tuple[Frame, ...], deciding: DecidingMove | None
) -> Iterator[Sentence]:
    first, end = frames[0].table, frames[-1].table
    total, left = game.cards_left(first), game.cards_left(end)
    if 0 < left < total:
        yield Statistic.CLEARED(game, end, cleared=total - left, count=total)
    if frames[0].chance is not None:
        yield from _exact_figures(game, frames, deciding)
    elif deciding and deciding.chances:
        (ours, theirs), table = deciding.chances, frames[deciding.cursor].table
        moves = {"better": deciding.better, "played": deciding.played}
        yield Statistic.SAMPLED(game, table, ours=ours, theirs=theirs, **moves)


def _exact_figures(
    game: Game, frames: tuple[Frame, ...], deciding: DecidingMove | None
) -> Iterator[Sentence]:
    end, slips = frames[-1].table, _slips(frames)
    if game.is_won(end):
        yield Statistic.LOWEST(game, end, chance=min(frame.chance or 0.0 for frame in frames))
    elif frames[-1].chance:
        yield Statistic.CHANCE_NOW(game, end, chance=frames[-1].chance)
    if slips:
        yield Statistic.CHOICES(game, end, count=len(slips))
        costliest = min(slips, key=slips.__getitem__)
        cursor = deciding.cursor if deciding and deciding.cursor in slips else costliest
        best = frames[cursor].chance or 0.0
        taken = max(best + slips[cursor], 0.0)
        yield Statistic.EXACT(game, end, number=cursor + 1, ours=best, theirs=taken)
    elif len(frames) > 1:
        yield Statistic.ALL_BEST(game, end)


def _slips(frames: tuple[Frame, ...]) -> dict[int, float]:
    """What each choice against the exact odds gave up, by its cursor."""
    return {cursor: frame.choice for cursor, frame in enumerate(frames) if frame.choice}
