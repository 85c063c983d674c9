"""The server that the Competitive Companion browser extension posts problems to."""

import json
import re
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from queue import SimpleQueue
from socketserver import ThreadingTCPServer
from threading import Event
from typing import Any

from ojsuite.core.messages import tr
from ojsuite.core.process.pool import start_thread
from ojsuite.runtime.system.native import native
from ojsuite.tools.listen.companion import Imported, read_payload

BODY_MB = 16
EXTENSIONS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")


class Refusal(Exception):
    """An HTTP status and the reason for it."""


class Delivery:
    """A request on its way to the main thread, which alone writes files and prints."""

    def __init__(self, content: Imported | str, status: HTTPStatus) -> None:
        self.content, self.status = content, status
        self.handled, self.answered = Event(), Event()


class Server(ThreadingTCPServer):
    allow_reuse_address = native.NAME == "posix"  # on Windows it would share a port that is in use
    request_queue_size = 128  # a contest arrives all at once

    def __init__(self, port: int) -> None:
        self.deliveries: SimpleQueue[Delivery] = SimpleQueue()
        super().__init__(("127.0.0.1", port), Handler)

    def process_request(self, request: Any, address: Any) -> None:  # noqa: ANN401
        start_thread(self.process_request_thread, request, address)

    def handle_error(self, *_: object) -> None:
        """A client that hangs up harms only its own request."""


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def do_POST(self) -> None:
        try:
            delivery = Delivery(read_payload(json.loads(self._body())), HTTPStatus.OK)
        except Refusal as refusal:
            delivery = Delivery(*refusal.args)
        except (ValueError, RecursionError) as error:
            delivery = Delivery(
                tr("it is not a problem in JSON: {error}", error=error), HTTPStatus.BAD_REQUEST
            )
        self.server.deliveries.put(delivery)
        delivery.handled.wait()
        try:
            self.send_response(delivery.status)
            self.send_header("Content-Length", "0")
            self.end_headers()
        finally:
            delivery.answered.set()

    def _body(self) -> bytes:
        origin, length = self.headers["Origin"], self.headers["Content-Length"] or ""
        if not re.fullmatch(r"[0-9]{1,18}", length):
            raise Refusal(tr("it has no Content-Length"), HTTPStatus.LENGTH_REQUIRED)
        if int(length) > BODY_MB << 20:
            raise Refusal(
                tr("it is over {body_mb} MB", body_mb=BODY_MB), HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            )
        body = self.rfile.read(int(length))  # unread data would reset the connection
        if origin is not None and not origin.startswith(EXTENSIONS):
            raise Refusal(
                tr("it came from a web page ({origin})", origin=origin), HTTPStatus.FORBIDDEN
            )
        if self.headers.get_content_type() != "application/json":
            raise Refusal(tr("it is not application/json"), HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        return body

    def log_message(self, format: str, *args: object) -> None:
        """The main thread says what is worth saying."""
