"""One module for each command, with a `main(arguments)` that returns the exit code."""
