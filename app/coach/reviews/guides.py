"""A whole hand played out, with a reason for every move."""

from dataclasses import dataclass, replace

from app.coach.hints.hint import without_chance
from app.coach.hints.peeking import Peek, PeekingAdviser
from app.coach.hints.reasons import Outlook, Reason
from app.coach.reviews.explanation import Explanation, explain
from app.coach.reviews.frames import Frame, replay
from app.coach.solving import Verdict, search_for
from app.coach.wording import Sentence, Sentences
from app.engine import Deal, Status, Table, Timeline
from app.i18n import N_


@dataclass(frozen=True, slots=True)
class Guide:
    headline: str
    verdict: Verdict
    frames: tuple[Frame, ...]
    #: For a deal that cannot be won.
    explanation: Explanation | None = None


class Title(Sentences):
    OPEN_WIN = N_("A way to win, move by move")
    BLIND_WIN = N_("A way to win, without looking at the hidden cards")
    PEEKING_WIN = N_("A way to win, with a look at the hidden cards")
    IMPOSSIBLE = N_("These cards cannot be won, so here is a good try")
    TANGLED = N_("I cannot tell if these cards can be won, so here is a good try")


def guide(deal: Deal) -> Guide:
    """The hints' own play, which leaves them only where a hidden card would make them lose.

    It gives no percentage, since its title tells how the game ends.
    """
    game, search = deal.game, search_for(deal.game)
    verdict, adviser = search.verdict(deal.table), PeekingAdviser(search)
    timeline = Timeline.replay(deal)
    earlier: list[Table] = []
    reasons: list[Sentence] = []
    while timeline.status is Status.PLAYING:
        advice = adviser.advise(timeline.table, earlier)
        earlier.append(timeline.table)
        reasons.append(without_chance(game, timeline.table, advice.reason))
        timeline = timeline.play(advice.move)

    frames = list(replay(timeline))
    for cursor, reason in enumerate(reasons):
        if reason.kind not in (Outlook.LOST, Reason.TANGLED):  # The title says that, if it is so.
            frames[cursor] = replace(frames[cursor], sentence=reason)
    if timeline.status is Status.WON:
        verdict, title = Verdict.WINNABLE, Title.BLIND_WIN if game.has_luck else Title.OPEN_WIN
        if any(isinstance(reason.kind, Peek) for reason in reasons):
            title = Title.PEEKING_WIN
    else:
        title = Title.TANGLED if verdict is Verdict.UNKNOWN else Title.IMPOSSIBLE
    why = explain(timeline) if verdict is Verdict.UNWINNABLE else None
    return Guide(title(game, deal.table), verdict, tuple(frames), why)
