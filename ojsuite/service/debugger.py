"""Open gdb or pdb on a solution, with one case as its input."""

import shutil
import signal

from ojsuite.core.case import with_clean_input
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.process.launch import NO_INPUT, Program
from ojsuite.problem.spec import own_solution
from ojsuite.runtime.programs.recipe import language_for
from ojsuite.runtime.system.native import native
from ojsuite.service.events import Emit
from ojsuite.service.pipeline import build_or_explain
from ojsuite.service.play import run_in_terminal
from ojsuite.service.preparing import make_and_tell, prepare, read
from ojsuite.service.request import Request
from ojsuite.service.session import open_session

# pdb keeps the keyboard, and the program's stdin becomes the case.
PDB = """
import os, pdb, sys
given, script = sys.argv[1:3]
sys.argv, sys.path[0] = sys.argv[2:], os.path.dirname(script)
debugger = pdb.Pdb(stdin=os.fdopen(os.dup(0)), stdout=sys.stdout)
os.dup2(os.open(given, os.O_RDONLY), 0)
sys.stdin = open(0, closefd=False)
with open(script, "rb") as file:
    code = compile(file.read(), script, "exec")
try:
    debugger.run(code, {"__name__": "__main__", "__file__": script})
except Exception as error:
    print(repr(error))
    debugger.reset()
    debugger.interaction(None, error.__traceback__)
"""


def debug(request: Request, emit: Emit) -> int:
    with open_session(request, emit) as session:
        (place, files), *others = session.find_tasks("tests")
        package = prepare(session, read(session, place, files, keeps_unanswered=True))
        problem = make_and_tell(session, package)
        if others or len(files) > 1 or len(problem.cases) != 1:
            raise JudgeError(tr("--debugger takes one solution, and one case with --case"))
        if problem.is_interactive:
            raise JudgeError(tr("--debugger cannot talk to an interactor; try --play"))
        lane, solution = session.pool.lane, files[0] if files else own_solution(problem)
        source = problem.source_of(solution)
        if (language := language_for(source).key) not in ("c", "cpp", "python"):
            raise JudgeError(tr("--debugger is for C, C++ and Python"))
        probe = () if language == "python" else ("-g", "-O0")
        toolchain = session.toolchain._replace(checked=request.grader == "checked", probe=probe)
        program = build_or_explain(session, problem, solution, problem.limits, toolchain)
        if not program:
            return session.done(1)
        case, folder = with_clean_input(lane, problem.cases[0]), lane.new_folder()
        if case.files:
            shutil.copytree(case.files, folder, dirs_exist_ok=True)
        if case.input_file:
            shutil.copyfile(case.input, folder / case.input_file)
            case = case._replace(input=NO_INPUT)
        command = _under_pdb(program, case) if language == "python" else _under_gdb(program, case)
        message = tr(
            "{file} stands at its first line; n takes a step, c goes on, p NAME prints, and q ends",
            file=short_path(solution),
        )
        session.note(message)
        ours = signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the debugger
        run_in_terminal(program._replace(command=command), folder)
        signal.signal(signal.SIGINT, ours)
        return session.done(0)


def _under_pdb(program: Program, case: Case) -> tuple[str, ...]:
    return program.command[0], "-c", PDB, str(case.input), program.command[-1], *case.arguments


def _under_gdb(program: Program, case: Case) -> tuple[str, ...]:
    if not (gdb := shutil.which("gdb")):
        raise JudgeError(tr("--debugger needs gdb for C and C++, which is not installed"))
    arguments = " ".join([*map(native.quote, case.arguments), "<", native.quote(str(case.input))])
    command = gdb, "-q", "-ex", f"set args {arguments}", "-ex", "start", program.command[0]
    if native.NAME == "windows":  # there the stack's size is part of the program
        return command
    return "sh", "-c", f'ulimit -s {case.limits.stack_bytes >> 10}; exec "$@"', "sh", *command
