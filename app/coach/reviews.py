"""The review of a play: what decided it, said kindly."""

from dataclasses import dataclass

from app.coach.advice import hides_something
from app.coach.frames import Frame, replay
from app.coach.odds import has_odds
from app.coach.search import Verdict, search_for
from app.coach.turning import Turning, find_turning
from app.engine import Game, Status, Table, Timeline
from app.words import percent, percents, plural


@dataclass(frozen=True, slots=True)
class Review:
    headline: str
    detail: str
    #: Of the deal, with every card known.
    verdict: Verdict
    frames: tuple[Frame, ...]
    turning: Turning | None = None


def review(timeline: Timeline) -> Review:
    """For a play that is won, stuck or left unfinished. It sees the hidden cards."""
    game, frames = timeline.deal.game, replay(timeline)
    tables, moves = [frame.table for frame in frames], timeline.played
    if timeline.status is Status.WON:
        return Review(*_won(game, frames), Verdict.WINNABLE, frames)

    search = search_for(game)
    now = search.verdict(tables[-1])
    if now is Verdict.WINNABLE:
        return Review("It could still be won", _still_open(game, frames[-1]), now, frames)
    verdict = search.verdict(tables[0])
    if verdict is Verdict.UNWINNABLE:
        return Review("This deal could not be won", _impossible(game, frames), verdict, frames)
    if Verdict.UNKNOWN in (now, verdict):
        detail = "There are too many ways to play it to check them all, so it may have had a win."
        return Review("This one is too tangled to call", detail, verdict, frames)
    turning = find_turning(search, tables, moves)
    return Review(*_lost(game, frames, turning), verdict, frames, turning)


def _won(game: Game, frames: tuple[Frame, ...]) -> tuple[str, str]:
    moves = plural(len(frames) - 1, "move")
    if has_odds(game):
        lowest = percent(min(frame.chance or 0 for frame in frames))
        detail = f"At its lowest, your chance was {lowest}. {_choices(frames)}"
        perfect = not any(frame.choice for frame in frames)
        return "You played it perfectly, and won" if perfect else "Your wish came true", detail
    if game.is_clean_sweep(frames[-1].table):
        return "You won with a clean sweep", f"It took {moves}, and not one card was left over."
    if game.has_luck:
        return "You won", f"It took {moves}, with no way to know which cards would come."
    return "You found a way through", f"It took {moves}, and every one kept the win in reach."


def _still_open(game: Game, last: Frame) -> str:
    if last.chance is not None and hides_something(game, last.table):
        return (
            "With every card known there is a way to win from here. "
            f"Without peeking, the chance is {percent(last.chance)}."
        )
    if hides_something(game, last.table):
        return "There is a way to win from here, though finding it unseen may take some luck."
    return "There is a way to win from where you stopped, and the hints can show it."


def _impossible(game: Game, frames: tuple[Frame, ...]) -> str:
    even = ", even with every card known" if game.has_luck else ""
    return f"No order of moves clears it{even}. {_progress(game, frames[-1].table)}".strip()


def _lost(game: Game, frames: tuple[Frame, ...], turning: Turning | None) -> tuple[str, str]:
    progress = _progress(game, frames[-1].table)
    if turning is None:
        detail = f"The deal could be won, but the deciding move is too hard to find. {progress}"
        return "It slipped away along the way", detail
    move = turning.cursor + 1
    if not turning.hindsight:
        return f"It slipped away at move {move}", f"Until then, the game could be won. {progress}"
    detail = f"Only hindsight shows that move {move} decided it."
    if not has_odds(game):
        return "The hidden cards decided this one", f"{detail} {progress}"
    if any(frame.choice for frame in frames):
        return "The cards were against you", f"{detail} {_choices(frames)}"
    return "You played it perfectly; the cards were against you", f"{detail} {_choices(frames)}"


def _progress(game: Game, table: Table) -> str:
    cleared = game.pairs_cleared(table)
    return f"You cleared {cleared} of the {len(game.deck.cards) // 2} pairs." if cleared else ""


def _choices(frames: tuple[Frame, ...]) -> str:
    cursor, costliest = min(enumerate(frames), key=lambda item: item[1].choice or 0)
    if not costliest.choice or costliest.chance is None:
        return "Every choice that you made gave the best chance there was."
    best, taken = percents(costliest.chance, costliest.chance + costliest.choice)
    return f"At move {cursor + 1}, another pair would have given a chance of {best}, not {taken}."
