"""The server: one page that holds nothing of the night, and a websocket. Nothing else has a route."""

from __future__ import annotations

import asyncio
import contextlib
import socket
import time
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tutor.web.phones.page import files
from tutor.web.phones.wire import Closing, Line

LONGEST_MESSAGE = 2048  # bytes
MOST_MESSAGES, RATE_SECONDS = 30, 5
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 200, 50
PATIENCE = 10  # seconds for a request, and for a key
_PING_SECONDS = 20
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; connect-src 'self' ws:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Listener(Protocol):
    def receive(self, message: str | bytes) -> None: ...

    def gone(self) -> None: ...


class Server:
    """Make it, and use it, on one event loop. `answer` gives whoever listens to a new line."""

    def __init__(self, listening: socket.socket, answer: Callable[[Line], Listener]) -> None:
        self.lines: set[_Socket] = set()
        self.answer = answer
        self.times: dict[str, deque[float]] = {}  # of each guest's latest messages
        application = Application(
            [("/socket", _Socket, {"server": self}), ("(/.*)", _File, {"served": files()})],
            compress_response=True,
            websocket_max_message_size=LONGEST_MESSAGE,
            websocket_ping_interval=_PING_SECONDS,
            log_function=lambda _handler: None,
        )
        self._http = _Limited(
            application,
            max_header_size=8192,
            max_body_size=LONGEST_MESSAGE,
            max_buffer_size=1 << 17,
            idle_connection_timeout=PATIENCE,
            body_timeout=PATIENCE,
        )
        self._http.add_socket(listening)

    def close(self, why: Closing) -> None:
        self._http.stop()
        # Tornado closes a line once the phone has answered, or after 5 s. Cut sooner, the phone may not hear why.
        for stream in self._http.streams.keys() - {line.stream for line in self.lines}:
            stream.close()
        for line in list(self.lines):
            line.hang_up(why)


class _Limited(HTTPServer):
    def initialize(self, *given: Any, **named: Any) -> None:
        super().initialize(*given, **named)
        self.streams: dict[IOStream, str] = {}

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self.streams = {each: source for each, source in self.streams.items() if not each.closed()}
        sources = list(self.streams.values())
        if len(sources) >= MOST_CONNECTIONS or sources.count(address[0]) >= MOST_FROM_ONE_ADDRESS:
            stream.close()
        else:
            self.streams[stream] = address[0]
            super().handle_stream(stream, address)


class _File(RequestHandler):
    def initialize(self, served: dict[str, tuple[str, str]]) -> None:
        self._served = served

    def get(self, path: str) -> None:
        if path not in self._served:
            self.send_error(404)
            return
        kind, content = self._served[path]
        for name, value in (_HEADERS | {"Content-Type": f"{kind}; charset=utf-8"}).items():
            self.set_header(name, value)
        self.write(content)

    def log_exception(self, *_fault: Any) -> None:
        """A stranger's malformed request is no news, and in a notebook the log is on the page."""


class _Socket(WebSocketHandler):
    """Tornado itself refuses one that another site's page opens."""

    def initialize(self, server: Server) -> None:
        self._server = server
        self._times: deque[float] = deque(maxlen=MOST_MESSAGES)

    def open(self, *_path: str, **_named: str) -> None:
        assert self.ws_connection
        self.stream = self.ws_connection.stream
        self.set_nodelay(True)
        self._silence = asyncio.get_running_loop().call_later(PATIENCE, self.hang_up, Closing.AGAIN)
        self._listener = self._server.answer(self)
        self._server.lines.add(self)

    def on_message(self, message: str | bytes) -> None:
        if self not in self._server.lines:
            return
        self._silence.cancel()
        if self._within_the_rate():
            self._listener.receive(message)

    def count_as(self, name: str) -> bool:
        times, self._times = self._times, self._server.times.setdefault(name, self._times)
        return times is self._times or self._within_the_rate()

    def _within_the_rate(self) -> bool:
        now = time.monotonic()
        if len(self._times) == MOST_MESSAGES and now - self._times[0] < RATE_SECONDS:
            self.hang_up(Closing.TOO_FAST)
            return False
        self._times.append(now)
        return True

    def on_close(self) -> None:
        if self in self._server.lines:
            self._server.lines.remove(self)
            self._silence.cancel()
            self._listener.gone()

    def send(self, message: dict[str, Any]) -> None:
        with contextlib.suppress(WebSocketClosedError):
            # A phone may go before the write ends, which asyncio would report unless someone has asked.
            self.write_message(message).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def hang_up(self, why: Closing) -> None:
        self.close(why)
        self.on_close()
