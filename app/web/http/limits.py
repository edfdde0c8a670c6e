"""How much one request may carry, and how often one address may ask. Rates are per process."""

import math
import time
from enum import Enum

from flask import Flask, current_app, request
from werkzeug.exceptions import TooManyRequests

from app.settings import Settings
from app.web.http import logs, network
from app.web.http.buckets import Buckets

_MINUTE, _HOUR = 60, 3600


class Rate(Enum):
    """What is counted, in the words of its refusal."""

    CLICKS = "clicks"
    NEW_PLAYERS = "new players"
    SEARCHES = "hints and searches"
    IMPORTS = "imports"


def init_app(app: Flask) -> None:
    settings: Settings = app.config["SETTINGS"]
    app.config["MAX_CONTENT_LENGTH"] = settings.most_request_bytes
    app.extensions["rates"] = {
        Rate.CLICKS: Buckets(settings.clicks_per_minute, _MINUTE),
        Rate.NEW_PLAYERS: Buckets(settings.new_players_per_hour, _HOUR),
        Rate.SEARCHES: Buckets(settings.searches_per_minute, _MINUTE),
        Rate.IMPORTS: Buckets(settings.imports_per_hour, _HOUR),
    }


def spend(rate: Rate) -> None:
    """Count one against the visitor's address, or answer 429."""
    client = network.subscriber_of(request.remote_addr or "")
    if wait := math.ceil(current_app.extensions["rates"][rate].take(client, time.monotonic())):
        logs.warn(f"too many {rate.value} from {client}")
        pause = "a moment" if wait < _MINUTE / 2 else "a few minutes"
        raise TooManyRequests(
            f"There have been too many {rate.value} from your network. Please wait {pause}.",
            retry_after=wait,
        )
