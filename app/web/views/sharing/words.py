"""Sentences about shared results. None of them names a card or a move."""

from datetime import date

from app.i18n import _, ngettext, sentences
from app.records.db.models.plays import HELP, PlayColumns, Result
from app.records.sharing.friends import Comparison
from app.web.render.dates import long_date

#: Few enough to hear, where a message is read aloud.
_STARS = 5


def chat_message(play: PlayColumns, go: int, daily_on: date | None, streak: int = 0) -> str:
    """Three short lines to go above the link. `go` is the number of the try."""
    game, deal = play.deal.game.name, str(play.deal)
    opening = (
        _("{game} on Wishdeck, {date}", game=game, date=long_date(daily_on))
        if daily_on
        else _("{deal} on Wishdeck", deal=deal)
    )
    said = [_outcome(play), _effort(play, go)]
    if streak > 1:
        said.append(ngettext("{count} day in a row.", "{count} days in a row.", streak))
    return f"{opening}\n{symbols(play)}\n{sentences(*said)}"


def symbols(play: PlayColumns) -> str:
    """A star for each fifth of the cards taken, then signs for hints and for going back."""
    dealt = play.deal.game.cards_left(play.deal.table)
    lit = _STARS if play.result is Result.WON else _STARS * (dealt - play.cards_left) // dealt
    aids = ("💡" if play.hints else "") + ("🔄" if play.undos or play.restarts else "")
    return f"{'⭐' * lit}{'🌑' * (_STARS - lit)} {aids}".rstrip()


def summary(seen: Comparison) -> str:
    """One sentence on the results in view. Each person counts once, at their best."""
    mine = seen.own_best
    if mine and len(seen.others) == 1:
        return _between(mine, seen.others[0])
    results: list[PlayColumns] = [*seen.others, *filter(None, [mine])]
    if len(results) == 1:
        return ""
    wins = sum(result.result is Result.WON for result in results)
    if wins == len(results):
        return _("Everyone has won.")
    if wins:
        return ngettext(
            "{count} player of {players} has won.",
            "{count} players of {players} have won.",
            wins,
            players=len(results),
        )
    return _("Nobody has won yet.")


def _between(mine: PlayColumns, theirs: PlayColumns) -> str:
    if theirs.result is Result.WON:
        is_both = mine.result is Result.WON
        return _("You both won.") if is_both else _("Your friend won, so these cards can be won.")
    if mine.result is Result.WON:
        return _("You won, and your friend did not.")
    if mine.cards_left == theirs.cards_left:
        return _("You both had the same number of cards left.")
    if mine.cards_left < theirs.cards_left:
        return _("You had fewer cards left than your friend.")
    return _("Your friend had fewer cards left than you.")


def _outcome(play: PlayColumns) -> str:
    if play.clean_sweep:
        return _("I won with no card left!")
    if play.result is Result.WON:
        return _("I won!")
    return ngettext("I had {count} card left.", "I had {count} cards left.", play.cards_left)


def _effort(play: PlayColumns, go: int) -> str:
    if go == 1 and play.result is Result.WON:
        # Translators: of a game that was won at the first try.
        return _("First try, no help.") if play.unaided else _("First try, with help.")
    if go == 1 and play.unaided:
        return _("Try {number}, no help.", number=go)
    # The number of the try already says that the cards were seen before.
    if any(getattr(play, kind) for kind in HELP if kind != "seen_before"):
        return _("Try {number}, with help.", number=go)
    return _("Try {number}.", number=go)
