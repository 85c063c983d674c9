"""What the editor sends and fetches. Texts go by plain requests, as the socket takes only 1 MB."""

import secrets

from fastapi import Request
from fastapi.responses import JSONResponse
from nicegui import app

from ojsuite.core.messages import JudgeError, tr
from ojsuite.report.console import error_lines
from ojsuite.web import drafts
from ojsuite.web.desk import SUFFIXES, Desk

MOST_INPUT_BYTES = 16 << 20


def add_routes(desk: Desk) -> None:
    @app.api_route("/draft/{language}/{name:path}", methods=["GET", "PUT"])
    async def draft(request: Request, language: str, name: str) -> JSONResponse:
        base = request.query_params.get("base", "")
        try:
            if language not in SUFFIXES:
                raise JudgeError(tr("there is no problem named '{name}'", name=name))
            exercise = desk.exercise(name)
            file = exercise.file(language)
            if request.method == "GET":
                now = drafts.read(file)
                is_known = now.version == base or (base and now.version == drafts.ABSENT)
                return JSONResponse({} if is_known else now._asdict())
            body = await _body(request, drafts.MOST_BYTES, drafts.too_large(file))
            is_chosen = "chosen" in request.query_params
            version = drafts.save(file, body.decode(), base, exercise.attempts, is_chosen)
            return JSONResponse({"version": version})
        except drafts.Conflict as conflict:
            return JSONResponse({"conflict": conflict.args[0]}, 409)
        except (JudgeError, OSError, UnicodeDecodeError) as error:
            return _refusal(error)

    @app.put("/input")
    async def own_input(request: Request) -> JSONResponse:
        try:
            body = await _body(request, MOST_INPUT_BYTES, tr("an input may have at most 16 MB"))
            (file := desk.scratch / f"{secrets.token_hex(8)}.in").write_bytes(body)
        except (JudgeError, OSError) as error:
            return _refusal(error)
        return JSONResponse({"name": file.name})


async def _body(request: Request, most: int, refusal: str) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise JudgeError(refusal)
    return bytes(body)


def _refusal(error: Exception) -> JSONResponse:
    return JSONResponse({"error": " ".join(error_lines(error))}, 400)
