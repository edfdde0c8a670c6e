"""Hands that screenshots, benchmarks and tests all play."""

from app.engine import Deal, Status, Timeline


def first_moves(deal: Deal) -> Timeline:
    """Played to its end by taking the first move found."""
    timeline = Timeline.replay(deal)
    while timeline.status is Status.PLAYING:
        timeline = timeline.play(deal.game.legal_moves(timeline.table)[0])
    return timeline
