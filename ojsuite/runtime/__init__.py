"""What makes the core fast and wide: languages, checkers, scores and other systems."""
