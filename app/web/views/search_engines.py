"""Search engines may list home and the rules, in each language, and nothing else."""

from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from flask import Blueprint, Response, request, url_for

from app.engine import GAMES
from app.i18n import LANGUAGES
from app.web.http.languages import LISTED_PAGES, language_in_address, language_tag
from app.web.http.links import absolute_url

blueprint = Blueprint("search_engines", __name__)

#: These have no end, or start a search at each visit. Personal pages are not among them: a robot
#: that may not fetch a page can neither read its `noindex` nor preview it in a chat.
_NOT_CRAWLED = ("/daily/", "/*/real?", "/*/gentle", "/*/tricky")
#: The version that names no language, and so follows the browser.
_ANY_LANGUAGE = "x-default"


class Listing(NamedTuple):
    canonical: str
    #: The page's address, by `hreflang`.
    versions: dict[str, str]


@blueprint.get("/robots.txt")
def robots() -> Response:
    rules = "".join(f"Disallow: {path}\n" for path in _NOT_CRAWLED)
    address = absolute_url(url_for(".sitemap"))
    return Response(f"User-agent: *\n{rules}\nSitemap: {address}\n", mimetype="text/plain")


@blueprint.get("/sitemap.xml")
def sitemap() -> Response:
    pages = [_versions("home.show"), *(_versions("pages.rules", game=g) for g in GAMES.values())]
    root = Element("urlset", xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    for versions in pages:
        for address in versions.values():
            SubElement(SubElement(root, "url"), "loc").text = address
    return Response(tostring(root, "utf-8", xml_declaration=True), mimetype="application/xml")


@blueprint.app_template_global()
def search_listing() -> Listing | None:
    if request.endpoint not in LISTED_PAGES:
        return None
    versions = _versions(request.endpoint, **request.view_args or {})
    named = language_in_address()
    return Listing(versions[language_tag(named) if named else _ANY_LANGUAGE], versions)


def _versions(endpoint: str, **fields: Any) -> dict[str, str]:
    plain = absolute_url(url_for(endpoint, **fields, lang=None))
    tags = map(language_tag, LANGUAGES)
    return {tag: f"{plain}?lang={tag}" for tag in tags} | {_ANY_LANGUAGE: plain}
