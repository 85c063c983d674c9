"""Connect a program to the terminal, so that the user can play an interactor's part."""

import subprocess
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.process import signals
from ojsuite.core.process.launch import Program, inherited_environment
from ojsuite.locate.reading import read_outline
from ojsuite.problem.judging import not_compiled, source_for
from ojsuite.problem.spec import own_solution
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.source import HELPER_LIMITS, CompileError
from ojsuite.service.events import Emit, Judged
from ojsuite.service.request import Request
from ojsuite.service.session import opened


def play(request: Request, emit: Emit) -> int:
    with opened(request, emit) as session:
        (place, files), *others = session.tasks("nothing")
        if others or len(files) > 1:
            raise JudgeError(tr("--play takes one solution, and no flag about cases or reports"))
        lane = session.pool.lane
        problem = read_outline(place, lane.new_folder())
        solution = files[0] if files else own_solution(problem)
        toolchain = session.toolchain._replace(checked=request.is_checked)
        try:
            program = build(lane, source_for(problem, solution), HELPER_LIMITS, toolchain)
        except CompileError as error:
            emit(Judged(result := not_compiled(problem, solution, str(error))))
            session.explain(result, toolchain)
            return session.done(1)
        session.note(
            tr("{file} is running; type its input, or Ctrl-C to stop it", file=short_path(solution))
        )
        code = connected(program)
        session.note(tr("it ended with exit code {code}", code=code))
        return session.done(int(code != 0))


def connected(program: Program, folder: Path | None = None) -> int:
    """Its exit code. No limit applies."""
    environment = inherited_environment() | dict(program.environment)
    with signals.held():
        process = subprocess.Popen(program.command, env=environment, cwd=folder)
        signals.cleanups.append(process.kill)
    code = process.wait()
    signals.cleanups.remove(process.kill)
    return code
