"""Our own format for a problem, and the judging of one solution on it."""
