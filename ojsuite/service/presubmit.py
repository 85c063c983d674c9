"""Make one file for the site, judge it, and hand it over if all is well."""

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Advice, Comparison, Verdict
from ojsuite.explain.model import Hint
from ojsuite.importers.layout import suite_of
from ojsuite.problem.making import as_on_site
from ojsuite.problem.spec import own_solution
from ojsuite.service.events import Emit, Entry, Planned, Said, Submittable
from ojsuite.service.pipeline import Assignment, judge_and_explain
from ojsuite.service.preparing import make_and_tell, prepare, read
from ojsuite.service.request import Request
from ojsuite.service.run import needs_of
from ojsuite.service.session import open_session
from ojsuite.tools.presubmit.trying import start_trials, try_as_site


def presubmit(request: Request, emit: Emit) -> int:
    with open_session(request._replace(grader="site"), emit) as session:
        (place, files), *others = session.find_tasks(needs_of(request))
        if others or len(files) > 1:
            raise JudgeError(tr("presubmit takes one solution, after at most one problem"))
        stated = read(session, place, files)
        problem = make_and_tell(session, prepare(session, as_on_site(stated)))
        solution = files[0] if files else own_solution(problem)
        emit(Planned([Entry(problem.id, solution)]))
        start_trials(session.pool, problem, solution, session.toolchain)
        grading = judge_and_explain(session, Assignment(problem, solution, stated=stated))
        result, remarks = grading.result, list(grading.remarks)
        if result.verdict == Verdict.AC and result.cases:
            session.progress(tr("trying it as a site might"))
            remarks += try_as_site(session.pool, grading)
        for remark in remarks:
            emit(remark)
        code = result.exit_code or (1 if any(remark.is_fatal for remark in remarks) else 0)
        is_compared = isinstance(problem.default_case.verifier, Comparison) and not suite_of(place)
        if request.is_forced or not code:
            if site := problem.site.url or problem.site.name:
                emit(Said(tr("submit at {site}", site=site)))
            else:
                session.note(tr("this problem names no site"))
            emit(Submittable(grading.text))
        elif result.verdict == Verdict.WA and is_compared:
            emit(Hint(tr("the site may accept other answers than this one"), (Advice("force"),)))
        return session.done(code)
