"""Caddy and nginx on loopback, each with its file from deploy/. Only ports and keys are changed."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPSConnection
from pathlib import Path
from random import SystemRandom

import pytest

DEPLOY = Path(__file__).parents[2] / "deploy"
_NGINX_MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr info; events {}
http {
    access_log /dev/stderr;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    include site.conf;
}
"""


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def free_port():
    """Below those that the system hands out, so that it stays free while a server restarts."""
    while True:
        port = SystemRandom().randrange(15_000, 30_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def shipped(name, changes):
    text = (DEPLOY / name).read_text()
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


def caddy(folder, port, upstream):
    no_outside = """admin off
        local_certs
        skip_install_trust
        auto_https disable_redirects
        default_bind 127.0.0.1"""
    changes = {"admin off": no_outside, ":8000": f":{upstream}", "{$DOMAIN}": f"127.0.0.1:{port}"}
    (folder / "Caddyfile").write_text(shipped("Caddyfile", changes))
    return [program("caddy"), "run"]


def nginx(folder, port, upstream):
    make = "req -x509 -nodes -newkey rsa:2048 -subj /CN=test -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *make.split()], cwd=folder, check=True, capture_output=True)
    changes = {
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "listen [::]": "# listen [::]",
        "/etc/letsencrypt/live/cards.example.org/": "",
        "cards.example.org": "127.0.0.1",
        ":8000": f":{upstream}",
    }
    (folder / "site.conf").write_text(shipped("nginx.conf", changes))
    (folder / "nginx.conf").write_text(_NGINX_MAIN)
    return [program("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]


class Proxy:
    def __init__(self, folder):
        self.port, self.upstream, self.log = free_port(), free_port(), folder / "log"
        self.address = f"https://127.0.0.1:{self.port}"

    def status(self, method, path, body=None, visitor="127.0.0.1", **headers):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        line = HTTPSConnection(
            "127.0.0.1", self.port, timeout=60, source_address=(visitor, 0), context=tls
        )
        with closing(line):
            line.request(method, path, body, {n.replace("_", "-"): v for n, v in headers.items()})
            return line.getresponse().status


@contextmanager
def running(configure, folder):
    """It answers 502 until the test starts Wishdeck on the port `upstream`."""
    folder.mkdir()
    proxy = Proxy(folder)
    command = configure(folder, proxy.port, proxy.upstream)
    with proxy.log.open("a") as log:
        process = subprocess.Popen(
            command, cwd=folder, env={"HOME": str(folder)}, stdout=log, stderr=log
        )
    try:
        for _ in range(1200):
            assert process.poll() is None, proxy.log.read_text()
            with suppress(OSError):
                proxy.status("GET", "/")
                break
            time.sleep(0.1)
        yield proxy
    finally:
        process.kill()
        process.wait()
