"""What the README and the manual promise."""

import re
import shlex
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import main
from app.coach import Way, published_odds
from app.engine import GAMES

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_every_way_of_playing_the_easy_deal_wins():
    game = GAMES["wish-open"]

    @cache
    def cannot_be_lost(table):
        tables = [game.apply(table, move) for move in game.legal_moves(table)]
        return all(map(cannot_be_lost, tables)) if tables else game.is_won(table)

    assert cannot_be_lost(game.deal(int(re.search(r"/wish-open/(\d+)", README)[1])))


def test_the_headline_odds_are_the_published_ones():
    wish = next(odds for odds in published_odds() if odds.game.id == "wish")
    rates = [f"{wish.figure(way).rate:.0%}" for way in (Way.WINNABLE, Way.HINTS, Way.FIRST_PAIR)]
    assert re.findall(r"\d+%", README) == rates


def test_the_example_commands_run():
    commands = re.findall(r"^scripts/run ((?:deal|solve) .*)$", README, re.MULTILINE)
    results = [CliRunner().invoke(main, shlex.split(command)) for command in commands]
    assert [result.exit_code for result in results] == [0, 0]


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.is_file(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
