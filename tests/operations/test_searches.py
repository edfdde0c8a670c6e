"""The worker processes in which a server searches."""

import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from pathlib import Path

import pytest
from flask import Flask, request
from werkzeug.test import Client

from app import coach, searches
from app.engine import GAMES, Deal, EngineError, Timeline, find_game
from app.web.http import server as web_server
from tests.operations.checks import wait_until
from tests.support.games import ONE_OF_EACH_LOOK
from tests.support.player import Player, stored_plays

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def has_ended(pid):
    try:
        return "State:\tZ" in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return True


def test_a_worker_gives_what_a_plain_call_gives():
    timelines = [Timeline.replay(Deal(game, 1)) for game in GAMES.values()]
    with searches.pooled():
        assert searches.run(os.getpid) != os.getpid()
        for timeline in timelines:
            assert searches.run(coach.hint, timeline) == coach.hint(timeline)
        with pytest.raises(EngineError, match="patience"):
            searches.run(find_game, "patience")
    assert searches.run(os.getpid) == os.getpid()


@pytest.mark.slow
def test_a_dead_worker_is_replaced_and_a_search_that_kills_workers_is_given_up():
    with searches.pooled():
        first = searches.run(os.getpid)
        os.kill(first, signal.SIGTERM)
        wait_until(lambda: searches.run(os.getpid) != first)
        with pytest.raises(searches.Busy):
            searches.run(os._exit, 1)
        assert searches.run(abs, -1) == 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize(("places", "seconds"), [(1, 600), (9, 0.05)], ids=["at once", "in time"])
def test_a_search_with_no_place_or_no_worker_is_busy(monkeypatch, tmp_path, places, seconds):
    for name, value in {"WORKERS": 1, "MAX_SEARCHES": places, "WAIT_SECONDS": 600}.items():
        monkeypatch.setattr(searches, name, value)
    os.mkfifo(pipe := tmp_path / "pipe")
    with searches.pooled(), ThreadPoolExecutor(5) as threads:
        long_search = threads.submit(searches.run, Path.read_text, pipe)
        with pipe.open("w") as writer:  # It opens once the worker reads.
            monkeypatch.setattr(searches, "WAIT_SECONDS", seconds)
            # An executor hands its next two searches on early, and those cannot be taken back.
            others = [threads.submit(searches.run, abs, -1) for _ in range(4)]
            assert type(next(as_completed(others, 60)).exception()) is searches.Busy
            assert searches.can_run()
            writer.write("found")
        assert long_search.result() == "found"
        monkeypatch.setattr(searches, "WAIT_SECONDS", 600)
        assert searches.run(abs, -1) == 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_one_address_takes_neither_every_place_nor_every_turn(monkeypatch, tmp_path):
    monkeypatch.setattr(searches, "WORKERS", 1)
    monkeypatch.setattr(searches, "WAIT_SECONDS", 60)
    os.mkfifo(pipe := tmp_path / "pipe")
    site, submitted, submit = Flask(__name__), [], ProcessPoolExecutor.submit

    def noting(executor, search):
        submitted.append(request.remote_addr)
        return submit(executor, search)

    def ask(address, *search):
        with site.test_request_context(environ_base={"REMOTE_ADDR": address}):
            return searches.run(*search)

    monkeypatch.setattr(ProcessPoolExecutor, "submit", noting)
    with web_server.searches_pooled(), ThreadPoolExecutor(21) as threads:
        threads.submit(ask, "192.0.2.1", Path.read_text, pipe)
        with pipe.open("w"):
            greedy = [threads.submit(ask, "192.0.2.1", abs, -1) for _ in range(19)]
            wait_until(lambda: sum(search.done() for search in greedy) >= 4)
            other = threads.submit(ask, "192.0.2.2", abs, -2)
            wait_until(lambda: other.done() or "192.0.2.2" in submitted)
        assert other.result() == 2
    assert submitted[:2] == ["192.0.2.1", "192.0.2.2"]
    assert len(submitted) == 13


def test_workers_that_cannot_start_make_the_site_unwell_until_they_can(player, monkeypatch):
    def refuse(*_):
        raise OSError("Cannot allocate memory")

    with searches.pooled():
        with monkeypatch.context() as patch:
            patch.setattr(ProcessPoolExecutor, "submit", refuse)
            assert player.client.get("/healthz").status_code == 503
            assert player.open("/monte-carlo/86422/guide").response.status_code == 503
            assert "not working" in player.read("main")
        assert player.client.get("/healthz").status_code == 200


@pytest.mark.parametrize("when", ["before the start", "later"])
def test_searches_run_though_the_servers_folder_cannot_be_entered(monkeypatch, tmp_path, when):
    """Permissions would not stop root, but a folder that is gone does."""
    monkeypatch.chdir(tmp_path)
    if when == "before the start":
        tmp_path.rmdir()
    with searches.pooled():
        if when == "later":
            tmp_path.rmdir()
        assert searches.run(abs, -1) == 1


def test_a_busy_coach_says_so_and_counts_no_hint(player, monkeypatch):
    def busy(*_, **__):
        raise searches.Busy

    player.open("/cunning-draw/1")
    monkeypatch.setattr(searches, "run", busy)
    refusal = player.another_tab().press("hint").response
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "5")
    assert "The coach is busy" in refusal.text
    assert stored_plays(player.client.application) == []
    assert player.open("/monte-carlo/86421/guide").read("h1") == "The coach is busy"


def test_a_click_goes_ahead_of_one_that_waits_for_a_search(app, monkeypatch):
    searching, may_end = threading.Event(), threading.Event()

    def slowly(search, *args, **kwargs):
        with web_server.turn_given_up():
            searching.set()
            assert may_end.wait(60)
        return search(*args, **kwargs)

    site = web_server.ClickQueue(app)
    asker, other = Player(app), Player(app)
    for player in (asker, other):
        player.client = Client(site)
        player.open("/cunning-draw/1")
    monkeypatch.setattr(searches, "run", slowly)
    with ThreadPoolExecutor() as threads:
        hint = threads.submit(asker.press, "hint")
        assert searching.wait(60)
        assert other.press("draw").counter("stock") == 15
        may_end.set()
        assert hint.result().page.select("[data-hinted]")


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, getattr(signal, "SIGKILL", None)])
def test_workers_are_small_and_end_with_the_server(start, visit, number):
    server = start()
    for game in ONE_OF_EACH_LOOK:
        visit(server, f"/{game}/3/guide")
        visit(server, f"/{game}/gentle")
    _, *children = server.family()
    assert children
    for pid in children:
        assert "sqlalchemy" not in Path(f"/proc/{pid}/maps").read_text()
    server.process.send_signal(number)
    wait_until(lambda: all(map(has_ended, children)))
