"""Connect a program to the terminal, so that the user can play an interactor's part."""

import subprocess
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.process import signals
from ojsuite.core.process.launch import Program, inherited_environment
from ojsuite.locate.reading import read_outline
from ojsuite.problem.making import make_problem
from ojsuite.problem.spec import own_solution
from ojsuite.runtime.programs.source import HELPER_LIMITS
from ojsuite.service.events import Emit
from ojsuite.service.pipeline import build_or_explain
from ojsuite.service.request import Request
from ojsuite.service.session import open_session


def play(request: Request, emit: Emit) -> int:
    with open_session(request, emit) as session:
        (place, files), *others = session.find_tasks("nothing")
        if others or len(files) > 1:
            raise JudgeError(tr("--play takes one solution, and no flag about cases or reports"))
        problem = make_problem(read_outline(place, session.pool.lane.new_folder()))
        solution = files[0] if files else own_solution(problem)
        toolchain = session.toolchain._replace(checked=request.grader == "checked")
        program = build_or_explain(session, problem, solution, HELPER_LIMITS, toolchain)
        if not program:
            return session.done(1)
        session.note(
            tr("{file} is running; type its input, or Ctrl-C to stop it", file=short_path(solution))
        )
        code = run_in_terminal(program)
        session.note(tr("it ended with exit code {code}", code=code))
        return session.done(1 if code else 0)


def run_in_terminal(program: Program, folder: Path | None = None) -> int:
    """Return its exit code. No limit applies."""
    environment = inherited_environment() | dict(program.environment)
    with signals.held():
        process = subprocess.Popen(program.command, env=environment, cwd=folder)
        signals.cleanups.append(process.kill)
    code = process.wait()
    signals.cleanups.remove(process.kill)
    return code
