"""What is built on the judge. Each is loaded only by the command that uses it."""
