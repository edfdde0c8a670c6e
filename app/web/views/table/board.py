"""Everything that the board's template needs to know, worked out once."""

from functools import lru_cache

from flask import url_for
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from app import coach
from app.coach.hints.warning import Lost
from app.coach.solving.finishing import sure_win
from app.engine import Game, Pair, Status, Table
from app.i18n import _, language, percent, sentences
from app.records.db.models.plays import Handout, Result
from app.records.people.preferences import DealKind
from app.records.play.results import count_wins
from app.records.play.seat import Seat
from app.web.http.visitors import is_htmx
from app.web.render.ceremony import ceremony_of
from app.web.render.sky import Sky
from app.web.render.spread import Spread, lay_out
from app.web.views import dealing
from app.web.views.sharing.results import comparison_url
from app.web.views.table import client_rules
from app.web.views.table.ending import Ending, ending_of, win_words
from app.web.views.table.narration import Notes, read_out
from app.web.views.table.verdict import Verdict


class TableFacts:
    """What follows from the table alone."""

    def __init__(self, game: Game, table: Table, _language: str) -> None:
        self.spread = lay_out(game, table)
        self.can_step = game.can_step(table)
        #: For the key of a step whose button is disabled.
        self.no_step = game.why_no_step(table) if game.step and not self.can_step else ""
        self.cards_left = game.cards_left(table)
        self.pairs_cleared = game.pairs_cleared(table)
        self.stock = 0 if game.is_won(table) else len(table.stock)
        self.can_finish = bool(sure_win(game, table))
        self.groups = client_rules.groups_on_show(game, table)


# Every other click is a selection, which leaves the table as it was.
_facts = lru_cache(maxsize=256)(TableFacts)


