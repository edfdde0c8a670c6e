"""A link for somebody else to open."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from flask import current_app, request
from markupsafe import Markup

from app.web.http import network


@dataclass(frozen=True)
class Link:
    url: str

    @property
    def reach(self) -> network.Reach:
        return network.reach_of(urlsplit(self.url).hostname or "")

    @property
    def qr_code(self) -> Markup:
        code = segno.make(self.url, error="m", micro=False)
        return Markup(code.svg_inline(omitsize=True, dark="#101c3a", light="#fff", border=4))


def absolute_url(path: str) -> str:
    return (current_app.config["SETTINGS"].public_url or request.host_url.rstrip("/")) + path


def is_https() -> bool:
    """Whether players reach the site by HTTPS, which a proxy in front of it would provide."""
    public_url: str = current_app.config["SETTINGS"].public_url or ""
    return request.is_secure or public_url.startswith("https:")


def link_to(path: str) -> Link:
    """Made on `localhost`, it uses the home network's address if the server listens there."""
    link = Link(absolute_url(path))
    listens_everywhere = current_app.config["SETTINGS"].host in network.EVERY_INTERFACE
    # Behind a proxy or a container's port mapping the peer is not this machine, and the
    # interfaces say nothing about how others get here.
    is_direct = network.reach_of(request.remote_addr or "") is network.Reach.THIS_DEVICE
    if link.reach is network.Reach.THIS_DEVICE and listens_everywhere and is_direct:
        for address in network.network_addresses()[:1]:
            return Link(network.origin(address, int(request.environ["SERVER_PORT"])) + path)
    return link
