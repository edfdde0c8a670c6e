"""A slow or faulty line between a browser and the site, for tests and benchmarks."""

import random
import socket
import threading
import time
from collections.abc import Iterable
from typing import NoReturn
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request


class Line:
    """WSGI middleware for Werkzeug's server. It is perfect until an attribute is changed."""

    def __init__(self, site: WSGIApplication, seed: int = 0) -> None:
        self._site, self._random = site, random.Random(seed)
        #: Seconds there and back for a click, and the most that each way adds at random.
        self.delay = self.jitter = 0.0
        #: The chance that a click is lost, and again that its answer is.
        self.loss = 0.0
        #: Nothing gets through, pages included.
        self.is_down = False
        #: While this is clear, clicks are held on their way to the site.
        self.flowing = threading.Event()
        self.flowing.set()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if self.is_down:
            _cut(environ)
        if environ["REQUEST_METHOD"] != "POST":
            return self._site(environ, start_response)
        self.flowing.wait(60)
        self._travel(environ)
        answer = self._site(environ, start_response)
        self._travel(environ)
        return answer

    def _travel(self, environ: WSGIEnvironment) -> None:
        time.sleep(self.delay / 2 + self._random.random() * self.jitter)
        if self._random.random() < self.loss:
            _cut(environ)


def _cut(environ: WSGIEnvironment) -> NoReturn:
    Request(environ).get_data()  # Or the server would read it as the next request.
    environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
    raise ConnectionError
