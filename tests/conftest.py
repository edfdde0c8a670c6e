"""Options and settings for the whole suite."""

import gc
import os
import shutil
from dataclasses import replace
from datetime import datetime

import psycopg
import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from app.engine import GAMES
from app.records.db import database, schema, site_key
from app.records.people import days
from app.settings import Settings
from app.web import create_app
from app.web.http import limits
from app.web.http.visitors import is_htmx
from app.web.views.table import client_rules
from scripts import postgres
from tests.support.player import Player
from tests.support.steady import steady

settings.register_profile(
    "wishdeck",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("wishdeck")

POSTGRES = os.environ.get(postgres.VARIABLE)


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the slow checks")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if "slow" in item.keywords])
        items[:] = [item for item in items if "slow" not in item.keywords]


def pytest_collection_finish():
    """Parsed pages make much garbage, and each search for it would walk every imported module."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    wants_both = test.get_closest_marker("both_databases") or (
        test.path.parent.name in ("records", "web") and not test.get_closest_marker("sqlite_only")
    )
    if POSTGRES and wants_both and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


def pytest_terminal_summary(terminalreporter):
    if not POSTGRES:
        terminalreporter.line(
            "PostgreSQL was SKIPPED: these tests ran on SQLite alone. To run them on both, "
            "install its server and use `python3 -m scripts.postgres scripts/test`.",
            yellow=True,
        )


@pytest.fixture(scope="session", autouse=True)
def _steady_session():
    """For the fixtures that outlive a test."""
    with steady():
        yield


@pytest.fixture(autouse=True)
def _steady_test():
    with steady():
        yield


@pytest.fixture(scope="session")
def _own_database():
    if not POSTGRES:
        pytest.skip(f"{postgres.VARIABLE} is not set")
    with postgres.empty_database(POSTGRES) as url, psycopg.connect(url, autocommit=True) as admin:
        yield url, admin


@pytest.fixture
def postgres_url(_own_database):
    """An empty PostgreSQL database. Emptying one is quicker than making one."""
    url, admin = _own_database
    admin.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    admin.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return url


@pytest.fixture
def database_url(request):
    """None is SQLite in the data folder."""
    is_postgres = getattr(request, "param", None) == "postgresql"
    return request.getfixturevalue("postgres_url") if is_postgres else None


@pytest.fixture
def site_settings(request, tmp_path, tmp_path_factory, database_url):
    """A fresh data folder and a fresh database for each test."""
    # A browser's last request may arrive after its test has ended, so it gets a site of its own.
    can_reuse = "app" in request.fixturenames and "browser" not in request.path.parent.name
    data_dir = (tmp_path_factory.getbasetemp() if can_reuse else tmp_path) / "data"
    shutil.rmtree(data_dir, ignore_errors=True)
    return Settings(
        data_dir=data_dir,
        database=database_url,
        secret_key=database_url and "a key for the tests alone",
        # Tests play faster than any classroom.
        clicks_per_minute=10**6,
        searches_per_minute=10**6,
    )


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling the templates anew for each test's app would take longer than most tests."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def make_app(site_settings, compiled_templates):
    """Call it with the settings that differ."""
    apps = []

    def make(**changes):
        apps.append(create_app(replace(site_settings, **changes)))
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield make
    for app in apps:
        database.disconnect(app)


@pytest.fixture(scope="session")
def _empty_sqlite(tmp_path_factory):
    """Copying it is quicker than running every migration for each test."""
    folder = tmp_path_factory.mktemp("empty")
    database.disconnect(create_app(Settings(data_dir=folder)))
    return folder


@pytest.fixture(scope="session")
def _sites():
    """By their settings and games. Making a site and warming it costs more than most tests."""
    return {}


@pytest.fixture
def app(site_settings, compiled_templates, _empty_sqlite, _sites, tmp_path):
    """The site, on an empty database. A test that changes the site itself uses `make_app`."""
    if site_settings.uses_sqlite and not site_settings.data_dir.exists():
        shutil.copytree(_empty_sqlite, site_settings.data_dir)
    key = site_settings, *GAMES.values()
    if site := _sites.get(key):
        _start_afresh(site, site_settings)
    else:
        site = create_app(site_settings)
        site.jinja_env.bytecode_cache = compiled_templates
        if site_settings.data_dir.parent != tmp_path:
            _sites[key] = site
    yield site
    database.disconnect(site)


def _start_afresh(site, site_settings):
    """Forget all that a process keeps between requests."""
    site.extensions["rates"] = limits.new_rates(site.config["SETTINGS"])
    site.extensions.pop("met_damage", None)
    site.extensions["warn"].cache_clear()
    if not site_settings.uses_sqlite:
        with site.app_context():
            schema.migrate(database.db.engine)
            site_key.settle(database.db.engine, site_settings)


@pytest.fixture
def player(app):
    return Player(app)


@pytest.fixture
def stranger(app):
    return Player(app)


@pytest.fixture
def server_speaks(monkeypatch):
    """Answers tell of each press, as they do in a game whose rules are in code."""
    monkeypatch.setattr(client_rules, "plays_on_device", lambda game: not is_htmx())


@pytest.fixture
def clock(_steady_test):
    """Call it with an ISO time to stop the server's clock there."""
    with pytest.MonkeyPatch.context() as patch:
        yield lambda text: patch.setattr(days, "now", lambda: datetime.fromisoformat(text))
