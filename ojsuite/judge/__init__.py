"""One case, and one solution: comparisons, checkers, interaction and scores."""
