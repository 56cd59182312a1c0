"""Serve the page's files, check the token, and pass each request on to the operator's process.

Nothing else happens here, because this process is the one that patients wait for.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
from sanic import Blueprint, HTTPResponse, Request
from sanic.exceptions import NotFound
from sanic.response import redirect

from bot.channels.web.site import StaticFile
from core.datafiles import DATA, load
from core.http import json_response, require_secret
from core.plain import to_json
from core.settings import Settings
from kg.schema import load_relations

_FOLDER = Path(__file__).parent / "page"
_PATIENCE = aiohttp.ClientTimeout(total=30)
_PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


@asynccontextmanager
async def door(settings: Settings, private_socket: str) -> AsyncIterator[Blueprint]:
    files = _files()

    async def to_page(request: Request) -> HTTPResponse:
        return redirect("operator/")  # The page's links are relative.

    async def file(request: Request, name: str = "") -> HTTPResponse:
        name = name or "index.html"
        if name not in files:
            raise NotFound("the operator's page has no such file")
        return files[name].response(request)

    async def api(request: Request, name: str) -> HTTPResponse:
        require_secret(request.token, settings.operator_token)
        try:
            async with behind.post(f"/{name}", data=request.body) as answer:
                body = await answer.read()
        except (aiohttp.ClientError, asyncio.TimeoutError):
            return json_response({"error": "the operator's process does not answer"}, 503)
        return HTTPResponse(body, answer.status, _PRIVATE, "application/json")

    routes = Blueprint("operator", strict_slashes=True)
    routes.add_route(to_page, "/operator")
    routes.add_route(file, "/operator/", methods=["GET", "HEAD"], name="page")
    routes.add_route(file, "/operator/<name>", methods=["GET", "HEAD"])
    routes.add_route(api, "/operator/api/<name:alpha>", methods=["POST"])
    connector = aiohttp.UnixConnector(private_socket)
    async with aiohttp.ClientSession(
        "http://operator", connector=connector, timeout=_PATIENCE
    ) as behind:
        yield routes


def _files() -> dict[str, StaticFile]:
    """With the page's wording and the relation table, which the sign-in form already needs."""
    setup = {
        "phrases": load(DATA / "wording" / "operator.yml", dict[str, str]),
        "relations": [
            relation for relation in load_relations().by_id().values() if relation.objects
        ],
    }
    written = {
        path.name: StaticFile(path.read_bytes(), path.suffix)
        for path in _FOLDER.rglob("*")
        if path.suffix in StaticFile.TYPES
    }
    return written | {"setup.json": StaticFile(to_json(setup), ".json")}
