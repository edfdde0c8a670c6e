"""The same time and the same shuffles in every run.

`python -m tests.support.steady MINUTES ...` is the `wishdeck` command, that long after `NOON`.
"""

import runpy
import sys
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from app.records.people import days
from app.records.play import dealing

NOON = datetime.fromisoformat("2027-01-13T12:00Z")


@contextmanager
def steady(start=NOON):
    """Each look at the clock moves it by a millisecond, so that events keep their order."""
    ticks, dice = count(), Random(start.isoformat())
    with (
        patch.object(days, "now", lambda: start + timedelta(milliseconds=next(ticks))),
        patch.object(
            dealing, "secrets", SimpleNamespace(choice=dice.choice, randbits=dice.getrandbits)
        ),
    ):
        yield


if __name__ == "__main__":
    with steady(NOON + timedelta(minutes=int(sys.argv.pop(1)))):
        # Search workers import the main module, which must be the command's own and not this one.
        runpy.run_module("app", run_name="__main__", alter_sys=True)
