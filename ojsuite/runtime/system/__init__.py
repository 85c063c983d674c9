"""What differs on Windows, and the forks of a running Python."""
