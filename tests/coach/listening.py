"""Plays a deal in several ways, and checks everything that the coach says about it."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from app import i18n
from app.coach import Verdict, guide, hint, review
from app.coach.hints.hint import for_chosen_deal, marked_hint, nudge
from app.coach.reviews.puzzles import WITHOUT_CHANCE, mark_moves
from app.coach.solving import search_for
from app.coach.wording import Effect
from app.engine import Status, Timeline
from tests.coach import claims
from tests.coach.claims import At, Undecided

claims.load()


def solver_of(game):
    search = search_for(game, float("inf"))

    def winnable(table):
        if (verdict := search.bounded_verdict(table, 300_000)) is Verdict.UNKNOWN:
            raise Undecided
        return verdict is Verdict.WINNABLE

    return winnable


class Listener:
    def __init__(self, deal, winnable=None):
        self.deal, self.game = deal, deal.game
        self.dice = Random(f"{deal.game.id} {deal.table}")
        winnable = winnable or solver_of(deal.game)
        self.at = At(deal.game, winnable, deal.table, dice=Random(self.dice.random()))
        #: How often each kind of sentence was said and found true.
        self.heard = Counter()

    def hear(self, sentence, **where):
        with suppress(Undecided):
            claims.verify(sentence, replace(self.at, **where))
            self.heard[sentence.kind] += 1
            if self.heard[sentence.kind] == 1:
                self.hear_translations(sentence, where.get("table", self.at.table))

    def hear_translations(self, sentence, table):
        """Each has every field filled in, and in another script no English is left."""
        if sentence.kind is Effect.STEP:  # The engine has worded it already.
            return
        for language in i18n.LANGUAGES[1:]:
            with i18n.use_language(language):
                words = sentence.kind(self.game, table, **sentence.facts)
            leftovers = "[{|}a-z]" if language in ("ja", "ru") else "[{|}]"
            assert words != sentence and not re.search(leftovers, words), (language, words)

    def play(self, asking):
        """The player asks for that share of hints and takes them, and else makes any take."""
        timeline = Timeline.replay(self.deal)
        gives_up_at = self.dice.randrange(150)
        while timeline.status is Status.PLAYING and timeline.cursor != gives_up_at:
            moves = self.game.takes(timeline.table) or self.game.legal_moves(timeline.table)
            asks = self.dice.random() < asking
            timeline = timeline.play(self.hint(timeline) if asks else self.dice.choice(moves))
        self.hint(timeline)
        if (deciding := self.review(timeline)) and self.deal.number % 4 == 1:
            self.puzzle(timeline.rewind(deciding.cursor))

    def hint(self, timeline, second_try=False):
        told = hint(timeline, second_try=second_try)
        where = {"table": timeline.table, "tables": timeline.tables(), "second_try": second_try}
        self.hear(told.reason, move=told.move, told=told, **where)
        if (plainer := for_chosen_deal(timeline, told)) is not told:
            self.hear(plainer.reason, move=told.move, told=plainer, **where)
        if timeline.status is not Status.WON and timeline.cursor % 5 == 0:
            nudged = nudge(timeline, second_try=second_try)
            assert nudged.move is None
            self.hear(nudged.reason, told=nudged, **where)
        return told.move

    def review(self, timeline):
        told, tables = review(timeline), timeline.tables()
        deciding = told.deciding_move
        table = tables[deciding.cursor if deciding else -1]
        for sentence in (told.headline, told.detail, *told.figures):
            self.hear(sentence, table=table, told=told, tables=tables)
        if deciding:
            self.hear(deciding.reason, table=table, told=told, tables=tables)
            again = marked_hint(timeline.rewind(deciding.cursor), deciding.better)
            self.hear(again.reason, table=table, move=again.move)
            self.hint(timeline, second_try=True)
        self.explanation(told)
        self.frames(told)
        return deciding

    def puzzle(self, timeline):
        """One right move and one wrong one, where the table has both."""
        marking = mark_moves(timeline)
        moves = {mark.is_right: move for move, mark in marking.marks.items()}
        for move in moves.values() if len(moves) == 2 else ():
            remark, where = marking.marks[move].remark, {"table": timeline.table, "move": move}
            self.hear(remark, told=marking, **where)
            if plain := WITHOUT_CHANCE.get(remark.kind):
                self.hear(plain(self.deal.game, timeline.table), told=marking, **where)

    def guide(self):
        told = guide(self.deal)
        self.hear(told.headline, told=told)
        self.explanation(told)
        self.frames(told)

    def explanation(self, told):
        if why := told.explanation:
            tables = tuple(frame.table for frame in told.frames)
            for sentence in why.reason:
                self.hear(sentence, table=tables[why.cursor], told=told, tables=tables)
            if why.frees:
                deciding = told.deciding_move
                self.hear(why.frees, table=tables[deciding.cursor], move=deciding.better)
            if why.knot and why.knot.line:
                self.hear(why.knot.reason, table=why.knot.table, told=told)
            for sentence in why.seen:
                self.hear(sentence, table=tables[told.deciding_move.cursor], told=told)

    def frames(self, told):
        table = self.deal.table
        for frame in told.frames:
            assert frame.table == table
            self.hear(frame.sentence, table=table, move=frame.move, told=told)
            table = frame.move and self.game.apply(table, frame.move)
