"""The limits that a solution's language gets."""

from collections.abc import Mapping

from ojsuite.core.messages import JudgeError, suggestion
from ojsuite.core.model import Case
from ojsuite.problem.model import Problem
from ojsuite.runtime.programs.languages import languages
from ojsuite.runtime.programs.recipe import known_language
from ojsuite.runtime.programs.source import Source


def factor_for(problem: Problem, source: Source) -> float:
    factors = {key.lower(): factor for key, factor in problem.time_factors.items()}
    known = [language.key.lower() for language in languages()] if factors else []
    for key in factors:
        if key not in known:
            advice = suggestion(key, known) or f"; the languages are {', '.join(known)}"
            raise JudgeError(f"{problem.name}: [time_factor]: unknown language '{key}'{advice}")
    return _of_language(factors, source)


def _of_language(factors: Mapping[str, float], source: Source) -> float:
    language = known_language(source) if factors else None
    return factors.get(language.key.lower(), 1) if language else 1


def limited_for(problem: Problem, source: Source) -> Problem:
    """The problem with the factors applied, and none left to apply again."""
    time, memory = factor_for(problem, source), _of_language(problem.memory_factors, source)
    if time == memory == 1:
        return problem

    def stretched(case: Case) -> Case:
        seconds, megabytes = case.limits.seconds * time, case.limits.memory_mb * memory
        return case._replace(limits=case.limits._replace(seconds=seconds, memory_mb=megabytes))

    return problem.each_case(stretched)._replace(time_factors={}, memory_factors={})
