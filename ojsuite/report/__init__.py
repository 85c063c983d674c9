"""Turn results into terminal text, JSON, JUnit XML and GitHub annotations."""
