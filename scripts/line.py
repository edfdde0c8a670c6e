"""A slow or faulty line between a browser and the site, for tests and benchmarks."""

import random
import threading
import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


class Line:
    """WSGI middleware. It is perfect until one of its attributes is changed."""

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
            raise ConnectionError
        if environ["REQUEST_METHOD"] != "POST":
            return self._site(environ, start_response)
        self.flowing.wait(60)
        self._travel()
        answer = self._site(environ, start_response)
        self._travel()
        return answer

    def _travel(self) -> None:
        time.sleep(self.delay / 2 + self._random.random() * self.jitter)
        if self._random.random() < self.loss:
            raise ConnectionError  # The server closes the connection without a word.
