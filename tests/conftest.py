"""Options and settings for the whole suite."""

from datetime import datetime

import pytest
from hypothesis import HealthCheck, settings

from app.records import days
from app.records.database import db
from app.settings import Settings
from app.web import create_app
from tests.player import Player

settings.register_profile(
    "wishdeck",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("wishdeck")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the slow checks")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if "slow" in item.keywords])
        items[:] = [item for item in items if "slow" not in item.keywords]


@pytest.fixture
def site_settings(tmp_path):
    """A fresh data folder, and so a fresh database, for each test."""
    # Tests play faster than any classroom.
    return Settings(data_dir=tmp_path / "data", clicks_per_minute=10**6, searches_per_minute=10**6)


@pytest.fixture
def app(site_settings):
    app = create_app(site_settings)
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def player(app):
    return Player(app)


@pytest.fixture
def stranger(app):
    return Player(app)


@pytest.fixture
def clock(monkeypatch):
    """Call it with an ISO time to stop the server's clock there."""
    return lambda text: monkeypatch.setattr(days, "now", lambda: datetime.fromisoformat(text))
