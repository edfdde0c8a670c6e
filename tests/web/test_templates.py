"""A view gives a template its data, so drawing a page neither reads nor writes the database."""

import traceback

import pytest
from sqlalchemy import event

from app.records.db.database import db
from tests.support.tour import tour

pytestmark = pytest.mark.sqlite_only


def test_no_sql_runs_while_a_template_renders(app):
    askers = []

    def note_asker(_statement):
        stack = traceback.walk_stack(None)
        places = ((frame.f_code.co_filename, frame.f_code.co_name) for frame, _line in stack)
        askers.append(next((place for place in places if place[0].endswith(".html")), None))

    def trace(connection, *_):  # On the driver's connection, which `read_row` uses directly.
        connection.set_trace_callback(note_asker)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "checkout", trace)
    try:
        tour(app, "en", look=lambda _: None)
    finally:
        event.remove(engine, "checkout", trace)
        engine.dispose()
    assert set(askers) == {None}
