"""A real server holds little of a body that it will refuse, and says why it refuses."""

import socket
import sys
from contextlib import suppress
from http.client import HTTPResponse
from pathlib import Path

import pytest

from scripts.client import Client

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")]

MB = 10**6
TABLE, IMPORT = "/cunning-draw/1", "/data/import"
CHUNKED = "Transfer-Encoding: chunked"
TOO_LARGE, NO_ROOM = "cannot take so much", "no room for that file"


@pytest.fixture
def post(cleanup):
    """Begins a request, and leaves it as unfinished as its body is."""

    def begin(server, path, *headers, body=b""):
        line = cleanup.enter_context(socket.create_connection(("127.0.0.1", server.port), 10))
        kind = "Content-Type: multipart/form-data; boundary=b"
        head = "\r\n".join([f"POST {path} HTTP/1.1", "Host: 127.0.0.1", kind, *headers, "", ""])
        line.sendall(head.encode() + body)
        return line

    return begin


def answer(line):
    with HTTPResponse(line) as response:
        response.begin()
        return response.status, response.read().decode()


def chunk(size):
    return b"%x\r\n%b\r\n" % (size, b"x" * size)


def settle(server):
    """Let the server read what was sent. It reads 8 KB of each connection between two answers."""
    tab = Client(server.port)
    for _ in range(300):
        tab.request("GET", "/robots.txt")
    tab.close()


def temporary_bytes(server):
    total = 0
    for file in Path(f"/proc/{server.process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            if int(file.name) > 2 and str(file.readlink()).endswith("(deleted)"):
                total += file.stat().st_size
    return total


def test_a_body_beyond_its_routes_limit_is_refused_in_words_before_it_ends(start, post):
    server = start(max_import_bytes=2 * MB)
    for path, headers, body, words in [
        (TABLE, [f"Content-Length: {MB}"], b"", TOO_LARGE),
        (TABLE, [f"Content-Length: {MB}", "Expect: 100-continue"], b"", TOO_LARGE),
        (TABLE, [f"Content-Length: {MB}", "Accept-Language: de"], b"", "zu groß"),
        (TABLE, [CHUNKED], chunk(70_000), TOO_LARGE),
        (IMPORT, [f"Content-Length: {10**12}"], b"", "2 MB"),
        (IMPORT, [CHUNKED], chunk(3 * MB), "2 MB"),
        (IMPORT, [CHUNKED], b"1" * 100_000, "2 MB"),
        (IMPORT, [CHUNKED], b"0\r\nTrailer: " + b"x" * 100_000, "2 MB"),
        # As a browser does, this sends everything before it reads.
        (IMPORT, [f"Content-Length: {20 * MB}"], b"x" * 20 * MB, "2 MB"),
    ]:
        status, text = answer(post(server, path, *headers, body=body))
        assert (status, words in text) == (413, True), (path, headers)
    assert "Traceback" not in server.log


def test_what_follows_a_refused_header_is_never_taken_for_a_request(start, post):
    inner = b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"
    line = post(start(), TABLE, f"Content-Length: {MB}", body=inner)
    with line.makefile("rb") as everything:
        assert everything.read().count(b"HTTP/1.1 ") == 1


def test_unfinished_posts_that_are_too_large_hold_no_memory(start, visit, post):
    server = start()
    tab = visit(server, TABLE)
    answer(post(server, TABLE, "Content-Length: 70000", body=b"x" * 70_000))
    before = server.megabytes()
    for _ in range(60):
        post(server, TABLE, f"Content-Length: {MB}", body=b"x" * (MB - 1))
    settle(server)
    assert server.megabytes() - before < 15
    assert temporary_bytes(server) == 0
    tab.click(do="draw")


def test_imports_share_a_bounded_room_and_give_it_back(start, visit, post):
    server = start(max_import_bytes=MB)
    tab = visit(server, TABLE)
    tab.click(do="draw")
    file = tab.request("GET", "/data/export.json").text.encode() + b" " * 900_000
    unfinished = f"Content-Length: {MB}"

    lines = [post(server, IMPORT, unfinished, body=b"x" * (MB - 1)) for _ in range(20)]
    settle(server)
    assert 3 * MB < temporary_bytes(server) < 5 * MB
    status, text = answer(post(server, IMPORT, unfinished, body=b"x" * MB))
    assert (status, NO_ROOM in text) == (503, True)
    tab.click(do="draw")

    for line in lines:
        line.close()
    settle(server)
    assert temporary_bytes(server) == 0
    assert max(tab.import_history(file) for _ in range(6)) < 400


def test_an_import_onto_a_full_disk_is_refused_in_words(start, post):
    import resource

    server = start()
    settle(server)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (200_000, 200_000))
    status, text = answer(post(server, IMPORT, f"Content-Length: {MB}", body=b"x" * MB))
    assert (status, NO_ROOM in text) == (503, True)
