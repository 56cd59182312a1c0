"""Serve a Sanic app under uvicorn, because the HTTP parser of Rasa's Sanic is out of support."""

import asyncio
import gc
import hmac
import logging
import socket
from collections.abc import Sequence
from typing import Any, TypeVar

import orjson
import uvicorn
from pydantic import BaseModel, SecretStr, ValidationError
from sanic import HTTPResponse, Request, Sanic
from sanic.exceptions import InvalidUsage, PayloadTooLarge, SanicException, Unauthorized

from core.plain import to_json
from core.pulse import Pulse

_log = logging.getLogger(__name__)

Body = TypeVar("Body", bound=BaseModel)


def require_secret(given: str | None, secret: SecretStr | None) -> None:
    """Refuse with 401 unless `given` is the secret, in a time that doesn't tell how close it is."""
    offered = (given or "").encode(errors="replace")
    if not secret or not hmac.compare_digest(offered, secret.get_secret_value().encode()):
        raise Unauthorized("the token is missing or wrong")


def read_json(request: Request, schema: type[Body]) -> Body:
    """The request's body, or a 400 that says what is wrong with it."""
    try:
        return schema.parse_obj(orjson.loads(request.body))
    except orjson.JSONDecodeError:
        raise InvalidUsage("the body is not JSON in UTF-8") from None
    except ValidationError as error:
        faults = (f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors())
        raise InvalidUsage("; ".join(faults)) from None


def json_response(body: Any, status: int = 200) -> HTTPResponse:
    return HTTPResponse(to_json(body), status, content_type="application/json")


class _BoundedRequest(Request):  # type: ignore[misc]
    """Sanic applies its size limit only in its own server."""

    async def receive_body(self) -> None:
        body = bytearray()
        async for chunk in self.stream:
            body += chunk
            if len(body) > (limit := self.app.config.REQUEST_MAX_SIZE):
                raise PayloadTooLarge(f"the body is over {limit} bytes")
        self.body = bytes(body)


def create_app(name: str, *, largest_body: int) -> Sanic:
    app = Sanic(name, configure_logging=False, request_class=_BoundedRequest)
    app.config.REQUEST_MAX_SIZE = largest_body
    app.config.MOTD = False
    app.error_handler.add(Exception, _error_response)
    return app


def _error_response(request: Request, error: Exception) -> HTTPResponse:
    if isinstance(error, SanicException) and error.status_code < 500:
        return json_response({"error": str(error)}, error.status_code)
    _log.error("A request failed", exc_info=error)
    return json_response({"error": "internal error"}, 500)


async def serve(
    app: Sanic, listener: socket.socket, pulse: Pulse, *, proxies: Sequence[object] = ()
) -> None:
    """Serve until SIGTERM, letting the requests in hand finish.

    `X-Forwarded-For` is believed only from `proxies`, which are addresses or networks.
    """
    app.asgi = True
    await app._startup()  # Sanic 21 does this on ASGI's lifespan event, and then crashes at exit.
    gc.freeze()  # What is loaded by now lives for good, so the collector need not walk it.

    async def answer(scope: Any, receive: Any, send: Any) -> None:
        await app(scope, receive, send)
        pulse.beat()  # A flood of requests can hold up every timer, and is no hang.

    config = uvicorn.Config(
        answer,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(map(str, proxies)),
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )
    beating = asyncio.create_task(pulse.keep_beating())
    try:
        await uvicorn.Server(config).serve([listener])
    finally:
        beating.cancel()
