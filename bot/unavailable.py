"""The launcher's own answer, for as long as no Rasa process takes connections."""

import socket
import time
from contextlib import closing, suppress

from core.wording import wording

_MOST_AT_ONCE = 512
_ARRIVAL_SECONDS = 0.1
_LARGEST_REQUEST = 2**20


def turn_away(listener: socket.socket) -> None:
    """Give each waiting connection a 503 that names the emergency number, whatever it asks."""
    waiting: list[socket.socket] = []
    listener.setblocking(False)
    with suppress(OSError):  # No one else is waiting.
        while len(waiting) < _MOST_AT_ONCE:
            waiting.append(listener.accept()[0])
    if waiting:
        time.sleep(_ARRIVAL_SECONDS)
    for connection in waiting:
        with closing(connection), suppress(OSError):
            connection.setblocking(False)
            # Closing with the request unread would reset the connection, and lose the response.
            connection.recv(_LARGEST_REQUEST)
            connection.send(_response())


def _response() -> bytes:
    """Plain text, which a browser shows, and which makes the widget send its message again."""
    body = wording("bot")("failed").encode()
    return (
        b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n"
        b"Content-Length: %d\r\nConnection: close\r\n\r\n%b" % (len(body), body)
    )
