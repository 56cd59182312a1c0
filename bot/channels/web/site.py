"""Serve the full-page chat, `widget.js`, and the files that it loads."""

import gzip
import hashlib
import html
from pathlib import Path
from string import Template
from typing import ClassVar

from sanic import Blueprint, HTTPResponse, Request
from sanic.exceptions import NotFound

from core.datafiles import DATA, load
from core.settings import Settings

_FOLDER = Path(__file__).parents[2] / "widget"
_HEADERS = {
    # Browsers load another origin's modules only with this. It is the API that checks origins.
    "Access-Control-Allow-Origin": "*",
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "no-referrer",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


class StaticFile:
    TYPES: ClassVar = {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".json": "application/json",
        ".svg": "image/svg+xml",
        ".txt": "text/plain",
    }

    def __init__(self, content: bytes, suffix: str) -> None:
        self._content = content
        self._packed = gzip.compress(content, mtime=0)
        self._type = f"{self.TYPES[suffix]}; charset=utf-8"
        self._tag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'

    def response(self, request: Request) -> HTTPResponse:
        headers, body = {**_HEADERS, "ETag": self._tag}, self._content
        if self._tag in request.headers.get("If-None-Match", ""):
            return HTTPResponse(status=304, headers=headers, content_type=self._type)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"], body = "gzip", self._packed
        return HTTPResponse(body, headers=headers, content_type=self._type)


def phrases(settings: Settings) -> dict[str, str]:
    """The widget's wording, with its `{fields}` left for the browser to fill."""
    written = load(DATA / "wording" / "widget.yml", dict[str, str])
    return written | {"title": settings.web_title or written["title"]}


def site(settings: Settings) -> Blueprint:
    files = {
        path.name: StaticFile(path.read_bytes(), path.suffix)
        for path in _FOLDER.iterdir()
        if path.suffix in StaticFile.TYPES and path.suffix != ".html"
    }
    page = StaticFile(_page(settings).encode(), ".html")

    async def chat_page(request: Request) -> HTTPResponse:
        return page.response(request)

    async def widget_file(request: Request, name: str = "widget.js") -> HTTPResponse:
        if name not in files:
            raise NotFound("the widget has no such file")
        return files[name].response(request)

    routes = Blueprint("site")
    routes.add_route(chat_page, "/", methods=["GET", "HEAD"])
    routes.add_route(widget_file, "/widget.js", methods=["GET", "HEAD"], name="embed")
    routes.add_route(widget_file, "/widget/<name>", methods=["GET", "HEAD"])
    return routes


def _page(settings: Settings) -> str:
    words = phrases(settings)
    return Template((_FOLDER / "page.html").read_text(encoding="utf-8")).substitute(
        title=html.escape(words["title"]),
        loading=html.escape(words["loading"].format(number=settings.web_emergency_number)),
    )
