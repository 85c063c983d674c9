"""Save the problems that the browser sends."""

import re
from collections import Counter
from http import HTTPStatus
from pathlib import Path
from queue import Empty

from ojsuite.core.messages import JudgeError, short_path, tr, translated
from ojsuite.core.process.pool import start_thread
from ojsuite.problem.preferences import read_preferences
from ojsuite.runtime.programs.build import require_file
from ojsuite.runtime.programs.languages import language_of
from ojsuite.service.events import Emit, Error, Note, Received, Said
from ojsuite.tools.listen.companion import Imported, save_problem
from ojsuite.tools.listen.receiver import Delivery, Server

FIELDS = ("title", "url", "contest")


def listen(
    here: Path,
    emit: Emit,
    port: int,
    parent: Path,
    template: Path | None,
    is_once: bool,
    is_by_id: bool,
) -> int:
    if (here / parent).exists() and not (here / parent).is_dir():
        raise JudgeError(tr("--dir: {dir} is not a folder", dir=parent))
    if not set(re.findall(r"{{(.*?)}}", str(parent))) <= set(FIELDS):
        raise JudgeError(
            tr("--dir may hold only {fields}", fields="{{title}}, {{url}}, {{contest}}")
        )
    preferred = None if template else read_preferences().template
    if template := here / template if template else preferred:
        require_file(template)
        if not template.is_file() or not language_of(template):
            name = short_path(template)
            raise JudgeError(tr("--template: {template} is not in a known language", template=name))
    server = _start_server(port, emit)
    if preferred:
        emit(Note(tr("the template is {file}, because of settings.toml", file=preferred)))
    received = Counter[str]()
    while True:
        try:
            delivery = server.deliveries.get(timeout=0.2)  # Windows cannot interrupt a wait
        except Empty:
            continue
        try:
            problem = _save_delivery(delivery, here / parent, template, is_by_id, emit)
        finally:
            delivery.handled.set()
        if problem:
            batch, size = problem.batch
            received[batch] += 1
            if is_once and received[batch] >= size:
                delivery.answered.wait(1)
                return 0


def _start_server(port: int, emit: Emit) -> Server:
    try:
        server = Server(port)
    except OSError as error:
        reason = translated(error.strerror or "")
        raise JudgeError(
            tr("cannot listen on port {port}: {reason}", port=port, reason=reason)
        ) from None
    start_thread(server.serve_forever)
    address = f"127.0.0.1:{server.server_address[1]}"
    emit(
        Said(
            tr(
                "listening on {address}; click Competitive Companion's + on a problem",
                address=address,
            )
        )
    )
    return server


def _save_delivery(
    delivery: Delivery, parent: Path, template: Path | None, is_by_id: bool, emit: Emit
) -> Imported | None:
    problem = delivery.content
    if isinstance(problem, str):
        emit(Said(tr("refused a request: ") + problem))
        return None
    try:
        solution, is_new = save_problem(problem, parent, template, is_by_id)
    except OSError as error:
        delivery.status = HTTPStatus.INTERNAL_SERVER_ERROR
        emit(Error(error))
        return None
    emit(Received(problem.name, solution, is_new, problem.is_interactive, problem.warnings))
    return problem
