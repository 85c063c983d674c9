"""`listen`: receive problems from the Competitive Companion browser extension."""

import json
import re
import sys
from argparse import Namespace
from collections import Counter
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from queue import SimpleQueue
from socketserver import ThreadingTCPServer
from threading import Event, Thread

from ojsuite.arguments import command_line
from ojsuite.model import JudgeError
from ojsuite.practice.companion import Imported, read_payload, write_problem
from ojsuite.report.console import Console, Span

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
    allow_reuse_address = daemon_threads = True
    request_queue_size = 128  # a contest arrives all at once

    def __init__(self, port: int) -> None:
        self.deliveries: SimpleQueue[Delivery] = SimpleQueue()
        super().__init__(("127.0.0.1", port), Handler)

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
            delivery = Delivery(f"it is not a problem in JSON: {error}", HTTPStatus.BAD_REQUEST)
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
            raise Refusal("it has no Content-Length", HTTPStatus.LENGTH_REQUIRED)
        if int(length) > BODY_MB << 20:
            raise Refusal(f"it is over {BODY_MB} MB", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        body = self.rfile.read(int(length))  # unread data would reset the connection
        if origin is not None and not origin.startswith(EXTENSIONS):
            raise Refusal(f"it came from a web page ({origin})", HTTPStatus.FORBIDDEN)
        if self.headers.get_content_type() != "application/json":
            raise Refusal("it is not application/json", HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        return body

    def log_message(self, format: str, *args: object) -> None:
        """The main thread says what is worth saying."""


def main(arguments: Namespace) -> int:
    console, received = Console(sys.stdout), Counter[str]()
    if arguments.dir.exists() and not arguments.dir.is_dir():
        raise JudgeError(f"--dir: {arguments.dir} is not a folder")
    try:
        server = Server(arguments.port)
    except OSError as error:
        raise JudgeError(f"cannot listen on port {arguments.port}: {error.strerror}") from None
    Thread(target=server.serve_forever, daemon=True).start()
    address = f"127.0.0.1:{server.server_address[1]}"
    console.print(f"listening on {address}; click Competitive Companion's + on a problem's page")
    while True:
        delivery = server.deliveries.get()
        problem = delivery.content
        try:
            if isinstance(problem, str):
                console.print(Span("refused a request: ", "yellow"), problem)
                continue
            _receive(console, problem, arguments.dir)
        except BrokenPipeError:
            raise
        except OSError as error:
            delivery.status = HTTPStatus.INTERNAL_SERVER_ERROR
            Console(sys.stderr).error(error)
            continue
        finally:
            delivery.handled.set()
        batch, size = problem.batch
        received[batch] += 1
        if arguments.once and received[batch] >= size:
            delivery.answered.wait(1)
            return 0


def _receive(console: Console, problem: Imported, parent: Path) -> None:
    folder, is_new = write_problem(problem, parent)
    console.print(Span(problem.name, "bold"), f": {'saved' if is_new else 'already'} in {folder}")
    for warning in problem.warnings:
        console.print(Span("  warning: ", "yellow"), warning)
    console.print("  ", command_line("run", folder, folder / "solution.py"))
