"""Listeners, which turn events into terminal text, JSON, JUnit XML and GitHub annotations."""
