"""Run programs under limits. Workers import this package, so it imports nothing itself."""
