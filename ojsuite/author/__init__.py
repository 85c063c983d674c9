"""For those who write problems: make the test data, and prove it."""