class Board:
    def __init__(self, seat: Seat, notes: Notes, handout: Handout) -> None:
        self.seat, self.notes, self.handout = seat, notes, handout
        self.left_behind = handout.left
        self.deal, self.game, self.timeline = seat.deal, seat.deal.game, seat.timeline
        game, table = self.game, seat.timeline.table

        self.status = "ready" if seat.awaits_wish else seat.timeline.status.value
        self.facts = _facts(game, table, language())
        self.selected, self.hinted = notes.selected.split(), notes.hinted.split()
        self.ending = ending_of(seat)
        won = seat.play if seat.result is Result.WON else None
        #: As it was when this win lit its star.
        self.sky = Sky(count_wins(won.player_id, up_to=won)) if won else None
        self._is_young = seat.visitor.preferences.young
        if self._is_young and self.selected and not is_htmx():  # No script marks the partner.
            pointed = self.pointed.split()
            self.hinted = pointed if set(self.selected) < set(pointed) else []
        self.comparison_url = comparison_url(seat.deal) if self.ending else None
        self.offers_gentle = self.status == Status.STUCK and dealing.offers_gentle(seat)
        #: Only a whole page waits for it.
        self.verdict: Verdict | None = None
        #: Of a win. A whole page shows what is known already, and waits for nothing.
        self.is_flawless: bool | None = None
        self.can_finish = self.facts.can_finish and not (seat.awaits_wish or self._is_young)
        self.is_watched = seat.is_watched and not self.can_finish
        #: Whether the coach has looked for a loss, and what it found. Only a whole page waits.
        self.has_looked = False
        self.lost: Lost | None = None

        hide_tally = seat.visitor.preferences.hide_tally
        self.tally = None if hide_tally else seat.tally
        self.offers_odds = seat.wants_odds and self.status == Status.PLAYING and not self._is_young
        shows_odds = self.offers_odds and seat.play and seat.play.saw_odds
        self.chance = coach.chance(game, table) if shows_odds else None

    @property
    def kind(self) -> DealKind | None:
        """What this deal was chosen to be, if anything."""
        return dealing.CHOSEN_KINDS.get(self.seat.origin)

    @property
    def pointed(self) -> str:
        """What a young player's hand points at: cards that go together, or else a button."""
        if self.status != Status.PLAYING:
            return "wish" if self.seat.awaits_wish else ""
        takes = [move.presses for move in self.game.takes(self.timeline.table)]
        begun = [presses for presses in takes if set(self.selected) <= set(presses)]
        return " ".join((begun or takes)[0]) if takes else str(self.game.step)

    @property
    def verdict_address(self) -> str:
        play, revision = self.seat.version
        return url_for("table.verdict", deal=self.deal, play=play, revision=revision)

    @property
    def warning_address(self) -> str:
        play, revision = self.seat.version
        return url_for("table.warning", deal=self.deal, play=play, revision=revision)

    @property
    def main_button(self) -> str | None:
        if not self.ending:
            return None
        if self.ending.daily:
            return "restart"
        is_played = self.seat.play and self.seat.play.is_touched
        return "gentle" if self.offers_gentle and is_played and not self.comparison_url else "new"

    @property
    def leftovers(self) -> list[Pair]:
        return self.game.leftover_pairs(self.timeline.table)

    def for_script(self, pieces: dict[str, str]) -> Markup:
        """JSON for static/js/table/deal.js."""
        data = None
        if client_rules.plays_on_device(self.game):
            extras = {"pieces": pieces, "maxMoves": self.seat.max_moves}
            data = client_rules.deal_data(self.deal) | extras
        return htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))

    @property
    def empty_spread(self) -> Spread:
        return lay_out(self.game, Table(((),) * len(self.game.layout.piles)))

    @property
    def plain_win(self) -> Ending:
        return Ending(*win_words(self.game, Table(())))

    @property
    def tallied(self) -> str:
        """What today's tally has counted this play as, if anything."""
        play = self.seat.play
        is_counted = play and self.tally and (self.ending or play.given_up)
        return (
            play.result.value if is_counted and play and play.day == self.seat.visitor.today else ""
        )

    @property
    def opening(self) -> str:
        """For a screen reader, when New Game has led here."""
        is_dealt = not self.seat.awaits_wish
        cards = read_out(self.game, self.timeline.table) if is_dealt else _("Make a wish.")
        return sentences(_("A new game: {deal}.", deal=str(self.deal)), cards)

    @property
    def new_label(self) -> str:
        return ceremony_of(self.game).next_game if self.ending else _("New Game")

    @property
    def standing(self) -> str:
        """A message that stays until the next move."""
        if self.seat.is_damaged:
            return _("Your last game with these cards could not be read, so it starts again.")
        if self.seat.play and self.seat.play.given_up:
            return _("You left this game. Make a move to continue.")
        return dealing.apology(self.handout)

    @property
    def message(self) -> str:
        seat = self.seat
        if self.notes.message:
            return self.notes.message
        if seat.is_damaged or (seat.play and seat.play.given_up):
            return self.standing
        if self.status == Status.STUCK and self.ending:
            return self.ending.detail
        if self.selected and set(self.selected) < set(self.hinted):
            if len(self.hinted) - len(self.selected) == 1:
                return _("Now pick the other card with a star.")
            return _("Now pick another card with a star.")
        if self.selected and (needs := self.game.needs(self.game.deck.card(self.selected[-1]))):
            return needs
        if self.can_finish:
            return _("You cannot lose now.")
        if standing := self.standing:
            return standing
        is_opening = self.status == Status.PLAYING and not self.timeline.cursor
        return self.game.prompt if is_opening and not self.left_behind else ""

    @property
    def spoken(self) -> str:
        if self.selected:
            return self.notes.spoken
        told = [self.notes.spoken]
        if self.chance is not None and not self.notes.message:  # A message changes no chance.
            told.append(_("Your chance is {chance}.", chance=percent(self.chance)))
        if self.can_finish:
            told += [_("You cannot lose now."), _("Press Finish to take the last cards.")]
        if self.ending and not client_rules.plays_on_device(self.game):
            told += [self.ending.headline, self.ending.detail]
        return sentences(*told, self.ending and self.ending.personal)
