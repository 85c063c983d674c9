"""Processes on Linux and other POSIX systems. Workers import this, so it imports nothing."""
