"""Start, watch and end programs. Workers import this package, so it imports nothing itself."""
