"""What the editor sends and fetches. Texts go by plain requests, as the socket takes only 1 MB."""

import secrets
from typing import Literal

from fastapi import Request
from fastapi.responses import JSONResponse
from nicegui import app
from starlette.requests import ClientDisconnect

from ojsuite.core.messages import JudgeError, tr
from ojsuite.course.workspace import Workspace
from ojsuite.report.console import error_lines
from ojsuite.web import ahead, drafts

MOST_INPUT_BYTES = 16 << 20
Language = Literal["cpp", "python"]
Encoding = Literal["utf_8", "utf_8_sig", "gb18030"]


def add_routes(workspace: Workspace) -> None:
    for kind in (JudgeError, OSError, UnicodeDecodeError, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)

    @app.get("/draft/{language}/{name:path}")
    async def read(language: Language, name: str, base: str) -> JSONResponse:
        exercise = workspace.exercise(name)
        draft = drafts.read(file := exercise.file(language), exercise.attempts, base)
        if draft.text and draft.version != drafts.ABSENT:  # Another editor may have saved it.
            ahead.start_after_pause(workspace.here, exercise.folder, file)
        return JSONResponse(draft._asdict())

    @app.put("/draft/{language}/{name:path}")
    async def save(
        request: Request,
        language: Language,
        name: str,
        base: str,
        encoding: Encoding = "utf_8",
        has_crlf: bool = False,
    ) -> JSONResponse:
        exercise = workspace.exercise(name)
        file = exercise.file(language)
        # A character of GBK takes half as much again in the request.
        text = (await _body(request, 2 * drafts.MOST_BYTES, drafts.too_large(file))).decode()
        if file in drafts.being_judged:
            return JSONResponse({})
        data = text.replace("\n", "\r\n" if has_crlf else "\n").encode(encoding)
        draft = drafts.save(file, exercise.attempts, data, base)
        ahead.start_after_pause(workspace.here, exercise.folder, file)
        return JSONResponse(draft._asdict())

    @app.post("/attempt/{name:path}")
    async def bring_back(name: str, attempt: str) -> JSONResponse:
        exercise = workspace.exercise(name)
        for one in workspace.attempts_at(exercise):
            if one.file.name == attempt and one.language:
                drafts.bring_back(exercise.file(one.language), exercise.attempts, one.file)
                return JSONResponse({"language": one.language})
        raise JudgeError(tr("{file}: no such file", file=attempt))

    @app.put("/input")
    async def own_input(request: Request) -> JSONResponse:
        body = await _body(request, MOST_INPUT_BYTES, tr("an input may have at most 16 MB"))
        (file := workspace.scratch / f"{secrets.token_hex(8)}.in").write_bytes(body)
        return JSONResponse({"name": file.name})


async def _body(request: Request, most: int, refusal: str) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise JudgeError(refusal)
    return bytes(body)


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"error": " ".join(error_lines(error))}, 400)
