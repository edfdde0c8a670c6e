"""Starting, and starting again."""

import shutil
import socket
import sqlite3
import subprocess
import sys
from dataclasses import fields

import ifaddr
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from app.cli import probe
from app.cli.serve import serve
from app.records.db.database import db
from app.settings import Settings
from app.web.http import network, server
from scripts.servers import ROOT, environment
from tests.operations.checks import cards, make, one_line, tally
from tests.support.hands import address, winning_hand

KEY = "sixteen or more characters"


def test_every_setting_is_an_option_and_a_variable_and_is_in_the_manual():
    manual = (ROOT / "docs/hosting/settings.md").read_text(encoding="utf-8")
    names = {field.name for field in fields(Settings)}
    assert {option.envvar for option in serve.params} == {f"WISHDECK_{n.upper()}" for n in names}
    assert [option.name for option in serve.params if f"`{option.opts[0]}`" not in manual] == []


def test_a_busy_port_stops_the_start_before_anything_is_written(wishdeck, site_settings):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in one_line(wishdeck("--port", port))
    assert not site_settings.data_dir.exists()


def test_a_data_folder_that_cannot_be_written_stops_the_start(wishdeck, tmp_path):
    (tmp_path / "file").touch()  # Permissions would not stop root, but this does.
    folder = tmp_path / "file" / "data"
    assert f"Cannot write to the data folder {folder}" in one_line(wishdeck("--data-dir", folder))


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("PORT", "eighty", "WISHDECK_PORT"),
        ("PORT", "70000", "WISHDECK_PORT"),
        ("CLICKS_PER_MINUTE", "0", "WISHDECK_CLICKS_PER_MINUTE"),
        ("MAX_MOVES", "5001", "WISHDECK_MAX_MOVES"),
        ("PUBLIC_URL", "cards.example.org", "such as https://"),
        ("PUBLIC_URL", "https://example.org/cards", "no path"),
        ("PUBLIC_URL", "https://example.org:port", "WISHDECK_PUBLIC_URL"),
        ("TRUSTED_PROXY", "nginx", "an IP address"),
        ("SECRET_KEY", "hunter2", "at least 16"),
        ("DATABASE", "mysql://me:hunter2@127.0.0.1/cards", "must be postgresql://"),
        ("DATABASE", "hunter2", "must be postgresql://"),
        ("DATABASE", "sqlite://", "sqlite:///FILE"),
        ("DATABASE", "postgres://me:hunter2@127.0.0.1/cards", "set WISHDECK_SECRET_KEY"),
    ],
)
def test_a_bad_setting_stops_the_start_and_shows_no_secret(wishdeck, variable, value, words):
    line = one_line(wishdeck(**{f"WISHDECK_{variable}": value}))
    assert words in line
    assert "hunter2" not in line


def test_a_postgresql_that_does_not_answer_stops_the_start(wishdeck):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}/cards"
        line = one_line(wishdeck("--database", url, "--secret-key", KEY))
    assert "Cannot use the database cards" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [("wishdeck.sqlite3", "cards " * 100, "not a database"), ("secret-key", "\n", "is empty")],
)
def test_a_spoilt_file_stops_the_start(wishdeck, site_settings, file, content, words):
    site_settings.data_dir.mkdir()
    (site_settings.data_dir / file).write_text(content)
    assert words in one_line(wishdeck())


def test_an_old_sqlite_stops_the_start(wishdeck, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    assert "needs SQLite 3.35 or newer, and this Python has 3.34.1" in one_line(wishdeck())


@pytest.mark.skipif(sys.platform == "win32", reason="needs setrlimit")
@pytest.mark.parametrize(("free", "words"), [(0, "its disk is full"), (10**9, "disk I/O error")])
def test_a_full_disk_is_named_as_the_cause(wishdeck, monkeypatch, tmp_path, free, words):
    import resource

    usage = shutil.disk_usage(tmp_path)._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
    try:
        result = wishdeck()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert words in one_line(result)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_containers_health_check_follows_a_port_given_as_an_option(start):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = start("--port", str(port), "--log-requests")
    assert site.port == port
    check = [sys.executable, "-m", "app.cli.probe", str(site.process.pid)]
    assert subprocess.run(check, cwd=ROOT, env=environment(Settings(port=0))).returncode == 0
    site.stop()
    assert not probe.is_well(["wishdeck", f"--port={port}"])


@pytest.mark.both_databases
def test_a_database_from_a_newer_version_stops_the_start(app, wishdeck, database_url):
    with app.app_context(), db.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    result = wishdeck(WISHDECK_DATABASE=database_url, WISHDECK_SECRET_KEY=KEY)
    assert "from a newer Wishdeck" in one_line(result)


@pytest.mark.both_databases
def test_the_migrations_build_what_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert compare_metadata(context, db.metadata) == []


def test_each_site_makes_a_private_key_of_its_own_once(make_app, site_settings, tmp_path):
    key = make_app().secret_key
    assert len(key) == 64
    assert make_app().secret_key == key != make_app(data_dir=tmp_path / "other").secret_key
    assert (site_settings.data_dir / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("adapters", "found"),
    [
        ([("docker0", "docker0"), ("eth0", "eth0")], ["192.168.1.2"]),
        ([("{0A}", "Hyper-V Virtual Ethernet Adapter"), ("{0B}", "Wi-Fi 6")], ["192.168.1.2"]),
        ([("{0A}", "Microsoft Virtual Machine Bus Network Adapter")], ["192.168.1.1"]),
    ],
)
def test_a_virtual_adapter_is_not_offered_to_other_devices(monkeypatch, adapters, found):
    made = [
        ifaddr.Adapter(name, description, [ifaddr.IP(f"192.168.1.{number}", 24, name)])
        for number, (name, description) in enumerate(adapters, 1)
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
    assert network.network_addresses() == found


def test_listening_everywhere_prints_the_address_for_other_devices(monkeypatch):
    monkeypatch.setattr(network, "network_addresses", lambda: ["192.168.1.5"])
    here = "Wishdeck is at http://127.0.0.1:8000/"
    assert server.addresses(Settings(), 8000) == [here]
    assert server.addresses(Settings(host="0.0.0.0"), 8000) == [
        here,
        "Other devices at home can use http://192.168.1.5:8000/",
    ]


@pytest.mark.slow
@pytest.mark.both_databases
def test_a_restart_keeps_the_table_its_undo_and_the_history(start, visit):
    won, hand = winning_hand("wish"), winning_hand("fourteen-out")
    first = start()
    cookies = make(visit(first, address(won.deal)), won.moves).cookies
    tab = make(visit(first, address(hand.deal), cookies), hand.moves[:2])
    earlier = cards(tab)
    table = cards(make(tab, hand.moves[2:3]))

    assert first.stop() == 0
    assert first.log.endswith("Stopped.\n")
    second = start()
    assert cards(visit(second, address(hand.deal), cookies)) == table
    tab.close()
    tab.port = second.port
    tab.click(do="undo")  # From the page that stayed open.
    assert cards(tab) == earlier
    assert tally(visit(second, address(won.deal), cookies)) == (1, 0)
    assert f'href="{address(won.deal)}"' in visit(second, "/history", cookies).page
