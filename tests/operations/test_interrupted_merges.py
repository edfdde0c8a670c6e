"""A real server that is killed in the middle of a merge, an import or a deletion."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from scripts.histories import add_history
from tests.operations.checks import wait_until
from tests.support.histories import run_sql

pytestmark = [pytest.mark.slow, pytest.mark.both_databases]

PLAYS = 3000


def plays_by_player(app):
    counts = run_sql(app, "SELECT count(*) FROM plays GROUP BY player_id ORDER BY player_id")
    return [count for (count,) in counts]


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def new_owner(server, visit, site_settings):
    def make():
        tab = visit(server, "/cunning-draw/1")
        tab.click(do="draw")
        add_history(site_settings, PLAYS - 1, deals=10)
        return tab

    return make


@pytest.fixture
def kill_during(server, start, visit):
    """Returns the same browser, at the next server."""

    def kill(tab, job, wait):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(job)
            wait()
            server.process.kill()
        again = visit(start(), "/wish/1")
        again.cookies.update(tab.cookies)
        again.open("/wish/1")
        return again

    return kill


def test_a_merge_happens_whole_or_not_at_all(app, new_owner, kill_during):
    host = new_owner()
    run_sql(app, "UPDATE plays SET uid = substr(uid, 2) || '0'")  # Or the guest's would be copies.
    guest = new_owner()
    question = guest.submit(host.submit("/devices/link"))
    # Nothing of it shows from outside until it commits, and any moment must be safe.
    guest = kill_during(guest, lambda: guest.confirm(question), lambda: time.sleep(0.06))
    assert plays_by_player(app) in ([PLAYS, PLAYS], [2 * PLAYS])
    guest.confirm(question)
    assert plays_by_player(app) == [2 * PLAYS]


def test_an_import_that_is_sent_again_adds_the_rest(app, server, visit, new_owner, kill_during):
    file = new_owner().request("GET", "/data/export.json").text.encode()
    tab = visit(server, "/cunning-draw/1")
    tab.click(do="draw")
    tab = kill_during(
        tab,
        lambda: tab.import_history(file),
        lambda: wait_until(lambda: plays_by_player(app)[1] > 1),
    )
    assert plays_by_player(app)[1] <= PLAYS
    assert tab.import_history(file) == 200
    assert plays_by_player(app) == [PLAYS, PLAYS + 1]


def test_what_a_deletion_left_is_still_the_players_to_delete(app, new_owner, kill_during):
    tab = new_owner()
    tab = kill_during(
        tab,
        lambda: tab.confirm("/data/delete"),
        lambda: wait_until(lambda: plays_by_player(app) != [PLAYS]),
    )
    tab.confirm("/data/delete")
    assert run_sql(app, "SELECT id FROM plays UNION SELECT id FROM players") == []
