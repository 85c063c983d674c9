"""Chapters, lessons, statements and the learner's progress."""
