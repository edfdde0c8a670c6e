"""Believing the host's own proxy, and nobody else, about who a visitor is."""

import re
from collections.abc import Iterable
from ipaddress import ip_address, ip_network
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.proxy_headers import proxy_headers_middleware

from app.settings import Settings
from app.web.http import network

_VISITORS = "HTTP_X_FORWARDED_FOR"
# Waitress would read `::ffff:192.0.2.1` as an address and a port, and so all such visitors as one.
_MAPPED = re.compile(r"::ffff:(?=\d+\.)", re.IGNORECASE)


class TrustedProxy:
    """WSGI middleware. Waitress reads the headers, but by itself it can trust only one address."""

    def __init__(self, site: WSGIApplication, settings: Settings) -> None:
        proxy = settings.trusted_proxy
        self._trusts_all = proxy == "*"
        self._network = ip_network(proxy) if proxy and not self._trusts_all else None
        self._direct = site
        self._forwarded: WSGIApplication = proxy_headers_middleware(
            site,
            trusted_proxy="*",
            trusted_proxy_count=settings.proxy_count,
            trusted_proxy_headers={"x-forwarded-for", "x-forwarded-proto"},
        )

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not self._trusts(environ["REMOTE_ADDR"]):
            return self._direct(environ, start_response)
        if _VISITORS in environ:
            environ[_VISITORS] = _MAPPED.sub("", environ[_VISITORS])
        return self._forwarded(environ, start_response)

    def _trusts(self, peer: str) -> bool:
        if not self._network:
            return self._trusts_all
        address = network.parse_address(peer)
        is_mapped = address.version == 4 and self._network.version == 6
        return (ip_address(f"::ffff:{address}") if is_mapped else address) in self._network
