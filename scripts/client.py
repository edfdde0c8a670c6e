"""A player over HTTP who sends what a browser would.

It speaks HTTP itself, because `http.client` would take much of the processor that it measures.
"""

import gzip
import io
import re
import secrets
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple
from urllib.parse import urlencode

from app.engine import GAMES, Deal, Move
from scripts.hands import first_moves

_FIELD = re.compile(r'<input type="hidden" id="\w+"(?: form="board")? name="(\w+)" value="([^"]*)"')


class Answer(NamedTuple):
    status: int
    #: By name in lower case. A repeated header has a line for each value.
    headers: dict[str, str]
    text: str
    seconds: float


class Refused(Exception):
    """The server answered, but not as it should have."""


class Client:
    """One tab: a connection to a port on loopback, cookies, and the board's hidden fields."""

    def __init__(
        self, port: int, cookies: dict[str, str] | None = None, language: str = "en"
    ) -> None:
        self.port, self.language = port, language
        self.cookies = {"wishdeck-zone": "Europe/London"} if cookies is None else cookies
        self.path, self.page = "/", ""
        self.fields: dict[str, str] = {}
        self._click_ids = _click_ids()
        self._line: io.BufferedRWPair | None = None

    def close(self) -> None:
        """The next request connects anew, to whichever port is then set."""
        if self._line:
            with suppress(OSError):
                self._line.close()
        self._line = None

    def request(self, method: str, path: str, body: bytes = b"", **headers: str) -> Answer:
        headers = {
            "Host": f"127.0.0.1:{self.port}",
            "Accept-Encoding": "gzip",
            "Accept-Language": self.language,
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "Content-Length": str(len(body)),
        } | {name.replace("_", "-"): value for name, value in headers.items()}
        lines = [f"{method} {path} HTTP/1.1", *map(": ".join, headers.items()), "", ""]
        try:
            answer = self._exchange("\r\n".join(lines).encode("latin-1") + body)
        except OSError:
            self.close()
            raise
        if answer.headers.get("connection") == "close":
            self.close()
        for cookie in answer.headers.get("set-cookie", "").splitlines():
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        return answer

    def open(self, path: str) -> Answer:
        answer = self.request("GET", path)
        if "location" in answer.headers:
            return self.open(answer.headers["location"])
        if answer.status != 200:
            raise Refused(f"{answer.status} for {path}")
        self.path, self.fields, self._click_ids = path, {}, _click_ids()
        return self._show(answer)

    def send(self, **values: str) -> Answer:
        """Send the board's form once, whatever comes of it."""
        form = self.fields | {"click": next(self._click_ids)} | values
        answer = self.request(
            "POST",
            self.path,
            urlencode(form).encode(),
            Content_Type="application/x-www-form-urlencoded",
            HX_Request="true",
        )
        return self._show(answer) if answer.status in (200, 409, 422) and answer.text else answer

    def click(self, **values: str) -> Answer:
        answer = self.send(**values)
        if answer.status != 200:
            raise Refused(f"{answer.status} for {values} at {self.path}")
        return answer

    def submit(self, path: str) -> str:
        """Send a plain form that has no fields. Returns where it leads."""
        answer = self.request("POST", path)
        if answer.status != 303:
            raise Refused(f"{answer.status} for {path}")
        return answer.headers["location"]

    def confirm(self, path: str) -> None:
        """Open a page that asks about a history, and agree to what it shows."""
        shown = re.findall(r'name="shown" value="(\w+)"', self.request("GET", path).text)
        form = urlencode({"shown": shown}, doseq=True).encode()
        answer = self.request("POST", path, form, Content_Type="application/x-www-form-urlencoded")
        if answer.headers.get("location") != "/history":
            raise Refused(f"{answer.status} for {path}")

    def import_history(self, file: bytes) -> int:
        """Upload an export from a table's page. Returns the status."""
        boundary = secrets.token_hex(16)
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="a.json"'
        body = b"".join((f"{head}\r\n\r\n".encode(), file, f"\r\n--{boundary}--\r\n".encode()))
        kind = f"multipart/form-data; boundary={boundary}"
        return self.request("POST", "/data/import", body, Content_Type=kind).status

    @property
    def deal(self) -> Deal:
        _, game, number = self.path.split("/")
        return Deal(GAMES[game], int(number))

    def play(self, path: str) -> Iterator[Answer]:
        """Play a deal to its end, taking the first move found. Yields each click's answer."""
        self.open(path)
        yield from self.play_on()

    def play_on(self) -> Iterator[Answer]:
        """The same, for the deal that has just been opened."""
        if 'data-status="ready"' in self.page:
            yield self.click(do="wish")
        for move in first_moves(self.deal).moves:
            for values in clicks_for(move):
                yield self.click(**values)

    def _show(self, answer: Answer) -> Answer:
        self.page, self.fields = answer.text, self.fields | dict(_FIELD.findall(answer.text))
        return answer

    def _exchange(self, message: bytes) -> Answer:
        started = time.perf_counter()
        if self._line is None:
            with socket.create_connection(("127.0.0.1", self.port), timeout=120) as connection:
                self._line = connection.makefile("rwb")  # It keeps the socket open.
        self._line.write(message)
        self._line.flush()
        status = int(self._read().split()[1])
        headers: dict[str, str] = {}
        for line in iter(self._read, b"\r\n"):
            name, _, value = line.decode("latin-1").partition(":")
            headers[name.lower()] = f"{headers.get(name.lower(), '')}\n{value.strip()}".lstrip()
        if headers.get("transfer-encoding") == "chunked":
            body = b"".join(iter(lambda: self._read(int(self._read(), 16) + 2)[:-2], b""))
        else:
            body = self._read(int(headers.get("content-length", 0)))
        seconds = time.perf_counter() - started
        if headers.get("content-encoding") == "gzip":
            body = gzip.decompress(body)
        return Answer(status, headers, body.decode(errors="replace"), seconds)

    def _read(self, size: int | None = None) -> bytes:
        """So many bytes, or else a line."""
        assert self._line is not None
        data = self._line.readline() if size is None else self._line.read(size)
        if not (data.endswith(b"\n") if size is None else len(data) == size):
            raise ConnectionResetError("The server hung up.")
        return data


def _click_ids() -> Iterator[str]:
    """As one page makes them: its own id, and a serial number."""
    page = secrets.token_hex(8)
    return (f"{page}{serial:08}" for serial in count(1))


def clicks_for(move: Move) -> list[dict[str, str]]:
    return [{"card": card.code} for card in move.cards] or [{"do": str(move)}]
