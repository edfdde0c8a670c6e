"""Sentences about shared results. None of them names a card or a move."""

from datetime import date

from app.records.db.models.plays import PlayColumns, Result
from app.records.db.models.shares import Share
from app.records.sharing.friends import Comparison
from app.words import ORDINALS, listed, name_of_go, plural


def chat_message(share: Share, daily_on: date | None) -> str:
    """A few lines to paste above the link, with no sign that sounds odd when read aloud."""
    game = share.deal.game.name
    opening = (
        f"I played {game}, the daily deal for {daily_on.day} {daily_on:%B %Y}."
        if daily_on
        else f"I played {game}, number {share.number:,}, on Wishdeck."
    )
    lines = (opening, _outcome(share), _help(share), "How will you do with the same cards?")
    return "\n".join(filter(None, lines))


def summary(seen: Comparison) -> str:
    """One sentence on the results in view, counting the visitor once, at their best."""
    listed_results: list[PlayColumns] = [seen.share, *seen.added]
    others = [result for result in listed_results if result not in seen.own]
    mine = seen.unlisted or (seen.own[-1] if seen.own else None)
    if mine and len(others) == 1:
        return _between(mine, others[0])
    results = [*others, mine] if mine else others
    if len(results) == 1:
        return ""
    wins = sum(result.result is Result.WON for result in results)
    if wins == len(results):
        return "Everyone has won."
    if wins:
        return f"{wins} of the {len(results)} players won."
    return f"Nobody has won yet. The nearest had {_cards(min(r.cards_left for r in results))} left."


def _between(mine: PlayColumns, theirs: PlayColumns) -> str:
    if theirs.result is Result.WON:
        is_both = mine.result is Result.WON
        return "You both won." if is_both else "Your friend won, so it can be done."
    if mine.result is Result.WON:
        return "You won where your friend did not."
    lead = theirs.cards_left - mine.cards_left
    if lead > 0:
        return f"You got further, by {_cards(lead)}."
    return f"Your friend got further, by {_cards(-lead)}." if lead else "You both got just as far."


def _outcome(share: Share) -> str:
    go = name_of_go(share.go)
    when = f"On my {go}" if share.go <= len(ORDINALS) else f"On {go}"
    if share.clean_sweep:
        return f"{when} I won with a clean sweep!"
    if share.result is Result.WON:
        return f"{when} I won!"
    if share.given_up:
        return f"{when} I stopped with {_cards(share.cards_left)} left."
    return f"{when} I got stuck with {_cards(share.cards_left)} left."


def _help(share: Share) -> str:
    if share.unaided:
        return "I had no help."
    counts = ((share.hints, "hint"), (share.undos, "undo"), (share.restarts, "restart"))
    used = [plural(count, noun) for count, noun in counts if count]
    used += ["the live odds"] if share.saw_odds else []
    sentences = [f"I used {listed(used)}."] if used else []
    if share.was_shown:
        sentences.append("I had been shown the cards or the moves.")
    elif share.seen_before and share.go == 1:  # A later go says so by itself.
        sentences.append("I had seen these cards before.")
    return " ".join(sentences)


def _cards(count: int) -> str:
    return plural(count, "card")
